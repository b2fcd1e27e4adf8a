"""The answer first: how things stand, and the one reason that matters most."""

from rulings.boards.running import Run
from rulings.state.flags import Flag
from rulings.teaching.cautions import cautions, flags_so_far, warnings
from rulings.teaching.departures import departures
from rulings.teaching.happenings import beside_the_layers, instead_of_layers
from rulings.teaching.points import Weight
from rulings.teaching.reasons import reasons
from rulings.teaching.results import Conclusion, News, Remark, Verdict
from rulings.teaching.summaries import rule_summary
from rulings.teaching.timeline import refusal_sentence, step_remarks
from rulings.teaching.traces import Traced
from rulings.teaching.verdicts import verdicts

_MOST_IN_HEADLINE = 2
_LONGEST_HEADLINE = 210
_MOST_REMARKS = 5


def answer(run: Run, index: int | None = None, about: str | None = None) -> Conclusion:
    """The answer after a step. With the label `about`, that object comes first."""
    traced = Traced(run.traced(index))
    subject = traced.view.state.labels.get(about or "")
    busy = any(entry.outcomes and entry.source.origin != "defining" for entry in traced.entries)
    gone = list(departures(run, index, about, busy))
    deaths, others = [it for it in gone if it.leads], [it for it in gone if not it.leads]
    if any(it.label == about for it in deaths):
        subject = None
    points = reasons(traced, None if subject is None else [subject]) or reasons(traced)
    telling = points[0].remark.entry if points and points[0].weight >= Weight.ORDER else None
    found = [*(it.verdict for it in deaths), *verdicts(traced, subject, telling), *(it.verdict for it in others)]
    found.sort(key=lambda verdict: subject not in verdict.objects)
    remarks = [it.why for it in deaths]
    remarks += [point.remark for at, point in enumerate(points) if at == 0 or point.weight >= Weight.NOTABLE]
    remarks += [it.why for it in others]
    results = run.through(index)
    if found:
        news = beside_the_layers(run, index)
        leading = [it for it in news if it.leads and about is None and not deaths]
        news = [it for it in news if it not in leading]
        remarks = [*(it.why for it in leading if it.why), *remarks, *(it.why for it in news if it.why)]
        concerned = {each for it in leading for each in it.verdict.objects}
        if concerned:
            found.sort(key=lambda verdict: concerned.isdisjoint(verdict.objects))
        found[:0] = [it.verdict for it in leading]
    else:
        news = instead_of_layers(run, index)
        notes = step_remarks(run, len(results) - 1) if results and not results[-1].error else []
        notes = [it for it in notes if it.rules != ("603.2",)]
        if notes and not news:  # A rule stepped in, and that is all there is to tell.
            news = [News(Verdict((), "", notes[0].text, kind="happened"))]
            notes[0] = _what_the_rule_says(notes[0])
        remarks = [*notes, *(it.why for it in news if it.why), *remarks]
    found[1:1] = [it.verdict for it in news]
    flags = flags_so_far(run, index)
    headline = _headline(found) if found else _nothing(traced, flags)
    if results and results[-1].refused:
        headline, remarks = refusal_sentence(run, len(results) - 1), [*step_remarks(run, len(results) - 1), *remarks]
    remarks = _distinct(remarks)[:_MOST_REMARKS]
    return Conclusion(
        headline,
        next(iter(remarks), None),
        tuple(found),
        tuple(remarks[1:]),
        flags,
        warnings(run, index, flags),
        cautions(run, index, flags),
    )


def _what_the_rule_says(note: Remark) -> Remark:
    """The reason for a note that is itself the headline."""
    said = next(filter(None, map(rule_summary, note.rules)), None)
    return Remark(said.summary if said else "The rules do this by themselves.", note.rules)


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
