"""Mana costs (202)."""

import re
from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement, islice, product

from rulings.oracle.words import COLORS

_SYMBOL = re.compile(r"\{([^{}]+)\}")
_MOST_WAYS = 4096  # of paying hybrid symbols: far beyond any real card


@lru_cache(maxsize=4096)
def symbols(cost: str) -> tuple[str, ...]:
    """The symbols of a cost without their braces: "2", "W", "W/U"."""
    return tuple(_SYMBOL.findall(cost.upper()))


def mana_value(cost: str, x: int = 0) -> int:
    """202.3. A hybrid symbol counts as its largest part (202.3f)."""
    return sum(max(_value(part, x) for part in symbol.split("/")) for symbol in symbols(cost))


def paid_with_life(cost: str, spent: str) -> int:
    """107.4f: how many Phyrexian symbols the mana that was spent, if it is known, leaves unpaid."""
    return max(0, min(mana_value(cost) - mana_value(spent), cost.count("/P"))) if spent else 0


def colors_of(cost: str) -> str:
    """The colours of a cost's symbols (202.2), in WUBRG order."""
    parts = {part for symbol in symbols(cost) for part in symbol.split("/")}
    return "".join(letter for letter in COLORS if letter in parts)


def _value(part: str, x: int) -> int:
    if part in ("X", "Y", "Z"):
        return x
    return int(part) if part.isdecimal() else 1


def could_pay(mana: str, cost: str) -> bool:
    """Whether some of this mana could pay a cost. A number in `mana` is that much of whatever kinds are needed."""
    pool = Counter(symbol for symbol in symbols(mana) if not symbol.isdecimal())
    wild = mana_value(mana) - pool.total()
    needed = [symbol for symbol in symbols(cost) if symbol != "X"]
    choices = [
        combinations_with_replacement([half for half in symbol.split("/") if half != "P"], count)
        for symbol, count in Counter(needed).items()
    ]

    def affords(halves: list[str]) -> bool:
        colored = Counter(half for half in halves if not half.isdecimal() and half != "S")
        return (colored - pool).total() <= wild and sum(_value(half, 0) for half in halves) <= pool.total() + wild

    return any(affords([half for each in way for half in each]) for way in islice(product(*choices), _MOST_WAYS))
