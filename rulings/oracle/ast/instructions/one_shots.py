"""Instructions that do something to permanents and players where they are (610.1)."""

from typing import Literal

from rulings.oracle.ast.base import (
    Amount,
    Change,
    Instruction,
    Objects,
    Players,
    Word,
)
from rulings.oracle.ast.selectors import This, You


class SetStatus(Instruction, frozen=True):
    objects: Objects
    action: Literal[
        "tap", "untap", "flip", "transform", "turn face up", "turn face down", "phase out", "phase in", "attack"
    ]  # fmt: skip
    face_down_as: tuple[Change, ...] = ()


class Attach(Instruction, frozen=True):
    objects: Objects
    to: Objects | None
    as_creature: bool = False  # 702.6e: as though what it is attached to were a creature


class PutCounters(Instruction, frozen=True):
    """A negative amount removes them. An amount of None removes all; a kind of None is every kind."""

    objects: Objects
    kind: Word | None
    amount: Amount | None = 1


class Designate(Instruction, frozen=True):
    """Becomes monstrous, suspected, saddled, and so on; with `remove`, stops being so."""

    objects: Objects
    designation: str
    remove: bool = False
    this_turn: bool = False


class SetLevel(Instruction, frozen=True):
    level: int


class Pair(Instruction, frozen=True):
    partner: Objects


class SetTime(Instruction, frozen=True):
    time: Literal["day", "night"]


class DealDamage(Instruction, frozen=True):
    amount: Amount
    objects: Objects | None = None
    players: Players | None = None
    source: Objects = This()


class Fight(Instruction, frozen=True):
    first: Objects
    second: Objects


class PlayerAction(Instruction, frozen=True):
    action: Literal[
        "draw", "discard", "mill", "gain life", "lose life", "set life", "lose the game", "win the game", "get poison",
        "lose poison",
    ]  # fmt: skip
    amount: Amount = 1
    players: Players = You()
