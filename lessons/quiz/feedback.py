"""What a learner is told once an answer has been given."""

from functools import cached_property

from django.http import HttpRequest
from msgspec import Struct

from lessons.library.models import Lesson
from lessons.quiz.models import Attempt
from lessons.quiz.sittings import question_for
from lessons.quiz.storing import board_of
from lessons.sandbox.stepper import stepper_for
from lessons.sandbox.stops import RESULT
from rulings.teaching.misconceptions import MISCONCEPTIONS, Misconception
from rulings.teaching.questions.question import Trap

_MOST_DIAGNOSES = 2
_LONGEST_ECHO = 50  # of the learner's own answer, which stands just above


class Diagnosis(Struct, frozen=True):
    misconception: Misconception | None
    would_get: str
    feedback: str  # a lesson author's
    step_url: str
    lesson: Lesson | None


class Feedback:
    def __init__(self, request: HttpRequest, attempt: Attempt) -> None:
        self.attempt = attempt
        self.stored = question_for(attempt)
        self.question = self.stored.question
        self.board = board_of(self.stored)
        self.stepper = stepper_for(request, self.board, about=self.question.subject)

    @cached_property
    def diagnoses(self) -> list[Diagnosis]:
        """How the answer that was given comes about."""
        return [self._diagnosis(trap) for trap in self.question.traps_for(self.attempt.answer)[:_MOST_DIAGNOSES]]

    @cached_property
    def pitfall(self) -> Diagnosis | None:
        """The mistake that the question is there to catch."""
        return next((self._diagnosis(trap) for trap in self.question.traps if trap.misconception), None)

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
        elif self.question.form != "size":
            wording = f"“{wording.rstrip('.')}”"
        lesson = self._lessons.get(misconception.lesson) if misconception else None
        return Diagnosis(misconception, wording, trap.feedback, self._step_url(trap.entry), lesson)

    def _step_url(self, entry: int | None) -> str:
        if self.question.kind == "copy":  # The copy is only supposed, so no step makes it.
            return self.stepper.url(step=RESULT, on=self.question.subject, tool="clone", at=None, rules=None)
        stops = (it for it in self.stepper.study.walk.stops if it.explanation and it.explanation.entry == entry)
        return self.stepper.url(step=next((stop.key for stop in stops), RESULT), at=None, rules=None)
