"""The points about one trace entry that people get wrong, each weighed by how much it tends to surprise."""

from collections.abc import Iterator

from msgspec import Struct

from rulings.layers.fixed import fixed_words
from rulings.layers.trace import Entry, Outcome
from rulings.oracle.ast import changes as c
from rulings.oracle.words import BASIC_LAND_TYPES, subtype_kind
from rulings.state.effects import Merge, TakeValues
from rulings.teaching.dependence import because
from rulings.teaching.differences import agreeing
from rulings.teaching.english import capital, listed, quote
from rulings.teaching.misses import described_now
from rulings.teaching.results import Field, FieldChange, Remark
from rulings.teaching.traces import Traced, in_layer_one
from rulings.teaching.turn_order import removal
from rulings.teaching.words import field_changes

_MOST_OUTCOMES_SEARCHED = 40


class Point(Struct, frozen=True):
    """Its remark makes sense away from the entry too, so that an answer can quote it."""

    weight: int
    remark: Remark


def fine_points(traced: Traced, index: int) -> list[Point]:
    """The weightiest first."""
    entry = traced.entries[index]
    if entry.skipped:
        return list(_reach(traced, index, entry)) if entry.skipped == "nothing to affect" else []
    finders = (_carries_on, _reach, _overrides, _layers_before_time, _idle_dependency, _by_kind_of_change)
    points = {point.remark.text: point for finder in finders for point in finder(traced, index, entry)}
    return sorted(points.values(), key=lambda point: -point.weight)


def _carries_on(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    effect = traced.names.effect(entry.source)
    if entry.removed_by and entry.began_in:
        text = (
            f"{effect} still applies in layer {entry.layer.key}, although {removal(traced, index)}. "
            f"It had already begun in layer {entry.began_in.key}, and an effect that has begun carries on to the end"
        )
        yield Point(88, traced.remark(text, "613.6", entry=index))
    elif entry.began_in and entry.source.origin == "static":
        text = f"{effect} began in layer {entry.began_in.key}, and keeps to the objects it applied to there"
        yield Point(5, traced.remark(text, "613.6", entry=index))


def _reach(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    fitting = None if entry.began_in else described_now(traced, entry)
    if fitting is None:
        return
    names, effect = traced.names, traced.names.effect(entry.source)
    reached = [outcome.object for outcome in entry.outcomes]
    if late := sorted(set(fitting).difference(reached)):
        who, many = names.group(late), len(late) > 1
        if entry.source.origin == "resolved":
            text = (
                f"{effect} misses {who}. A resolved spell or ability changes only the objects that fit "
                f"at the moment it resolves, and {'they' if many else 'that one'} didn't fit or hadn't arrived"
            )
            yield Point(75, traced.remark(text, "611.2c", entry=index))
        else:
            text = (
                f"{effect} misses {who}, which {agreeing('fits', many)} its description only after its turn "
                f"in layer {entry.layer.key}. The layers are applied once, in order, and never go back"
            )
            yield Point(72, traced.remark(text, "613.1", entry=index))
    on_battlefield = (each for each in reached if traced.view.object(each).zone == "battlefield")
    if entry.source.origin == "resolved" and (strays := sorted(set(on_battlefield).difference(fitting))):
        if not any(in_layer_one(it) or it.layer.key in "245" for it in traced.entries if it.source == entry.source):
            text = (
                f"{effect} still applies to {names.group(strays)}, which wouldn't qualify now. "
                "The objects were fixed when it resolved"
            )
            yield Point(62, traced.remark(text, "611.2c", entry=index))


def _undoes(later: FieldChange, earlier: FieldChange) -> bool:
    if later.field in ("types", "abilities", "colors"):
        return bool(set(later.lost) & set(earlier.gained) or set(later.gained) & set(earlier.lost))
    return later.field == earlier.field


def _overrides(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    """Two effects that pull against each other in one layer."""
    for outcome in entry.outcomes[:_MOST_OUTCOMES_SEARCHED]:
        if _adjusts_size(outcome):
            continue
        fields = field_changes(outcome.before, outcome.after)
        for at, other, earlier in reversed(traced.touching(outcome.object)):
            if at >= index or other.layer != entry.layer or _adjusts_size(earlier):
                continue
            effect, rival = traced.names.effect(entry.source), traced.names.effect(other.source)
            who = traced.names.itself(outcome.object)
            done = field_changes(earlier.before, earlier.after)
            clash = any(_undoes(mine, theirs) for mine in fields for theirs in done if mine.field == theirs.field)
            wiped = any(isinstance(change, c.RemoveAllAbilities) for change in earlier.changes)
            if other.source.timestamp >= entry.source.timestamp or any(isinstance(it, Merge) for it in outcome.changes):
                continue
            if clash and other.source.origin != "defining":
                text = (
                    f"{rival} and {effect} disagree about {who} in the same layer, {entry.layer.key}. "
                    f"{capital(effect)} is newer, so it applies later and wins"
                )
            elif wiped and any(change.gained for change in fields):
                text = f"{effect} is newer than {rival}, so {who} gains this after losing its abilities, and keeps it"
            else:
                continue
            yield Point(66, traced.remark(text, "613.7", "613.9", entry=index))
            return


def _adjusts_size(outcome: Outcome) -> bool:
    return any(isinstance(change, c.ModifySize | c.SwitchSize) for change in outcome.changes)


def _changes_field(outcome: Outcome, field: Field) -> bool:
    return any(change.field == field for change in field_changes(outcome.before, outcome.after))


def _layers_before_time(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    """A size effect that comes after one from an earlier sublayer."""
    for outcome in entry.outcomes[:_MOST_OUTCOMES_SEARCHED]:
        if in_layer_one(entry) or not _changes_field(outcome, "size"):
            continue
        for at, other, earlier in reversed(traced.touching(outcome.object)):
            if at >= index or other.layer == entry.layer or in_layer_one(other) or not _changes_field(earlier, "size"):
                continue
            effect, first = traced.names.effect(entry.source), traced.names.effect(other.source)
            rules = (other.layer.rule, entry.layer.rule)
            if entry.source.timestamp < other.source.timestamp and other.source.origin != "defining":
                text = (
                    f"{effect} is older than {first} but applies after it, because layer {entry.layer.key} "
                    f"always follows layer {other.layer.key}. Timestamps count only within a layer"
                )
                yield Point(64, traced.remark(text, *rules, entry=index))
            else:
                then = "works on the result" if _adjusts_size(outcome) else "overwrites it"
                text = f"{first} applies first, in layer {other.layer.key}. Then {effect} {then} in layer {entry.layer.key}"
                yield Point(30, traced.remark(text, *rules, entry=index))
            return


def _idle_dependency(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    """A dependency that timestamps happened to satisfy."""
    for at, other in traced.in_layer(entry.layer) if entry.order == "timestamp" else ():
        if at < index and (found := traced.dependency(entry.layer, entry.source, other.source)):
            text = (
                f"{traced.names.effect(entry.source)} depends on {traced.names.effect(other.source)}: "
                f"{because(traced, found)}. It would have waited even if it were the older one"
            )
            yield Point(55, traced.remark(text, "613.8a", "613.8b", entry=index))
            return


def _by_kind_of_change(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    seen: set[tuple[str, ...]] = set()
    for outcome in entry.outcomes[:_MOST_OUTCOMES_SEARCHED]:
        found = (*_of_layer_one(traced, entry, outcome), *_of_types(outcome), *_of_the_rest(traced, entry, outcome))
        for weight, text, *rules in found:
            if tuple(rules) not in seen:
                seen.add(tuple(rules))
                yield Point(weight, traced.remark(text, *rules, entry=index))


Found = Iterator[tuple[int, str, str] | tuple[int, str, str, str]]


def _of_layer_one(traced: Traced, entry: Entry, outcome: Outcome) -> Found:
    who = traced.names.itself(outcome.object)
    if entry.layer.key == "1b":
        text = f"Being face down overwrites everything that {who} is or has copied, and is what a copy of it would see"
        yield 40, text, "708.2", "613.2b"
    for change in outcome.changes:
        if isinstance(change, TakeValues):
            text = (
                f"{who} gets only the copiable values of {traced.names.itself(change.original)}: what it was after "
                "layer 1, with no counters, status or later effects"
            )
            yield 50, text, "707.2"
            if change.exceptions:
                words = listed(map(quote, change.exceptions))
                yield 52, f"The exception {words} is part of the copy effect, so it is copiable too", "707.9", "707.3"
        elif isinstance(change, Merge):
            text = (
                "A mutated permanent is its top card with the abilities of every card in the pile, all of it copiable"
            )
            yield 51, text, "702.140e", "730.2a"


def _of_types(outcome: Outcome) -> Found:
    before, after = outcome.before, outcome.after
    for change in outcome.changes:
        words = fixed_words(change.words) if isinstance(change, c.SetTypes | c.AddTypes) else ()
        basic = after.is_a("Land") and any(word in BASIC_LAND_TYPES for word in words)
        if isinstance(change, c.SetTypes) and basic:
            text = (
                "A land that is set to a basic land type loses its old land types and the abilities in its text, "
                "and gains the new type's mana ability. Its name, supertypes and card types don't change"
            )
            yield 45, text, "305.7"
        elif isinstance(change, c.SetTypes) and (
            lost := {*before.types, *before.subtypes} - {*after.types, *after.subtypes}
        ):
            if lost & set(before.types):
                yield (
                    35,
                    "New card types replace the old ones, and subtypes go with the card type they belong to",
                    "205.1a",
                )
            else:
                yield 20, "A new subtype replaces the old subtypes of its own kind, and no others", "205.1a"
        elif basic:
            yield (
                20,
                "A basic land type brings its mana ability with it, and an added type removes nothing",
                "305.6",
                "305.7",
            )
        elif isinstance(change, c.AddTypes) and before != after:
            yield 3, "These types are added: the old ones stay", "205.1b"
        if any(subtype_kind(word) and word not in after.subtypes for word in words[:3]) and len(outcome.changes) == 1:
            yield 35, "An object can't gain a subtype that belongs to a card type it doesn't have", "205.3d"


def _of_the_rest(traced: Traced, entry: Entry, outcome: Outcome) -> Found:
    before, after = outcome.before, outcome.after
    for change in outcome.changes:
        match change:
            case c.SetColors() if set(before.colors) - set(after.colors):
                yield 15, "A new color replaces all the old ones", "105.3"
            case c.ReplaceWord():
                yield 42, "The text changes in layer 3, so every later layer reads the new word", "612.1", "613.1c"
            case c.AddAbilities() if after.forbidden and len(after.abilities) < len(before.abilities) + len(
                change.abilities
            ):
                who = traced.names.phrase(outcome.object)
                yield (
                    70,
                    f"{who} can't have {listed(after.forbidden, 'or')}, so even a newer effect can't grant it",
                    "113.11",
                )
            case c.SwitchSize():
                yield 32, "A switch comes last, after every other change to size, whenever it was played", "613.4d"
            case c.SetSize() | c.ModifySize() if traced.shown(outcome.object).power is None:
                who = traced.names.phrase(outcome.object)
                yield 44, f"{who} isn't a creature, so it has no power or toughness to show for this", "208.3"
            case c.SetSize() | c.ModifySize() if entry.source.origin == "counter":
                yield 4, "Counters that change size are applied along with the other bonuses and penalties", "122.1a"
