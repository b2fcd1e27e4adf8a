"""What a permanent remembers for a pair of linked abilities (607).

Abilities that a copy effect or a merge supplies are linked only to each other (607.5), so each set of them has a
record of its own.
"""

from functools import lru_cache

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.changes import CopyException
from rulings.oracle.trees import find
from rulings.state.characteristics import Held
from rulings.state.objects import GameObject

_OF_THE_PERMANENT = ("paired", "crewed", "sacrificed")  # these belong to no ability; the last is as it entered


def record_name(link: str, held: Held) -> str:
    """The key of `GameObject.links` under which this ability keeps objects."""
    is_supplied = held.origin == "text" and held.timestamp and link not in _OF_THE_PERMANENT
    return f"{link} {held.timestamp}" if is_supplied else link


def remembered(thing: GameObject, link: str, held: Held | None = None) -> tuple[int, ...]:
    """The objects that this ability can refer to. One that is granted, or that outlasts copying, sees them all."""
    if held and held.origin == "text" and not _outlasts_copying(held.ability):
        return thing.links.get(record_name(link, held), ())
    return tuple(id_ for name, ids in thing.links.items() if name.partition(" ")[0] == link for id_ in ids)


@lru_cache(maxsize=1024)
def _outlasts_copying(ability: Ability) -> bool:
    return any(exception.this_ability for exception in find(ability.parts, CopyException))
