"""Layer 5: colour."""

from collections.abc import Container

from msgspec.structs import replace

from rulings.layers.fixed import fixed_words
from rulings.oracle.ast.changes import AddColors, SetColors
from rulings.state.characteristics import Characteristics


def in_order(letters: Container[str]) -> str:
    return "".join(letter for letter in "WUBRG" if letter in letters)


def change_colors(change: SetColors | AddColors, values: Characteristics) -> Characteristics:
    kept = values.colors if isinstance(change, AddColors) else ""  # 105.3
    return replace(values, colors=in_order([*kept, *fixed_words(change.colors)]))
