"""How far a learner has come."""

from collections.abc import Iterable

from msgspec import Struct

from lessons.core.models import Visitor
from lessons.library.models import Answer, Course, Lesson, Level


class LessonProgress(Struct, frozen=True):
    lesson: Lesson
    done: int = 0
    right: int = 0

    @property
    def finished(self) -> bool:
        return 0 < self.lesson.chapter_count <= self.done


class CourseProgress(Struct, frozen=True):
    course: Course
    lessons: list[LessonProgress]

    @property
    def finished(self) -> int:
        return sum(row.finished for row in self.lessons)

    @property
    def started(self) -> bool:
        return any(row.done for row in self.lessons)

    @property
    def next_lesson(self) -> Lesson | None:
        return next((row.lesson for row in self.lessons if not row.finished), None)

    @property
    def levels(self) -> str:
        found = {row.lesson.level for row in self.lessons}
        levels = [level for level in Level.values if level in found]
        return " to ".join(dict.fromkeys([*levels[:1], *levels[-1:]]))


def with_progress(lessons: Iterable[Lesson], visitor: Visitor | None) -> list[LessonProgress]:
    if visitor is None:
        return [LessonProgress(lesson) for lesson in lessons]
    counts = Answer.objects.filter(visitor=visitor).progress()
    return [LessonProgress(lesson, *counts.get((visitor.pk, lesson.pk), (0, 0))) for lesson in lessons]


def library_courses(visitor: Visitor | None) -> list[CourseProgress]:
    """The public library's courses, in order."""
    courses: dict[Course, list[LessonProgress]] = {}
    for row in with_progress(Lesson.objects.listed().filter(course__approved=True).in_brief(), visitor):
        if row.lesson.course:
            courses.setdefault(row.lesson.course, []).append(row)
    return [CourseProgress(course, rows) for course, rows in courses.items()]


def lesson_to_resume(courses: list[CourseProgress], visitor: Visitor | None) -> Lesson | None:
    """The first unfinished lesson from the one last worked on."""
    if visitor is None:
        return None
    latest = visitor.lesson_answers.order_by("answered_at", "pk").values_list("chapter__lesson", flat=True).last()
    rows = [row for course in courses for row in course.lessons]
    start = next((place for place, row in enumerate(rows) if row.lesson.pk == latest), len(rows))
    return next((row.lesson for row in rows[start:] if not row.finished), None)
