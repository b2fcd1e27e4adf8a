"""Layer 6: abilities."""

from collections.abc import Hashable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.layers.nodes import is_mana_ability
from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.changes import AddAbilities, RemoveAbilities, RemoveAllAbilities
from rulings.state.characteristics import Characteristics, Held, is_keyword

AbilityChange = AddAbilities | RemoveAbilities | RemoveAllAbilities


class Grant(Struct, frozen=True):
    """Which effect is giving abilities. With no key, they become part of the object's own text (707.9a)."""

    key: Hashable = None
    timestamp: int = 0
    granter: int | None = None


def change_abilities(changes: Sequence[AbilityChange], values: Characteristics, grant: Grant) -> Characteristics:
    """One effect's ability changes. What it removes never includes what it gives."""
    held, forbidden = values.abilities, values.forbidden
    gained: list[Ability] = []
    for change in changes:
        if isinstance(change, AddAbilities):
            gained += (ability for ability in change.abilities if isinstance(ability, Ability))
        elif isinstance(change, RemoveAllAbilities):
            held = tuple(one for one in held if change.except_mana and is_mana_ability(one.ability))
        else:
            held = tuple(one for one in held if not _any_of(one.ability, change.keywords))
            forbidden += change.keywords if change.forbid else ()
    added = tuple(
        Held(ability, (grant.key, slot), "granted", grant.timestamp, grant.granter)
        if grant.key is not None
        else Held(ability, ("added", len(held) + slot), timestamp=grant.timestamp)
        for slot, ability in enumerate(gained)
        if not _any_of(ability, forbidden)  # 113.11
    )
    return replace(values, abilities=held + added, forbidden=forbidden)


def _any_of(ability: Ability, keywords: tuple[str, ...]) -> bool:
    return any(is_keyword(ability, keyword) for keyword in keywords)
