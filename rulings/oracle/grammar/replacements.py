"""Replacement effects other than on entering (614.1a)."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import AsItEnters, Multiplier, Replacement
from rulings.oracle.ast.amounts import Compare, ThatMuch
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.selectors import Bound
from rulings.oracle.grammar.rules import SENTENCE, STATIC
from rulings.oracle.pending import Subject
from rulings.oracle.trees import substitute

_EXILE = (do.Move(Bound("event"), "exile"),)
_TURN = Duration("end of turn")

STATIC.add("if <some> would die , exile it instead", lambda subject: (Replacement("dies", _EXILE, subject),))
STATIC.add(
    "if <this> would be put into a graveyard from anywhere , exile it instead",
    lambda subject: (Replacement("put into graveyard", _EXILE, subject),),
)
SENTENCE.add(
    "if <some> would die this turn , exile it instead",
    lambda subject: (do.Establish(Replacement("dies", _EXILE, subject), _TURN),),
)
STATIC.add(
    "if <some> is tapped for [<how many>] mana , it produces <mana options> instead of any other type and amount",
    lambda subject, bounds, options: (
        Replacement("tapped for mana", (do.AddMana(options),), subject, bounds and Compare(ThatMuch(), *bounds)),
    ),
)
STATIC.add(
    "if <some> is tapped for mana , it produces colorless mana instead of any other type",
    lambda subject: (Replacement("tapped for mana", (do.AddMana(("C",), ThatMuch()),), subject),),
)
STATIC.add(
    "if your life total would be reduced to 0 or less , instead <sentence>",
    lambda then: (Replacement("life to zero", then),),
)
STATIC.means(
    "if an effect would create one or more tokens under your control , it creates twice that many of those tokens instead",
    (Multiplier("tokens", times=2),),
)
SENTENCE.add(
    "the next time <some> enter [the battlefield] this turn , they enter <enters>",
    lambda subject, then: (
        do.Establish(AsItEnters(substitute(then, Subject(), Bound("event")), subject), _TURN, once=True),
    ),
)
