"""Starting a sitting, answering in it and handing it in. Doing any of these twice counts once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from django.db import transaction
from django.utils import timezone

from lessons.core.models import Visitor
from lessons.quiz import schedule
from lessons.quiz.models import Attempt, Sitting, StoredQuestion
from lessons.quiz.plans import Plan
from lessons.quiz.pools import site_pool
from lessons.quiz.storing import store
from rulings.teaching.questions.generator import KINDS, NoQuestionError, generate
from rulings.teaching.questions.pool import starter_pool
from rulings.teaching.questions.question import Level, Reply
from rulings.teaching.questions.skills import SKILLS


@contextmanager
def _one_at_a_time(visitor_id: int) -> Iterator[None]:
    """Two tabs, or two workers, take turns."""
    with transaction.atomic():
        Visitor.objects.select_for_update().filter(pk=visitor_id).first()
        yield


def begin(visitor: Visitor, plan: Plan) -> Sitting | None:
    """The sitting already under way in the plan's slot, or a new one. None if there is nothing to ask."""
    with _one_at_a_time(visitor.pk):
        earlier = visitor.sittings.filter(slot=plan.slot)
        if (sitting := (earlier if plan.once else earlier.filter(finished_at=None)).first()) or not plan.places:
            return sitting
        sitting = visitor.sittings.create(
            mode=plan.mode, title=plan.title, slot=plan.slot, kinds=list(plan.kinds), return_to=plan.return_to
        )
        Attempt.objects.bulk_create(
            Attempt(sitting=sitting, number=number, skill=place.skill, level=place.level, question=place.question)
            for number, place in enumerate(plan.places, 1)
        )
    return sitting


def question_for(attempt: Attempt) -> StoredQuestion:
    """Made now if this is the first look. Of two tabs that race, both get the first one stored."""
    while attempt.question is None:
        Attempt.objects.filter(pk=attempt.pk, question=None).update(question=_generated(attempt))
        attempt.refresh_from_db(fields=["question"])
    return attempt.question


def _generated(attempt: Attempt) -> StoredQuestion:
    sitting = attempt.sitting
    skill = attempt.skill if attempt.skill in SKILLS else ""
    previous = StoredQuestion.objects.filter(
        pk__in=sitting.attempts.filter(number=attempt.number - 1).values("question")
    )
    unlike = next((it.question.shape for it in previous), "")
    wanted = (f"{sitting.key} {attempt.number}", skill, cast(Level, attempt.level), sitting.kinds or KINDS, unlike)
    pool = site_pool()
    try:
        return store(generate(pool, *wanted), pool.cards)
    except NoQuestionError:  # An import can reword the few cards that a skill relies on.
        return store(generate(starter_pool(), *wanted), starter_pool().cards)


def give(attempt: Attempt, answer: Reply) -> bool:
    """Record an answer, and say whether it counted. The first one stands, but for an exam that isn't handed in."""
    question = question_for(attempt).question
    with _one_at_a_time(attempt.sitting.visitor_id):
        attempt.refresh_from_db(fields=["answered_at", "given"])
        sitting = Sitting.objects.get(pk=attempt.sitting_id)
        if sitting.finished_at or (attempt.answered_at and not sitting.is_exam):
            return False
        attempt.given, attempt.given_text, attempt.answered_at = list(answer), question.wording(answer), timezone.now()
        attempt.save(update_fields=["given", "given_text", "answered_at"])
        if not sitting.is_exam and (question.form != "words" or not answer):
            _mark(attempt, correct=question.is_right(answer))
            _finish_if_done(sitting)
    return True


def mark_own(attempt: Attempt, *, correct: bool) -> None:
    """The learner's verdict on a ruling in their own words."""
    with _one_at_a_time(attempt.sitting.visitor_id):
        attempt.refresh_from_db(fields=["answered_at", "correct"])
        if attempt.answered_at and attempt.correct is None and not attempt.sitting.is_exam:
            _mark(attempt, correct=correct)
            _finish_if_done(attempt.sitting)


def finish(sitting: Sitting) -> None:
    """Hand in an exam, where a question left blank is wrong. Any other sitting just ends where it has got to."""
    with _one_at_a_time(sitting.visitor_id):
        if not Sitting.objects.filter(pk=sitting.pk, finished_at=None).update(finished_at=timezone.now()):
            return
        unmarked = sitting.attempts.filter(correct=None)
        if not sitting.is_exam:
            unmarked.delete()
            return
        unmarked.filter(answered_at=None).update(correct=False)
        for attempt in unmarked.select_related("question"):
            _mark(attempt, correct=question_for(attempt).question.is_right(attempt.answer))


def _mark(attempt: Attempt, *, correct: bool) -> None:
    traps = [] if correct else question_for(attempt).question.traps_for(attempt.answer)
    attempt.correct, attempt.misconception = correct, traps[0].misconception if traps else ""
    attempt.save(update_fields=["correct", "misconception"])
    if attempt.skill:
        schedule.record(attempt.sitting.visitor_id, attempt.skill, correct=correct, when=timezone.now())


def _finish_if_done(sitting: Sitting) -> None:
    if not sitting.attempts.filter(correct=None).exists():
        Sitting.objects.filter(pk=sitting.pk).update(finished_at=timezone.now())
