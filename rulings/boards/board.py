"""A board: what happened, in order, and what its author expects to come of it."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct, field

from rulings.cards import Card
from rulings.game.steps import Step

Expect = Mapping[str, Any]  # as in a board file, with numbers, switches and lists in their proper types
DEFAULT_PLAYERS = ("A", "B")


class Board(Struct, frozen=True):
    """A sequence of steps, with the players, rules and custom cards that they need."""

    steps: tuple[Step, ...] = ()
    title: str = ""
    source: str = ""
    note: str = ""
    rules: str = "current"  # a key of `EDITIONS`
    players: tuple[str, ...] = DEFAULT_PLAYERS
    cards: tuple[Card, ...] = ()
    expects: Mapping[int, Expect] = field(default_factory=dict)  # by index into `steps`


class Fault(Struct, frozen=True):
    """One thing that is wrong. Lines and steps count from 1."""

    message: str
    line: int | None = None
    step: int | None = None
    suggestion: str = ""

    def __str__(self) -> str:
        place = ", ".join(f"{word} {n}" for word, n in (("line", self.line), ("step", self.step)) if n)
        return (f"{place.capitalize()}: " if place else "") + f"{self.message} {self.suggestion}".strip()


class BoardError(ValueError):
    """A file or a board that can't be read, with every fault found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(map(str, self.faults)))
