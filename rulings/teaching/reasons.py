"""Which of a trace's reasons matter most to someone who only wants the answer."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from rulings.layers.trace import Entry
from rulings.teaching.english import listed, sentence
from rulings.teaching.entries import deed
from rulings.teaching.fine_points import fine_points
from rulings.teaching.misses import turning_points, unmet_changes
from rulings.teaching.points import Point, Weight
from rulings.teaching.traces import Traced
from rulings.teaching.turn_order import removal, removal_rules, why_now

_MOST_ENTRIES = 80
_LAYERS_OF_A_MAKEOVER = 3


def reasons(traced: Traced, about: Collection[int] | None = None) -> list[Point]:
    """The weightiest first. With `about`, only those from effects that touch these objects, or nearly do."""
    relevant = [index for index in range(len(traced.entries)) if _bears_on(traced, index, about)]
    relevant.sort(key=lambda index: _is_routine(traced.entries[index]))
    points = [point for index in relevant[:_MOST_ENTRIES] for point in _of_entry(traced, index)]
    return sorted(points, key=lambda point: (-point.weight, -(point.remark.entry or 0)))


def _is_routine(entry: Entry) -> bool:
    return not entry.removed_by and entry.order not in ("waited", "loop")


def _bears_on(traced: Traced, index: int, about: Collection[int] | None) -> bool:
    entry = traced.entries[index]
    reached = {outcome.object for outcome in entry.outcomes}
    if about is None:
        in_sight = any(traced.view.object(each).zone in ("battlefield", "stack") for each in reached)
        return in_sight or entry.source.origin != "defining" or entry.skipped == "ability removed"
    turned = (each for objects in turning_points(traced, index).values() for each in objects)
    return not reached.union(unmet_changes(traced, entry), turned).isdisjoint(about)


def _of_entry(traced: Traced, index: int) -> Iterator[Point]:
    entry = traced.entries[index]
    told = sentence(f"In layer {entry.layer.key}, {deed(traced, entry)}")
    points = [point for point in fine_points(traced, index) if point.weight > Weight.ASIDE]
    yield from (point for point in points if not point.general)
    for point in [point for point in points if point.general][:1]:
        yield Point(point.weight, replace(point.remark, text=f"{told} {point.remark.text}"))
    layers = [other.layer.key for other in traced.entries if other.source.key == entry.source.key and other.outcomes]
    if len(layers) >= _LAYERS_OF_A_MAKEOVER and layers[0] == entry.layer.key:
        text = f"{traced.names.effect(entry.source)} applies in parts, each in its own layer: {listed(layers)}"
        yield Point(Weight.SEQUENCE, traced.remark(text, "613.6", entry=index))
    if entry.skipped == "ability removed":
        yield _vanished(traced, index)
    elif entry.order in ("waited", "loop") and (now := why_now(traced, index)):
        yield Point(Weight.DEPENDENCY, now)
    elif entry.skipped == "condition false":
        text = f"{traced.names.effect(entry.source)} does nothing for now, because its condition isn't met"
        busy = any(other.outcomes and other.source.object == entry.source.object for other in traced.entries)
        yield Point(Weight.ASIDE if busy else Weight.BASIC, traced.remark(text, "611.3a", entry=index))
    is_sized = entry.source.origin == "defining" and traced.holds(entry.layer, "set size", "defining")
    changed = any(is_sized or outcome.before != outcome.after for outcome in entry.outcomes)
    if changed or entry.skipped == "nothing to affect":
        yield Point(Weight.PLAIN if changed else Weight.ASIDE, traced.remark(told, entry.layer.rule, entry=index))


def _vanished(traced: Traced, index: int) -> Point:
    entry, names = traced.entries[index], traced.names
    effect, rules, cause = names.effect(entry.source), removal_rules(traced, index), entry.removed_by
    found = cause and entry.order != "loop" and traced.dependency(entry.layer, entry.source, cause)
    if found and found.changes == "existence":
        waits = "so it waits" if entry.order == "waited" else "so it goes second whichever came first"
        text = (
            f"{effect} depends on {names.other_effect(found.on)}, {waits}, and by its turn "
            f"{names.source(found.on)} has taken the ability away"
        )
        return Point(Weight.VANISHED, traced.remark(text, "613.8a", "613.8b", *rules, entry=index))
    text = f"{removal(traced, index)}, before its effect could begin in layer {entry.layer.key}, so it never applies"
    weight = Weight.MISSED if unmet_changes(traced, entry) else Weight.SEQUENCE
    return Point(weight, traced.remark(text, *rules, "613.6", entry=index))
