"""Who may read and who may change a lesson or a course."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from msgspec import json

from lessons.core.database import first_row
from lessons.library.documents import MOST_CHAPTERS
from lessons.library.models import PUBLISHED, Chapter, Course, Lesson, LessonQuerySet, Visibility

_CHAPTER = """
    SELECT chapter.id, chapter.board, chapter.content,
        EXISTS (SELECT 1 FROM library_answer WHERE chapter_id = chapter.id AND visitor_id = %s)
    FROM library_chapter chapter JOIN library_lesson lesson ON lesson.id = chapter.lesson_id
    WHERE lesson.slug = %s AND chapter.number = %s AND lesson.visibility IN (%s, %s)
"""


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


def published_chapter(slug: str, number: int, visitor: int | None = None) -> tuple[Chapter | None, bool]:
    """With it, whether this visitor has answered it. A step through its layers is the commonest request of all."""
    if number > MOST_CHAPTERS or not (row := first_row(_CHAPTER, visitor, slug, number, *map(str, PUBLISHED))):
        return None, False
    key, board, content, is_answered = row
    return Chapter(pk=key, number=number, board=json.decode(board), content=json.decode(content)), bool(is_answered)


def readable_lesson(request: HttpRequest, slug: str) -> Lesson:
    """A published lesson, or a draft for those who may edit it. To anyone else a draft doesn't exist."""
    lesson = get_object_or_404(_lessons(), slug=slug)
    if lesson.visibility == Visibility.DRAFT and not may_edit(request, lesson):
        raise Http404
    return lesson


def _lessons() -> LessonQuerySet:
    """The long fields are left until something reads them, which no learner's page does."""
    return Lesson.objects.select_related("course", "owner__user").defer("draft", "search_text")
