"""Who may read and who may change a lesson or a course."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from lessons.library.models import PUBLISHED, Chapter, Course, Lesson, LessonQuerySet, Visibility


def is_editor(request: HttpRequest) -> bool:
    return request.user.has_perm("library.approve_lesson")


def owns(request: HttpRequest, thing: Lesson | Course) -> bool:
    return request.user.is_authenticated and thing.owner is not None and thing.owner.user_id == request.user.pk


def may_edit(request: HttpRequest, thing: Lesson | Course) -> bool:
    """Editors look after what is in the library or offered to it. Anything else is its authors' alone."""
    offered = thing.visibility == Visibility.PUBLIC if isinstance(thing, Lesson) else thing.approved
    if owns(request, thing) or ((offered or thing.owner_id is None) and is_editor(request)):
        return True
    is_member = request.user.is_authenticated
    return is_member and isinstance(thing, Lesson) and thing.coauthors.filter(user=request.user.pk).exists()


def published_lesson(slug: str) -> Lesson:
    return get_object_or_404(_lessons().published(), slug=slug)


def published_chapter(slug: str, number: int) -> QuerySet[Chapter]:
    """It or nothing, as a query that can be narrowed further."""
    return Chapter.objects.filter(lesson__slug=slug, lesson__visibility__in=PUBLISHED, number=number)


def readable_lesson(request: HttpRequest, slug: str) -> Lesson:
    """A published lesson, or a draft for those who may edit it. To anyone else a draft doesn't exist."""
    lesson = get_object_or_404(_lessons(), slug=slug)
    if lesson.visibility == Visibility.DRAFT and not may_edit(request, lesson):
        raise Http404
    return lesson


def _lessons() -> LessonQuerySet:
    """The long fields are left until something reads them, which no learner's page does."""
    return Lesson.objects.select_related("course", "owner__user").defer("draft", "search_text")
