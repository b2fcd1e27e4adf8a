"""Objects that an effect's words describe but that it didn't reach, and why."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from rulings.layers.scope import Scope
from rulings.layers.trace import Entry
from rulings.oracle.ast.abilities import Static
from rulings.oracle.ast.base import Change, Objects
from rulings.oracle.ast.selectors import Each
from rulings.state.flags import Unsupported
from rulings.teaching.actions import shortfall
from rulings.teaching.english import listed, sentence
from rulings.teaching.traces import Traced


class Miss(Struct, frozen=True):
    objects: tuple[int, ...]
    sentence: str  # "The Forest is not a Swamp."


def described_now(traced: Traced, entry: Entry) -> list[int] | None:
    """The permanents that fit the effect's description once all layers are done, if it describes a group."""
    found = _reach(traced, entry)
    return _fitting(traced, *found[:2]) if found and isinstance(found[1], Each) else None


def missed(traced: Traced, entry: Entry) -> list[int]:
    reached = {outcome.object for outcome in entry.outcomes}
    return [each for each in described_now(traced, entry) or () if each not in reached]


def misses(traced: Traced, entry: Entry) -> list[Miss]:
    """What is not so, though a reader of the effect's text might expect it."""
    found = _reach(traced, entry)
    if not found:
        return []
    scope, objects, changes = found
    reached = {outcome.object for outcome in entry.outcomes}
    alike: dict[str, list[int]] = defaultdict(list)
    plurals: dict[str, str] = {}
    for each in _fitting(traced, scope, objects):
        if each not in reached:
            fixed, values = _fixed(scope, changes, each), traced.shown(each)
            one, many = (listed(filter(None, (shortfall(it, values, many) for it in fixed))) for many in (False, True))
            alike[one].append(each)
            plurals[one] = many
    return [
        Miss(tuple(ids), sentence(f"{traced.names.group(ids)} {plurals[lack] if len(ids) > 1 else lack}"))
        for lack, ids in alike.items()
        if lack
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
