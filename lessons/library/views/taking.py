"""Taking a lesson: the question, the answer, and then the reveal."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from lessons.core.throttle import throttle
from lessons.core.visitors import visitor_for, visitor_id
from lessons.library.access import may_edit, published_chapter, published_lesson, readable_lesson
from lessons.library.chapters import ChapterPage, chapter_stepper
from lessons.library.checking import is_right
from lessons.library.documents import LONGEST_LINE
from lessons.library.models import Answer, Lesson, Visibility
from lessons.library.neighbors import neighbors_of
from lessons.library.returning import class_url_for
from lessons.sandbox import saving
from lessons.sandbox.stepper import shared_stepper_html, wants_stepper
from rulings.boards import values

_ANSWERS_AN_HOUR = 2000


@require_safe
def chapter(request: HttpRequest, slug: str, number: int | None = None) -> HttpResponse:
    """Without a number, the first chapter that the learner hasn't done."""
    if number and wants_stepper(request):
        found, is_answered = published_chapter(slug, number, visitor_id(request))
        if found and is_answered:
            return HttpResponse(shared_stepper_html(chapter_stepper(request, found.text, request.path)))
    lesson = readable_lesson(request, slug)
    if lesson.visibility == Visibility.DRAFT:
        return redirect("authoring:preview", slug, number or 1)
    answers = Answer.objects.filter(visitor=visitor_id(request), chapter__lesson=lesson)
    first_answers = dict(answers.values_list("chapter__number", "given"))
    if number is None:
        number = next((n for n in range(1, lesson.chapter_count + 1) if n not in first_answers), 1)
    given = None
    if number in first_answers and "again" not in request.GET:
        given = request.GET.get("answer", first_answers[number])
    page = _page(lesson, number, given)
    context = {
        "lesson": lesson,
        "page": page,
        "stepper_html": page.revealed and shared_stepper_html(page.stepper(request)),
        "done": first_answers,
        "neighbors": neighbors_of(lesson),
        "class_url": class_url_for(request, lesson),
        "may_edit": may_edit(request, lesson),
    }
    return render(request, "library/lesson.html", context)


@require_POST
def answer(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """Only the first answer counts, however many tabs or tries there are."""
    found, _ = published_chapter(slug, number)
    if found is None:
        raise Http404
    given = "" if "show" in request.POST else values.text(request.POST.get("answer", "")[:LONGEST_LINE])
    throttle(request, "answer lesson", limit=_ANSWERS_AN_HOUR)
    first, _ = Answer.objects.get_or_create(
        visitor=visitor_for(request), chapter=found, defaults={"given": given, "correct": is_right(found.text, given)}
    )
    query = request.GET.dict() | ({} if first.given == given else {"answer": given})
    return HttpResponseRedirect(reverse("library:chapter", args=[slug, number], query=query, fragment="verdict"))


@require_POST
def variation(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """A copy of the chapter's board: to change in the builder, or to show staff with a report."""
    board = _page(published_lesson(slug), number, None).own_board()
    if "report" in request.POST:
        return redirect("quiz:report_board", saving.create(request, board).key)
    return saving.open_copy(request, board)


def _page(lesson: Lesson, number: int, given: str | None) -> ChapterPage:
    text = lesson.published_text()
    return ChapterPage(text, number, lambda n: reverse("library:chapter", args=[lesson.slug, n]), given)
