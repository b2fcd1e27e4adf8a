"""What an instructor sees of a class's work."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from lessons.classroom.access import membership, taught_class
from lessons.classroom.gradebook import Gradebook, Result, Score
from lessons.classroom.models import Classroom
from lessons.classroom.spreadsheets import SHEETS, sheet_text
from lessons.classroom.views.learning import learner_page
from lessons.core.downloads import download
from lessons.core.visitors import known_visitor
from lessons.quiz.feedback import Feedback
from lessons.quiz.models import Attempt
from lessons.sandbox.stepper import stepper_response, wants_stepper

_ANSWERS_A_PAGE = 30
_FILTERS = ("learner", "skill", "misconception")


@require_safe
def classroom(request: HttpRequest, key: str) -> HttpResponse:
    """The instructor's overview, or a learner's own page."""
    taught = Classroom.objects.filter(key=key, instructor=known_visitor(request)).first()
    if taught is None:
        return learner_page(request, membership(request, key))
    book = Gradebook(taught)
    assignments = [
        {
            "assignment": assignment,
            "done": sum(it.finished_at is not None for it in standings),
            "score": Score(sum(it.score.right for it in standings), sum(it.score.total for it in standings)),
        }
        for assignment, standings in book.standings.items()
    ]
    return render(request, "classroom/overview.html", {"classroom": taught, "book": book, "assignments": assignments})


@require_safe
def assignment(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    taught = taught_class(request, key)
    found = get_object_or_404(taught.assignments, pk=pk)
    context = {"classroom": taught, "assignment": found, "standings": Gradebook(taught).standings.get(found, [])}
    return render(request, "classroom/assignment.html", context)


@require_safe
def wrong_answers(request: HttpRequest, key: str) -> HttpResponse:
    book = Gradebook(taught_class(request, key))
    wrong = [result for result in book.results if not result.correct]
    wanted = {name: request.GET.get(name, "") for name in _FILTERS}
    shown = [it for it in wrong if all(wanted[name] in ("", value) for name, value in _facets(it).items())]
    context = {
        "classroom": book.classroom,
        "book": book,
        "wanted": wanted,
        "misconceptions": sorted({it.misconception for it in wrong if it.misconception}, key=lambda it: it.title),
        "page": Paginator(shown, _ANSWERS_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "classroom/wrong_answers.html", context)


def _facets(result: Result) -> dict[str, str]:
    return {
        "learner": str(result.member.pk),
        "skill": result.skill.key if result.skill else "",
        "misconception": result.misconception.key if result.misconception else "",
    }


@require_safe
def answer(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    taught = taught_class(request, key)
    set_here = Attempt.objects.marked().filter(sitting__submission__assignment__classroom=taught)
    attempt = get_object_or_404(set_here.select_related("sitting", "question"), pk=pk)
    member = get_object_or_404(taught.members, visitor=attempt.sitting.visitor_id)
    feedback = Feedback(request, attempt)
    if wants_stepper(request):
        return stepper_response(feedback.stepper)
    return render(request, "classroom/answer.html", {"classroom": taught, "member": member, "feedback": feedback})


@require_safe
def export(request: HttpRequest, key: str, sheet: str) -> HttpResponse:
    taught = taught_class(request, key)
    if sheet not in SHEETS:
        raise Http404
    return download(sheet_text(sheet, Gradebook(taught)), f"{slugify(taught.name) or 'class'}-{sheet}.csv")
