"""The answer first: how things stand, and the one reason that matters most."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from rulings.boards.running import Run
from rulings.layers.evaluate import evaluate
from rulings.layers.view import View
from rulings.state.flags import Flag
from rulings.teaching.differences import agreeing, standing
from rulings.teaching.english import capital, quote, sentence
from rulings.teaching.misses import misses
from rulings.teaching.reasons import reasons
from rulings.teaching.results import Answer, Remark, Verdict
from rulings.teaching.traces import Traced

_MOST_IN_HEADLINE = 2
_MOST_REMARKS = 4
_MOST_DEPARTURES = 12
_WORTH_ADDING = 40
_ZONES = {"graveyard": "in the graveyard", "exile": "in exile", "hand": "in hand", "library": "in the library"}


def answer(run: Run, index: int | None = None, about: str | None = None) -> Answer:
    """The answer after a step. With the label `about`, that object comes first."""
    traced = Traced(run.traced(index))
    moments = last_moments(run, index)
    subject = traced.view.state.labels.get(about or "")
    departures = list(_departures(run, index, moments))
    verdicts = [*(verdict for verdict, _ in departures), *_non_effects(traced), *_changes(traced, subject)]
    if subject is not None:
        verdicts.sort(key=lambda verdict: all(traced.view.object(it).label != about for it in verdict.objects))
    points = reasons(traced, None if subject is None else [subject]) or reasons(traced)
    remarks = [remark for _, because in departures for remark in because]
    remarks += [point.remark for at, point in enumerate(points) if at == 0 or point.weight >= _WORTH_ADDING]
    why, *others = _distinct(remarks)[: _MOST_REMARKS + 1] or [None]
    flags = tuple(dict.fromkeys(_flags(run, index)))
    warnings = (*_mishaps(run, index), *map(flag_sentence, flags))
    return Answer(_headline(traced, verdicts), why, tuple(verdicts), tuple(filter(None, others)), flags, warnings)


def last_moments(run: Run, index: int | None = None) -> dict[int, View]:
    """The traced table just before a state-based action removed a permanent, by the id that the permanent then had."""
    notes = [note for result in run.through(index) if result.outcome for note in result.outcome.notes]
    views: dict[int, View] = {}
    moments = {}
    for note in [note for note in notes if note.before and note.object is not None][-_MOST_DEPARTURES:]:
        if note.before and note.object is not None:
            if id(note.before) not in views:
                views[id(note.before)] = evaluate(note.before, trace=True)
            moments[note.object] = views[id(note.before)]
    return moments


def flag_sentence(flag: Flag) -> str:
    match flag.kind:
        case "assumed":
            value = "0" if flag.numeric else "false"
            return sentence(
                f"For {flag.card}, the board doesn't track {quote(flag.fact or flag.text)}, so it is taken to be {value}"
            )
        case "not played out":
            return sentence(f"This part of {flag.card} was not played out: {quote(flag.text)}")
        case "unsettled":
            return sentence(f"The rules don't settle this point about {flag.card}: {flag.text}")
    return sentence(f"This text of {flag.card} could not be applied, and may change the answer: {quote(flag.text)}")


def _flags(run: Run, index: int | None) -> Iterator[Flag]:
    """An assumption that a later step has settled is no longer one."""
    facts = run.view(index).state.facts
    return (flag for result in run.through(index) for flag in result.flags if not flag.fact or flag.fact not in facts)


def _mishaps(run: Run, index: int | None) -> Iterator[str]:
    for number, result in enumerate(run.through(index), 1):
        if result.error:
            yield f"Step {number} was left out. {result.error}"
        elif result.refused:
            yield f"Step {number} isn't allowed ({result.refused.rule}). {sentence(result.refused.reason)}"


def _distinct(remarks: list[Remark]) -> list[Remark]:
    """One remark for each point of the rules."""
    by_rules: dict[tuple[str, ...], Remark] = {}
    for remark in remarks:
        by_rules.setdefault(remark.rules[:2], remark)
    return list(by_rules.values())


def _headline(traced: Traced, verdicts: list[Verdict]) -> str:
    if verdicts:
        return " ".join(verdict.sentence for verdict in verdicts[:_MOST_IN_HEADLINE])
    return "Everything is just as printed." if traced.view.state.objects else "The table is empty."


def _changes(traced: Traced, subject: int | None) -> Iterator[Verdict]:
    """The objects that the most effects worked on come first."""
    alike: dict[str, list[int]] = defaultdict(list)
    for object_id, thing in traced.view.state.objects.items():
        changing = [entry for _, entry, outcome in traced.touching(object_id) if outcome.before != outcome.after]
        by_others = any(entry.source.origin != "defining" for entry in changing)
        if object_id == subject or (changing and (by_others or thing.zone == "battlefield")):
            alike[f"{object_id == subject} {_state_of(traced, object_id, many=False)}"].append(object_id)
    for ids in sorted(alike.values(), key=lambda ids: -len(traced.touching(ids[0]))):
        many, fields = len(ids) > 1, traced.differences(ids[0])
        renamed = any(change.field == "name" for change in fields)
        who = traced.names.itself(ids[0]) if renamed and not many else traced.names.group(ids)
        text = sentence(f"{who} {agreeing('is', many)} {_state_of(traced, ids[0], many)}")
        shared = tuple(change for change in fields if all(change in traced.differences(each) for each in ids[1:4]))
        yield Verdict(tuple(ids), capital(who), text, shared, "changed" if fields else "unchanged")


def _state_of(traced: Traced, object_id: int, many: bool) -> str:
    thing, fields = traced.view.object(object_id), traced.differences(object_id)
    phrase = standing(traced.shown(object_id), fields, many) + ("" if fields else ", just as printed")
    if thing.face_down:
        return f"face down: {phrase}"
    return f"{_ZONES[thing.zone]}, as {phrase}" if thing.zone in _ZONES else phrase


def _non_effects(traced: Traced) -> Iterator[Verdict]:
    """What someone who had only read the cards would expect, and isn't so."""
    seen = set()
    for entry in traced.entries:
        if entry.skipped != "condition false" and not entry.began_in:
            for miss in misses(traced, entry):
                if miss.sentence not in seen:
                    seen.add(miss.sentence)
                    yield Verdict(
                        miss.objects, capital(traced.names.group(miss.objects)), miss.sentence, kind="unchanged"
                    )


def _departures(run: Run, index: int | None, moments: dict[int, View]) -> Iterator[tuple[Verdict, list[Remark]]]:
    """Permanents that state-based actions removed, and that haven't come back; the latest first."""
    state = run.view(index).state
    notes = [note for result in run.through(index) if result.outcome for note in result.outcome.notes]
    for note in reversed(notes):
        if note.object in moments and note.before:
            then = Traced(moments[note.object])
            now = state.objects.get(state.labels.get(then.view.object(note.object).label, 0))
            if now is None or now.zone != "battlefield":
                yield _departure(then, note.object, Remark(sentence(note.text), (note.rule,)))


def _departure(then: Traced, object_id: int, cause: Remark) -> tuple[Verdict, list[Remark]]:
    values, who = then.shown(object_id), capital(then.names.phrase(object_id))
    fields = then.differences(object_id)
    if not values.is_a("Creature"):
        return Verdict((object_id,), who, f"{who} is put into the graveyard.", fields, "left"), [cause]
    verdict = Verdict((object_id,), who, f"{who} dies as a {values.power}/{values.toughness}.", fields, "left")
    return verdict, [*_why_so_small(then, [object_id]), cause]


def _why_so_small(then: Traced, about: Collection[int]) -> Iterator[Remark]:
    for point in reasons(then, about)[:1]:
        yield Remark(point.remark.text, point.remark.rules)  # Its entry is in the trace of that moment, not this one.
