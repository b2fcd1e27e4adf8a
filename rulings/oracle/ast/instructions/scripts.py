"""A spell or ability's text as a whole: its targets, its modes, and the sentences that aren't followed."""

from typing import Literal

from rulings.oracle.ast.base import (
    Amount,
    Condition,
    Instruction,
    Node,
    Objects,
    Players,
)

Instructions = tuple[Instruction, ...]


class TargetSpec(Node, frozen=True):
    """One use of the word "target". `count` None is "any number". With nothing to choose among, it is unread."""

    text: str
    objects: Objects | None = None
    players: Players | None = None
    abilities: tuple[Literal["activated", "triggered"], ...] = ()  # on the stack
    count: Amount | None = 1
    least: Amount | None = None  # 0 for "up to"; None for exactly `count`
    controller: Players | None = None  # of an ability
    as_a_set: Condition | None = None  # must hold with `Bound("candidate")` as all of these targets


class Script(Node, frozen=True):
    targets: tuple[TargetSpec, ...] = ()
    instructions: Instructions = ()
    text: str = ""


class Modal(Instruction, frozen=True):
    """700.2. It stands alone in its script, and each mode numbers its own targets from 0."""

    modes: tuple[Script, ...]
    least: int = 1
    most: Amount = 1
    repeats: bool = False
    more_if: Condition | None = None
    more: int | None = None  # how many `more_if` allows; None is any number
    costs: tuple[str, ...] = ()  # the additional mana for each mode (700.2h)
    pawprints: tuple[int, ...] = ()  # what each mode counts toward `most` (700.2i)
    fresh: Literal["ever", "this turn"] | None = None  # only a mode that hasn't been chosen


class NoVisibleEffect(Instruction, frozen=True):
    """Recognised as unable to change what is shown."""

    text: str
    reason: str


class NotPlayedOut(Instruction, frozen=True):
    """A one-shot effect that isn't performed. It is flagged when it resolves."""

    text: str
    reason: str


class UnreadInstruction(Instruction, frozen=True):
    text: str
