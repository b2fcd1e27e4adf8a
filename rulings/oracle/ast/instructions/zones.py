"""Instructions that move objects, or create them."""

from typing import TYPE_CHECKING, Literal

from rulings.cards.records import Face
from rulings.oracle.ast.base import (
    Amount,
    Change,
    Instruction,
    Node,
    Objects,
    Players,
    Zone,
)
from rulings.oracle.ast.changes import CopyException, Duration
from rulings.oracle.ast.selectors import You

if TYPE_CHECKING:
    from rulings.oracle.ast.abilities import Ability

Manner = Literal["put", "destroy", "sacrifice", "discard", "counter", "mill", "rest"]
Participle = Literal[
    "destroyed", "sacrificed", "discarded", "countered", "milled", "exiled", "returned", "died", "manifested",
    "put into graveyard", "put into hand", "put into library", "put onto battlefield", "created", "chosen", "revealed",
    "tapped", "dealt damage", "dealt excess damage",
]  # fmt: skip
_BY_MANNER: dict[Manner, Participle] = {
    "destroy": "destroyed", "sacrifice": "sacrificed", "discard": "discarded", "counter": "countered", "mill": "milled",
}  # fmt: skip
_BY_ZONE: dict[Zone, Participle] = {
    "exile": "exiled", "graveyard": "put into graveyard", "hand": "put into hand", "library": "put into library",
    "battlefield": "put onto battlefield",
}  # fmt: skip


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


class CreateEmblem(Instruction, frozen=True):
    abilities: "tuple[Ability, ...]"
    players: Players = You()


class Move(Instruction, frozen=True):
    objects: Objects
    to: Zone
    how: Manner = "put"
    arrival: Arrival = Arrival()
    bottom: bool = False
    until: Duration | None = None  # 610.3: "until this leaves the battlefield"
    regenerable: bool = True
    depth: int = 0  # how many cards of the library lie above it
    by: Players | None = None  # who is told to sacrifice "it", which they can only if they control it (701.21a)

    def participles(self, start: Zone, end: Zone) -> list[Participle]:
        """What can be said of an object that this took from one zone to another, the most telling word first."""
        words: list[Participle | None] = [
            _BY_MANNER.get(self.how),
            "returned" if self.how == "put" and end == self.to and end != "exile" else None,
            _BY_ZONE.get(end),
            "died" if (start, end) == ("battlefield", "graveyard") else None,
            "manifested" if self.arrival.face_down == "manifest" else None,
        ]
        return [word for word in words if word]


class Meld(Instruction, frozen=True):
    objects: Objects
    into: str
    arrival: Arrival = Arrival()
