"""Playing the library's boards ahead of its learners. A board's first run has to read its cards, which is slow."""

from collections.abc import Callable

from django.db import connection

from lessons.library.checking import chapter_board
from lessons.library.models import Chapter, Lesson
from lessons.sandbox.runs import run_of
from lessons.sandbox.studies import Study

_MOST_CHAPTERS = 400  # Fewer than the runs that are kept.


def warm_library(give_way: Callable[[], None]) -> None:
    """For a thread of its own. It calls `give_way` before each board."""
    chapters = Chapter.objects.filter(lesson__in=Lesson.objects.listed()).order_by("pk")
    try:
        for chapter in chapters[:_MOST_CHAPTERS]:
            give_way()
            Study(run_of(chapter_board(chapter.text))).answer_about(chapter.text.subject)
    finally:
        connection.close()
