"""Lessons into files and out of them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from django.db import transaction
from msgspec.structs import replace

from lessons.authoring import drafts
from lessons.authoring.review import review
from lessons.authoring.slugs import unguessable, without_secret
from lessons.core.models import Visitor
from lessons.library.documents import CourseText, LessonText
from lessons.library.files import Contents, write_file
from lessons.library.loading import store_course, store_lesson
from lessons.library.models import Course, Lesson, Visibility


def shared_lesson(lesson: Lesson, *, draft: bool) -> LessonText:
    """A lesson as a person downloads it. An unfinished one says that it is a draft, so that it can come back."""
    text = lesson.draft_text() if draft else lesson.published_text()
    unfinished = draft and review(text).is_blocked
    return replace(text, slug=without_secret(lesson.slug), visibility="draft" if unfinished else "public")


def shared_course(course: Course, *, with_drafts: bool = False) -> CourseText:
    """What learners can open; or, `with_drafts`, the latest draft of each of the owner's lessons as well."""
    rows = course.open_lessons() | course.lessons.filter(owner=course.owner) if with_drafts else course.open_lessons()
    seen: Counter[str] = Counter()
    distinct = []
    for row in rows.prefetch_related("chapters"):
        lesson = shared_lesson(row, draft=with_drafts and row.owner_id == course.owner_id)
        seen[lesson.slug] += 1
        distinct.append(replace(lesson, slug=f"{lesson.slug}_{seen[lesson.slug]}") if seen[lesson.slug] > 1 else lesson)
    return CourseText(without_secret(course.slug), course.title, course.summary, course.order, tuple(distinct))


@transaction.atomic
def import_as_drafts(contents: Contents, owner: Visitor) -> list[Course | Lesson]:
    """A person's import makes new drafts of their own, and touches nothing that is already here."""
    made: list[Course | Lesson] = []
    for text in contents.courses:
        course = Course.objects.create(
            slug=unguessable(text.slug, "course"),
            title=text.title,
            summary=text.summary,
            order=text.order,
            owner=owner,
            edited=True,
        )
        made.append(course)
        for lesson in text.lessons:
            drafts.create(owner, lesson, "Imported", course)
    return made + [drafts.create(owner, lesson, "Imported") for lesson in contents.lessons]


def site_files() -> Iterator[tuple[str, str]]:
    """The name and text of a file for each course, and for each lesson that is in no course."""
    for course in Course.objects.prefetch_related("lessons__chapters"):
        lessons = tuple(map(_as_it_stands, course.lessons.all()))
        text = CourseText(course.slug, course.title, course.summary, course.order, lessons)
        yield f"{course.order}-{course.slug}.yaml", write_file(text)
    for lesson in Lesson.objects.filter(course=None).prefetch_related("chapters"):
        yield f"lesson-{lesson.slug}.yaml", write_file(_as_it_stands(lesson))


@transaction.atomic
def import_into_library(files: Iterable[Contents]) -> Counter[str]:
    """An operator's import replaces whatever has the same slug. It counts the lessons by what came of them."""
    counts: Counter[str] = Counter()
    for contents in files:
        for text in contents.courses:
            course = store_course(text, overwrite=True)
            counts.update(store_lesson(one, course, n, overwrite=True) for n, one in enumerate(text.lessons, 1))
        counts.update(store_lesson(one, None, 0, overwrite=True) for one in contents.lessons)
    return counts


def _as_it_stands(lesson: Lesson) -> LessonText:
    if lesson.visibility == Visibility.DRAFT:
        return replace(lesson.draft_text(), slug=lesson.slug, visibility="draft")
    return replace(lesson.published_text(), visibility="public" if lesson.is_listed else "unlisted")
