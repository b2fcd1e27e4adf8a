"""Objects that an effect's words describe but that it didn't reach, and why."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec import Struct

from rulings.layers.scope import Scope
from rulings.layers.trace import Entry
from rulings.oracle.ast.abilities import Static
from rulings.oracle.ast.base import Change, Objects
from rulings.oracle.ast.selectors import Each
from rulings.state.flags import Unsupported
from rulings.teaching.actions import shortfall
from rulings.teaching.english import listed, sentence
from rulings.teaching.traces import Traced, in_layer_one

_MOST_SEARCHED = 100


class Miss(Struct, frozen=True):
    objects: tuple[int, ...]
    sentence: str  # "The Forest is not a Swamp."


def described_now(traced: Traced, entry: Entry) -> list[int] | None:
    """The permanents that fit the effect's description once all layers are done, if it describes a group."""
    found = _reach(traced, entry)
    return _fitting(traced, *found[:2]) if found and isinstance(found[1], Each) else None


def turning_points(traced: Traced, index: int) -> dict[tuple[int, bool], list[int]]:
    """The objects that came to fit a static effect's description, or ceased to, by the earlier entry that did it."""
    entry = traced.entries[index]
    found = _reach(traced, entry) if entry.source.origin == "static" and not entry.began_in else None
    if not found or not isinstance(found[1], Each):
        return {}
    reached = {outcome.object for outcome in entry.outcomes}
    turned: dict[tuple[int, bool], list[int]] = defaultdict(list)
    with suppress(Unsupported):
        fits = found[0].predicate(found[1].test)
        for each in traced.view.in_zone("battlefield")[:_MOST_SEARCHED] if "battlefield" in found[1].zones else ():
            steps = [it for it in traced.touching(each) if it[0] < index and not in_layer_one(it[1])]
            now = each in reached
            if steps and fits(each, steps[0][2].before) != now and fits(each, steps[-1][2].after) == now:
                at, cause, _ = next(it for it in reversed(steps) if fits(each, it[2].before) != now)
                sides_changed = cause.layer.key == "2" and _changed_hands(traced, entry.source.object)
                if cause.layer != entry.layer and cause.source.origin != "defining" and not sides_changed:
                    turned[at, now].append(each)
    return turned


def _changed_hands(traced: Traced, object_id: int | None) -> bool:
    return object_id is not None and any(entry.layer.key == "2" for _, entry, _ in traced.touching(object_id))


def unmet_changes(traced: Traced, entry: Entry) -> dict[int, Sequence[Change]]:
    """What the effect would have done to the permanents that fit its words, but that it didn't reach."""
    found = _reach(traced, entry)
    if not found:
        return {}
    scope, objects, changes = found
    reached = {outcome.object for outcome in entry.outcomes}
    fitting = _fitting(traced, scope, objects)
    others = [each for each in fitting if each != entry.source.object] or fitting
    return {each: _fixed(scope, changes, each) for each in others if each not in reached}


def misses(traced: Traced, unmet: Mapping[int, Sequence[Change]]) -> list[Miss]:
    """What is not so for want of these changes, though a reader of the cards might expect it."""
    alike: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for each, changes in unmet.items():
        values = traced.shown(each)
        lacks = (dict.fromkeys(shortfall(change, values, many) for change in changes) for many in (False, True))
        alike[tuple(listed(filter(None, phrases)) for phrases in lacks)].append(each)
    return [
        Miss(tuple(ids), sentence(f"{traced.names.group(ids)} {lack[len(ids) > 1]}"))
        for lack, ids in alike.items()
        if lack[0]
    ]


def _fitting(traced: Traced, scope: Scope, objects: Objects) -> list[int]:
    try:
        found = scope.objects(objects)
    except Unsupported:
        return []
    present = traced.view.state.objects
    return [each for each in found if each in present and present[each].zone == "battlefield"]


def _fixed(scope: Scope, changes: Sequence[Change], object_id: int) -> Sequence[Change]:
    try:
        return scope.fix(tuple(changes), object_id)
    except Unsupported:
        return ()


def _reach(traced: Traced, entry: Entry) -> tuple[Scope, Objects, Sequence[Change]] | None:
    """How the effect describes its objects, and what it does to them in this entry's layer."""
    source, view = entry.source, traced.view
    if effect := traced.resolved(source):
        if not isinstance(effect.selector, Each):
            return None
        changes = entry.outcomes[0].changes if entry.outcomes else ()
        return view.scope(effect.source, effect.controller, effect.bindings), effect.selector, changes
    if source.object is None or source.origin not in ("static", "defining"):
        return None
    stages = [outcome.before for _, _, outcome in traced.touching(source.object)]
    for values in [view.of(source.object), *reversed(stages)]:
        for held, static in values.parts(Static):
            here = [change for change in static.changes if change.phrase in entry.phrases]
            if held.ability.text == source.text and here:
                return view.scope(source.object, view.of(source.object).controller, held=held), static.objects, here
    return None
