"""An object's characteristics (109.3) at one point in the layers."""

from collections.abc import Hashable, Iterator
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.base import Part

P = TypeVar("P", bound=Part)
_VARIANT_OF: dict[str | None, str] = {
    "trample over planeswalkers": "trample",  # 702.19c
    "multikicker": "kicker",  # 702.33c
    "megamorph": "morph",  # 702.37b
}
UNLOCKED = ("left half unlocked", "right half unlocked")  # 709.5c


class Held(Struct, frozen=True, cache_hash=True):
    """One instance of an ability on an object."""

    ability: Ability
    slot: Hashable = 0  # tells it from the object's other abilities, even after a text change
    origin: Literal["text", "land type", "granted"] = "text"
    timestamp: int = 0  # of the effect that supplied it (613.7a); also links it to choices (607.5a)
    granter: int | None = None


class Characteristics(Struct, frozen=True, cache_hash=True):
    """The controller is no characteristic, but it travels with them because layer 2 works on it."""

    name: str | None = None
    mana_cost: str = ""
    mana_value: int = 0  # with X as 0
    colors: str = ""  # letters, in WUBRG order
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    defense: int | None = None
    abilities: tuple[Held, ...] = ()
    forbidden: tuple[str, ...] = ()  # keywords that it can't have (113.11)
    controller: str = ""
    creature_names: bool = False  # it also has the name of every nonlegendary creature card (612.7)

    @property
    def is_instant_or_sorcery(self) -> bool:
        return "Instant" in self.types or "Sorcery" in self.types

    def is_a(self, word: str) -> bool:
        return word in self.types or word in self.subtypes or word in self.supertypes

    def has(self, keyword: str) -> bool:
        return any(is_keyword(held.ability, keyword) for held in self.abilities)

    def parts(self, kind: type[P]) -> Iterator[tuple[Held, P]]:
        return ((held, part) for held in self.abilities for part in held.ability.parts if isinstance(part, kind))


class Copiable(Struct, frozen=True, cache_hash=True):
    """Copiable values (707.2) before status has its say: a flip card brings both halves (707.3)."""

    normal: Characteristics
    flipped: Characteristics | None = None
    prepare_spell: Characteristics | None = None  # 722.2b
    doors: tuple[Characteristics, ...] = ()  # a Room with neither half unlocked, the left, the right, and both (709.5)

    def as_unlocked(self, designations: frozenset[str]) -> "Copiable":
        if not self.doors:
            return self
        left, right = (mark in designations for mark in UNLOCKED)
        return replace(self, normal=self.doors[left + 2 * right])

    def shown(self, flipped: bool) -> Characteristics:
        return self.flipped if flipped and self.flipped else self.normal


def is_keyword(ability: Ability, keyword: str) -> bool:
    """Whether the ability is this keyword ("protection") or a variant, or has this text ("protection from red")."""
    named = keyword in (ability.keyword, _VARIANT_OF.get(ability.keyword))
    return named or ability.text.lower().rstrip(".") == keyword
