"""A board that the editor lends to the builder remembers, in the session, the chapter to come back to."""

from django.http import HttpRequest

from lessons.library.models import Lesson
from lessons.sandbox import saving
from rulings.boards.board import Board

_SESSION_KEY = "borrowed boards"
_REMEMBERED = 20


def lend(request: HttpRequest, board: Board, lesson: Lesson, number: int) -> str:
    """Save a copy for the builder, and give its key. Chapter 0 is a new one at the end."""
    key = saving.create(request, board).key
    lent = list(request.session.get(_SESSION_KEY, {}).items())[-_REMEMBERED:]
    request.session[_SESSION_KEY] = dict(lent) | {key: [lesson.slug, number]}
    return key


def lender(request: HttpRequest, key: str) -> tuple[Lesson | None, int]:
    """The lesson and the chapter's number that a board is for."""
    slug, number = request.session.get(_SESSION_KEY, {}).get(key, ("", 0))
    return Lesson.objects.in_brief().filter(slug=slug).first() if slug else None, number
