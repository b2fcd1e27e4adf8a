"""Why a characteristic is what it is, with whatever made each effect reach the object or come when it did."""

from collections.abc import Iterator, Sequence

from rulings.layers.view import View
from rulings.state.effects import TakeValues
from rulings.teaching.dependence import because
from rulings.teaching.entries import explain_entry
from rulings.teaching.fine_points import fine_points, turning_remark
from rulings.teaching.history import why_is_it
from rulings.teaching.misconceptions.beliefs import bears_on
from rulings.teaching.misses import turning_points
from rulings.teaching.points import Weight
from rulings.teaching.results import Field, Remark
from rulings.teaching.traces import Traced, in_layer_one


def grounds(view: View, subject: int, field: Field) -> list[Remark]:
    traced = Traced(view)
    start, *told = why_is_it(view, subject, field)
    turns = [at for at, entry, _ in traced.touching(subject) if bears_on(entry, field)]
    idle = [it for at in turns if all(remark.entry != at for remark in told) for it in _idle(traced, at)]
    changes = sorted((it for it in (*told, *idle) if it.entry in turns), key=lambda it: it.entry or 0)
    return list({it.text: it for it in (start, *with_causes(view, subject, changes), *told)}.values())


def with_causes(view: View, subject: int, changes: Sequence[Remark]) -> list[Remark]:
    """Remarks on what trace entries did to the subject, among the reasons why those applied, and in that order."""
    traced = Traced(view)
    remarks = [*_originals(traced, subject), *_altered_sources(traced, subject), *_waiting(traced, subject)]
    for change in changes:
        at = change.entry or 0
        remarks += (*_reaching(traced, at, subject), change, *_survival(traced, at))
    return remarks


def _originals(traced: Traced, subject: int) -> Iterator[Remark]:
    """For a copy of a copy, what its original had become."""
    changes = (change for _, _, outcome in traced.touching(subject) for change in outcome.changes)
    for original in {it.original for it in changes if isinstance(it, TakeValues)} - {subject}:
        for at, entry, _ in traced.touching(original):
            if entry.layer.key == "1a" and entry.source.timestamp < _copied_at(traced, subject):
                told = explain_entry(traced.view, at)
                text = " ".join(
                    [told.headline, *(it.sentence for it in told.changes), "That is what a copy of it gets."]
                )
                yield traced.remark(text, "707.3", entry=at)


def _copied_at(traced: Traced, subject: int) -> int:
    return max(entry.source.timestamp for _, entry, _ in traced.touching(subject) if entry.layer.key == "1a")


def _altered_sources(traced: Traced, subject: int) -> Iterator[Remark]:
    """What changed the words of a static ability, or whom its "you" means."""
    sources = {entry.source.object for entry in traced.entries if entry.source.origin in ("static", "defining")}
    for at, entry in enumerate(traced.entries):
        for it in entry.outcomes:
            is_reworded = entry.layer.key == "3" and it.before.abilities != it.after.abilities
            is_taken = it.before.controller != it.after.controller and it.object in sources - {subject}
            if is_reworded or is_taken:
                yield headline(traced.view, at)


def _waiting(traced: Traced, subject: int) -> Iterator[Remark]:
    for at, entry, _ in traced.touching(subject):
        for dependency in entry.waited_for if entry.order == "waited" else ():
            text = f"In layer {entry.layer.key}, {traced.names.effect(entry.source)} waits, because "
            yield traced.remark(text + because(traced, dependency), "613.8a", entry=at)


def _reaching(traced: Traced, index: int, subject: int) -> Iterator[Remark]:
    """What an earlier effect did to bring the subject within this one's description."""
    for (at, fits), objects in turning_points(traced, index).items():
        if fits and subject in objects:
            yield turning_remark(traced, index, at, fits, [subject])


def _idle(traced: Traced, index: int) -> Iterator[Remark]:
    entry = traced.entries[index]
    if not in_layer_one(entry) and entry.layer.key != "3":
        text = f"In layer {entry.layer.key}, {traced.names.effect(entry.source)} applies but leaves that as it was"
        yield traced.remark(text, entry.layer.rule, entry=index)


def _survival(traced: Traced, index: int) -> list[Remark]:
    return [point.remark for point in fine_points(traced, index) if point.weight == Weight.OUTLIVES]


def headline(view: View, index: int) -> Remark:
    told = explain_entry(view, index)
    return Remark(f"Layer {told.layer.key}: {told.headline}", (told.layer.rule,), index)
