"""A board's steps as lines to read."""

from msgspec import Struct

from lessons.sandbox.studies import Study
from rulings.game.steps import Refusal
from rulings.teaching.timeline import fault_of

_AROUND = 15


class Event(Struct, frozen=True):
    number: int
    text: str
    refused: Refusal | None
    error: str | None


def events(study: Study, around: int = _AROUND) -> list[Event]:
    """The steps near the one being studied."""
    sentences, results = study.sentences, study.run.results
    near = range(max(0, study.count - 1 - around), min(len(results), study.count + around))
    return [Event(index + 1, sentences[index], results[index].refused, fault_of(results[index])) for index in near]
