"""Questions about typed abilities that are asked at every evaluation, so the answers are remembered."""

from functools import lru_cache

from rulings.oracle.ast.abilities import Ability, Activated
from rulings.oracle.ast.base import Node
from rulings.oracle.ast.instructions import AddMana, Move, PlayerAction
from rulings.oracle.ast.selectors import AFFECTED, TopCards
from rulings.oracle.trees import contains, walk


@lru_cache(maxsize=4096)
def mentions_affected(value: Node | tuple[Node, ...]) -> bool:
    return AFFECTED in walk(value)


@lru_cache(maxsize=4096)
def is_mana_ability(ability: Ability) -> bool:
    """605.1a, for activated abilities."""
    return any(
        isinstance(part, Activated)
        and not part.loyalty
        and not part.script.targets
        and contains(part.script, AddMana)
        and not any(map(_uses_a_library, walk(part)))
        for part in ability.parts
    )


def _uses_a_library(node: Node) -> bool:
    match node:
        case PlayerAction(action="draw" | "mill") | Move(to="library") | Move(objects=TopCards(zone="library")):
            return True
    return False
