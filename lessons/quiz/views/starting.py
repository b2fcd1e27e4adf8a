"""The practice page, starting a round, and progress."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from lessons.core.capacity import check_room
from lessons.core.models import Visitor
from lessons.core.throttle import throttle
from lessons.core.visitors import known_visitor, visitor_for
from lessons.library.access import published_lesson
from lessons.quiz import plans, sittings
from lessons.quiz.forms import LEVEL_CHOICES, StartForm
from lessons.quiz.mastery import RECENT, commonest, masteries
from lessons.quiz.models import PASS_PERCENT, Attempt, Mode, Sitting
from lessons.quiz.schedule import todays_skills

_ROUNDS_AN_HOUR = 120
_LISTED = 8
_UNFINISHED = 6


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    visitor = known_visitor(request)
    known = masteries(visitor)
    due = {key: it.due_at for key, it in known.items() if it.due_at}
    waiting, new = todays_skills(due)
    own = Sitting.objects.filter(visitor=visitor).with_scores().order_by("-pk")
    context = {
        "masteries": list(known.values()),
        "waiting": waiting,
        "new": new,
        "next_due": min(due.values(), default=None),
        "review": own.filter(slot=plans.review_slot()).first(),
        "unfinished": own.filter(finished_at=None).exclude(mode__in=(Mode.REVIEW, Mode.LINK))[:_UNFINISHED],
        "mistakes": Attempt.objects.mistakes_of(visitor).values("question").distinct().count() if visitor else 0,
        "exams": plans.EXAMS,
        "exam_length": plans.EXAM_LENGTH,
        "pass_percent": PASS_PERCENT,
        "levels": LEVEL_CHOICES,
    }
    return render(request, "quiz/home.html", context)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    form = StartForm(request.POST)
    if not form.is_valid():
        raise BadRequest(f"There is no such {' or '.join(form.errors)} to practice.")
    visitor = starter(request)
    sitting = sittings.begin(visitor, _plan(visitor, **form.cleaned_data))
    if sitting is None:
        messages.info(request, "There is nothing to ask there just now. Try a drill instead.")
    return redirect(sitting or "quiz:home")


def starter(request: HttpRequest) -> Visitor:
    """The person, with one more round counted against them."""
    check_room(request)
    throttle(request, "start practice", limit=_ROUNDS_AN_HOUR)
    return visitor_for(request)


def _plan(visitor: Visitor, mode: str, skill: str, level: str, exam: str, lesson: str) -> plans.Plan:
    match mode:
        case Mode.REVIEW:
            return plans.review(visitor)
        case Mode.REDO:
            return plans.redo(visitor)
        case Mode.EXAM:
            return plans.exam(exam or "everything")
        case Mode.LESSONS:
            return plans.from_lessons(published_lesson(lesson) if lesson else None)
    return plans.drill(visitor, skill, level)


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    visitor = known_visitor(request)
    marked = Attempt.objects.marked().filter(sitting__visitor=visitor)
    tallies = commonest(marked.exclude(misconception="").values_list("misconception", flat=True))
    known = list(masteries(visitor).values())
    finished = Sitting.objects.filter(visitor=visitor, finished_at__isnull=False).with_scores().order_by("-pk")
    context = {
        "totals": marked.aggregate(answered=Count("pk"), right=Count("pk", filter=Q(correct=True))),
        "masteries": known,
        "mastered": sum(it.standing == "Mastered" for it in known),
        "recent": RECENT,
        "tallies": tallies,
        "exams": finished.filter(mode=Mode.EXAM)[:_LISTED],
        "rounds": finished.exclude(mode=Mode.EXAM).exclude(attempts=None)[:_LISTED],
    }
    return render(request, "quiz/progress.html", context)
