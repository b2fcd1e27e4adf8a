"""Previewing, publishing and approving a lesson, and going back to an earlier draft."""

from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from lessons.authoring import drafts
from lessons.authoring.changes import changes_between
from lessons.authoring.forms import PublishForm
from lessons.authoring.review import review
from lessons.authoring.views.guards import editable_lesson, reviser
from lessons.classroom.models import Classroom
from lessons.core.methods import posted, read_or_write
from lessons.library.access import is_editor
from lessons.library.chapters import ChapterPage
from lessons.library.documents import LONGEST_LINE
from lessons.library.models import Lesson, Visibility
from lessons.sandbox.stepper import shared_stepper_html, wants_stepper

_CHANGED_MEANWHILE = "The lesson changed after you opened that page. Look it over again."


@login_required
@require_safe
def preview(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """The draft as a learner would take it. Nothing is recorded."""
    lesson = editable_lesson(request, slug)
    given = "" if "show" in request.GET else request.GET.get("answer")
    page = ChapterPage(lesson.draft_text(), number, lambda n: reverse("authoring:preview", args=[slug, n]), given)
    drawn = page.revealed and shared_stepper_html(page.stepper(request, base_url=f"{page.url}?show=1"))
    if drawn and wants_stepper(request):
        return HttpResponse(drawn)
    context = {"lesson": lesson, "page": page, "stepper_html": drawn, "preview": True}
    return render(request, "authoring/preview.html", context)


@login_required
@read_or_write
def publish(request: HttpRequest, slug: str) -> HttpResponse:
    lesson = editable_lesson(request, slug)
    found, version = review(lesson.draft_text()), lesson.version
    visibility = Visibility.PUBLIC if lesson.visibility == Visibility.PUBLIC else Visibility.UNLISTED
    form = PublishForm(
        posted(request),
        initial={"visibility": visibility, "version": version},
        has_warnings=found.has_warnings,
    )
    if form.is_valid() and not found.is_blocked:
        author = reviser(request)
        with drafts.locked(lesson):
            if form.cleaned_data["version"] == version == lesson.version:
                drafts.release(lesson, form.cleaned_data["visibility"], author, by_editor=is_editor(request))
            else:
                messages.warning(request, _CHANGED_MEANWHILE)
        return redirect("authoring:publish", slug)
    link = request.build_absolute_uri(lesson.get_absolute_url())
    context = {"lesson": lesson, "text": found.text, "review": found, "form": form, "link": link, "here": "publish"}
    context["classes"] = Classroom.objects.filter(instructor__user=request.user.pk)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    return render(request, "authoring/publish.html", context, status=status)


@login_required
@require_POST
def unpublish(request: HttpRequest, slug: str) -> HttpResponse:
    lesson = editable_lesson(request, slug)
    Lesson.objects.filter(pk=lesson.pk).unpublish()
    messages.success(request, f"“{lesson.title}” is a draft again, and its link no longer works for others.")
    return redirect("authoring:home")


@login_required
@require_POST
def judge(request: HttpRequest, slug: str) -> HttpResponse:
    """An editor approves or declines the very version that they read."""
    lesson = editable_lesson(request, slug)
    if not is_editor(request):
        raise PermissionDenied("Only an editor can approve a lesson for the library.")
    is_current = request.POST.get("version") == str(lesson.published_version)
    read = Lesson.objects.awaiting_approval().filter(pk=lesson.pk, published_version=lesson.published_version)
    reason = request.POST.get("reason", "").replace("\0", "")[:LONGEST_LINE]
    if not (is_current and (read.approve() if "approve" in request.POST else read.unlist(reason))):
        messages.warning(request, _CHANGED_MEANWHILE)
        return redirect(lesson)
    outcome = "is in the library" if "approve" in request.POST else "stays out of the library; its link still works"
    messages.success(request, f"“{lesson.title}” {outcome}.")
    return redirect("authoring:home")


@login_required
@require_safe
def history(request: HttpRequest, slug: str) -> HttpResponse:
    lesson = editable_lesson(request, slug)
    revisions = list(lesson.revisions.select_related("author__user"))
    rows = [
        (revision, changes_between(earlier.text, revision.text) if earlier else [])
        for revision, earlier in zip(revisions, [*revisions[1:], None], strict=False)
    ]
    context = {"lesson": lesson, "text": lesson.draft_text(), "rows": rows, "here": "history"}
    return render(request, "authoring/history.html", context)


@login_required
@require_POST
def restore(request: HttpRequest, slug: str, revision: int) -> HttpResponse:
    lesson = editable_lesson(request, slug)
    old, author = get_object_or_404(lesson.revisions, pk=revision), reviser(request)
    with drafts.locked(lesson):
        drafts.save(lesson, old.text, author, note=f"Restored version {old.version}")
    messages.success(request, f"The draft is as it was in version {old.version}. What it replaced is in the history.")
    return redirect("authoring:history", slug)
