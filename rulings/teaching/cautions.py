"""What stands beside an answer: text that wasn't applied, assumptions, open points, and events that didn't happen."""

from collections.abc import Iterator, Sequence

from rulings.boards.running import Run, StepResult
from rulings.state.flags import Flag
from rulings.teaching.english import quote, sentence
from rulings.teaching.timeline import fault_of
from rulings.teaching.traces import Traced
from rulings.teaching.unsettled import unsettled_points


def flags_so_far(run: Run, index: int | None) -> tuple[Flag, ...]:
    """An assumption that a later step has settled is no longer one."""
    facts = run.view(index).state.facts
    raised = (flag for result in run.through(index) for flag in result.flags if not flag.fact or flag.fact not in facts)
    return tuple(dict.fromkeys((*raised, *unsettled_points(Traced(run.traced(index))))))


def warnings(run: Run, index: int | None, flags: tuple[Flag, ...]) -> tuple[str, ...]:
    return (*_mishaps(run.through(index)), *map(_flag_sentence, flags))


def cautions(run: Run, index: int | None, flags: tuple[Flag, ...]) -> tuple[str, ...]:
    """The warnings, but for the latest step's refusal, which is the answer itself."""
    results = run.through(index)
    return (*_mishaps(results[:-1] if results and results[-1].refused else results), *map(_flag_sentence, flags))


def _mishaps(results: Sequence[StepResult]) -> Iterator[str]:
    for number, result in enumerate(results, 1):
        if result.error:
            yield f"Event {number} was left out. {fault_of(result)}"
        elif result.refused:
            yield f"Event {number} isn't allowed ({result.refused.rule}). {sentence(result.refused.reason)}"


def _flag_sentence(flag: Flag) -> str:
    match flag.kind:
        case "assumed" if not flag.fact:
            return sentence(f"Assumed for {flag.card}: {flag.text}")
        case "assumed":
            value = "0" if flag.numeric else "false"
            return sentence(f"The board doesn't track {quote(flag.fact)}, so for {flag.card} it counts as {value}")
        case "not played out":
            return sentence(f"This part of {flag.card} was not played out: {quote(flag.text)}")
        case "unsettled":
            return sentence(f"The rules don't settle this point about {flag.card}: {flag.text}")
    return sentence(f"This text of {flag.card} could not be applied, and may change the answer: {quote(flag.text)}")
