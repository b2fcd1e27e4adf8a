"""Each entry of a trace, in words."""

from collections import defaultdict

from msgspec.structs import replace

from rulings.layers.trace import Entry, Outcome
from rulings.layers.view import View
from rulings.state.effects import Merge, TakeValues
from rulings.teaching.actions import action, copied_name
from rulings.teaching.differences import change_phrase
from rulings.teaching.english import capital, listed, sentence
from rulings.teaching.fine_points import fine_points
from rulings.teaching.misses import misses
from rulings.teaching.results import Explanation, FieldChange, GroupChange, Remark
from rulings.teaching.traces import Traced, in_layer_one
from rulings.teaching.turn_order import why_not, why_now
from rulings.teaching.words import field_changes

_MOST_CLAUSES = 2
_SKIPPED = {
    "ability removed": "no longer exists",
    "condition false": "is switched off",
    "nothing to affect": "has nothing to apply to",
}


def explain(view: View) -> list[Explanation]:
    traced = Traced(view)
    return [explanation(traced, index) for index in range(len(traced.entries))]


def explain_entry(view: View, index: int) -> Explanation:
    return explanation(Traced(view), index)


def explanation(traced: Traced, index: int) -> Explanation:
    entry = traced.entries[index]
    now, why = why_now(traced, index), why_not(traced, index)
    remarks = [point.remark for point in fine_points(traced, index)]
    if entry.skipped == "ability removed":
        remarks += [Remark(miss.sentence, entry=index) for miss in misses(traced, entry)]
    telling = [
        remark for remark in (why, now if entry.order in ("waited", "loop") or entry.ahead_of else None) if remark
    ]
    rules = [rule for remark in telling for rule in remark.rules]
    rules += [entry.layer.rule, *(rule for remark in (*remarks, now) if remark for rule in remark.rules)]
    return Explanation(
        entry=index,
        layer=entry.layer,
        source=entry.source,
        source_name=capital(traced.names.source(entry.source)),
        phrases=entry.phrases,
        headline=headline(traced, entry),
        changes=_group_changes(traced, entry),
        why_now=now,
        why_not=why,
        remarks=tuple(remarks),
        rules=tuple(dict.fromkeys(rules)),
    )


def headline(traced: Traced, entry: Entry) -> str:
    names = traced.names
    if entry.skipped or not entry.outcomes:
        return sentence(f"{names.effect(entry.source)} {_SKIPPED[entry.skipped or 'nothing to affect']}")
    first = entry.outcomes[0]
    if entry.layer.key == "1b":
        return sentence(f"{names.itself(first.object)} is face down")
    if len(entry.outcomes) == 1 and entry.source.object == first.object and first.changes:
        if isinstance(copy := first.changes[0], TakeValues):
            return sentence(f"{names.itself(first.object)} is a copy of {copied_name(copy, names)}")
    if first.changes and isinstance(merge := first.changes[0], Merge):
        parts = traced.view.object(first.object).components
        card = next((part.faces[0].normal.name for part in parts if part.label == merge.component and part.faces), None)
        return sentence(f"{card or 'a card'} {action(merge, names.itself(first.object), False, names)}")
    own = all(outcome.object == entry.source.object for outcome in entry.outcomes)
    if entry.source.origin == "counter":
        several = entry.source.text.endswith("counters")
        deeds = _deeds(traced, entry, "it")
        return sentence(f"{names.source(entry.source)} {deeds.replace('gives', 'give', several)}")
    if own and entry.source.origin != "rule":
        return sentence(
            f"{names.effect(entry.source).replace('effect', 'own effect', 1)} {_deeds(traced, entry, 'it')}"
        )
    return sentence(f"{names.source(entry.source)} {_deeds(traced, entry, None)}")


def _deeds(traced: Traced, entry: Entry, pronoun: str | None) -> str:
    """What the effect does to everything it reaches, the objects that it treats alike taken together."""
    alike: dict[tuple[str, ...], list[Outcome]] = defaultdict(list)
    said: dict[object, tuple[str, ...]] = {}
    for outcome in entry.outcomes:
        if outcome.changes not in said:
            said[outcome.changes] = tuple(action(change, "it", False, traced.names) for change in outcome.changes)
        alike[said[outcome.changes]].append(outcome)
    if len(alike) > _MOST_CLAUSES:
        return f"applies to {_who(traced, entry, list(entry.outcomes))}, each in its own way"
    deeds = []
    for outcomes in alike.values():
        who, many = pronoun or _who(traced, entry, outcomes), len(outcomes) > 1
        for place, change in enumerate(outcomes[0].changes):
            deeds.append(action(change, ("them" if many else "it") if place else who, many, traced.names))
    return listed(deeds).replace("it's ", "its ") or f"applies to {_who(traced, entry, list(entry.outcomes))}"


def _who(traced: Traced, entry: Entry, outcomes: list[Outcome]) -> str:
    ids = [outcome.object for outcome in outcomes]
    if in_layer_one(entry) and len(ids) == 1:
        return traced.names.itself(ids[0])
    if entry.source.object in ids and len(ids) <= 3 and entry.source.origin == "static":
        return listed([*(traced.names.phrase(each) for each in ids if each != entry.source.object), "itself"])
    return traced.names.group(ids)


def _group_changes(traced: Traced, entry: Entry) -> tuple[GroupChange, ...]:
    alike: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in entry.outcomes:
        alike[change_phrase(outcome.before, outcome.after)].append(outcome)
    groups = []
    for outcomes in alike.values():
        first, ids = outcomes[0], [outcome.object for outcome in outcomes]
        who = traced.names.itself(ids[0]) if in_layer_one(entry) and len(ids) == 1 else traced.names.group(ids)
        text = sentence(f"{who} {change_phrase(first.before, first.after, len(ids) > 1)}")
        groups.append(GroupChange(tuple(ids), capital(who), _shared_fields(outcomes), text))
    return tuple(sorted(groups, key=lambda group: not group.fields))


def _shared_fields(outcomes: list[Outcome]) -> tuple[FieldChange, ...]:
    """Where the objects began differently, the old and new values are just what was lost and gained."""
    each = [{change.field: change for change in field_changes(it.before, it.after)} for it in outcomes]
    shared = []
    for field, change in each[0].items():
        if all(other.get(field) == change for other in each) or not (change.gained or change.lost):
            shared.append(change)
        else:
            same_loss = all(field in other and other[field].lost == change.lost for other in each)
            old = " • ".join(change.lost) if same_loss else "various"
            shared.append(replace(change, old=old, new=" • ".join(change.gained), lost=change.lost * same_loss))
    return tuple(shared)
