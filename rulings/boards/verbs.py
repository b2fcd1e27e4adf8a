"""The verbs of a board file, and the options that each takes."""

from functools import partial
from typing import Any

from rulings.boards import values
from rulings.boards.limits import LONGEST_NAME, MOST_TURNS_IN_A_STEP
from rulings.boards.values import Convert, list_of, name, one_of, optional
from rulings.oracle.ast.base import ALL_ZONES

FIELD_OF_OPTION = {"as": "label", "with": "ways"}  # Both are reserved words in Python.
GROUP_VERBS = ("attack", "block")
_names = list_of(name)
_zone = one_of(*(zone for zone in ALL_ZONES if zone != "stack"))


def _wording(value: object) -> str:
    return values.text(value) or name(value)


def _fact_amount(value: object) -> int:
    written = values.text(value).lower()
    return int(values.SWITCHES[written]) if written in values.SWITCHES else values.number(value)


def _turns(value: Any) -> str:
    once = values.text(value).lower() in ("", "true", "yes")
    return "1" if once else str(values.number(value, 1, MOST_TURNS_IN_A_STEP))


def _mana(value: object) -> str:
    return "".join(values.text(value, LONGEST_NAME).upper().split())


_ANY_STEP: dict[str, Convert] = {"player": optional(name), "choose": _names, "keep": _names}
_LABEL: dict[str, Convert] = {"as": optional(name)}
_ENTERING: dict[str, Convert] = {
    "copy": _names,
    "x": optional(values.count),
    "attach": optional(name),
    "face_down": optional(one_of("morph", "disguise", "manifest", "cloak")),
    "face": optional(one_of("front", "back")),
    "flipped": values.switch,
    "tapped": values.switch,
    "counters": values.counters,
    "creates": _names,
}
_RESOLVING: dict[str, Convert] = {
    "targets": _names,
    "x": optional(values.count),
    "modes": list_of(partial(values.number, least=1, most=100)),
    "paying": _names,
    "creates": _names,
    "retarget": _names,
    "copy": _names,
}
_STACK: dict[str, Convert] = _LABEL | {"mana": optional(_mana), "hold": values.switch}
_ABILITY = _STACK | _RESOLVING | {"ability": optional(_wording)}
_OWN: dict[str, tuple[Convert, dict[str, Convert]]] = {
    "put": (name, _LABEL | {"zone": optional(_zone), "commander": values.switch} | _ENTERING),
    "play": (name, _ENTERING),
    "token": (_wording, _LABEL | _ENTERING),
    "cast": (name, _STACK | {"with": list_of(lambda way: name(way).lower())} | _RESOLVING | _ENTERING),
    "resolve": (name, {"retarget": _names, "paying": _names} | _ENTERING),
    "activate": (name, _ABILITY),
    "trigger": (name, _ABILITY),
    "effect": (_wording, _RESOLVING),
    "attach": (name, {"to": optional(name)}),
    "counters": (name, {"add": values.counters}),
    "turn_up": (
        name,
        {
            "pay": optional(one_of("morph", "mana_cost", "nothing")),
            "paying": _names,
            "copy": _names,
            "x": optional(values.count),
        },
    ),
    **{verb: (name, {}) for verb in ("turn_down", "flip", "transform", "tap", "untap", "phase_out", "phase_in")},
    "move": (name, {"to": _zone} | _ENTERING),
    "damage": (name, {"amount": values.count}),
    "attack": (_names, {}),
    "block": (_names, {"attacker": optional(name)}),
    "set": (name, {"life": optional(values.number), "hand": optional(values.count)}),
    "time": (one_of("day", "night"), {}),
    "end_turn": (_turns, {}),
    "assume": (_wording, {"amount": _fact_amount}),
}

# For each verb, how to read its own value (under its own name) and each of its options.
VERBS: dict[str, dict[str, Convert]] = {
    verb: {verb: value} | options | _ANY_STEP for verb, (value, options) in _OWN.items()
}
