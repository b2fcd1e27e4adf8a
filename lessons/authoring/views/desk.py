"""An author's own lessons, and the ways to start one."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from msgspec.structs import replace

from lessons.authoring import drafts
from lessons.authoring.assistance import lesson_from
from lessons.authoring.forms import TitleForm
from lessons.authoring.views.editor import BORROWED_BOARDS
from lessons.authoring.views.guards import creator, editable_lesson, shown_text
from lessons.core.visitors import known_visitor
from lessons.library.access import is_editor, owns, readable_lesson
from lessons.library.documents import Source
from lessons.library.models import Lesson
from lessons.sandbox.saving import board_or_404, title_of

_RECENT = 8


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    visitor = known_visitor(request)
    context: dict[str, object] = {}
    if visitor:
        context["boards"] = visitor.boards.defer("data")[:_RECENT]
        context["lessons"] = visitor.lessons.in_brief().order_by("-updated_at")
        context["courses"] = visitor.courses.annotate(lesson_count=Count("lessons"))
    if is_editor(request):
        context["waiting"] = Lesson.objects.awaiting_approval().in_brief().select_related("owner__user")
    return render(request, "authoring/home.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def from_board(request: HttpRequest, key: str) -> HttpResponse:
    board = board_or_404(key)
    form = TitleForm(request.POST if request.method == "POST" else None, initial={"title": title_of(board)[:150]})
    if form.is_valid():
        lesson = drafts.create(creator(request), lesson_from(board, form.cleaned_data["title"]), "Made from a board")
        return redirect("authoring:chapter", lesson.slug, 1)
    slug, number = request.session.get(BORROWED_BOARDS, {}).get(key, ("", 0))
    context = {
        "form": form,
        "key": key,
        "board": board,
        "origin": Lesson.objects.filter(slug=slug).first(),
        "origin_number": number,
        "lessons": Lesson.objects.filter(owner__user=request.user.pk).in_brief().order_by("-updated_at")[:_RECENT],
    }
    return render(request, "authoring/from_board.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def copy(request: HttpRequest, slug: str) -> HttpResponse:
    original = readable_lesson(request, slug)
    if request.method != "POST":
        return render(request, "authoring/copy.html", {"lesson": original})
    text = shown_text(original)
    credit = text.source or (None if owns(request, original) else Source(text.title, str(original.owner or "")))
    lesson = drafts.create(creator(request), replace(text, slug="", source=credit), "Copied")
    messages.success(request, "This is your own copy. Nobody else can see it until you publish it.")
    return redirect("authoring:details", lesson.slug)


@login_required
@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    lesson = editable_lesson(request, slug)
    if not owns(request, lesson):
        raise PermissionDenied("Only its author can delete a lesson. You can unpublish it instead.")
    lesson.delete()
    messages.success(request, f"“{lesson.title}” has been deleted.")
    return redirect("authoring:home")
