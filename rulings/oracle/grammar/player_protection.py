"""Players who have or gain protection, alone or along with some objects (613.10)."""

from rulings.oracle.ast.abilities import Ability, Protection
from rulings.oracle.ast.base import Chosen, Objects
from rulings.oracle.ast.changes import AddAbilities, Duration, PlayerProtection, Template
from rulings.oracle.ast.instructions import Establish, Instructions
from rulings.oracle.ast.interventions import PlayerRestriction
from rulings.oracle.ast.selectors import ControlledBy, HasColor, HasName, HasType, You
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.rules import CLAUSE, STATIC, Changes, Parts
from rulings.oracle.grammar.statics import static
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import YourChoice
from rulings.oracle.trees import rewrite

_YOURS: Rule[Parts] = Rule("your protection")


def _as_yours(given: Ability | Template) -> PlayerProtection | None:
    match given:
        case Ability(parts=(Protection(against=against, hexproof=hexproof),)):
            return PlayerProtection(You(), against, hexproof, text=given.text.lower())
        case Template(wording="protection from %s", blank=Chosen(kind=kind) | YourChoice(kind=kind) as word):
            against = HasColor(word) if kind == "color" else HasType(word)
            return PlayerProtection(You(), against, text="protection from what was chosen")
    return None


@_YOURS.reads("<features>")
def _protections(changes: Changes) -> Parts | None:
    """None, unless every one of the abilities is a protection."""
    match changes:
        case (AddAbilities(abilities=abilities),):
            found = tuple(filter(None, map(_as_yours, abilities)))
            return found if len(found) == len(abilities) else None
    return None


_YOURS.add(
    "protection from the chosen card name",
    lambda span: (PlayerProtection(You(), HasName(Chosen("card name")), text=span.text),),
    span=True,
)
_YOURS.add(
    "protection from <players>",
    lambda span, players: (PlayerProtection(You(), ControlledBy(players), text=span.text),),
    span=True,
    weak=1,
)


def _for_a_time(parts: Parts, duration: Duration | None) -> Instructions:
    return tuple(Establish(part, duration or Duration()) for part in parts)


STATIC.add("you have <your protection>")
CLAUSE.add("you gain <your protection> [<duration>]", _for_a_time)


@STATIC.reads("you and <objects> have <features>")
def _have_together(objects: Objects, changes: Changes) -> Parts | None:
    yours = _protections(changes)
    return (*yours, *static(objects, changes)) if yours else None


@CLAUSE.reads("you and <objects> [each] gain <features> [<duration>]")
def _gain_together(objects: Objects, changes: Changes, duration: Duration | None) -> Instructions | None:
    """A choice is made once, for the objects."""
    yours = _protections(rewrite(changes, YourChoice, lambda choice: Chosen(choice.kind)))
    return (*applying(objects, changes, duration), *_for_a_time(yours, duration)) if yours else None


_FIXED_LIFE = tuple(PlayerRestriction(cant, You()) for cant in ("gain life", "lose life", "pay life"))  # 119.7-8
STATIC.means("your life total can't change", _FIXED_LIFE)
CLAUSE.add("your life total can't change [<duration>]", lambda duration: _for_a_time(_FIXED_LIFE, duration))
CLAUSE.add(
    "you gain shroud <duration>", lambda duration: _for_a_time((PlayerRestriction("be targeted", You()),), duration)
)
