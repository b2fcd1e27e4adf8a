"""An author's courses: their words, and the order of their lessons."""

from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from lessons.authoring import drafts
from lessons.authoring.autosave import fingerprint
from lessons.authoring.forms import CourseForm
from lessons.authoring.review import review
from lessons.authoring.slugs import unguessable
from lessons.authoring.views.guards import creator, editable_course, reviser
from lessons.core.methods import posted, read_or_write
from lessons.library.access import is_editor, owns
from lessons.library.documents import MOST_LESSONS
from lessons.library.models import Course, Lesson, LessonQuerySet, Visibility


@login_required
@read_or_write
def new(request: HttpRequest) -> HttpResponse:
    form = CourseForm(posted(request))
    if not form.is_valid():
        return render(request, "authoring/new_course.html", {"form": form})
    slug = unguessable(form.cleaned_data["title"], "course")
    Course.objects.create(slug=slug, owner=creator(request), edited=True, **form.cleaned_data)
    return redirect("authoring:course", slug)


@login_required
@read_or_write
def edit(request: HttpRequest, slug: str) -> HttpResponse:
    course = editable_course(request, slug)
    stored = {"title": course.title, "summary": course.summary}
    form = CourseForm(posted(request), initial=stored)
    if form.is_valid():
        if request.POST.get("seen") == fingerprint(stored):
            approved = course.approved and (is_editor(request) or form.cleaned_data == stored)
            Course.objects.filter(pk=course.pk).update(**form.cleaned_data, approved=approved, edited=True)
            messages.success(request, "Saved.")
            return redirect("authoring:course", slug)
        now = f"“{course.title}: {course.summary}”"
        form.add_error(None, f"Someone has just changed this to {now}. Save again to replace that with yours.")
    context = {
        "course": course,
        "link": request.build_absolute_uri(course.get_absolute_url()),
        "form": form,
        "seen": fingerprint(stored),
        "owns": owns(request, course),
        "has_drafts": _own_drafts(request, course).exists(),
        "lessons": course.lessons.in_brief(),
        "others": Lesson.objects.filter(owner__user=request.user.pk).exclude(course=course).in_brief(),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "authoring/course.html", context, status=status)


@login_required
@require_POST
@transaction.atomic
def arrange(request: HttpRequest, slug: str) -> HttpResponse:
    """The button's name is what to do (add, drop, up or down), and its value is the lesson's slug."""
    course = editable_course(request, slug)
    lessons = list(course.lessons.select_for_update().only("slug", "position", "course"))
    slugs = [lesson.slug for lesson in lessons]
    if (added := request.POST.get("add", "").replace("\0", "")) and added not in slugs:
        if len(lessons) < MOST_LESSONS:
            lessons.append(get_object_or_404(Lesson, slug=added, owner__user=request.user.pk))
        else:
            messages.error(request, f"A course holds at most {MOST_LESSONS} lessons.")
    elif (removed := request.POST.get("drop")) in slugs:
        Lesson.objects.filter(pk=lessons.pop(slugs.index(removed)).pk).update(course=None, edited=True)
    elif (moved := request.POST.get("up") or request.POST.get("down")) in slugs:
        place = slugs.index(moved)
        lessons.insert(max(0, place + (-1 if "up" in request.POST else 1)), lessons.pop(place))
    for position, lesson in enumerate(lessons, 1):
        lesson.course, lesson.position = course, position
    Lesson.objects.bulk_update(lessons, ["course", "position"])
    Course.objects.filter(pk=course.pk).update(edited=True)
    return redirect("authoring:course", slug)


@login_required
@require_POST
def publish(request: HttpRequest, slug: str) -> HttpResponse:
    """Share at once every draft that needs no second look, as after importing a course."""
    course, author = editable_course(request, slug), reviser(request)
    for lesson in _own_drafts(request, course):
        with drafts.locked(lesson) as text:
            if not ((found := review(text)).is_blocked or found.has_warnings):
                drafts.release(lesson, Visibility.UNLISTED, author, by_editor=False)
    if _own_drafts(request, course).exists():
        messages.warning(request, "Those still marked as drafts need a look first. Open each and press “Publish”.")
    else:
        messages.success(request, "Anyone with the course’s link can now take its lessons.")
    return redirect("authoring:course", slug)


@login_required
@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    course = editable_course(request, slug)
    if not owns(request, course):
        raise PermissionDenied("Only its author can delete a course.")
    course.delete()
    messages.success(request, f"The course “{course.title}” has been deleted. Its lessons are still here.")
    return redirect("authoring:home")


def _own_drafts(request: HttpRequest, course: Course) -> LessonQuerySet:
    return Lesson.objects.filter(course=course, owner__user=request.user.pk, visibility=Visibility.DRAFT)
