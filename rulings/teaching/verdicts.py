"""How each object that is worth a mention ends up."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from rulings.oracle.ast.base import Change
from rulings.state.effects import Merge, TakeValues
from rulings.teaching.differences import agreeing, standing
from rulings.teaching.english import capital, sentence
from rulings.teaching.misses import misses, unmet_changes
from rulings.teaching.results import Verdict
from rulings.teaching.traces import Traced

_ZONES = {"graveyard": "in the graveyard", "exile": "in exile", "hand": "in hand", "library": "in the library"}


def verdicts(traced: Traced, subject: int | None, telling: int | None) -> list[Verdict]:
    """The most surprising first: what didn't happen to an object that is otherwise as printed, then the changes.

    Among those, the objects of the entry `telling` lead. The `subject` is described even if nothing has changed it.
    """
    described = [each for each in traced.view.state.objects if each == subject or _is_worth_describing(traced, each)]
    central = set() if telling is None else {outcome.object for outcome in traced.entries[telling].outcomes}
    changes = sorted(_changes(traced, described, subject), key=lambda verdict: central.isdisjoint(verdict.objects))
    changed = {each for verdict in changes if verdict.kind == "changed" for each in verdict.objects}
    non_effects = list(_non_effects(traced, changed))
    alone = [verdict for verdict in non_effects if changed.isdisjoint(verdict.objects)]
    told = {each for verdict in alone for each in verdict.objects} - {subject}
    return [
        *alone,
        *(verdict for verdict in changes if not told.issuperset(verdict.objects)),
        *(verdict for verdict in non_effects if verdict not in alone),
    ]


def _is_worth_describing(traced: Traced, object_id: int) -> bool:
    thing = traced.view.object(object_id)
    origins = {
        entry.source.origin for _, entry, outcome in traced.touching(object_id) if outcome.before != outcome.after
    }
    in_play = thing.zone in ("battlefield", "stack")
    if origins - {"defining"}:
        return True
    return in_play and (
        bool(origins)
        or _defines_its_size(traced, object_id)
        or _is_unusual(traced, object_id)
        or _falls_short(traced, object_id)
    )


def _defines_its_size(traced: Traced, object_id: int) -> bool:
    entries = (entry for _, entry, _ in traced.touching(object_id) if entry.source.origin == "defining")
    return any(traced.holds(entry.layer, "set size", "defining") for entry in entries)


def _is_unusual(traced: Traced, object_id: int) -> bool:
    """No effect need touch these for a reader to wonder what they are."""
    thing = traced.view.object(object_id)
    is_copy = thing.base.kind == "copy" or (thing.token and bool(traced.view.of(object_id).mana_cost))
    return thing.flipped or thing.base.back_up or is_copy or len(thing.components) > 1


def _falls_short(traced: Traced, object_id: int) -> bool:
    """Whether it is a creature with an effect whose condition isn't met."""
    idle = (entry.source.object for entry in traced.entries if entry.skipped == "condition false")
    return traced.view.of(object_id).is_a("Creature") and object_id in idle


def _changes(traced: Traced, described: list[int], subject: int | None) -> Iterator[Verdict]:
    alike: dict[tuple[bool, str], list[int]] = defaultdict(list)
    for object_id in described:
        alike[object_id == subject, _state_of(traced, object_id, many=False)].append(object_id)
    for ids in sorted(alike.values(), key=lambda ids: _interest(traced, ids[0]), reverse=True):
        many, fields = len(ids) > 1, traced.differences(ids[0])
        renamed = any(change.field == "name" for change in fields)
        who = traced.names.group(ids, plain=renamed)
        text = sentence(f"{who} {agreeing('is', many)} {_state_of(traced, ids[0], many)}")
        for other in map(traced.differences, ids[1:]):
            fields = tuple(change for change in fields if change in other)
        yield Verdict(tuple(ids), capital(who), text, fields, "changed" if traced.differences(ids[0]) else "unchanged")


def _interest(traced: Traced, object_id: int) -> tuple[bool, int, bool, int]:
    """Permanents first, then those that the most effects worked on, then creatures, then the latest to arrive."""
    sources = {entry.source.key for _, entry, _ in traced.touching(object_id)}
    in_play = traced.view.object(object_id).zone in ("battlefield", "stack")
    return in_play, len(sources), traced.view.of(object_id).is_a("Creature"), object_id


def _state_of(traced: Traced, object_id: int, many: bool) -> str:
    thing, fields, values = traced.view.object(object_id), traced.differences(object_id), traced.shown(object_id)
    base = traced.trace.printed.get(object_id, values)
    for _, _, outcome in traced.touching(object_id):
        is_covered = any(isinstance(change, Merge) and change.over for change in outcome.changes)
        if is_covered or any(isinstance(change, TakeValues) for change in outcome.changes):
            # Its new name stands for that card's rules text, of which only plain keywords are worth listing.
            own = (it for it in outcome.after.abilities if not is_covered or it not in outcome.before.abilities)
            wordy = tuple(it for it in own if not it.ability.keyword or it.ability.argument)
            base = replace(base, abilities=wordy if values.abilities else outcome.after.abilities)
    phrase = standing(values, base, many)
    if thing.face_down:
        return f"face down: {phrase}" if thing.base.kind != "unknown" else phrase
    is_plain = not (thing.token or _is_unusual(traced, object_id) or _defines_its_size(traced, object_id))
    if is_plain and not fields and not values.forbidden:
        phrase += ", just as printed"
    if thing.zone == "stack":
        return f"{phrase} on the stack"
    return f"{_ZONES[thing.zone]}, as {phrase}" if thing.zone in _ZONES else phrase


def _non_effects(traced: Traced, changed: set[int]) -> Iterator[Verdict]:
    """What someone who had only read the cards would expect, and isn't so."""
    unmet: dict[int, list[Change]] = defaultdict(list)
    for entry in traced.entries:
        if entry.skipped != "condition false" and not entry.began_in:
            for each, changes in unmet_changes(traced, entry).items():
                unmet[each] += changes
        for outcome in entry.outcomes:
            if outcome.object not in changed and _was_overruled(traced, outcome.object, entry.layer.key):
                unmet[outcome.object] += outcome.changes
    for miss in misses(traced, unmet):
        yield Verdict(miss.objects, capital(traced.names.group(miss.objects)), miss.sentence, kind="unchanged")


def _was_overruled(traced: Traced, object_id: int, layer: str) -> bool:
    """Whether it ends as printed because effects in one layer before size cancelled out."""
    is_permanent = traced.view.object(object_id).zone == "battlefield"
    return is_permanent and layer in ("2", "4", "5", "6") and len(traced.touching(object_id)) > 1
