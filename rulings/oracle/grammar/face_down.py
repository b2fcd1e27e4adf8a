"""Casting cards face down by an effect (708.4)."""

from msgspec.structs import replace

from rulings.oracle.ast.instructions import CastCard, Instructions
from rulings.oracle.grammar.rules import ACTION, RIDER
from rulings.oracle.pending import Rider
from rulings.oracle.trees import amend_last

ACTION.add(
    "choose <pick> whose mana cost could be paid by some amount of , or all of , the mana you spent on {x}",
    lambda pick: (CastCard(pick, within_mana=True),),
)


def _face_down(earlier: Instructions) -> Instructions | None:
    return amend_last(earlier, CastCard, lambda cast: replace(cast, face_down=True))


RIDER.means(
    "if you do , you may cast that card face down as a 2/2 creature spell without paying its mana cost",
    Rider(_face_down),
)


def _turns_up(earlier: Instructions) -> Instructions | None:
    return amend_last(earlier, CastCard, lambda cast: replace(cast, turns_up_when_used=True))


_USE = "(assign or deal damage , be dealt damage , or become tapped)"
_USED = "(assigns or deals damage , is dealt damage , or becomes tapped)"
RIDER.means(
    f"if the creature that spell becomes as it resolves has not been turned face up and would {_USE} , "
    f"instead it is turned face up and {_USED}",
    Rider(_turns_up),
)
