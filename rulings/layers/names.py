"""Names (201), of which an object may have several (709.4a) or thousands (612.7)."""

from typing import TYPE_CHECKING

from rulings.state.characteristics import Characteristics

if TYPE_CHECKING:
    from rulings.layers.scope import Scope


def names_of(values: Characteristics) -> list[str]:
    return values.name.split(" // ") if values.name else []


def has_name(values: Characteristics, name: str, scope: "Scope") -> bool:
    if name.casefold() in map(str.casefold, names_of(values)):
        return True
    return values.creature_names and _names_a_creature_card(name, scope)


def share_a_name(one: Characteristics, other: Characteristics, scope: "Scope") -> bool:
    """201.2a."""
    return (
        (one.creature_names and other.creature_names)
        or any(has_name(one, name, scope) for name in names_of(other))
        or (other.creature_names and any(has_name(other, name, scope) for name in names_of(one)))
    )


def _names_a_creature_card(name: str, scope: "Scope") -> bool:
    """The layers know only the cards that a board has met. Of any other name, it is an assumption."""
    faces = (face for thing in scope.view.things() for part in thing.components if part.card for face in part.faces)
    for printed in (half for face in faces for half in (face.normal, face.flipped) if half):
        if name in names_of(printed):
            return "Creature" in printed.types and "Legendary" not in printed.supertypes
    if name.endswith(" Token"):  # 111.4
        return False
    return bool(scope.fact(f"{name} is the name of a nonlegendary creature card", numeric=False))
