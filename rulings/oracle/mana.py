"""Mana costs (202)."""

import re
from functools import lru_cache

from rulings.oracle.words import COLORS

_SYMBOL = re.compile(r"\{([^{}]+)\}")


@lru_cache(maxsize=4096)
def symbols(cost: str) -> tuple[str, ...]:
    """The symbols of a cost without their braces: "2", "W", "W/U"."""
    return tuple(_SYMBOL.findall(cost.upper()))


def mana_value(cost: str, x: int = 0) -> int:
    """202.3. A hybrid symbol counts as its largest part (202.3f)."""
    return sum(max(_value(part, x) for part in symbol.split("/")) for symbol in symbols(cost))


def colors_of(cost: str) -> str:
    """The colours of a cost's symbols (202.2), in WUBRG order."""
    parts = {part for symbol in symbols(cost) for part in symbol.split("/")}
    return "".join(letter for letter in COLORS if letter in parts)


def _value(part: str, x: int) -> int:
    if part in ("X", "Y", "Z"):
        return x
    return int(part) if part.isdecimal() else 1
