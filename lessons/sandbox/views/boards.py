"""Saved boards: the list of one's own, the stepper, and board files."""

from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from lessons.core import downloads
from lessons.core.methods import read_or_write
from lessons.core.visitors import known_visitor
from lessons.sandbox import saving
from lessons.sandbox.assumptions import as_assumed
from lessons.sandbox.forms import OpenForm
from lessons.sandbox.models import SavedBoard
from lessons.sandbox.stepper import Stepper, stepper_response, wants_stepper
from rulings.boards.board import BoardError
from rulings.boards.writing import board_to_yaml

_BOARDS_A_PAGE = 24


@require_safe
def boards(request: HttpRequest) -> HttpResponse:
    mine = SavedBoard.objects.filter(owner=known_visitor(request)).defer("data")
    page = Paginator(mine, _BOARDS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "sandbox/boards.html", {"page": page})


@require_safe
def board(request: HttpRequest, key: str) -> HttpResponse:
    saved = get_object_or_404(SavedBoard, key=key)
    stepper = Stepper(request, saved.board)
    if wants_stepper(request):
        return stepper_response(stepper)
    return render(request, "sandbox/board.html", {"saved": saved, "stepper": stepper})


@require_safe
def download(request: HttpRequest, key: str) -> HttpResponse:
    saved = get_object_or_404(SavedBoard, key=key)
    text = board_to_yaml(as_assumed(saved.board, request.GET))
    return downloads.download(text, f"{slugify(saved.title)[:60] or 'board'}.yaml")


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    saved = get_object_or_404(SavedBoard, key=key, owner=known_visitor(request))
    saved.delete()
    messages.success(request, f"Deleted “{saved.title}”.")
    return redirect("sandbox:boards")


@read_or_write
def open_file(request: HttpRequest) -> HttpResponse:
    """Make the visitor's own boards from a file or its text, and go on to `restate`, `report` or a `lesson`."""
    form = OpenForm(request.POST, request.FILES) if request.method == "POST" else OpenForm()
    if form.is_valid():
        try:
            saved = saving.create_each(request, form.boards)
        except BoardError as error:
            form.add_error(None, str(error))
        else:
            return _opened(request, saved)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "sandbox/open.html", {"form": form}, status=status)


def _opened(request: HttpRequest, saved: list[SavedBoard]) -> HttpResponse:
    if len(saved) > 1:
        messages.success(request, f"Opened {len(saved)} boards.")
        return redirect("sandbox:boards")
    if "report" in request.POST:
        return redirect("quiz:report_board", saved[0].key)
    if "lesson" in request.POST:
        return redirect("authoring:from_board", saved[0].key)
    if text := request.POST.get("restate"):
        return redirect(f"{reverse('sandbox:step', args=[saved[0].key])}?{urlencode({'effect': text})}")
    return redirect("sandbox:build", saved[0].key)
