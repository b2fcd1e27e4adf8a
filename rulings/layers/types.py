"""Layer 4: card types, subtypes and supertypes."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from rulings.layers.fixed import fixed_words
from rulings.oracle.ast.changes import AddTypes, RemoveTypes, SetTypes
from rulings.oracle.reader import read_abilities
from rulings.oracle.words import BASIC_LAND_TYPES, CARD_TYPES, SUPERTYPES, subtype_kind
from rulings.state.characteristics import Characteristics, Held

TypeChange = AddTypes | SetTypes | RemoveTypes
Words = tuple[str, ...]

# 205.3g-q: the card types that each kind of subtype goes with.
_CORRELATED = {
    "creature": ("Creature", "Kindred"), "land": ("Land",), "artifact": ("Artifact",),
    "enchantment": ("Enchantment",), "spell": ("Instant", "Sorcery"), "planeswalker": ("Planeswalker",),
    "battle": ("Battle",),
}  # fmt: skip


def change_types(changes: Sequence[TypeChange], values: Characteristics) -> Characteristics:
    """One effect's type changes, which happen at once."""
    changed = values
    for change in changes:
        changed = _change(change, changed)
    if changed.types != values.types or changed.subtypes != values.subtypes:
        fitting = _kinds_of_subtype(changed.types)
        subtypes = tuple([word for word in changed.subtypes if kind_of_subtype(word, values) in fitting])
        changed = with_land_abilities(replace(changed, subtypes=subtypes))  # 205.1a, 205.3d
    return changed


@lru_cache(maxsize=256)
def _kinds_of_subtype(card_types: tuple[str, ...]) -> frozenset[str | None]:
    """Those that go with these card types. None is an unknown kind, which goes with any."""
    return frozenset([None, *(kind for kind, types in _CORRELATED.items() if not set(types).isdisjoint(card_types))])


@lru_cache(maxsize=256)
def _type_line(words: tuple[str, ...]) -> tuple[Words, Words, Words]:
    """The supertypes, card types and subtypes among these words."""
    return (
        tuple(word for word in words if word in SUPERTYPES),
        tuple(word for word in words if word in CARD_TYPES),
        tuple(word for word in words if word not in CARD_TYPES and word not in SUPERTYPES),
    )


def sets_basic_land_type(change: object) -> bool:
    return isinstance(change, SetTypes) and any(word in BASIC_LAND_TYPES for word in change.words)


def kind_of_subtype(word: str, values: Characteristics) -> str | None:
    """A subtype that the rules don't list yet is taken to be a creature type, if it is on a creature."""
    return subtype_kind(word) or ("creature" if "Creature" in values.types else None)


def with_land_abilities(values: Characteristics) -> Characteristics:
    """305.6: a basic land type brings its mana ability."""
    wanted = [_land_ability(word) for word in values.subtypes if word in BASIC_LAND_TYPES]
    others = [held for held in values.abilities if held.origin != "land type"]
    abilities = (*others, *wanted)
    return values if abilities == values.abilities else replace(values, abilities=abilities)


@cache
def _land_ability(land_type: str) -> Held:
    return Held(read_abilities(f"{{T}}: Add {{{BASIC_LAND_TYPES[land_type]}}}.")[0], land_type, "land type")


def _change(change: TypeChange, values: Characteristics) -> Characteristics:
    words = fixed_words(change.words)
    if isinstance(change, RemoveTypes):
        gone = set(words)
        return replace(
            values,
            supertypes=tuple(word for word in values.supertypes if word not in gone),
            types=tuple(word for word in values.types if word not in gone),
            subtypes=tuple(word for word in values.subtypes if word not in gone),
        )
    supertypes, types, subtypes = _type_line(tuple(words))
    if isinstance(change, SetTypes):
        values = _make_way(values, types, subtypes)
    values = replace(
        values,
        supertypes=_joined(values.supertypes, supertypes),
        types=_joined(values.types, types),
        subtypes=_joined(values.subtypes, subtypes),
    )
    if sets_basic_land_type(change) and "Land" in values.types:  # 305.7
        return replace(values, abilities=tuple(held for held in values.abilities if held.origin != "text"))
    return values


def _make_way(values: Characteristics, types: Words, subtypes: Words) -> Characteristics:
    """205.1a: what the new types replace."""
    replaced = {subtype_kind(word) or "creature" for word in subtypes}
    return replace(
        values,
        types=tuple(word for word in values.types if not types or word in (*types, "Instant", "Sorcery")),
        subtypes=tuple(word for word in values.subtypes if kind_of_subtype(word, values) not in replaced),
    )


def _joined(old: Words, new: Words) -> Words:
    return tuple(dict.fromkeys(old + new)) if new else old
