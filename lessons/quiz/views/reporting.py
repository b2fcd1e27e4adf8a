"""Reporting an answer as wrong, and what staff see of a report."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required, permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from msgspec import json

from lessons.core.methods import next_path, posted, read_or_write
from lessons.core.throttle import throttle
from lessons.core.visitors import visitor_for
from lessons.quiz.forms import ReportForm
from lessons.quiz.models import Report, StoredQuestion
from lessons.quiz.storing import digest, stored_board
from lessons.sandbox.runs import run_of
from lessons.sandbox.saving import board_or_404
from lessons.sandbox.stepper import Stepper, stepper_response, wants_stepper
from rulings.boards.board import Board
from rulings.boards.reading import board_from_data
from rulings.boards.writing import board_to_data
from rulings.teaching.answer import answer

_REPORTS_AN_HOUR = 30


@read_or_write
def report_question(request: HttpRequest, key: str) -> HttpResponse:
    stored = get_object_or_404(StoredQuestion, key=key)
    return _report(request, stored_board(stored), stored.get_absolute_url(), stored)


@read_or_write
def report_board(request: HttpRequest, key: str) -> HttpResponse:
    return _report(request, board_or_404(key, request.GET), reverse("sandbox:board", args=[key]))


def _report(request: HttpRequest, board: Board, back: str, stored: StoredQuestion | None = None) -> HttpResponse:
    back = next_path(request) or back
    form = ReportForm(posted(request))
    if not form.is_valid():
        context = {"form": form, "board": board, "stored": stored, "back": back}
        return render(request, "quiz/report.html", context, status=422 if form.is_bound else 200)
    data, text = board_to_data(board), form.cleaned_data["text"]
    throttle(request, "report", limit=_REPORTS_AN_HOUR, size=len(json.encode(data)))
    said = stored.answer_text if stored else answer(run_of(board), None).headline
    fields = {"question": stored, "board": data, "answer": said, "text": text}
    Report.objects.get_or_create(visitor=visitor_for(request), digest=digest(data, text), defaults=fields)
    messages.success(request, "Thank you. Your report is in the queue for this site's staff.")
    return redirect(back)


@require_safe
@login_required
@permission_required("quiz.view_report", raise_exception=True)
def reported(request: HttpRequest, pk: int) -> HttpResponse:
    report = get_object_or_404(Report.objects.select_related("question", "visitor__user"), pk=pk)
    board = board_from_data(report.board)
    stepper = Stepper(request, board, about=report.question.question.subject if report.question else "")
    if wants_stepper(request):
        return stepper_response(stepper)
    return render(request, "quiz/reported.html", {"report": report, "board": board, "stepper": stepper})
