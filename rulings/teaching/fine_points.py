"""The points about one trace entry that people get wrong."""

from collections.abc import Iterator

from rulings.layers.trace import Entry
from rulings.teaching.actions import action
from rulings.teaching.change_points import of_changes
from rulings.teaching.differences import agreeing
from rulings.teaching.english import listed, quote
from rulings.teaching.misses import described_now, turning_points
from rulings.teaching.order_points import idle_dependency, last_word, outlasts_a_copy, size_sequence
from rulings.teaching.points import Point, Weight
from rulings.teaching.results import Remark
from rulings.teaching.traces import Traced, in_layer_one
from rulings.teaching.turn_order import removal


def fine_points(traced: Traced, index: int) -> list[Point]:
    """The weightiest first."""
    entry = traced.entries[index]
    if entry.skipped not in (None, "nothing to affect"):
        return []
    finders = (
        _carries_on,
        _already_done,
        _reach,
        _earlier_layers,
        last_word,
        outlasts_a_copy,
        size_sequence,
        idle_dependency,
        of_changes,
    )
    points = {point.remark.text: point for finder in finders for point in finder(traced, index, entry)}
    return sorted(points.values(), key=lambda point: -point.weight)


def _carries_on(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    effect = traced.names.effect(entry.source)
    if entry.removed_by and entry.began_in:
        itself = entry.removed_by.key == entry.source.key
        since = (
            "by then"
            if traced.removal_layer(entry.removed_by, index) == entry.began_in
            else f"in layer {entry.began_in.key}"
        )
        parts = (it for it in traced.entries if it.source.key == entry.source.key and it.began_in and not it.skipped)
        later = list(dict.fromkeys(it.layer.key for it in parts)) or [entry.layer.key]
        text = (
            f"{removal(traced, index)}, but the effect had already begun {since}. "
            f"An effect that has begun carries on without its ability, so it still applies in "
            f"layer{'s' * (len(later) > 1)} {listed(later)}"
        )
        yield Point(Weight.EARLIER_LAYER if itself else Weight.OUTLIVES, traced.remark(text, "613.6", entry=index))
    elif entry.began_in and entry.source.origin == "static":
        text = f"{effect} began in layer {entry.began_in.key}, and keeps to the objects it applied to there"
        yield Point(Weight.ASIDE, traced.remark(text, "613.6", entry=index))


def _already_done(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    """The ability is gone by the end, but this effect had no part left to lose."""
    source, names = entry.source, traced.names
    later_parts = any(other.source.key == source.key for other in traced.entries[index + 1 :])
    if source.object is None or entry.removed_by or entry.skipped or later_parts or in_layer_one(entry):
        return
    for at, other, outcome in traced.touching(source.object):
        had, has = ({held.ability.text for held in it.abilities} for it in (outcome.before, outcome.after))
        if source.text not in had - has or other.layer.key == "3":
            continue
        loss = f"{names.source(other.source)} removes {names.ability(source)} in layer {other.layer.key}"
        if source.origin == "resolved":
            text = f"{loss}, but that ability has already resolved, and its effect no longer needs it"
            yield Point(Weight.EARLIER_LAYER, traced.remark(text, "611.2a", "113.7a", entry=index))
        elif at > index and other.source.key != source.key:
            when = "earlier in that layer" if other.layer == entry.layer else f"in layer {entry.layer.key}"
            text = f"{loss}, but that ability has already done its work {when}, and the layers never go back"
            weight = Weight.ORDER if other.layer == entry.layer else Weight.OUTLIVES
            yield Point(weight, traced.remark(text, "613.1", entry.layer.rule, other.layer.rule, entry=index))


def _reach(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    fitting = None if entry.began_in else described_now(traced, entry)
    if fitting is None:
        return
    names, effect = traced.names, traced.names.effect(entry.source)
    reached = [outcome.object for outcome in entry.outcomes]
    late = sorted(set(fitting).difference(reached))
    if late and entry.source.origin == "resolved":
        why = "hadn't arrived yet" if min(late) > entry.source.timestamp else "didn't fit then"
        text = f"{effect} covers only what fit its description as it resolved, and {names.group(late)} {why}"
        yield Point(Weight.MISSED, traced.remark(text, "611.2c", entry=index))
    elif late:
        text = (
            f"{effect} misses {names.group(late)}, which {agreeing('fits', len(late) > 1)} its description only after "
            f"its turn in layer {entry.layer.key}. The layers are applied once, in order, and never go back"
        )
        yield Point(Weight.MISSED, traced.remark(text, "613.1", entry=index))
    strays = [each for each in reached if each not in fitting and traced.view.object(each).zone == "battlefield"]
    if entry.source.origin == "resolved" and strays and not _changes_who_fits(traced, entry):
        text = (
            f"{effect} still applies to {names.group(strays)}, which wouldn't qualify now: "
            "its objects were fixed as it resolved"
        )
        yield Point(Weight.ORDER, traced.remark(text, "611.2c", entry=index))


def _changes_who_fits(traced: Traced, entry: Entry) -> bool:
    return any(it.layer.key in ("1a", "2", "4", "5") for it in traced.entries if it.source.key == entry.source.key)


def _earlier_layers(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    """Objects that an earlier layer brought within the effect's description, or took out of it."""
    for (at, fits), objects in turning_points(traced, index).items():
        yield Point(Weight.EARLIER_LAYER, turning_remark(traced, index, at, fits, objects))


def turning_remark(traced: Traced, index: int, at: int, fits: bool, objects: list[int]) -> Remark:
    """Why the entry at `index` applies to these objects, or doesn't, given what the one `at` did to them."""
    names, entry, cause, many = traced.names, traced.entries[index], traced.entries[at], len(objects) > 1
    changes = next(outcome.changes for outcome in cause.outcomes if outcome.object == objects[0])
    deed = listed(action(change, "them" if many else "it", many, names) for change in changes)
    siblings = {it.source.text for it in traced.entries if it.source.object == entry.source.object}
    effect = names.effect(entry.source) + f" {quote(entry.source.text)}" * (len(siblings) > 1)
    text = (
        f"{effect} {'applies to' if fits else 'passes over'} {names.group(objects)} in layer "
        f"{entry.layer.key}, because before that, in layer {cause.layer.key}, {names.source(cause.source)} {deed}"
    )
    return traced.remark(text, cause.layer.rule, "611.3a", entry=index)
