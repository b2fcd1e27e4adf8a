"""Casting cards face down by an effect (708.4), and turning them face up as they are used."""

from msgspec.structs import replace

from rulings.oracle.ast.base import Amount, Objects
from rulings.oracle.ast.instructions import CastCard, Instructions, Move
from rulings.oracle.ast.instructions.spells import ChooseAffordable
from rulings.oracle.grammar.permissions import Terms
from rulings.oracle.grammar.rules import ACTION, RIDER, series
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Rider
from rulings.oracle.trees import amend_last

_USE: Rule[tuple[str, ...]] = Rule("use")
_USES: Rule[tuple[str, ...]] = Rule("uses")
_EVERY_USE = {
    "(assigns? or deals?) damage": ("deals damage",),
    "(be | is) dealt damage": ("dealt damage",),
    "becomes? tapped": ("becomes tapped",),
}
_USE.table(_EVERY_USE)
series(_USES, "<use>", ", | or | , or")
_SPENT: Rule[bool] = Rule("mana spent on x")
_SPENT.means("[some amount of , or all of ,] the mana [you] spent on {x}", True)

ACTION.add(
    "choose <pick> whose mana cost could be paid by <mana spent on x>", lambda pick, _: (ChooseAffordable(pick),)
)
ACTION.add("exiles? <pick> face up", lambda pick: (Move(pick, "exile"),))  # 406.3


@ACTION.reads("casts? <reference> face down [as a <size> creature spell] [<terms>]")
def _cast_face_down(cards: Objects, size: tuple[Amount, Amount] | None, terms: Terms | None) -> Instructions | None:
    return (CastCard(cards, face_down=True, **(terms or Terms())._asdict()),) if size in (None, (2, 2)) else None


def _turns_up(earlier: Instructions) -> Instructions | None:
    return amend_last(
        earlier, CastCard, lambda cast: replace(cast, turns_up_when_used=True) if cast.face_down else None
    )


@RIDER.reads(
    "if (it | the <kind> that spell becomes [as it resolves]) [has not been turned face up and] would <uses> , "
    "instead it is turned face up and <uses>"
)
def _when_used(*said: object) -> Rider | None:
    """The game knows this only for every kind of use at once."""
    return Rider(_turns_up) if said[-2] == said[-1] == sum(_EVERY_USE.values(), ()) else None
