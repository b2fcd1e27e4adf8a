"""Putting course files into the site's own library."""

import hashlib
from collections import Counter
from pathlib import Path

from django.db import transaction
from msgspec.structs import replace

from lessons.library.documents import CourseText, LessonText, plain
from lessons.library.files import read_file
from lessons.library.models import Course, Lesson, Visibility
from lessons.library.publishing import publish

COURSE_FOLDER = Path(__file__).parent / "courses"


def bundled_files() -> list[Path]:
    return sorted(COURSE_FOLDER.glob("*.yaml"))


@transaction.atomic
def load_bundled(files: list[Path] | None = None) -> Counter[str]:
    """Bring the library up to date with the files, and count the lessons "added", "updated" and "kept" as edited.

    A file that hasn't changed since it was last loaded isn't even parsed.
    """
    counts: Counter[str] = Counter()
    loaded = set(Course.objects.values_list("file_digest", flat=True))
    dropped = Lesson.objects.none()
    slugs = []
    for path in bundled_files() if files is None else files:
        content = path.read_bytes()
        digest = hashlib.sha256(content).hexdigest()
        if digest in loaded:
            continue
        [text] = read_file(content, path.name).courses
        course = store_course(text, overwrite=False)
        Course.objects.filter(pk=course.pk).update(file_digest=digest)
        for position, lesson in enumerate(text.lessons, 1):
            counts[store_lesson(lesson, course, position, overwrite=False)] += 1
            slugs.append(lesson.slug)
        dropped |= course.lessons.filter(edited=False)
    # A lesson that has left the files leaves the library, but links and assignments to it go on working.
    dropped.exclude(slug__in=slugs).update(visibility=Visibility.UNLISTED)
    return counts


def store_course(text: CourseText, *, overwrite: bool) -> Course:
    course = Course.objects.filter(slug=text.slug).first() or Course(slug=text.slug)
    if overwrite or not course.edited:
        own = (text.title, text.summary, text.order)
        course.edited |= overwrite and own != (course.title, course.summary, course.order)
        course.title, course.summary, course.order = own
        course.approved = course.approved if course.pk else any(one.visibility == "public" for one in text.lessons)
        course.save()
    return course


def store_lesson(text: LessonText, course: Course | None, position: int, *, overwrite: bool) -> str:
    """Store and publish one lesson under its own slug, and say what came of it."""
    lesson = Lesson.objects.filter(slug=text.slug).first() or Lesson(slug=text.slug)
    if lesson.edited and not overwrite:
        return "kept"
    if overwrite or lesson.pk is None or not (course and course.edited):
        lesson.course, lesson.position = course, position
    draft = plain(replace(text, visibility="public"))
    if lesson.pk and (lesson.draft, lesson.visibility) == (draft, text.visibility):
        Lesson.objects.filter(pk=lesson.pk).update(course=lesson.course, position=lesson.position)
        return "unchanged"
    outcome = "updated" if lesson.pk else "added"
    if lesson.pk:
        if overwrite:
            lesson.revisions.create(version=lesson.version, document=lesson.draft, note="Before an import")
        lesson.version += 1
    lesson.draft, lesson.edited = draft, overwrite
    lesson.visibility, lesson.approved = text.visibility, text.visibility == "public"
    if text.visibility == "draft":
        lesson.title = text.title
        lesson.save()
    else:
        publish(lesson, text)
    return outcome
