"""A sitting's pages: each question, its feedback, and the result."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from lessons.core.methods import posted, read_or_write
from lessons.core.visitors import known_visitor
from lessons.quiz import plans, sittings
from lessons.quiz.feedback import Feedback
from lessons.quiz.forms import AnswerSheet
from lessons.quiz.mastery import commonest
from lessons.quiz.models import PASS_PERCENT, Attempt, Sitting, StoredQuestion
from lessons.quiz.storing import stored_board
from lessons.quiz.views.starting import starter
from lessons.sandbox.stepper import stepper_response, wants_stepper
from rulings.teaching.questions.skills import SKILLS


def _own_sitting(request: HttpRequest, key: str) -> Sitting:
    return get_object_or_404(Sitting, key=key, visitor=known_visitor(request))


@require_safe
def sitting(request: HttpRequest, key: str) -> HttpResponse:
    """Where to carry on, or the result."""
    found = _own_sitting(request, key)
    if found.finished_at is None:
        waiting = found.attempts.filter(answered_at=None) if found.is_exam else found.attempts.filter(correct=None)
        return redirect(waiting.first() or reverse("quiz:finish", args=[key]))
    attempts = list(found.attempts.select_related("question").defer("question__data"))
    context = {
        "sitting": found,
        "attempts": attempts,
        "right": sum(bool(it.correct) for it in attempts),
        "pass_percent": PASS_PERCENT,
        "again": plans.drill_of(found.slot),
        "has_mistakes": any(it.answered_at and not it.correct for it in attempts),
        "groups": _by_group(attempts),
        "tallies": commonest(it.misconception for it in attempts),
    }
    return render(request, "quiz/result.html", context)


def _by_group(attempts: list[Attempt]) -> list[tuple[str, int, int]]:
    """Each group of skills that was asked about, with the number right and the number asked."""
    marks: dict[str, list[bool]] = {skill.group: [] for skill in SKILLS.values()}
    for each in attempts:
        if each.tested_skill:
            marks[each.tested_skill.group].append(bool(each.correct))
    return [(group, sum(own), len(own)) for group, own in marks.items() if own]


@read_or_write
def attempt(request: HttpRequest, key: str, number: int) -> HttpResponse:
    found = get_object_or_404(_own_sitting(request, key).attempts, number=number)
    if request.method == "POST":
        return _answer(request, found)
    if found.sitting.withholds_feedback or not (found.answered_at or found.sitting.finished_at):
        stored = sittings.question_for(found)
        return _asking(request, stored, AnswerSheet(stored.question, saved=found.answer), found)
    feedback = Feedback(request, found)
    if wants_stepper(request):
        return stepper_response(feedback.stepper)
    return render(request, "quiz/feedback.html", {"feedback": feedback, **_whereabouts(found)})


def _answer(request: HttpRequest, found: Attempt) -> HttpResponse:
    if "mark" in request.POST:
        sittings.mark_own(found, correct=request.POST["mark"] == "right")
        return redirect(found)
    stored = sittings.question_for(found)
    sheet = AnswerSheet(stored.question, request.POST)
    if sheet.error:
        return _asking(request, stored, sheet, found)
    if not sittings.give(found, sheet.answer) and sheet.answer != found.answer:
        messages.info(request, "This question had already been answered or handed in, and that result stands.")
    if not found.sitting.withholds_feedback:
        return redirect(found)
    following = found.sitting.attempts.filter(number__gt=found.number).first()
    return redirect(following or reverse("quiz:finish", args=[found.sitting.key]))


def _asking(request: HttpRequest, stored: StoredQuestion, sheet: AnswerSheet, found: Attempt | None) -> HttpResponse:
    context = {"stored": stored, "question": stored.question, "board": stored_board(stored), "sheet": sheet}
    context |= _whereabouts(found) if found else {}
    return render(request, "quiz/question.html", context, status=422 if sheet.error else 200)


def _whereabouts(found: Attempt) -> dict[str, object]:
    attempts = list(found.sitting.attempts.all())
    following = next((it for it in attempts if it.number > found.number), None)
    return {"sitting": found.sitting, "attempt": found, "attempts": attempts, "following": following}


@read_or_write
def finish(request: HttpRequest, key: str) -> HttpResponse:
    found = _own_sitting(request, key)
    if request.method == "POST" and found.may_end_early:
        sittings.finish(found)
    if request.method == "POST" or not found.withholds_feedback:
        return redirect(found)
    attempts = list(found.attempts.all())
    blank = [it for it in attempts if not it.answered_at]
    return render(request, "quiz/hand_in.html", {"sitting": found, "attempts": attempts, "blank": blank})


@read_or_write
def question(request: HttpRequest, key: str) -> HttpResponse:
    """A question's lasting link, for anyone to try."""
    stored = get_object_or_404(StoredQuestion, key=key)
    sheet = AnswerSheet(stored.question, posted(request))
    if request.method != "POST" or sheet.error:
        return _asking(request, stored, sheet, None)
    begun = sittings.begin(starter(request), plans.linked(stored))
    found = get_object_or_404(Attempt, sitting=begun)
    return _answer(request, found)
