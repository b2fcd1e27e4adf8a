"""Instructions that start continuous effects (611.2)."""

from rulings.oracle.ast.base import (
    Change,
    Instruction,
    Objects,
    Part,
)
from rulings.oracle.ast.changes import CopyException, Duration
from rulings.oracle.ast.instructions.scripts import Instructions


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


class StillResolves(Instruction, frozen=True):
    """The spell or ability resolves even if all its targets have become illegal (101.1, 608.2b)."""


class AsItAttaches(Part, frozen=True):
    """Followed as this permanent becomes attached to something."""

    instructions: Instructions


class KeepSides(Instruction, frozen=True):
    """The permanent remembers which of these words each player has just voted for."""

    words: tuple[str, ...]
