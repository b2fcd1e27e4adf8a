"""Which of several replacement or prevention effects applies first (616.1)."""

from collections.abc import Sequence
from typing import TypeVar

from rulings.game.table import Table
from rulings.state.effects import Origin
from rulings.state.objects import Ref

T = TypeVar("T")


def first_of(table: Table, affected: Ref, effects: Sequence[tuple[Origin, T]]) -> tuple[Origin, T]:
    """The one whose source `choose` names, or else the first. Effects that say the same need no choice."""
    sources = {origin.source: (origin, effect) for origin, effect in reversed(effects) if origin.source}
    if len(sources) < 2 or all(effect == effects[0][1] for _, effect in effects):
        return effects[0]
    options = {source: table.option(source) for source in reversed(sources)}
    named = table.ask.word_or_none(f"Which effect applies to {table.name(affected)} first?", options)
    return effects[0] if named is None else sources[named]
