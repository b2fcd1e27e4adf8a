"""A trace as a row of stops: the printed cards, each effect's turn, and the result."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from rulings.layers.trace import Dependency, Entry
from rulings.layers.view import View
from rulings.state.ruleset import Layer
from rulings.teaching.english import capital
from rulings.teaching.entries import explanation
from rulings.teaching.results import Explanation
from rulings.teaching.traces import Traced

PRINTED, RESULT = "printed", "result"
_ROW_HEIGHT = 36  # of a row of `.order li` in stepper.css, in pixels
_MOST_ROWS = 10


@dataclass(eq=False)
class Stop:
    key: str  # "printed", "7b" for a layer's first effect, "7b.2" for its second, or "result"
    title: str
    applied: int  # how many of the trace's entries have had their turn
    traced: Traced
    entry: Entry | None = None

    @cached_property
    def explanation(self) -> Explanation | None:
        """Worded only when it is read, since a page shows one stop of what may be hundreds."""
        return explanation(self.traced, self.applied - 1) if self.entry else None


class Arrow(Struct, frozen=True):
    path: str
    head: str
    is_current: bool


class LayerOrder(Struct, frozen=True):
    """The effects of one layer in the order that they applied, with an arrow from each to those it depends on."""

    stops: Sequence[Stop]
    first: int
    total: int
    arrows: list[Arrow]
    dependencies: Sequence[tuple[str, str, str]]  # the effect, the one that it depends on, and what that would change

    @property
    def height(self) -> int:
        return len(self.stops) * _ROW_HEIGHT


class Walk:
    """The way through one traced view."""

    def __init__(self, view: View) -> None:
        self._traced = Traced(view)
        self.view, self.trace, self.names = view, self._traced.trace, self._traced.names

    @cached_property
    def stops(self) -> list[Stop]:
        stops = [Stop(PRINTED, "As printed", 0, self._traced)]
        seen: Counter[str] = Counter()
        for applied, entry in enumerate(self.trace.entries, 1):
            layer = entry.layer.key
            seen[layer] += 1
            key = layer if seen[layer] == 1 else f"{layer}.{seen[layer]}"
            title = f"Layer {layer}: {capital(self.names.source(entry.source))}"
            stops.append(Stop(key, title, applied, self._traced, entry))
        return [*stops, Stop(RESULT, "Result", len(self.trace.entries), self._traced)]

    def find(self, key: str) -> int:
        """The position of a stop. After an edit it may be gone, and then its layer's first stands in."""
        keys = [stop.key for stop in self.stops]
        return next((keys.index(wanted) for wanted in (key, key.partition(".")[0]) if wanted in keys), 0)

    def of_entry(self, entry: int) -> Stop:
        return self.stops[entry + 1]

    def in_layer(self, layer: Layer) -> list[Stop]:
        return [stop for stop in self.stops if stop.entry and stop.entry.layer == layer]

    def order_around(self, stop: Stop) -> LayerOrder | None:
        """None if the stop's effect has its layer to itself."""
        if stop.entry is None or len(stops := self.in_layer(stop.entry.layer)) < 2:
            return None
        first = max(0, min(stops.index(stop) - _MOST_ROWS // 2, len(stops) - _MOST_ROWS))
        shown = stops[first : first + _MOST_ROWS]
        rows = {each.entry.source.key: row for row, each in enumerate(shown) if each.entry}
        found: dict[tuple[int, int], Dependency] = {
            (rows[each.effect.key], rows[each.on.key]): each
            for layer, each in self.trace.dependencies
            if layer == stop.entry.layer and each.effect.key in rows and each.on.key in rows
        }
        current = shown.index(stop)
        arrows = [_arrow(*pair, is_current=current in pair) for pair in found]
        dependencies = [
            (self.names.source(each.effect), self.names.source(each.on), each.changes)
            for pair, each in found.items()
            if current in pair
        ]
        return LayerOrder(shown, first + 1, len(stops), arrows, dependencies)


def _arrow(start: int, end: int, is_current: bool) -> Arrow:
    """A curve down the left of the list. It leaves a row just off centre, so that a loop shows as two."""
    lean = 5 if end > start else -5
    y1, y2 = (row * _ROW_HEIGHT + _ROW_HEIGHT // 2 for row in (start, end))
    x = max(-6, 16 - 5 * abs(end - start) - lean)
    y1, y2 = y1 - lean, y2 + lean
    return Arrow(f"M38 {y1}C{x} {y1} {x} {y2} 32 {y2}", f"M39 {y2}l-8 -4.5v9z", is_current)
