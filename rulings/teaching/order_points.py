"""Points about how one effect's place in the order bears on another's."""

from collections.abc import Iterator
from itertools import islice

from rulings.layers.trace import Entry, Outcome
from rulings.oracle.ast import changes as c
from rulings.state.effects import TakeValues
from rulings.teaching.dependence import because
from rulings.teaching.english import capital
from rulings.teaching.points import MOST_OUTCOMES_SEARCHED, Point, Weight
from rulings.teaching.results import FieldChange
from rulings.teaching.traces import Traced, in_layer_one
from rulings.teaching.words import EVERY_CREATURE_TYPE, field_changes

_MOST_PAIRS = 400  # Among dozens of effects on dozens of objects, a point shows long before this.


def _predecessors(traced: Traced, index: int, entry: Entry) -> Iterator[tuple[Outcome, Entry, Outcome]]:
    """Each outcome of the entry, with each earlier one for the same object, the nearest first."""
    pairs = (
        (outcome, other, earlier)
        for outcome in entry.outcomes[:MOST_OUTCOMES_SEARCHED]
        for at, other, earlier in reversed(traced.touching(outcome.object))
        if at < index and other.source.key != entry.source.key
    )
    return islice(pairs, _MOST_PAIRS)


def _rivals(traced: Traced, index: int, entry: Entry) -> Iterator[tuple[Outcome, Entry, Outcome]]:
    """The predecessors in the entry's own layer, where it changes something and order could matter."""
    for outcome, other, earlier in () if in_layer_one(entry) else _predecessors(traced, index, entry):
        contested = other.layer == entry.layer and outcome.before != outcome.after
        if contested and not _does(outcome, c.ModifySize, c.SwitchSize):
            yield outcome, other, earlier


def _does(outcome: Outcome, *kinds: type) -> bool:
    return any(isinstance(change, kinds) for change in outcome.changes)


def _undoes(later: FieldChange, earlier: FieldChange) -> bool:
    if later.field != earlier.field or later.field not in ("types", "abilities", "colors"):
        return later.field == earlier.field
    if EVERY_CREATURE_TYPE in earlier.gained:
        return bool(later.lost)
    return bool(set(later.lost) & set(earlier.gained) or set(later.gained) & set(earlier.lost))


def _clashes(later: Outcome, earlier: Outcome) -> bool:
    mine, theirs = field_changes(later.before, later.after), field_changes(earlier.before, earlier.after)
    both_set = any(_does(later, kind) and _does(earlier, kind) for kind in (c.SetColors, c.SetSize, c.SetController))
    set_then_lost = {word for it in earlier.changes if isinstance(it, c.SetTypes) for word in it.words}
    return (
        any(_undoes(one, other) for one in mine for other in theirs)
        or (both_set and bool(mine))
        or any(set_then_lost.intersection(one.lost) for one in mine)
    )


def _restores(later: Outcome, earlier: Outcome) -> bool:
    """Whether one grants an ability that the other would have removed, had it been there."""
    named = [word for it in earlier.changes if isinstance(it, c.RemoveAbilities) for word in it.keywords]
    gained = len(later.after.abilities) > len(later.before.abilities)
    return gained and (_does(earlier, c.RemoveAllAbilities) or any(map(later.after.has, named)))


def last_word(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    """Two effects that pull against each other in one layer."""
    names, layer = traced.names, entry.layer.key
    for outcome, other, earlier in _rivals(traced, index, entry):
        clashes = _clashes(outcome, earlier)
        if not (clashes or _restores(outcome, earlier)):
            continue
        who = names.itself(outcome.object)
        mine, rival = (
            names.effect(it.source) if it.source.object == outcome.object else names.source(it.source)
            for it in (entry, other)
        )
        newer = other.source.timestamp < entry.source.timestamp and not outcome.after.forbidden
        if other.source.origin == "defining" != entry.source.origin and clashes:
            text = (
                f"{names.ability(other.source)} is characteristic-defining, so it goes first in layer {layer} "
                f"whatever the timestamps, and then {mine} changes the result"
            )
            yield Point(Weight.ORDER, traced.remark(text, "613.3", "604.3", entry=index))
        elif newer and clashes:
            text = (
                f"{rival} and {mine} both apply to {who} in layer {layer}. "
                f"{capital(mine)} is newer, so it has the last word"
            )
            if mine == rival:
                text = f"Two effects on {who} disagree in layer {layer}, and the newer one has the last word"
            yield Point(Weight.ORDER, traced.remark(text, "613.7", "613.9", entry=index))
        elif newer:
            text = f"{mine} is newer than {rival}, so {who} gains the ability after the removal, and keeps it"
            yield Point(Weight.ORDER, traced.remark(text, "613.7", "613.9", entry=index))
        else:
            continue
        return


def size_sequence(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    """A size effect that comes after one from an earlier sublayer."""
    sizing = (c.SetSize, c.ModifySize, c.SwitchSize)
    for outcome, other, earlier in _predecessors(traced, index, entry):
        if (
            other.layer == entry.layer
            or in_layer_one(other)
            or not (_does(outcome, *sizing) and _does(earlier, *sizing))
        ):
            continue
        effect, first = traced.names.effect(entry.source), traced.names.effect(other.source)
        rules = (other.layer.rule, entry.layer.rule)
        if entry.source.timestamp < other.source.timestamp and other.source.origin != "defining":
            text = (
                f"{effect} is older than {traced.names.other_effect(other.source)} but applies after it, because layer "
                f"{entry.layer.key} always follows layer {other.layer.key}. Timestamps count only within a layer"
            )
            yield Point(Weight.ORDER, traced.remark(text, *rules, entry=index))
        else:
            size, result = (f"{it.power}/{it.toughness}" for it in (earlier.after, outcome.after))
            if entry.source.object and entry.source.object == other.source.object:
                effect = "the same effect" if entry.source.key == other.source.key else "its other effect"
            who = "it" if other.source.object == outcome.object else traced.names.phrase(outcome.object)
            text = (
                f"After {first} in layer {other.layer.key}, {who} is {size}. "
                f"Then {effect} makes it {result} in layer {entry.layer.key}"
            )
            yield Point(Weight.SEQUENCE, traced.remark(text, *rules, entry=index))
        return


def outlasts_a_copy(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    """An effect that was on a permanent before it became a copy."""
    if entry.source.origin not in ("resolved", "counter") or in_layer_one(entry):
        return
    for outcome, other, earlier in _predecessors(traced, index, entry):
        if _does(earlier, TakeValues) and entry.source.timestamp < other.source.timestamp:
            text = (
                f"{traced.names.effect(entry.source)} was there before {traced.names.itself(outcome.object)} became a "
                f"copy, and still applies: copying is done in layer 1, and layer {entry.layer.key} works on the result"
            )
            yield Point(Weight.ORDER, traced.remark(text, "707.4", entry.layer.rule, entry=index))
            return


def idle_dependency(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    """A dependency that timestamps happened to satisfy."""
    for at, other in traced.in_layer(entry.layer) if entry.order == "timestamp" else ():
        if at < index and (found := traced.dependency(entry.layer, entry.source, other.source)):
            text = (
                f"{traced.names.effect(entry.source)} depends on {traced.names.other_effect(other.source)}: "
                f"{because(traced, found)}. It would have waited even if it were the older one"
            )
            yield Point(Weight.EARLIER_LAYER, traced.remark(text, "613.8a", "613.8b", entry=index))
            return
