"""Which of a trace's reasons matter most to someone who only wants the answer."""

from collections.abc import Collection, Iterator

from rulings.teaching.entries import headline
from rulings.teaching.fine_points import Point, fine_points
from rulings.teaching.misses import misses
from rulings.teaching.results import Remark
from rulings.teaching.traces import Traced
from rulings.teaching.turn_order import removal, removal_rules, why_not, why_now


def reasons(traced: Traced, about: Collection[int] | None = None) -> list[Point]:
    """The weightiest first. With `about`, only those from effects that touch these objects, or nearly do."""
    points = [point for index in _relevant(traced, about) for point in _of_entry(traced, index)]
    return sorted(points, key=lambda point: (-point.weight, -(point.remark.entry or 0)))


def _relevant(traced: Traced, about: Collection[int] | None) -> Iterator[int]:
    for index, entry in enumerate(traced.entries):
        in_sight = [
            it.object for it in entry.outcomes if traced.view.object(it.object).zone in ("battlefield", "stack")
        ]
        if about is None:
            if in_sight or entry.source.origin != "defining" or entry.skipped == "ability removed":
                yield index
        elif any(it.object in about for it in entry.outcomes) or any(
            each in about for miss in misses(traced, entry) for each in miss.objects
        ):
            yield index


def _of_entry(traced: Traced, index: int) -> Iterator[Point]:
    entry, names = traced.entries[index], traced.names
    effect = names.effect(entry.source)
    yield from fine_points(traced, index)
    if entry.skipped == "ability removed":
        yield _vanished(traced, index)
    elif entry.order in ("waited", "loop") and (now := why_now(traced, index)):
        yield Point(86 if entry.order == "loop" else 82, now)
    elif entry.skipped == "condition false":
        text = f"{effect} does nothing for now, because its condition isn't met"
        yield Point(28, traced.remark(text, "611.3a", entry=index))
    elif entry.skipped and (reason := why_not(traced, index)):
        yield Point(1, Remark(f"{headline(traced, entry)} {reason.text}", reason.rules, index))
    if any(outcome.before != outcome.after for outcome in entry.outcomes):
        text = headline(traced, entry)
        yield Point(
            10, traced.remark(f"{text.removesuffix('.')} in layer {entry.layer.key}", entry.layer.rule, entry=index)
        )


def _vanished(traced: Traced, index: int) -> Point:
    entry, names = traced.entries[index], traced.names
    effect, rules = names.effect(entry.source), removal_rules(traced, index)
    cause = entry.removed_by
    if cause and (found := traced.dependency(entry.layer, entry.source, cause)) and found.changes == "existence":
        waits = "waits for it" if entry.order == "waited" else "comes after it in either order"
        text = (
            f"{effect} depends on {names.effect(cause)} and {waits}; once {names.source(cause)} has removed "
            "the ability, there is no effect left to apply"
        )
        if entry.order != "loop":
            return Point(95, traced.remark(text, "613.8a", "613.8b", *rules, entry=index))
    text = f"{effect} would begin in layer {entry.layer.key}, but {removal(traced, index)}, so it never applies"
    return Point(78 if misses(traced, entry) else 48, traced.remark(text, *rules, "613.6", entry=index))
