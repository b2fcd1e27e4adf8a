"""A lesson on a projector and on paper."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from lessons.authoring.transfer import shared_course
from lessons.authoring.views.guards import shown_text
from lessons.library.access import readable_lesson
from lessons.library.chapters import ChapterPage, pages_of
from lessons.library.models import Course
from lessons.library.neighbors import neighbors_of
from lessons.sandbox.stepper import stepper_response, wants_stepper


@require_safe
def present(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """A chapter is three kinds of slide: its question, each step of the stepper, and its answer."""
    lesson = readable_lesson(request, slug)
    page = ChapterPage(shown_text(lesson), number, lambda n: reverse("authoring:present", args=[slug, n]))
    slide = "answer" if "answer" in request.GET else "steps" if "step" in request.GET else "question"
    stepper = page.stepper(request, presenting=True)
    if wants_stepper(request):
        return stepper_response(stepper)
    context = {"lesson": lesson, "page": page, "slide": slide, "stepper": stepper, "neighbors": neighbors_of(lesson)}
    return render(request, "authoring/present.html", context)


@require_safe
def lesson_handout(request: HttpRequest, slug: str, key: bool = False) -> HttpResponse:
    lesson = readable_lesson(request, slug)
    text = shown_text(lesson)
    context = {
        "subject": lesson,
        "title": text.title,
        "lessons": [(text, pages_of(text))],
        "key": key,
        "other_url": reverse("authoring:handout" if key else "authoring:key", args=[slug]),
    }
    return render(request, "authoring/handout.html", context)


@require_safe
def course_handout(request: HttpRequest, slug: str, key: bool = False) -> HttpResponse:
    course = get_object_or_404(Course, slug=slug)
    context = {
        "subject": course,
        "title": course.title,
        "lessons": [(text, pages_of(text)) for text in shared_course(course).lessons],
        "key": key,
        "other_url": reverse("authoring:course_handout" if key else "authoring:course_key", args=[slug]),
    }
    return render(request, "authoring/handout.html", context)
