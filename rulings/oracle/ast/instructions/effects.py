"""Instructions that start continuous effects (611.2)."""

from rulings.oracle.ast.base import (
    Change,
    Instruction,
    Objects,
    Part,
)
from rulings.oracle.ast.changes import CopyException, Duration


class Apply(Instruction, frozen=True):
    """Starts a continuous effect. `copiable` is for sizes set as it enters or is turned face up (613.2a)."""

    objects: Objects
    changes: tuple[Change, ...]
    duration: Duration = Duration()
    copiable: bool = False


class Establish(Instruction, frozen=True):
    """Starts an effect that acts as a restriction, a replacement or the like. `once` is "the next time"."""

    part: Part
    duration: Duration = Duration()
    once: bool = False


class ExchangeControl(Instruction, frozen=True):
    """Of two objects; or with `others`, of one player's objects for as many of another's."""

    objects: Objects
    duration: Duration = Duration()
    others: Objects | None = None


class BecomeCopy(Instruction, frozen=True):
    """Inside `AsItEnters` this is "enter as a copy of", with `original` a `Pick` that the step's `copy` answers."""

    objects: Objects
    original: Objects
    exceptions: tuple[CopyException, ...] = ()
    duration: Duration = Duration()
