"""The answer first: how things stand, and the one reason that matters most."""

from collections.abc import Iterator

from rulings.boards.running import Run
from rulings.layers.evaluate import evaluate
from rulings.layers.view import View
from rulings.state.flags import Flag
from rulings.state.game import GameState
from rulings.teaching.english import quote, sentence
from rulings.teaching.happenings import beside_the_layers, instead_of_layers
from rulings.teaching.points import Weight
from rulings.teaching.reasons import reasons
from rulings.teaching.results import Answer, Remark, Verdict
from rulings.teaching.timeline import fault_of, step_remarks
from rulings.teaching.traces import Traced
from rulings.teaching.unsettled import unsettled_points
from rulings.teaching.verdicts import departure, verdicts

_MOST_IN_HEADLINE = 2
_LONGEST_HEADLINE = 280
_MOST_REMARKS = 5
_MOST_DEPARTURES = 12
_Departure = tuple[Verdict, Remark]


def answer(run: Run, index: int | None = None, about: str | None = None) -> Answer:
    """The answer after a step. With the label `about`, that object comes first."""
    traced = Traced(run.traced(index))
    subject = traced.view.state.labels.get(about or "")
    busy = any(entry.outcomes and entry.source.origin != "defining" for entry in traced.entries)
    deaths, other_departures = _departures(run, index, about, busy)
    if any(traced.view.object(verdict.objects[0]).label == about for verdict, _ in deaths):
        subject = None
    points = reasons(traced, None if subject is None else [subject]) or reasons(traced)
    telling = points[0].remark.entry if points and points[0].weight >= Weight.ORDER else None
    found = [*(it for it, _ in deaths), *verdicts(traced, subject, telling), *(it for it, _ in other_departures)]
    found.sort(key=lambda verdict: subject not in verdict.objects)
    remarks = [why for _, why in deaths]
    remarks += [point.remark for at, point in enumerate(points) if at == 0 or point.weight >= Weight.NOTABLE]
    remarks += [why for _, why in other_departures]
    results = run.through(index)
    if found:
        news = beside_the_layers(run, index)
        remarks += [it.why for it in news if it.why]
    else:
        news = instead_of_layers(run, index)
        notes = step_remarks(run, len(results) - 1) if results and not results[-1].error else []
        remarks = [*(it for it in notes if it.rules != ("603.2",)), *(it.why for it in news if it.why), *remarks]
    found[1:1] = [it.verdict for it in news]
    flags = tuple(dict.fromkeys((*_flags(run, index), *unsettled_points(traced))))
    headline = _headline(found) if found else _nothing(traced, flags)
    if results and results[-1].refused:
        headline, remarks = f"Event {len(results)} isn't allowed.", [*step_remarks(run, len(results) - 1), *remarks]
    remarks = _distinct(remarks)[:_MOST_REMARKS]
    warnings = (*_mishaps(run, index), *map(flag_sentence, flags))
    return Answer(headline, next(iter(remarks), None), tuple(found), tuple(remarks[1:]), flags, warnings)


def last_moments(run: Run, index: int | None = None) -> dict[int, View]:
    """The traced table just before a state-based action removed a permanent, by the id that the permanent then had."""
    views: dict[int, View] = {}
    moments = {}
    for _, object_id, before, _ in _removals(run, index):
        if id(before) not in views:
            views[id(before)] = evaluate(before, trace=True)
        moments[object_id] = views[id(before)]
    return moments


def flag_sentence(flag: Flag) -> str:
    match flag.kind:
        case "assumed":
            value = "0" if flag.numeric else "false"
            return sentence(
                f"The board doesn't track {quote(flag.fact or flag.text)}, so for {flag.card} it counts as {value}"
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
            yield f"Event {number} was left out. {fault_of(result)}"
        elif result.refused:
            yield f"Event {number} isn't allowed ({result.refused.rule}). {sentence(result.refused.reason)}"


def _distinct(remarks: list[Remark]) -> list[Remark]:
    """One remark for each point of the rules."""
    by_rules: dict[tuple[str, ...], Remark] = {}
    for remark in remarks:
        by_rules.setdefault(remark.rules[:2], remark)
    return list(by_rules.values())


def _nothing(traced: Traced, flags: tuple[Flag, ...]) -> str:
    if any(flag.kind in ("unmodelled", "not played out") for flag in flags):
        return "No answer: the text that might change something here could not be applied."
    return "No effect changes anything here." if traced.view.state.objects else "The table is empty."


def _headline(found: list[Verdict]) -> str:
    first, *rest = found
    fresh = [it for it in rest if it.kind != "unchanged" or it.objects != first.objects]
    both = " ".join(verdict.sentence for verdict in [first, *fresh][:_MOST_IN_HEADLINE])
    return both if len(both) <= _LONGEST_HEADLINE else first.sentence


def _removals(run: Run, index: int | None) -> list[tuple[int, int, GameState, Remark]]:
    """The latest permanents that state-based actions removed: the step, the id, the state before, and the cause."""
    return [
        (at, note.object, note.before, Remark(sentence(note.text), (note.rule,)))
        for at, result in enumerate(run.through(index))
        for note in (result.outcome.notes if result.outcome else ())
        if note.before and note.object is not None
    ][-_MOST_DEPARTURES:]


def _departures(
    run: Run, index: int | None, about: str | None, busy: bool
) -> tuple[list[_Departure], list[_Departure]]:
    """Those that lead the answer (a creature that has just died, or the one asked about), and the others.

    Unless the table is `busy` with effects, an earlier death is still the news.
    """
    state, moments, last = run.view(index).state, last_moments(run, index), len(run.through(index)) - 1
    leading: list[_Departure] = []
    others: list[_Departure] = []
    for at, object_id, _, cause in _removals(run, index):
        then = Traced(moments[object_id])
        label = then.view.object(object_id).label
        if (now := state.objects.get(state.labels.get(label, 0))) and now.zone == "battlefield":
            continue
        leads = label == about if about else (at == last or not busy) and then.view.of(object_id).is_a("Creature")
        by_layers = leads and cause.rules != ("704.5j",)
        because = [it.remark for it in reasons(then, [object_id])[:1]] if by_layers else []
        why = Remark(f"{because[0].text} {cause.text}", (*because[0].rules, *cause.rules)) if because else cause
        (leading if leads else others).append((departure(then, object_id), why))
    return leading, others
