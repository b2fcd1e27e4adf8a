"""Where the layers start (613.1): the characteristics printed on a card."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from rulings.cards.records import Card, Face
from rulings.layers.applying import apply_as_text
from rulings.layers.colors import in_order
from rulings.layers.types import with_land_abilities
from rulings.oracle.ast.abilities import Ability, Unread
from rulings.oracle.ast.base import ALL_ZONES, Change
from rulings.oracle.mana import colors_of, mana_value
from rulings.oracle.reader import read_abilities, read_face
from rulings.oracle.words import split_type_line
from rulings.state.characteristics import Characteristics, Copiable, Held

DOUBLE_FACED = ("transform", "modal_dfc", "double_faced_token")
_SIZE = re.compile(r"(?:([+-]?\d{1,9})(?:[+-]\*)?|\*(?:\+(\d{1,9}))?|X)")


@lru_cache(maxsize=8192)
def faces_of(card: Card) -> tuple[Copiable, ...]:
    """What the card is with each of its faces up."""
    first, *others = map(characteristics_of, card.faces)
    if not others:
        return (Copiable(first),)
    if card.layout in DOUBLE_FACED:
        back = replace(others[0], mana_value=first.mana_value) if card.layout == "transform" else others[0]  # 202.3b
        return Copiable(first), Copiable(back)
    if card.layout == "flip":  # 710.1c
        flipped = replace(others[0], mana_cost=first.mana_cost, mana_value=first.mana_value, colors=first.colors)
        return (Copiable(first, flipped),)
    if card.layout != "split":
        return (Copiable(first, prepare_spell=others[0] if card.layout == "prepare" else None),)
    whole = combined([first, *others])
    locked = Characteristics(supertypes=whole.supertypes, types=whole.types, subtypes=whole.subtypes)
    return (Copiable(whole, doors=(locked, first, others[0], whole) if "Room" in whole.subtypes else ()),)


@lru_cache(maxsize=8192)
def characteristics_of(face: Face) -> Characteristics:
    supertypes, types, subtypes = split_type_line(face.type_line)
    values = Characteristics(
        name=face.name or None,
        mana_cost=face.mana_cost,
        mana_value=mana_value(face.mana_cost),
        colors=in_order(colors_of(face.mana_cost) + face.color_indicator),
        supertypes=supertypes,
        types=types,
        subtypes=subtypes,
        power=_number(face.power),
        toughness=_number(face.toughness),
        loyalty=_number(face.loyalty),
        defense=_number(face.defense),
        abilities=_numbered((*read_face(face), *_unreadable_size(face))),
    )
    return with_land_abilities(values)


def combined(halves: Sequence[Characteristics]) -> Characteristics:
    """A split card's halves taken together (709.4)."""
    cost = "".join(half.mana_cost for half in halves)
    return Characteristics(
        name=" // ".join(half.name or "" for half in halves) or None,
        mana_cost=cost,
        mana_value=mana_value(cost),
        colors=in_order("".join(half.colors for half in halves)),
        supertypes=tuple(dict.fromkeys(word for half in halves for word in half.supertypes)),
        types=tuple(dict.fromkeys(word for half in halves for word in half.types)),
        subtypes=tuple(dict.fromkeys(word for half in halves for word in half.subtypes)),
        abilities=_numbered(held.ability for half in halves for held in half.abilities),
    )


def face_down_values(how: str, changes: tuple[Change, ...] = ()) -> Characteristics:
    """708.2a, with disguise's and cloak's ward (702.168a, 701.58a) and whatever the effect lists."""
    abilities = read_abilities("Ward {2}") if how in ("disguise", "cloak") else ()
    blank = Characteristics(types=("Creature",), power=2, toughness=2, abilities=_numbered(abilities))
    return apply_as_text(changes, blank)


def _numbered(abilities: Iterable[Ability]) -> tuple[Held, ...]:
    return tuple(Held(ability, slot) for slot, ability in enumerate(abilities))


def _number(printed: str | None) -> int | None:
    """A star counts as 0 unless an ability defines it (208.2a)."""
    if printed is None:
        return None
    match = _SIZE.fullmatch(printed)
    return int(match[1] or match[2] or 0) if match else 0


def _unreadable_size(face: Face) -> tuple[Ability, ...]:
    if all(printed is None or _SIZE.fullmatch(printed) for printed in (face.power, face.toughness)):
        return ()
    text = f"Its printed size is {face.power}/{face.toughness}."
    return (Ability(text, (Unread(text, ALL_ZONES),)),)
