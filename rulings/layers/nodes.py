"""Looking inside typed abilities."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import astuple

from rulings.oracle.ast.abilities import Ability, Activated
from rulings.oracle.ast.base import Node
from rulings.oracle.ast.instructions import AddMana
from rulings.oracle.ast.selectors import Bound

AFFECTED = Bound("affected")


def walk(value: object) -> Iterator[Node]:
    """Every node in a value. Abilities that it quotes are not entered: they speak for themselves."""
    if isinstance(value, tuple):
        for item in value:
            yield from walk(item)
    elif isinstance(value, Node) and not isinstance(value, Ability):
        yield value
        yield from walk(astuple(value))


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
        and any(isinstance(node, AddMana) for node in walk(part.script))
        for part in ability.parts
    )
