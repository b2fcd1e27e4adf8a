"""Choices, and instructions that decide which other instructions are followed."""

from typing import Literal

from rulings.oracle.ast.base import (
    Amount,
    Condition,
    Instruction,
    Objects,
    Players,
    WordKind,
)
from rulings.oracle.ast.instructions.scripts import Instructions
from rulings.oracle.ast.selectors import You


class Choose(Instruction, frozen=True):
    """Sets `Chosen(kind)`. Made as a permanent enters, the choice stays with it. No options means any."""

    kind: WordKind
    options: tuple[str, ...] = ()
    excluding: tuple[str, ...] = ()
    several: bool = False  # one or more
    usual: Amount | None = None  # the number, if the step gives none
    guessed: bool = False  # if the step doesn't say, the first option is taken and flagged


class ChooseObjects(Instruction, frozen=True):
    """Sets `Bound("result")` (and, as a permanent enters, `Linked("chosen")`). Also serves for "reveal"."""

    objects: Objects
    how: Literal["chosen", "revealed"] | None = None  # if the text uses the word


class Remember(Instruction, frozen=True):
    """Fixes which objects these are, for `Remembered` to name later. It leaves the result and "if you do" alone."""

    objects: Objects
    slot: int


class NoteAmount(Instruction, frozen=True):
    """Fixes an amount as `ThatMuch`, before the next instruction changes what it depends on."""

    amount: Amount


class OneOf(Instruction, frozen=True):
    """A choice on resolution, each branch under the word that picks it: "flying", "3/3", "tap"."""

    branches: tuple[tuple[str, Instructions], ...]
    usual: bool = False  # the first is the default, as for a "may", and declining picks the last
    guessed: bool = False  # with no answer the first is taken, and that is flagged


class May(Instruction, frozen=True):
    instructions: Instructions


class Unless(Instruction, frozen=True):
    """The instructions are followed if the cost is not paid."""

    cost: Instructions
    instructions: Instructions
    player: Players = You()


class If(Instruction, frozen=True):
    condition: Condition
    then: Instructions
    otherwise: Instructions = ()
    trailing: bool = False  # as read, the condition follows its instruction, which names its objects in any case


class ForEach(Instruction, frozen=True):
    objects: Objects
    instructions: Instructions


class ForEachPlayer(Instruction, frozen=True):
    """With `jointly`, they all follow one instruction before any goes on to the next (608.2e)."""

    players: Players
    instructions: Instructions
    jointly: bool = False
    from_you: bool = False  # "starting with you", and not with the active player


class Repeat(Instruction, frozen=True):
    times: Amount
    instructions: Instructions


class Process(Instruction, frozen=True):
    """Instructions that are followed again if they reach an `Again`."""

    instructions: Instructions


class Again(Instruction, frozen=True):
    """ "Repeat this process", at most this many times in all."""

    most: int | None = None
