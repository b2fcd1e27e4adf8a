"""Keeping boards: making one, changing it, and going back and forth through its changes."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.text import Truncator
from msgspec import json
from msgspec.structs import replace

from lessons.core.models import Visitor
from lessons.core.throttle import throttle
from lessons.core.visitors import visitor_for
from lessons.sandbox.assumptions import as_assumed
from lessons.sandbox.models import SavedBoard
from rulings.boards.board import Board, BoardError, Fault
from rulings.boards.limits import MOST_BYTES
from rulings.boards.reading import board_from_data
from rulings.boards.writing import board_to_data

UNDO_DEPTH = 50
_NEW_BOARDS_AN_HOUR = 200
_CHANGES_AN_HOUR = 2000
_NAMES_IN_A_TITLE = 3


class StaleError(Exception):
    """The board has changed since the page that asks for this change was drawn."""


def board_or_404(key: str, query: QueryDict | None = None) -> Board:
    """With a query, the board as the stepper shows it at that address."""
    return as_assumed(get_object_or_404(SavedBoard, key=key).board, query or {})


def open_copy(request: HttpRequest, board: Board) -> HttpResponse:
    """Give the visitor a copy of their own, without its answer key, and send them to the builder."""
    return redirect("sandbox:build", create(request, replace(board, expects={})).key)


def create(request: HttpRequest, *history: Board) -> SavedBoard:
    """Save the last of these boards as a new one; undo goes back through the others."""
    return store(admit(request, history, 1), *history)


def create_each(request: HttpRequest, boards: Sequence[Board]) -> list[SavedBoard]:
    """All of them or none."""
    owner = admit(request, boards, len(boards))
    with transaction.atomic():
        return [store(owner, board) for board in boards]


def admit(request: HttpRequest, boards: Sequence[Board], count: int) -> Visitor:
    """Whoever may store these as `count` new boards. Call it outside a transaction, whose rollback would refund it."""
    size = sum(len(json.encode(board_to_data(board))) for board in boards)
    throttle(request, "new board", limit=_NEW_BOARDS_AN_HOUR, count=count, size=size)
    return visitor_for(request)


def store(owner: Visitor, *history: Board) -> SavedBoard:
    """As `create`, for someone already admitted."""
    revisions = [_storable(board) for board in history]
    with transaction.atomic():
        saved = SavedBoard.objects.create(
            owner=owner, title=title_of(history[-1]), data=revisions[-1], position=len(history) - 1
        )
        for position, data in enumerate(revisions):
            saved.revisions.create(position=position, data=data)
    return saved


def change(request: HttpRequest, saved: SavedBoard, board: Board) -> None:
    data = _storable(board)
    throttle(request, "change board", limit=_CHANGES_AN_HOUR, size=len(json.encode(data)))
    with transaction.atomic():
        _move_to(saved, saved.position + 1, data, title_of(board))
        saved.revisions.exclude(position__range=(saved.position + 1 - UNDO_DEPTH, saved.position)).delete()
        saved.revisions.create(position=saved.position + 1, data=data)


def travel(saved: SavedBoard, by: int) -> None:
    """Undo (-1) or redo (1), if there is anything to."""
    if revision := saved.revisions.filter(position=saved.position + by).first():
        _move_to(saved, revision.position, revision.data, title_of(board_from_data(revision.data)))


def title_of(board: Board) -> str:
    """Its own title, or else the cards that it begins with."""
    cards = (step.value for step in board.steps if step.verb in ("put", "cast", "token"))
    return Truncator(board.title or title_from(cards) or "New board").chars(200)


def title_from(card_names: Iterable[str]) -> str:
    names = list(dict.fromkeys(name.partition(" // ")[0] for name in card_names))
    return " + ".join(names[:_NAMES_IN_A_TITLE]) + " + …" * (len(names) > _NAMES_IN_A_TITLE)


def _move_to(saved: SavedBoard, position: int, data: object, title: str) -> None:
    unchanged = SavedBoard.objects.filter(pk=saved.pk, version=saved.version)
    if not unchanged.update(
        data=data, title=title, position=position, version=F("version") + 1, updated_at=timezone.now()
    ):
        raise StaleError


def _storable(board: Board) -> object:
    """Whatever is stored must read back, so it passes the reader's limits first. Raises BoardError."""
    data = board_to_data(board_from_data(board_to_data(board)))
    if len(json.encode(data)) > MOST_BYTES:
        raise BoardError(
            [Fault(f"A board can hold at most {MOST_BYTES:,} characters.", suggestion="Remove something.")]
        )
    return data
