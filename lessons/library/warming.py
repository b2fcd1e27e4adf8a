"""Preparing the library's boards ahead of its learners: the first run of one reads its cards, which is slow."""

from collections.abc import Callable

from django.db import connection
from django.http import HttpRequest, QueryDict
from django.urls import reverse

from lessons.library.chapters import chapter_stepper
from lessons.library.documents import ChapterText
from lessons.library.mistakes import misconception_behind
from lessons.library.models import Chapter, Lesson
from lessons.sandbox.stepper import Stepper, shared_stepper_html

_MOST_CHAPTERS = 400  # Fewer than the runs that are kept.


def warm_library(give_way: Callable[[], None]) -> None:
    """Plays every board, then draws every step. For a thread of its own: it calls `give_way` before each."""
    listed = Chapter.objects.filter(lesson__in=Lesson.objects.listed()).select_related("lesson").order_by("pk")
    try:
        steps = []
        for chapter in listed[:_MOST_CHAPTERS]:
            give_way()
            misconception_behind(chapter.text, "?")  # What each would lead to is worked out once, for any answer.
            url = reverse("library:chapter", args=[chapter.lesson.slug, chapter.number])
            if not (first := _stepper(chapter.text, url)).answer.cautions:  # Those with one are drawn for each reader.
                shared_stepper_html(first)
                steps += [(chapter.text, first.url(step=stop.key)) for stop in first.walk.stops]
        for text, url in steps:
            give_way()
            shared_stepper_html(_stepper(text, url))
    finally:
        connection.close()


def _stepper(text: ChapterText, url: str) -> Stepper:
    path, _, query = url.partition("?")
    request = HttpRequest()
    request.GET = QueryDict(query)
    return chapter_stepper(request, text, path)
