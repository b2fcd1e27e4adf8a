"""The editor: a page for a lesson's details and one for each chapter, saved as they are typed."""

import secrets
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from msgspec.structs import replace

from lessons.authoring import assistance, autosave, chapters
from lessons.authoring.autosave import ConflictError
from lessons.authoring.changes import field_changes
from lessons.authoring.drafts import DraftError
from lessons.authoring.forms import ChapterForm, DetailsForm, Values
from lessons.authoring.lending import lend
from lessons.authoring.review import review_chapter
from lessons.authoring.views.guards import editable_lesson, reviser
from lessons.core.methods import read_or_write
from lessons.core.visitors import visitor_for
from lessons.library.access import owns
from lessons.library.checking import chapter_board
from lessons.library.models import Lesson
from lessons.sandbox import saving
from lessons.sandbox.models import SavedBoard
from lessons.sandbox.runs import run_of
from rulings.boards.board import Board
from rulings.teaching.timeline import step_sentences

_BOARDS_OFFERED = 20


@login_required
@never_cache
@read_or_write
def details(request: HttpRequest, slug: str) -> HttpResponse:
    lesson = editable_lesson(request, slug)
    form, conflict = DetailsForm(initial=DetailsForm.values_of(lesson.draft_text())), None
    if request.method == "POST":
        form = DetailsForm(request.POST)
        form.is_valid()
        try:
            autosave.save_details(lesson, form, request.POST, reviser(request))
        except ConflictError as error:
            conflict = error
        except DraftError as error:
            form.add_error(None, str(error))
        if not (conflict or form.errors or request.headers.get("HX-Request")):
            return redirect("authoring:details", slug)
    coauthors = lesson.coauthors.select_related("user")
    context = {"lesson": lesson, "owns": owns(request, lesson), "coauthors": coauthors, "here": "details"}
    return _page(request, "details", context, form, DetailsForm.values_of(lesson.draft_text()), conflict)


@login_required
@never_cache
@read_or_write
def chapter(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    lesson = editable_lesson(request, slug)
    form, conflict = None, None
    if request.method == "POST":
        form = ChapterForm(request.POST)
        form.is_valid()
        try:
            number = autosave.save_chapter(lesson, number, form, request.POST, reviser(request))
        except ConflictError as error:
            conflict = error
        except DraftError as error:
            form.add_error(None, str(error))
        if not (conflict or form.errors or request.headers.get("HX-Request")):
            return _then(request, lesson, number)
    texts = lesson.draft_text().chapters
    if form is None and not 1 <= number <= len(texts):
        raise Http404
    text = texts[min(max(number, 1), len(texts)) - 1]
    board, values = chapter_board(text), ChapterForm.values_of(text)
    form = form or ChapterForm(initial=values, steps=assistance.step_keys(board))
    subjects = assistance.subjects(board, text.subject)
    context = {
        "lesson": lesson,
        "here": number,
        "chapter": text,
        "board": board,
        "view": run_of(board).traced(),
        "events": step_sentences(run_of(board), spoilers=False),
        "review": review_chapter(number, text),
        "suggestions": assistance.wrong_options(board, text.question),
        "subjects": [subject for subject in subjects if not subject.is_spent],
        "spent": [subject for subject in subjects if subject.is_spent],
        "notes": assistance.note_rows(board, form),
    }
    return _page(request, "chapter", context, form, values, conflict)


@login_required
@read_or_write
def choose_board(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """Give a chapter another board. Chapter 0 is a new one at the end."""
    lesson = editable_lesson(request, slug)
    if request.method != "POST":
        boards = SavedBoard.objects.filter(owner=visitor_for(request)).defer("data")[:_BOARDS_OFFERED]
        context = {"lesson": lesson, "text": lesson.draft_text(), "number": number, "boards": boards}
        return render(request, "authoring/choose_board.html", context | {"here": number or "new"})
    if "build" in request.POST:
        return _to_builder(request, Board(), lesson, number)
    try:
        board = saving.board_or_404(request.POST.get("key", "").replace("\0", ""), request.GET)
        number = chapters.put_board(lesson, number, board, reviser(request))
    except DraftError as error:
        messages.error(request, str(error))
        return redirect("authoring:details", slug)
    return redirect("authoring:chapter", slug, number)


def _then(request: HttpRequest, lesson: Lesson, number: int) -> HttpResponse:
    """What the button that saved the page asks for next."""
    action = request.POST.get("then", "")
    if action == "build":
        board = chapter_board(lesson.draft_text().chapters[number - 1])
        return _to_builder(request, replace(board, expects={}), lesson, number)
    try:
        number = chapters.rearrange(lesson, number, action, visitor_for(request))
    except DraftError as error:
        messages.error(request, str(error))
    return redirect("authoring:chapter", lesson.slug, number)


def _to_builder(request: HttpRequest, board: Board, lesson: Lesson, number: int) -> HttpResponse:
    key = lend(request, board, lesson, number)
    messages.info(request, f"This board is for “{lesson.title}”. When it is ready, press “Back to the lesson”.")
    return redirect("sandbox:build", key)


def _page(
    request: HttpRequest,
    name: str,
    context: dict[str, Any],
    form: ChapterForm | DetailsForm,
    stored: Values,
    conflict: ConflictError | None,
) -> HttpResponse:
    """The whole page; or, for an autosave, just the parts around the fields, which stay as they are."""
    is_autosave = request.method == "POST" and bool(request.headers.get("HX-Request"))
    context |= {
        "form": form,
        "text": context["lesson"].draft_text(),
        "seen": request.POST.get("seen") if conflict else autosave.fingerprint(stored),
        "sitting": request.POST.get("sitting") or secrets.token_hex(16),
        "autosave": is_autosave,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    if conflict:
        status = HTTPStatus.CONFLICT
        context |= {
            "conflict": conflict,
            "differences": list(field_changes(form, conflict.theirs, form.cleaned_data)) if conflict.theirs else [],
            "overwrite": conflict.theirs and autosave.fingerprint(conflict.theirs),
            "latest": context["lesson"].revisions.select_related("author__user").first(),
        }
    return render(request, f"authoring/{'saved' if is_autosave else name}.html", context, status=status)
