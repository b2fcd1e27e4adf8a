"""Fetching what a route is about, for someone who is allowed it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from lessons.core.models import Visitor
from lessons.core.throttle import throttle
from lessons.core.visitors import visitor_for
from lessons.library.access import may_edit, readable_lesson
from lessons.library.documents import LessonText
from lessons.library.models import Course, Lesson, Visibility


def editable_lesson(request: HttpRequest, slug: str) -> Lesson:
    lesson = readable_lesson(request, slug)
    if not may_edit(request, lesson):
        raise PermissionDenied("Only its author can change this lesson. “Copy and adapt” gives you one of your own.")
    return lesson


def editable_course(request: HttpRequest, slug: str) -> Course:
    course = get_object_or_404(Course.objects.select_related("owner"), slug=slug)
    if not may_edit(request, course):
        raise PermissionDenied("Only its author can change this course.")
    return course


def shown_text(lesson: Lesson) -> LessonText:
    """What learners see; of a draft, what they would."""
    return lesson.draft_text() if lesson.visibility == Visibility.DRAFT else lesson.published_text()


def creator(request: HttpRequest) -> Visitor:
    """The person, with one more new lesson, course or import counted against them."""
    throttle(request, "new lesson", limit=120)
    return visitor_for(request)


def reviser(request: HttpRequest) -> Visitor:
    """The person, with one more save counted against them. Typing saves about once a second."""
    throttle(request, "save lesson", limit=5000)
    return visitor_for(request)
