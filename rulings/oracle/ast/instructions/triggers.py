"""Trigger events (603.2), and the instruction that sets up a delayed trigger."""

from rulings.oracle.ast.base import (
    Condition,
    Event,
    Instruction,
    Node,
    Objects,
    Players,
)
from rulings.oracle.ast.instructions.scripts import Script


class Trigger(Node, frozen=True):
    """An event that is played out. For `cast`, `subject` is `Each(..., zones=("stack",))` or `This`."""

    event: Event
    subject: Objects | None = None
    other: Objects | None = None  # what it became attached to, blocks, or is targeted by
    players: Players | None = None
    once: bool = False  # "one or more"
    detail: str = ""  # a kind of counter or mana, the name transformed into, the zone entered from or left for
    only_if: Condition | None = None  # "during your turn", "your second spell": part of the event, not rechecked


class OpaqueTrigger(Node, frozen=True):
    """An event that is taken for granted. If it may be one of `events`, it is flagged when that one happens."""

    wording: str
    events: tuple[Event, ...] = ()


class Later(Instruction, frozen=True):
    """A delayed trigger (603.7), or with no trigger a reflexive one (603.12).

    It keeps what was bound. Its own targets are numbered after those of the script that made it.
    """

    trigger: Trigger | OpaqueTrigger | None
    script: Script
    this_turn: bool = False
    text: str = ""
    repeats: bool = False  # "whenever", not just the next time (603.7b)
