"""What replaces a draw, and what answers a discard that an opponent causes."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Replacement
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import This
from rulings.oracle.grammar.rules import STATIC
from rulings.oracle.grammar.triggers import HAPPENING
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import NewTarget, PlayerPronoun, Pronoun
from rulings.oracle.trees import contains

_IN_ITS_PLACE: Rule[Instructions] = Rule("in place of a draw")
_IN_ITS_PLACE.add(
    "instead <sentence> | <sentence> instead",
    lambda then: None if contains(then, do.May, NewTarget, Pronoun, PlayerPronoun) else then,
)
_IN_ITS_PLACE.means("skip that draw instead", (do.PlayerAction("draw", 0),))
STATIC.add(
    "if you would draw a card [while <condition>] , <in place of a draw>",
    lambda condition, then: (Replacement("draws", then, condition=condition),),
)

_CAUSED = "a spell or ability an opponent controls causes you to discard <this>"
HAPPENING.means(_CAUSED, (do.Trigger("made to discard", This()),))
STATIC.means(
    f"if {_CAUSED} , put it onto the battlefield instead of putting it into your graveyard",
    (Replacement("made to discard", (do.Move(This(), "battlefield"),)),),
)
