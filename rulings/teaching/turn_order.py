"""Why an effect took its turn when it did, and why it did or didn't apply."""

from rulings.layers.trace import Entry
from rulings.teaching.dependence import because
from rulings.teaching.english import listed
from rulings.teaching.results import Remark
from rulings.teaching.traces import Traced

_TIMESTAMP_RULES = {"static": "613.7a", "resolved": "613.7b", "counter": "613.7c"}


def why_now(traced: Traced, index: int) -> Remark | None:
    entry, names = traced.entries[index], traced.names
    effect = names.effect(entry.source)
    if entry.order == "loop":
        others = listed(dict.fromkeys(names.other_effect(it.on) for it in entry.waited_for)) or "another effect"
        text = (
            f"{effect} depends on {others}, but the dependencies run in a loop. "
            "In a loop they are ignored, and the earliest timestamp goes first"
        )
        return traced.remark(text, "613.8b", "613.7", entry=index)
    if entry.order == "waited" and entry.waited_for:
        first, *more = entry.waited_for
        text = f"{effect} waited for {names.other_effect(first.on)} because it depends on it: {because(traced, first)}."
        if others := listed(dict.fromkeys(names.effect(it.on) for it in more if it.on.key != first.on.key)):
            text += f" It also waited for {others}."
        return traced.remark(text, "613.8a", "613.8b", entry=index)
    if entry.ahead_of:
        first = entry.ahead_of[0]
        text = (
            f"{names.effect(first.effect)} is older, but it has to wait. "
            f"It depends on this one, because {because(traced, first)}"
        )
        return traced.remark(text, "613.8a", "613.8b", entry=index)
    if entry.order == "defining" or (entry.source.origin == "defining" and entry.order != "timestamp"):
        text = "This is a characteristic-defining ability, so it goes before other effects whatever its timestamp"
        rule = entry.layer.rule if traced.holds(entry.layer, "set size", "defining") else "613.3"
        return traced.remark(text, rule, "604.3", entry=index)
    return None if entry.skipped else _by_timestamp(traced, index, entry)


def _by_timestamp(traced: Traced, index: int, entry: Entry) -> Remark:
    peers = [(at, other) for at, other in traced.in_layer(entry.layer) if at != index and not other.skipped]
    earlier = [other for at, other in peers if at < index]
    rules = ("613.7", *filter(None, [_TIMESTAMP_RULES.get(entry.source.origin)]))
    if not peers:
        return traced.remark(
            f"Nothing else applies in layer {entry.layer.key}, so there is no order to settle", entry=index
        )
    if not earlier:
        text = "Of the effects that apply in this layer it has the earliest timestamp, so it goes first"
        return traced.remark(text, *rules, entry=index)
    last = earlier[-1]
    if last.source.origin == "defining" and entry.source.origin != "defining":
        text = "Characteristic-defining abilities have had their turn. Now the other effects go, oldest first"
        return traced.remark(text, "613.3", *rules, entry=index)
    if last.source.timestamp == entry.source.timestamp and last.source.object == entry.source.object:
        return traced.remark("It shares its timestamp with the other effect from the same object", *rules, entry=index)
    if last.source.timestamp >= entry.source.timestamp:
        return traced.remark(
            "It has the earliest timestamp of the effects that are ready to apply", *rules, entry=index
        )
    text = f"It is newer than {traced.names.effect(last.source)}, so it goes after it"
    return traced.remark(text, *rules, entry=index)


def removal(traced: Traced, index: int) -> str:
    """ "Humility removed Maro's ability in layer 6"."""
    entry = traced.entries[index]
    itself = entry.removed_by is not None and entry.removed_by.object == entry.source.object
    whose = "its own ability" if itself else traced.names.ability(entry.source)
    if entry.removed_by is None:
        return f"an earlier effect removed {whose}"
    layer = traced.removal_layer(entry.removed_by, index)
    when = "" if layer is None else " earlier in this layer" if layer == entry.layer else f" in layer {layer.key}"
    return f"{traced.names.source(entry.removed_by)} removed {whose}{when}"


def removal_rules(traced: Traced, index: int) -> tuple[str, ...]:
    entry = traced.entries[index]
    layer = entry.removed_by and traced.removal_layer(entry.removed_by, index)
    return () if not layer else ("305.7",) if traced.holds(layer, "type") else (layer.rule,)


def why_not(traced: Traced, index: int) -> Remark | None:
    entry = traced.entries[index]
    match entry.skipped:
        case "ability removed":
            text = f"{removal(traced, index)}. The effect hadn't begun to apply, so it no longer exists"
            return traced.remark(text, *removal_rules(traced, index), "611.3b", entry=index)
        case "condition false":
            text = f"Its condition isn't met when layer {entry.layer.key} is reached, so it does nothing for now"
            return traced.remark(text, "611.3a", entry=index)
        case "nothing to affect" if entry.source.origin == "resolved":
            return traced.remark("None of the objects it began with is still there", "611.2c", "400.7", entry=index)
        case "nothing to affect":
            text = f"Nothing fits its description when its turn comes in layer {entry.layer.key}"
            return traced.remark(text, "611.3a", entry=index)
    return None
