"""Characteristics, and the differences between two sets of them, in words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from rulings.layers.view import View
from rulings.oracle.ast.abilities import Static
from rulings.oracle.ast.base import Part
from rulings.oracle.ast.changes import SetSize
from rulings.oracle.ast.selectors import HasType
from rulings.oracle.inflection import plural
from rulings.oracle.trees import find
from rulings.oracle.words import BASIC_LAND_TYPES, CARD_TYPES, COLORS, CREATURE_TYPES, SUPERTYPES
from rulings.state.characteristics import Characteristics
from rulings.state.objects import player_name
from rulings.teaching.english import a, capital, counted, listed, quote
from rulings.teaching.results import Field, FieldChange

LABELS: dict[Field, str] = {
    "name": "Name", "mana_cost": "Mana cost", "controller": "Controller", "colors": "Color", "types": "Type line",
    "abilities": "Abilities", "size": "Power/toughness", "loyalty": "Loyalty",
}  # fmt: skip
EVERY_CREATURE_TYPE = "every creature type"
_CREATURE_TYPES = frozenset(CREATURE_TYPES)
_MOST_TYPES_NAMED = 12
_MOST_ABILITIES_NAMED = 6
_LONGEST_QUOTE = 90
_PLACES = {"exile": "exile", "command": "the command zone", "hand": "hand"}


def zone_words(zone: str) -> str:
    """A zone as it follows "to" or "from"."""
    return _PLACES.get(zone, f"the {zone}")


def way_words(way: str) -> str:
    """A way of casting, with any cost that it names as on a card: "kicker {R}"."""
    word, brace, cost = way.partition("{")
    return word + brace + cost.upper()


def color_words(letters: Iterable[str]) -> str:
    names = [COLORS[letter] for letter in letters]
    return "all colors" if len(names) == len(COLORS) else listed(names) or "colorless"


def condensed(words: Iterable[str]) -> tuple[str, ...]:
    """Type words, with a changeling's hundreds put briefly."""
    words = tuple(words)
    if len(words) <= _MOST_TYPES_NAMED:
        return words
    missing = sorted(_CREATURE_TYPES.difference(words))
    if len(missing) > _MOST_TYPES_NAMED:
        return words
    every = EVERY_CREATURE_TYPE + (f" but {listed(missing)}" if missing else "")
    return (*(word for word in words if word not in _CREATURE_TYPES), every)


def type_line(values: Characteristics) -> str:
    subtypes = [f"({word})" if word.startswith(EVERY_CREATURE_TYPE) else word for word in condensed(values.subtypes)]
    return " ".join([*values.supertypes, *values.types, *["—"] * bool(subtypes), *subtypes])


def type_words(values: Characteristics) -> tuple[str, ...]:
    return (*values.supertypes, *values.types, *values.subtypes)


def type_phrase(words: Iterable[str], many: bool = False, before: str = "") -> str:
    """Type words as they follow "is": "a legendary Elk artifact creature", "Swamps", "snow", "every creature type"."""
    words = condensed(words)
    if BASIC_LAND_TYPES.keys() <= set(words):
        words = (*(word for word in words if word not in BASIC_LAND_TYPES), "every basic land type")
    every = [word for word in words if word.startswith("every ")]
    adjectives = [*before.split(), *(word.lower() for word in words if word in SUPERTYPES)]
    subtypes = [word for word in words if word not in (*SUPERTYPES, *CARD_TYPES, *every)]
    subtypes.sort(key=lambda word: word not in BASIC_LAND_TYPES)  # As on a card: "Forest Dryad".
    nouns = [*subtypes, *(word.lower() for word in CARD_TYPES if word in words)]
    if not nouns:
        return listed([*adjectives, *every])
    if len(nouns) > 2 and nouns == list(words):
        return listed(map(plural if many else a, nouns))
    phrase = " ".join([*adjectives, *nouns[:-1], plural(nouns[-1]) if many else nouns[-1]])
    return (phrase if many else a(phrase)) + f" of {listed(every)}" * bool(every)


def size_text(values: Characteristics) -> str:
    return "" if values.power is None else f"{values.power}/{values.toughness}"


def printed_size(values: Characteristics) -> str:
    """The size before layer 7a, with a star wherever an ability has yet to define it (208.2)."""
    statics = (static for held, static in values.parts(Static) if static.defining and held.origin == "text")
    defined = [change for static in statics for change in static.changes if isinstance(change, SetSize)]
    if not defined or values.power is None:
        return size_text(values)
    halves = ((values.power, defined[0].power), (values.toughness, defined[0].toughness))
    return "/".join(str(number) if star is None else f"{number}+*" if number else "*" for number, star in halves)


def describe(values: Characteristics, many: bool = False, size: str = "") -> str:
    """ "a 3/3 green Elk creature". A noncreature's size is left out (208.3), and so is its being colorless."""
    creature = "Creature" in values.types
    color = color_words(values.colors).replace("all colors", "five-color") if values.colors or creature else ""
    if not values.types:
        return "objects with no card type" if many else "an object with no card type"
    words = type_words(values)
    if values.types == ("Land",) and 0 < len(values.subtypes) < 3:
        words = (*values.supertypes, *values.subtypes)  # Nobody says "a Mountain land".
    return type_phrase(words, many, f"{size or size_text(values) if creature else ''} {color}")


def ability_texts(values: Characteristics) -> tuple[str, ...]:
    return tuple(capital(held.ability.text) for held in values.abilities)


def ability_phrase(texts: Sequence[str], last: str = "and") -> str:
    """Keywords bare, other abilities in quotes, and a long list by its length."""
    if len(set(texts)) > _MOST_ABILITIES_NAMED:
        return counted(len(texts), "ability")
    return listed(map(_ability, dict.fromkeys(texts)), last)


def _ability(text: str) -> str:
    if not text.endswith((".", '"')) and ":" not in text and "\n" not in text:
        return text[:1].lower() + text[1:]
    return quoted_ability(text, _LONGEST_QUOTE)


def quoted_ability(text: str, longest: int) -> str:
    text = re.sub(r'"([^"]*)"', r"‘\1’", " ".join(text.split()))
    return quote(text if len(text) <= longest else f"{text[: longest - 20].rpartition(' ')[0]} …")


def field_text(values: Characteristics, field: Field) -> str:
    return _written(values, field) or ("no name" if field == "name" else "none")


def lacks(values: Characteristics, field: Field) -> bool:
    return not _written(values, field)


def _written(values: Characteristics, field: Field) -> str:
    match field:
        case "name":
            return values.name or ""
        case "mana_cost":
            return values.mana_cost
        case "controller":
            return player_name(values.controller)
        case "colors":
            return color_words(values.colors)
        case "types":
            return type_line(values)
        case "abilities":
            return " • ".join(ability_texts(values))
        case "size":
            return size_text(values)
        case "loyalty":
            return "" if values.loyalty is None else str(values.loyalty)


@lru_cache(maxsize=4096)
def field_changes(before: Characteristics, after: Characteristics, printed: bool = False) -> tuple[FieldChange, ...]:
    """With `printed`, `before` is from before layer 7a, and its size may have stars."""
    changes = () if before == after else _field_changes(before, after)
    return tuple(
        replace(it, old=printed_size(before) or it.old) if printed and it.field == "size" else it for it in changes
    )


def _field_changes(before: Characteristics, after: Characteristics) -> Iterator[FieldChange]:
    for field, label in LABELS.items():
        gained: tuple[str, ...] = ()
        lost: tuple[str, ...] = ()
        if field in ("colors", "types", "abilities"):
            old, new = Counter(_members(before, field)), Counter(_members(after, field))
            if old == new:
                continue
            gained, lost = _brief(condensed((new - old).elements()), condensed((old - new).elements()))
        elif _written(before, field) == _written(after, field) or (
            field == "controller" and not (before.controller and after.controller)
        ):
            continue
        was, now = field_text(before, field), field_text(after, field)
        yield FieldChange(field, label, was, now, gained, lost, lacks(before, field), lacks(after, field))


def _brief(gained: tuple[str, ...], lost: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A Bear that gains every type but Bear has simply become every type."""
    return tuple(EVERY_CREATURE_TYPE if word.startswith(EVERY_CREATURE_TYPE) else word for word in gained), lost


def _members(values: Characteristics, field: Field) -> Iterable[str]:
    if field == "colors":
        return (COLORS[letter] for letter in values.colors)
    return type_words(values) if field == "types" else ability_texts(values)


def gained_types(view: View, object_id: int, parts: tuple[Part, ...]) -> tuple[str, ...]:
    """The card types that these parts look for, and that it has only because of effects after layer 1."""
    sought, own = {it.word for it in find(parts, HasType)}, view.copiable(object_id).normal.types
    return tuple(it for it in view.of(object_id).types if it in sought and it not in own)
