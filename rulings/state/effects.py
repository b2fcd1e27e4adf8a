"""Continuous effects that resolved spells and abilities have left behind (611.2)."""

from collections.abc import Mapping

from msgspec import Struct

from rulings.oracle.ast.base import Change, Objects
from rulings.oracle.ast.changes import Duration
from rulings.state.characteristics import Copiable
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
