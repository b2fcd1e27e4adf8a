"""What spells, abilities and costs tell a player to do."""

from typing import TYPE_CHECKING, Literal

from rulings.cards.records import Face
from rulings.oracle.ast.base import (
    Amount,
    Change,
    Condition,
    Event,
    Instruction,
    Node,
    Objects,
    Part,
    Players,
    Word,
    WordKind,
    Zone,
)
from rulings.oracle.ast.changes import CopyException, Duration
from rulings.oracle.ast.selectors import This, You

if TYPE_CHECKING:
    from rulings.oracle.ast.abilities import Ability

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
    objects: Objects  # two of them
    duration: Duration = Duration()


class BecomeCopy(Instruction, frozen=True):
    """Inside `AsItEnters` this is "enter as a copy of", with `original` a `Pick` that the step's `copy` answers."""

    objects: Objects
    original: Objects
    exceptions: tuple[CopyException, ...] = ()
    duration: Duration = Duration()


class Arrival(Node, frozen=True):
    """How something is put onto the battlefield."""

    controller: Players | None = None  # None is whoever follows the instruction (110.2a)
    tapped: bool = False
    attacking: bool = False
    transformed: bool = False
    flipped: bool = False
    face_down: str | None = None  # "manifest", "cloak" or "effect"
    face_down_as: tuple[Change, ...] = ()  # characteristics that the effect lists (708.2)
    attached_to: Objects | None = None
    counters: tuple[tuple[str, Amount], ...] = ()
    changes: tuple[Change, ...] = ()  # "it's a Zombie", true as it enters (611.2e)
    designation: str = ""
    crafted: bool = False  # 702.167c: it remembers the cards that were exiled for the cost


class CreateTokens(Instruction, frozen=True):
    """`faces` has the token's name (111.4), colours (as `color_indicator`) and text. `size` is for X/X."""

    faces: tuple[Face, ...]
    count: Amount = 1
    size: tuple[Amount, Amount] | None = None
    arrival: Arrival = Arrival()
    quoted: "tuple[Ability, ...]" = ()  # its text as the sentence that makes it was read, for that one's verdict


class CreateCopies(Instruction, frozen=True):
    """Token copies, `count` of each original."""

    originals: Objects
    count: Amount = 1
    exceptions: tuple[CopyException, ...] = ()
    arrival: Arrival = Arrival()


class CopySpell(Instruction, frozen=True):
    """707.10, for abilities too."""

    originals: Objects
    count: Amount = 1
    exceptions: tuple[CopyException, ...] = ()
    may_retarget: bool = False
    targeting: Objects | None = None  # 707.10e
    player: Players = You()


class ChangeTargets(Instruction, frozen=True):
    spells: Objects
    to: Objects | None = None


class CreateEmblem(Instruction, frozen=True):
    abilities: "tuple[Ability, ...]"
    players: Players = You()


class Move(Instruction, frozen=True):
    objects: Objects
    to: Zone
    how: Literal["put", "destroy", "sacrifice", "discard", "counter", "mill", "rest"] = "put"
    arrival: Arrival = Arrival()
    bottom: bool = False
    until: Duration | None = None  # 610.3: "until this leaves the battlefield"
    regenerable: bool = True


class Meld(Instruction, frozen=True):
    objects: Objects
    into: str
    arrival: Arrival = Arrival()


class CastCard(Instruction, frozen=True):
    """An effect casts a card, which waits on the stack. `within_mana`: the mana spent on X could pay for it."""

    objects: Objects
    face_down: bool = False
    within_mana: bool = False
    turns_up_when_used: bool = False  # instead of being tapped, or dealing or being dealt damage
    free: bool = True
    transformed: bool = False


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
        "draw", "discard", "mill", "gain life", "lose life", "set life", "lose the game", "win the game", "get poison"
    ]  # fmt: skip
    amount: Amount = 1
    players: Players = You()


class AddMana(Instruction, frozen=True):
    """One of `options` ("G", "CC", the chosen colour), or else mana that `like` could produce (106.7)."""

    options: tuple[Word, ...] = ()
    times: Amount = 1
    like: Objects | None = None
    colors_only: bool = False
    like_produced: bool = False  # "any type that land produced"


class PayMana(Instruction, frozen=True):
    cost: str


class Choose(Instruction, frozen=True):
    """Sets `Chosen(kind)`. Made as a permanent enters, the choice stays with it. No options means any."""

    kind: WordKind
    options: tuple[str, ...] = ()
    excluding: tuple[str, ...] = ()
    several: bool = False  # one or more


class ChooseObjects(Instruction, frozen=True):
    """Sets `Bound("result")` (and, as a permanent enters, `Linked("chosen")`). Also serves for "reveal"."""

    objects: Objects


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


class Modal(Instruction, frozen=True):
    """700.2. It stands alone in its script, and each mode numbers its own targets from 0."""

    modes: tuple[Script, ...]
    least: int = 1
    most: int = 1
    repeats: bool = False
    more_if: Condition | None = None  # then any number may be chosen
    costs: tuple[str, ...] = ()  # the additional mana for each mode (700.2h)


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


class ForEach(Instruction, frozen=True):
    objects: Objects
    instructions: Instructions


class ForEachPlayer(Instruction, frozen=True):
    players: Players
    instructions: Instructions


class Later(Instruction, frozen=True):
    """A delayed trigger (603.7), or with no trigger a reflexive one (603.12).

    It keeps what was bound. Its own targets are numbered after those of the script that made it.
    """

    trigger: Trigger | OpaqueTrigger | None
    script: Script
    this_turn: bool = False
    text: str = ""
    repeats: bool = False  # "whenever", not just the next time (603.7b)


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
