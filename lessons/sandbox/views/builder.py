"""The builder. Every view answers with the whole desk, and whichever sheet is open on it."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from lessons.core.methods import read_or_write
from lessons.sandbox import editing, saving
from lessons.sandbox.assumptions import as_assumed
from lessons.sandbox.desk import Desk
from lessons.sandbox.drafts import Draft, draft_for
from lessons.sandbox.forms import CardForm, SettingsForm
from lessons.sandbox.search import CardSearch
from lessons.sandbox.step_form import StepForm
from rulings.boards.board import Board, BoardError

_STALE = "This board has changed since you last saw it, perhaps in another tab. Here it is as it stands; try again."
_GONE = "What that link names isn’t there any more. Here is the board as it stands."


@require_safe
def build(request: HttpRequest, key: str) -> HttpResponse:
    desk = Desk(request, key)
    search = CardSearch(desk, request.GET.get("card", ""))
    if request.headers.get("HX-Target") == "results":
        return render(request, "sandbox/builder/results.html", {"desk": desk, "search": search})
    return _page(desk, "offers" if desk.on else "", search=search)


@read_or_write
def step(request: HttpRequest, key: str) -> HttpResponse:
    """Add or edit a step. A tap on a card or an offer is enough, unless there is something to ask."""
    desk = Desk(request, key)
    draft = draft_for(desk, request.GET)
    if draft is None:
        return _page(desk, problem=_GONE, status=HTTPStatus.CONFLICT)
    intent = request.POST.get("intent", "")
    form = StepForm(draft, request.POST if intent in ("save", "insist", "refresh") else None, check=intent != "refresh")

    def again(problem: str = "", status: int = HTTPStatus.OK) -> HttpResponse:
        return _page(desk, "step", status, form=form, draft=draft, problem=problem, action=request.get_full_path())

    if intent not in ("save", "insist", "tap") or (intent == "tap" and form.needs_answers) or form.has_new_questions:
        return again()
    if not form.is_ready(even_if_refused=intent == "insist"):
        return again(status=HTTPStatus.UNPROCESSABLE_ENTITY)
    return _save(desk, draft.board_with(form.step), again, **_after(draft))


@require_POST
def timeline(request: HttpRequest, key: str) -> HttpResponse:
    """Move or remove the chosen step, or set an assumption."""
    desk = Desk(request, key)
    board, count, action = desk.board, desk.study.count, request.POST.get("action")
    if action == "earlier" and count > 1:
        return _save(desk, editing.swapped(board, count - 2), at=count - 1)
    if action == "later" and 0 < count < len(board.steps):
        return _save(desk, editing.swapped(board, count - 1), at=count + 1)
    if action == "remove" and count:
        return _save(desk, editing.spliced(board, count - 1, count), at=None)
    if (assumed := as_assumed(board, request.POST)) is not board:
        return _save(desk, assumed, at=None)
    return redirect(desk.url())


@require_POST
def history(request: HttpRequest, key: str) -> HttpResponse:
    desk = Desk(request, key)
    try:
        if desk.is_stale:
            raise saving.StaleError
        if desk.saved and desk.is_mine:
            saving.travel(desk.saved, 1 if request.POST.get("action") == "redo" else -1)
    except saving.StaleError:
        return _page(desk, problem=_STALE, status=HTTPStatus.CONFLICT)
    return redirect(desk.url_as_saved(at=None))


@read_or_write
def settings(request: HttpRequest, key: str) -> HttpResponse:
    desk = Desk(request, key)
    form = SettingsForm(desk.board, request.POST or None)
    again = _again(desk, "settings", form)
    return _save(desk, form.changed(), again) if form.is_valid() else again("", _status(form.errors))


@read_or_write
def custom_card(request: HttpRequest, key: str) -> HttpResponse:
    desk = Desk(request, key)
    form = CardForm(request.POST or None, desk.board, request.GET.get("name", ""))
    again = _again(desk, "custom_card", form)
    if form.is_valid() and request.POST.get("intent") != "refresh":
        board = editing.with_card(desk.board, form.card)
        is_new = len(board.cards) > len(desk.board.cards)
        return _save(desk, board, again, **({"route": "step", "put": form.card.name} if is_new else {}))
    return again("", _status(form.errors))


def _after(draft: Draft) -> dict[str, Any]:
    """Stay just after the step; at the end of the timeline, that needs no saying."""
    return {"at": None if draft.end == len(draft.run.results) else draft.start + 1}


def _save(
    desk: Desk, board: Board, again: Callable[[str, int], HttpResponse] | None = None, **place: Any
) -> HttpResponse:
    try:
        if desk.is_stale:
            raise saving.StaleError
        desk.save(board)
    except saving.StaleError:
        problem, status = _STALE, HTTPStatus.CONFLICT
    except BoardError as error:
        problem, status = str(error), HTTPStatus.UNPROCESSABLE_ENTITY
    else:
        return redirect(desk.url_as_saved(**place))
    return again(problem, status) if again else _page(desk, status=status, problem=problem)


def _again(desk: Desk, sheet: str, form: object) -> Callable[[str, int], HttpResponse]:
    return lambda problem, status: _page(desk, sheet, status, form=form, problem=problem)


def _status(errors: object) -> int:
    return HTTPStatus.UNPROCESSABLE_ENTITY if errors else HTTPStatus.OK


def _page(desk: Desk, sheet: str = "", status: int = HTTPStatus.OK, **context: object) -> HttpResponse:
    is_swap = desk.request.headers.get("HX-Target") in ("builder", "step-fields")
    context |= {"desk": desk, "sheet": sheet and f"sandbox/builder/{sheet}.html"}
    response = render(desk.request, "sandbox/build.html" + "#builder" * is_swap, context, status=status)
    if desk.request.method == "POST":
        response["HX-Push-Url"] = "false"  # Some of these addresses can't be reloaded.
    return response
