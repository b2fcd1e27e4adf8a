"""Reading a step's `expect`."""

import re
from collections.abc import Mapping
from typing import Any

from rulings.boards import values
from rulings.boards.values import BadValueError, Convert, Faults, anything, name, number, one_of, optional, text
from rulings.boards.yaml_text import line_of
from rulings.oracle.ast.base import ALL_ZONES
from rulings.oracle.words import COLOR_LETTERS


def _list_of(each: Convert) -> Convert:
    return lambda value: list(values.list_of(each)(value))


def _size(value: object) -> str:
    halves = text(value).split("/")
    if len(halves) != 2:
        raise BadValueError(f"can't be {values.quoted(value)}", "Write it like 3/3, or null for no size.")
    return f"{number(halves[0])}/{number(halves[1])}"


def _letters(value: object) -> str:
    words = re.findall(r"\w+", " ".join(values.list_of(text)(value)).lower())
    letters = "".join(COLOR_LETTERS.get(word, word) for word in words if word not in ("colorless", "and")).upper()
    if not set(letters) <= set("WUBRGC"):
        raise BadValueError(f"can't be {values.quoted(value)}", 'Use letters of WUBRGC, or "" for none.')
    return letters


def _counts(value: object) -> dict[str, int]:
    if not isinstance(value, Mapping):
        raise BadValueError("must give a number for each of its keys", "Write it like {word: 2}.")
    return {name(key): values.count(amount) for key, amount in value.items()}


_WORD_LISTS = ("supertypes", "types", "subtypes", "is", "is_not", "has", "lacks", "text", "no_text")
_CHARACTERISTICS: dict[str, Convert] = {
    "name": optional(name),
    "mana_cost": text,
    "mana_value": number,
    "colors": _letters,
    "pt": optional(_size),
    "abilities": values.count,
    "count": _counts,
    **dict.fromkeys(("power", "toughness", "loyalty"), optional(number)),
    **dict.fromkeys(_WORD_LISTS, _list_of(text)),
}
_OBJECT: dict[str, Convert] = {
    **_CHARACTERISTICS,
    "copiable": anything,
    "zone": one_of(*ALL_ZONES, "gone"),
    "face": one_of("front", "back"),
    "counters": values.counters,
    "produces": _letters,
    "modes": _list_of(number),
    "cost": optional(text),
    **dict.fromkeys(("owner", "controller", "attached_to"), optional(name)),
    **dict.fromkeys(("token", "tapped", "flipped", "face_down", "phased_out", "attacking"), values.switch),
    **dict.fromkeys(("damage", "x"), optional(number)),
    **dict.fromkeys(("chosen", "turn_up", "targets"), _list_of(text)),
}
_PLAYER: dict[str, Convert] = {"life": number, "hand": values.count, "lost": values.switch}
_EXPECT: dict[str, Convert] = {"refused": values.switch, "triggers": _counts, "players": anything, "objects": anything}


def read_expect(data: object, faults: Faults, line: int | None) -> dict[str, Any]:
    expect = faults.fields(data, _EXPECT, "an expect", line)
    for group, kinds, what in (("players", _PLAYER, "a player"), ("objects", _OBJECT, "an object")):
        if group in expect:
            entries = faults.entries(expect[group], f"“{group}”", line_of(data, group))
            expect[group] = {
                values.visible(label).strip(): faults.fields(item, kinds, what, place) for label, item, place in entries
            }
    for wanted in expect.get("objects", {}).values():
        if "copiable" in wanted:
            wanted["copiable"] = faults.fields(wanted["copiable"], _CHARACTERISTICS, "“copiable”", line)
    return expect
