"""Trigger events (603.2), and the instruction that sets up a delayed trigger."""

from typing import Literal

from rulings.oracle.ast.base import (
    Amount,
    Condition,
    Event,
    Instruction,
    Node,
    Objects,
    Players,
    Word,
)
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions.scripts import Script
from rulings.oracle.ast.selectors import Linked, You

HAUNTED = Linked("chosen")  # the creature that a card in exile haunts (702.55b)


class Trigger(Node, frozen=True):
    """An event that is played out. For `cast`, `subject` is `Each(..., zones=("stack",))` or `This`.

    For `activates`, `subject` is the ability and `other` its source. A state trigger (603.8) has only `only_if`.
    """

    event: Event
    subject: Objects | None = None
    other: Objects | None = None  # what it became attached to, blocks, or is targeted by
    players: Players | None = None
    once: bool = False  # "one or more"
    each_one: bool = False  # "a counter": it triggers for each of several that are put on at once
    detail: str = ""  # a kind of counter, the name transformed into, the zone entered from or left for
    mana: Word | None = None  # a type of mana that it must have been tapped for
    only_if: Condition | None = None  # "during your turn", "your second spell": part of the event, not rechecked
    first_time: bool = False  # "for the first time each turn"
    name: str = ""  # what a step calls the ability, if a keyword stands for several
    limit: int | None = None  # how often the ability may trigger each turn


class OpaqueTrigger(Node, frozen=True):
    """An event that is taken for granted. If it may be one of `events`, it is flagged when that one happens.

    The other fields are what its words show of it, for when a step leaves the details out.
    """

    wording: str
    events: tuple[Event, ...] = ()
    amount: Literal["damage dealt", "combat damage", "other"] | None = None  # what it has an amount of
    player: Literal["active", "opponent", "damaged", "enchanted"] = "active"  # whom it is most likely about
    in_end_step: bool = False
    unblocked: bool = False  # it is about an attacker that isn't blocked
    hurts_permanent: bool = False  # damage is dealt to one that it mentions


class Happen(Instruction, frozen=True):
    """The instructions before it make an event that cards have a word for: "you scry". An `amount` of 0 makes none."""

    event: Event
    players: Players = You()
    amount: Amount = 1
    subject: Objects | None = None
    other: Objects | None = None


class PayRepeatedly(Instruction, frozen=True):
    """A player may pay a mana cost any number of times, which is then "that many" (603.12a)."""

    cost: str


class Later(Instruction, frozen=True):
    """A delayed trigger (603.7), or with no trigger a reflexive one (603.12).

    It keeps what was bound. Its own targets are numbered after those of the script that made it.
    """

    trigger: Trigger | OpaqueTrigger | None
    script: Script
    duration: Duration = Duration()
    text: str = ""
    repeats: bool = False  # "whenever", not just the next time (603.7b)
    alternative: bool = False  # a further event for the delayed trigger that the previous instruction made
