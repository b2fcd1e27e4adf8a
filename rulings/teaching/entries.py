"""Each entry of a trace, in words."""

from collections import defaultdict

from msgspec.structs import replace

from rulings.layers.kinds import TurnFaceDown
from rulings.layers.trace import Entry, Outcome
from rulings.layers.view import View
from rulings.oracle.ast.changes import RemoveAbilities, RemoveAllAbilities
from rulings.state.effects import Merge, TakeValues
from rulings.teaching.actions import action, copied_name, gift
from rulings.teaching.differences import agreeing, change_phrase
from rulings.teaching.english import capital, listed, sentence
from rulings.teaching.fine_points import fine_points
from rulings.teaching.misses import misses, unmet_changes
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
        remarks += [Remark(miss.sentence, entry=index) for miss in misses(traced, unmet_changes(traced, entry))]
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
        headline=sentence(deed(traced, entry)),
        changes=_group_changes(traced, entry),
        why_now=now,
        why_not=why,
        remarks=tuple(remarks),
        rules=tuple(dict.fromkeys(rules)),
    )


def deed(traced: Traced, entry: Entry) -> str:
    """What happens in the entry, as a clause."""
    names, source = traced.names, entry.source
    if entry.skipped or not entry.outcomes:
        return f"{names.effect(source)} {_SKIPPED[entry.skipped or 'nothing to affect']}"
    first = entry.outcomes[0]
    own = all(outcome.object == source.object for outcome in entry.outcomes)
    match first.changes:
        case (TurnFaceDown(),):
            return f"{names.itself(first.object)} is face down"
        case (TakeValues() as copy, *_) if own:
            return f"{names.itself(first.object)} is a copy of {copied_name(copy, names)}"
        case (Merge() as merge, *_):
            parts = traced.view.object(first.object).components
            card = next((part.faces[0].normal.name for part in parts if part.label == merge.component), None)
            return f"{card or 'a card'} {action(merge, names.itself(first.object), False, names)}"
    if source.origin == "counter":
        return (
            f"{names.source(source)} {agreeing('gives', names.is_plural(source))} it {listed(map(gift, first.changes))}"
        )
    if own and source.origin != "rule":
        return f"{names.effect(source)} {_deeds(traced, entry, 'it')}"
    return f"{names.source(source)} {_deeds(traced, entry, None)}"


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
        barred = [it.keywords for it in outcomes[0].changes if isinstance(it, RemoveAbilities) and it.forbid]
        told = [
            it for it in outcomes[0].changes if it not in [RemoveAbilities(words, phrase=it.phrase) for words in barred]
        ]
        for place, change in enumerate(told):
            deeds.append(action(change, ("them" if many else "it") if place else who, many, traced.names))
    return listed(deeds) or f"applies to {_who(traced, entry, list(entry.outcomes))}"


def _who(traced: Traced, entry: Entry, outcomes: list[Outcome]) -> str:
    ids = [outcome.object for outcome in outcomes]
    if in_layer_one(entry) and len(ids) == 1:
        return traced.names.itself(ids[0])
    if entry.source.object in ids and len(ids) <= 3 and entry.source.origin in ("static", "resolved"):
        return listed([*(traced.names.phrase(each) for each in ids if each != entry.source.object), "itself"])
    return traced.names.group(ids)


def _group_changes(traced: Traced, entry: Entry) -> tuple[GroupChange, ...]:
    alike: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in entry.outcomes:
        alike[change_phrase(outcome.before, outcome.after)].append(outcome)
    groups, defining = [], entry.source.origin == "defining"
    for outcomes in alike.values():
        first, ids = outcomes[0], [outcome.object for outcome in outcomes]
        who = traced.names.itself(ids[0]) if in_layer_one(entry) and len(ids) == 1 else traced.names.group(ids)
        phrase = change_phrase(first.before, first.after, len(ids) > 1, defining)
        if (
            all(isinstance(it, RemoveAllAbilities) for it in first.changes)
            and first.changes
            and not first.before.abilities
        ):
            phrase = f"{agreeing('has', len(ids) > 1)} no abilities to lose"
        text = sentence(f"{who} {phrase}")
        groups.append(GroupChange(tuple(ids), capital(who), _shared_fields(outcomes, defining), text))
    return tuple(sorted(groups, key=lambda group: not group.fields))


def _shared_fields(outcomes: list[Outcome], defining: bool) -> tuple[FieldChange, ...]:
    """Where the objects began differently, the old and new values are just what was lost and gained."""
    each = [{change.field: change for change in field_changes(it.before, it.after, defining)} for it in outcomes]
    shared = []
    for field, change in each[0].items():
        if all(other.get(field) == change for other in each) or not (change.gained or change.lost):
            shared.append(change)
        else:
            same_loss = all(field in other and other[field].lost == change.lost for other in each)
            old = " • ".join(change.lost) if same_loss else "various"
            shared.append(replace(change, old=old, new=" • ".join(change.gained), lost=change.lost * same_loss))
    return tuple(shared)
