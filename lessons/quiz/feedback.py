"""What a learner is told once an answer has been given."""

from functools import cached_property

from django.http import HttpRequest
from msgspec import Struct

from lessons.library.models import Lesson
from lessons.quiz.models import Attempt
from lessons.quiz.sittings import question_for
from lessons.quiz.storing import stored_board
from lessons.sandbox.runs import run_of
from lessons.sandbox.stepper import Stepper
from lessons.sandbox.stops import RESULT, Walk
from rulings.teaching.misconceptions import MISCONCEPTIONS, Misconception
from rulings.teaching.questions.question import Trap
from rulings.teaching.results import Remark

_MOST_DIAGNOSES = 2
_LONGEST_ECHO = 50  # of the learner's own answer, which stands just above


class Diagnosis(Struct, frozen=True):
    misconception: Misconception | None
    would_get: str
    feedback: str  # a lesson author's
    step_url: str
    event: int | None  # its number, if the two part ways in what happened and not in a layer
    lesson: Lesson | None


class Feedback:
    def __init__(self, request: HttpRequest, attempt: Attempt) -> None:
        self.attempt = attempt
        self.stored = question_for(attempt)
        self.question = self.stored.question
        self.board = stored_board(self.stored)
        self.stepper = Stepper(request, self.board, about=self.question.subject)

    @cached_property
    def diagnoses(self) -> list[Diagnosis]:
        """How the answer that was given comes about."""
        return [self._diagnosis(trap) for trap in self.question.traps_for(self.attempt.answer)[:_MOST_DIAGNOSES]]

    @cached_property
    def pitfall(self) -> Diagnosis | None:
        """The mistake that the question is there to catch."""
        return next((self._diagnosis(trap) for trap in self.question.traps if trap.misconception), None)

    @property
    def reasons(self) -> list[Remark]:
        """Without the moral, if the diagnosis above has just drawn it."""
        shown = None if self.attempt.correct else next(iter(self.diagnoses), self.pitfall)
        said = shown.misconception.truth if shown and shown.misconception else None
        return [reason for reason in self.question.reasons if not (said and said in reason.text)]

    @property
    def right_order(self) -> list[str]:
        return [self.question.wording((value,)) for value in self.question.answer]

    @property
    def given_order(self) -> list[str]:
        return [self.question.wording((value,)) for value in self.attempt.answer]

    @property
    def lesson(self) -> Lesson | None:
        skill = self.attempt.tested_skill
        return self._lessons.get(skill.lesson) if skill else None

    @cached_property
    def _lessons(self) -> dict[str, Lesson]:
        known = (MISCONCEPTIONS.get(trap.misconception) for trap in self.question.traps)
        slugs = [it.lesson for it in (*known, self.attempt.tested_skill) if it]
        return Lesson.objects.published().only("slug", "title").in_bulk(slugs, field_name="slug")

    def _diagnosis(self, trap: Trap) -> Diagnosis:
        misconception = MISCONCEPTIONS.get(trap.misconception)
        wording = self.question.wording(trap.answer)
        if self.question.form == "order":
            wording = "that order" if trap.answer == self.attempt.answer else "a different order"
        elif trap.answer == self.attempt.answer and len(wording) > _LONGEST_ECHO:
            wording = "that"
        elif self.question.kind == "layer":
            wording = wording.lower()
        elif self.question.form != "size":
            wording = f"“{wording.rstrip('.')}”"
        lesson = self._lessons.get(misconception.lesson) if misconception else None
        event = self._making_of(trap.copy)
        return Diagnosis(misconception, wording, trap.feedback, self._step_url(trap, event), event, lesson)

    def _making_of(self, label: str) -> int | None:
        results = run_of(self.board).results if label and self.question.kind != "copy" else ()
        return next((number for number, result in enumerate(results, 1) if label in result.state.labels), None)

    def _step_url(self, trap: Trap, event: int | None) -> str:
        if event:
            return self.stepper.url(step=RESULT, on=trap.copy, at=event, rules=None)
        if self.question.kind == "copy":  # The copy is only supposed, so no step makes it.
            return self.stepper.url(step=RESULT, on=self.question.subject, tool="clone", at=None, rules=None)
        stops = Walk(run_of(self.board).traced()).stops  # of the last event, wherever the stepper now stands
        keys = (it.key for it in stops if it.explanation and it.explanation.entry == trap.entry)
        return self.stepper.url(step=next(keys, RESULT), at=None, rules=None)
