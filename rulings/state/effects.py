"""What spells and abilities have left behind: continuous effects (611.2) and abilities that are still to resolve."""

from collections.abc import Mapping

from msgspec import Struct

from rulings.oracle.ast.abilities import Triggered
from rulings.oracle.ast.base import Change, Objects, Part, Zone
from rulings.oracle.ast.changes import Duration
from rulings.state.characteristics import Copiable, Held
from rulings.state.objects import Bindings


class TakeValues(Change, frozen=True):
    """A copy effect, with the values fixed when it began (707.2b) and its exceptions worked in."""

    values: Copiable
    original: int
    exceptions: tuple[str, ...] = ()  # their words, for explanations


class Merge(Change, frozen=True):
    """730.2a: the component with this label went on top of the permanent, or under it."""

    component: str
    over: bool


class Effect(Struct, frozen=True):
    timestamp: int  # also identifies it
    source: int | None
    name: str  # of the source, when it resolved
    text: str
    controller: str
    changes: Mapping[int, tuple[Change, ...]]  # the locked-in set (611.2c), with amounts and choices fixed (611.2d)
    duration: Duration = Duration()
    turn: int = 0  # when it began
    copiable: bool = False  # applies in layer 1a whatever its changes are (613.2a)
    selector: Objects | None = None  # how the set was described
    bindings: Bindings = Bindings()  # for a "for as long as" condition
    static: bool = False  # a static ability's copy effect, kept here because its values are fixed (707.2c)


class Origin(Struct, frozen=True):
    """An ability, with the object it came from, the player who controls it and what its words stand for."""

    source: int
    controller: str
    held: Held
    bindings: Bindings = Bindings()


class Standing(Struct, frozen=True):
    """A resolved effect that changes the rules or replaces events (611.2c, 614.1) for a time."""

    origin: Origin
    part: Part
    duration: Duration
    turn: int
    once: bool = False


class Banishment(Struct, frozen=True):
    """Objects that come back to `zone` when the duration ends (610.3), or that phase in then (610.4)."""

    origin: Origin
    objects: tuple[int, ...]
    zone: Zone
    duration: Duration
    turn: int
    phased: bool = False
    tapped: bool = False


class Triggering(Struct, frozen=True):
    """A triggered ability with the event that last triggered it (603.2), or a delayed one (603.7)."""

    label: str
    origin: Origin
    part: Triggered
    happened: bool = False  # its event was played out
    waiting: bool = True  # it has not been resolved yet
    delayed: bool = False
    repeats: bool = False  # a delayed trigger that fires more than once (603.7b)
    duration: Duration = Duration()  # how long a delayed trigger waits for its event
    turn: int = 0  # when it was made
