"""The home page, the courses and the search for lessons."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from lessons.catalog.source import site_cards
from lessons.core.visitors import known_visitor
from lessons.library.access import may_edit
from lessons.library.models import Course, Lesson
from lessons.library.progress import CourseProgress, lesson_to_resume, library_courses, with_progress
from lessons.library.search import SearchForm

_LESSONS_A_PAGE = 30


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "library/home.html", _library(request))


@require_safe
def courses(request: HttpRequest) -> HttpResponse:
    others = Lesson.objects.listed().exclude(course__approved=True).in_brief()[:_LESSONS_A_PAGE]
    context = _library(request) | {"others": with_progress(others, known_visitor(request))}
    return render(request, "library/courses.html", context)


@require_safe
def course(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(Course.objects.select_related("owner__user"), slug=slug)
    progress = CourseProgress(found, with_progress(found.open_lessons().in_brief(), known_visitor(request)))
    context = {"course": found, "progress": progress, "may_edit": may_edit(request, found)}
    return render(request, "library/course.html", context)


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET, site_cards())
    page = Paginator(form.lessons(), _LESSONS_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "rows": with_progress(page, known_visitor(request))}
    return render(request, "library/search.html", context)


def _library(request: HttpRequest) -> dict[str, object]:
    visitor = known_visitor(request)
    found = library_courses(visitor)
    return {
        "courses": found,
        "resume": lesson_to_resume(found, visitor),
        "lesson_count": sum(len(course.lessons) for course in found),
        "finished_count": sum(course.finished for course in found),
    }
