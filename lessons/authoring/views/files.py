"""Importing, exporting and the offline copy."""

from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from lessons.authoring import transfer
from lessons.authoring.forms import ImportForm
from lessons.authoring.offline import offline_page
from lessons.authoring.review import review
from lessons.authoring.views.guards import creator
from lessons.catalog.source import site_cards
from lessons.core.downloads import download
from lessons.core.methods import read_or_write
from lessons.core.throttle import throttle
from lessons.library.access import may_edit, owns, readable_lesson
from lessons.library.files import Contents, FileError, read_file, write_file
from lessons.library.models import Course
from lessons.sandbox import saving
from rulings.boards.board import BoardError
from rulings.boards.repairs import decoded


@login_required
@read_or_write
def import_file(request: HttpRequest) -> HttpResponse:
    """First a preview, which carries the file's text; confirming it sends that text again."""
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if not form.is_valid():
        return render(request, "authoring/import.html", {"form": form})
    throttle(request, "read lesson file", limit=200)
    upload, text = form.cleaned_data["file"], form.cleaned_data["text"]
    try:
        text = decoded(text if upload is None else upload.read())
        contents = read_file(text, "", site_cards())
        if "confirm" in request.POST:
            return _import(request, contents)
    except (BoardError, FileError) as error:
        lines = text.split("\n")
        faults = [(fault, "".join(lines[fault.line - 1 : fault.line]) if fault.line else "") for fault in error.faults]
        context = {"form": ImportForm(initial={"text": text}), "faults": faults}
        return render(request, "authoring/import.html", context, status=HTTPStatus.UNPROCESSABLE_ENTITY)
    groups = [(course, course.lessons) for course in contents.courses] + [(None, contents.lessons)]
    preview = {
        "text": text,
        "groups": [(course, list(map(review, lessons))) for course, lessons in groups if course or lessons],
        "boards": [saving.title_of(board) for board in contents.boards],
    }
    return render(request, "authoring/import_preview.html", preview)


@require_safe
def export_lesson(request: HttpRequest, slug: str) -> HttpResponse:
    lesson = readable_lesson(request, slug)
    text = transfer.shared_lesson(lesson, draft=may_edit(request, lesson))
    return download(write_file(text), f"{text.slug}.yaml")


@require_safe
def export_course(request: HttpRequest, slug: str) -> HttpResponse:
    course = get_object_or_404(Course, slug=slug)
    text = transfer.shared_course(course, with_drafts=owns(request, course))
    return download(write_file(text), f"{text.slug}.yaml")


@require_safe
def offline(request: HttpRequest, slug: str) -> HttpResponse:
    throttle(request, "offline copy", limit=60)
    text = transfer.shared_course(get_object_or_404(Course, slug=slug))
    return download(offline_page(request, text), f"{text.slug}.html")


def _import(request: HttpRequest, contents: Contents) -> HttpResponse:
    owner = creator(request)
    if contents.boards:
        saving.admit(request, contents.boards, len(contents.boards))
    with transaction.atomic():
        made = transfer.import_as_drafts(contents, owner)
        boards = [saving.store(owner, board) for board in contents.boards]
    if len(boards) == 1 and not made:
        return redirect(boards[0])
    messages.success(request, "Imported. Lessons arrive as drafts, which only you can see until you publish them.")
    if len(made) == 1 and not boards:
        return redirect("authoring:course" if contents.courses else "authoring:details", made[0].slug)
    return redirect("authoring:home")
