"""Taking a lesson: the question, the answer, and then the reveal."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from lessons.core.throttle import throttle
from lessons.core.visitors import known_visitor, visitor_for
from lessons.library.access import may_edit, published_lesson, readable_lesson
from lessons.library.chapters import ChapterPage
from lessons.library.documents import LONGEST_LINE
from lessons.library.models import Answer, Lesson, Visibility
from lessons.sandbox import saving
from lessons.sandbox.stepper import shared_stepper_response, wants_stepper
from rulings.boards import values


@require_safe
def chapter(request: HttpRequest, slug: str, number: int | None = None) -> HttpResponse:
    """Without a number, the first chapter that the learner hasn't done."""
    lesson = readable_lesson(request, slug)
    if lesson.visibility == Visibility.DRAFT:
        return redirect("authoring:preview", slug, number or 1)
    visitor = known_visitor(request)
    answers = Answer.objects.filter(visitor=visitor, chapter__lesson=lesson) if visitor else Answer.objects.none()
    first_answers = dict(answers.values_list("chapter__number", "given"))
    if number is None:
        number = next((n for n in range(1, lesson.chapter_count + 1) if n not in first_answers), 1)
    given = None
    if number in first_answers and "again" not in request.GET:
        given = request.GET.get("answer", first_answers[number])
    page = _page(lesson, number, given)
    stepper = page.stepper(request) if page.revealed else None
    if stepper and wants_stepper(request):
        return shared_stepper_response(stepper)
    context = {"lesson": lesson, "page": page, "stepper": stepper, "done": first_answers}
    return render(
        request, "library/lesson.html", context | _neighbors(lesson) | {"may_edit": may_edit(request, lesson)}
    )


@require_POST
def answer(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """Only the first answer counts, however many tabs or tries there are."""
    lesson = published_lesson(slug)
    given = "" if "show" in request.POST else values.text(request.POST.get("answer", "")[:LONGEST_LINE])
    page = _page(lesson, number, given)
    throttle(request, "answer lesson", limit=2000)
    first, _ = Answer.objects.get_or_create(
        visitor=visitor_for(request),
        chapter=get_object_or_404(lesson.chapters, number=number),
        defaults={"given": given, "correct": page.correct},
    )
    query = request.GET.dict() | ({} if first.given == given else {"answer": given})
    return redirect(f"{page.url}{'?' * bool(query)}{urlencode(query)}#verdict")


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


def _neighbors(lesson: Lesson) -> dict[str, object]:
    """The lessons before and after. In the library, one course leads on to the next."""
    course = lesson.course
    if course is None:
        return {}
    lessons = Lesson.objects.listed().filter(course__approved=True) if course.approved else course.open_lessons()
    row = list(lessons.in_brief().values("slug", "title", "course", "course__title"))
    place = next((place for place, other in enumerate(row) if other["slug"] == lesson.slug), None)
    if place is None or (lesson.is_listed and not course.approved):  # The library leads to nothing unapproved.
        return {}
    in_course = [other["slug"] for other in row if other["course"] == course.pk]
    return {
        "course": course,
        "place": in_course.index(lesson.slug) + 1,
        "course_length": len(in_course),
        "previous": row[place - 1] if place else None,
        "next": row[place + 1] if place + 1 < len(row) else None,
    }
