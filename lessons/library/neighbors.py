"""A lesson's place in its course, and the lessons before and after it."""

from django.db.models import Q
from msgspec import Struct

from lessons.library.models import Course, Lesson, LessonQuerySet


class Neighbor(Struct, frozen=True):
    slug: str
    title: str  # The next course's, if the lesson is its first.


class Neighbors(Struct, frozen=True):
    place: int
    course_length: int
    previous: Neighbor | None
    next: Neighbor | None

    @property
    def ends_course(self) -> bool:
        return self.place == self.course_length


def neighbors_of(lesson: Lesson) -> Neighbors | None:
    """In the library, one course leads on to the next, and nothing leads to what is unapproved."""
    course = lesson.course
    if course is None or (lesson.is_listed and not course.approved):
        return None
    row = [Neighbor(*fields) for fields in course.open_lessons().values_list("slug", "title")]
    index = next((index for index, other in enumerate(row) if other.slug == lesson.slug), None)
    if index is None:
        return None
    previous = row[index - 1] if index else _before(course)
    following = row[index + 1] if index + 1 < len(row) else _after(course)
    return Neighbors(index + 1, len(row), previous, following)


def _before(course: Course) -> Neighbor | None:
    earlier = Q(course__order__lt=course.order) | Q(course__order=course.order, course__lt=course.pk)
    found = _library(course).filter(earlier).values_list("slug", "title").last()
    return Neighbor(*found) if found else None


def _after(course: Course) -> Neighbor | None:
    later = Q(course__order__gt=course.order) | Q(course__order=course.order, course__gt=course.pk)
    found = _library(course).filter(later).values_list("slug", "course__title").first()
    return Neighbor(*found) if found else None


def _library(course: Course) -> LessonQuerySet:
    """The lessons that a course may lead to."""
    lessons = Lesson.objects.listed().filter(course__approved=True).in_brief()
    return lessons if course.approved else lessons.none()
