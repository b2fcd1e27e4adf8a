"""An author's own lessons, and the ways to start one."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from lessons.authoring import drafts
from lessons.authoring.assistance import lesson_from
from lessons.authoring.forms import TitleForm
from lessons.authoring.lending import lender
from lessons.authoring.views.guards import creator, editable_lesson, shown_text
from lessons.core.methods import posted, read_or_write
from lessons.core.models import Visitor
from lessons.core.throttle import throttle
from lessons.core.visitors import known_visitor, visitor_for
from lessons.library.access import is_editor, owns, readable_lesson
from lessons.library.documents import LONGEST_TITLE, Source
from lessons.library.models import Lesson
from lessons.sandbox.saving import board_or_404, title_of

_RECENT = 8
_MOST_COAUTHORS = 20


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    visitor = known_visitor(request)
    context: dict[str, object] = {}
    if visitor:
        context["boards"] = visitor.boards.defer("data")[:_RECENT]
        context["lessons"] = Lesson.objects.written_by(visitor).in_brief().order_by("-updated_at")
        context["courses"] = visitor.courses.annotate(lesson_count=Count("lessons"))
    if is_editor(request):
        context["waiting"] = Lesson.objects.awaiting_approval().in_brief().select_related("owner__user")
    return render(request, "authoring/home.html", context)


@login_required
@read_or_write
def from_board(request: HttpRequest, key: str) -> HttpResponse:
    board = board_or_404(key, request.GET)
    form = TitleForm(posted(request), initial={"title": title_of(board)[:LONGEST_TITLE]})
    if form.is_valid():
        text = lesson_from(board, form.cleaned_data["title"])
        try:
            return redirect("authoring:chapter", drafts.create(creator(request), text, "Made from a board").slug, 1)
        except drafts.DraftError as error:
            form.add_error(None, str(error))
    origin, number = lender(request, key)
    context = {
        "form": form,
        "key": key,
        "board": board,
        "origin": origin,
        "origin_number": number,
        "lessons": Lesson.objects.written_by(visitor_for(request)).in_brief().order_by("-updated_at")[:_RECENT],
    }
    return render(request, "authoring/from_board.html", context)


@login_required
@read_or_write
def copy(request: HttpRequest, slug: str) -> HttpResponse:
    original = readable_lesson(request, slug)
    if request.method != "POST":
        return render(request, "authoring/copy.html", {"lesson": original})
    text = shown_text(original)
    credit = text.source or (None if owns(request, original) else Source(text.title, str(original.owner or "")))
    try:
        lesson = drafts.create(creator(request), replace(text, slug="", source=credit), "Copied")
    except drafts.DraftError as error:
        messages.error(request, str(error))
        return redirect("authoring:copy", slug)
    messages.success(request, "This is your own copy. Nobody else can see it until you publish it.")
    return redirect("authoring:details", lesson.slug)


@login_required
@require_POST
def coauthors(request: HttpRequest, slug: str) -> HttpResponse:
    """The owner adds and drops co-authors, and a co-author can leave."""
    lesson = editable_lesson(request, slug)
    if not owns(request, lesson):
        if "drop" not in request.POST:
            raise PermissionDenied("Only the lesson's owner can add a co-author.")
        lesson.coauthors.remove(visitor_for(request))
        return redirect("authoring:home")
    throttle(request, "change co-authors", limit=100)
    name = request.POST.get("drop", request.POST.get("name", "")).replace("\0", "").strip()[:150]
    user = User.objects.filter(username__iexact=name).exclude(visitor=lesson.owner).first()
    if user is None:
        messages.error(request, f"Nobody else has an account called “{name}”.")
    elif "drop" in request.POST:
        lesson.coauthors.remove(*Visitor.objects.filter(user=user))
    elif lesson.coauthors.count() >= _MOST_COAUTHORS:
        messages.error(request, f"A lesson can have at most {_MOST_COAUTHORS} co-authors.")
    else:
        lesson.coauthors.add(Visitor.objects.get_or_create(user=user)[0])
        messages.success(request, f"{user.username} can now edit and publish this lesson. It is on their Teach page.")
    return redirect("authoring:details", slug)


@login_required
@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    lesson = editable_lesson(request, slug)
    if not owns(request, lesson):
        raise PermissionDenied("Only its author can delete a lesson. You can unpublish it instead.")
    lesson.delete()
    messages.success(request, f"“{lesson.title}” has been deleted.")
    return redirect("authoring:home")
