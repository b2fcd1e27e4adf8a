"""Choices that a saved board may lack: the first option is taken, and the answer says so."""

from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

from rulings.game.steps import Option
from rulings.game.table import Table

T = TypeVar("T", bound=Hashable)


def presume_first(table: Table, id_: int, options: Mapping[T, Option], say: Callable[[T], str] | None = None) -> T:
    """`say` words the assumption, which is about the object `id_`."""
    first = next(iter(options))
    if len(options) > 1:
        usual = f"“{options[first].value}” is taken to be chosen, since “choose” doesn’t say."
        table.presume(id_, say(first) if say else usual)
    return first


def named_or_first(
    table: Table, id_: int, prompt: str, options: Mapping[T, Option], say: Callable[[T], str] | None = None
) -> T:
    named = table.ask.word_or_none(prompt, options)
    return presume_first(table, id_, options, say) if named is None else named
