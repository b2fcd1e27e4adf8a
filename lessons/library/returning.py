"""Someone who is sent to a lesson by a class is shown the way back. The session remembers the latest."""

from django.http import HttpRequest

from lessons.library.models import Lesson

_SESSION_KEY = "assigned lesson"


def remember_class(request: HttpRequest, lesson: Lesson, class_url: str) -> None:
    request.session[_SESSION_KEY] = {lesson.slug: class_url}


def class_url_for(request: HttpRequest, lesson: Lesson) -> str:
    return str(request.session.get(_SESSION_KEY, {}).get(lesson.slug, ""))


def forget_class(request: HttpRequest) -> None:
    request.session.pop(_SESSION_KEY, None)
