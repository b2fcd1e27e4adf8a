"""Changing a lesson's draft, with a history, and never over someone else's work."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from msgspec import json
from msgspec.structs import replace

from lessons.authoring.slugs import unguessable
from lessons.core.models import Visitor
from lessons.library.documents import LARGEST_LESSON, ChapterText, LessonText, plain
from lessons.library.models import Course, Lesson, Revision, Visibility
from lessons.library.publishing import publish

MOST_REVISIONS = 100
UNTITLED = "Untitled lesson"
_ONE_SITTING = timedelta(minutes=10)


class DraftError(Exception):
    """A change that a draft can't take. Its message is for the author."""


def next_position(course: Course | None) -> int:
    return (course.lessons.aggregate(last=Max("position"))["last"] or 0) + 1 if course else 0


@transaction.atomic
def create(owner: Visitor, text: LessonText, note: str, course: Course | None = None) -> Lesson:
    lesson = Lesson.objects.create(
        slug=unguessable(text.slug or text.title, "lesson"),
        title=text.title or UNTITLED,
        owner=owner,
        course=course,
        position=next_position(course),
        draft=_storable(replace(text, visibility="public")),
        edited=True,
    )
    lesson.revisions.create(version=lesson.version, document=lesson.draft, author=owner, note=note)
    return lesson


@contextmanager
def locked(lesson: Lesson) -> Iterator[LessonText]:
    """The draft as it is now, which nobody else can change until the block ends."""
    with transaction.atomic():
        lesson.refresh_from_db(from_queryset=Lesson.objects.select_for_update())
        yield lesson.draft_text()


def save(lesson: Lesson, text: LessonText, author: Visitor, *, note: str = "", sitting: str = "") -> None:
    """Call it inside `locked`. A few minutes' autosaves from one page share one revision."""
    if plain(text) == lesson.draft:
        return
    latest = lesson.revisions.first() or lesson.revisions.create(
        version=lesson.version, document=lesson.draft, note="As it came with the site"
    )
    lesson.draft, lesson.edited = _storable(text), True
    lesson.version += 1
    if lesson.visibility == Visibility.DRAFT:
        lesson.title = text.title or UNTITLED
    elif replace(text, slug=lesson.slug) == lesson.published_text():
        lesson.published_version = lesson.version
    lesson.save()
    continues = sitting and latest.sitting == sitting and not (note or latest.note)
    if not (continues and timezone.now() - latest.saved_at < _ONE_SITTING):
        latest = Revision(lesson=lesson, author=author, note=note, sitting=sitting)
    latest.version, latest.document = lesson.version, lesson.draft
    latest.save()
    Revision.objects.filter(pk__in=list(lesson.revisions.values_list("pk", flat=True)[MOST_REVISIONS:])).delete()


def last_saved_by(lesson: Lesson, sitting: str) -> bool:
    """Whether the draft's latest change came from this very page, so that the page can't be behind."""
    latest = lesson.revisions.defer("document").first()
    return bool(sitting) and latest is not None and (latest.sitting, latest.version) == (sitting, lesson.version)


def with_chapter(text: LessonText, number: int, *chapters: ChapterText) -> LessonText:
    """The lesson with these in the place of chapter `number`: none to delete it, two to add one after it."""
    return replace(text, chapters=(*text.chapters[: number - 1], *chapters, *text.chapters[number:]))


def release(lesson: Lesson, visibility: str, author: Visitor, *, by_editor: bool) -> None:
    """Publish the draft. Call it inside `locked`. Approval is of what an editor has read, so a change ends it."""
    unchanged = lesson.is_listed and not lesson.has_unpublished_changes
    lesson.approved = visibility == Visibility.PUBLIC and (by_editor or unchanged)
    lesson.visibility, lesson.edited, lesson.editors_note = visibility, True, ""
    publish(lesson, lesson.draft_text())
    lesson.revisions.create(version=lesson.version, document=lesson.draft, author=author, note="Published")


def _storable(text: LessonText) -> dict[str, Any]:
    if len(json.encode(text)) > LARGEST_LESSON:
        raise DraftError(f"A lesson can hold at most {LARGEST_LESSON:,} characters, boards included. Split it in two.")
    return plain(text)
