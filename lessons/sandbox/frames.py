"""One stop of a walk, ready to draw: its words, its cards, and its place among the layer's effects."""

from msgspec import Struct

from lessons.sandbox.stops import RESULT, LayerOrder, Stop, Walk
from lessons.sandbox.tables import Link, Row, Table
from rulings.state.ruleset import Layer


class Frame(Struct, frozen=True):
    stop: Stop
    rows: list[Row]
    order: LayerOrder | None
    note: str = ""


class RailStop(Struct, frozen=True):
    """One segment of the rail. A layer in which nothing happens has no stops, and collapses."""

    layer: Layer
    stops: list[Stop]
    is_current: bool


def frame(walk: Walk, stop: Stop, link: Link | None = None, note: str = "") -> Frame:
    table = Table(walk.view, link)
    if stop.key == RESULT:
        rows = table.by_zone(walk.view.values, walk.trace.printed, final=True)
    elif stop.entry:
        rows = table.by_part(stop.entry, walk.trace.after(stop.applied))
    else:
        rows = table.by_zone(walk.trace.printed)
    return Frame(stop, rows, walk.order_around(stop), note)


def rail(walk: Walk, current: Stop) -> list[RailStop]:
    here = current.entry.layer if current.entry else None
    return [RailStop(layer, walk.in_layer(layer), layer == here) for layer in walk.view.state.rules.layers]
