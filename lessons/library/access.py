"""Who may read and who may change a lesson or a course."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from lessons.library.models import Course, Lesson, Visibility


def is_editor(request: HttpRequest) -> bool:
    return request.user.has_perm("library.approve_lesson")


def owns(request: HttpRequest, thing: Lesson | Course) -> bool:
    return request.user.is_authenticated and thing.owner is not None and thing.owner.user_id == request.user.pk


def may_edit(request: HttpRequest, thing: Lesson | Course) -> bool:
    """Editors look after what is in the library or offered to it. Anything else is its authors' alone."""
    offered = thing.visibility == Visibility.PUBLIC if isinstance(thing, Lesson) else thing.approved
    if owns(request, thing) or ((offered or thing.owner_id is None) and is_editor(request)):
        return True
    is_member = request.user.is_authenticated
    return is_member and isinstance(thing, Lesson) and thing.coauthors.filter(user=request.user.pk).exists()


def published_lesson(slug: str) -> Lesson:
    return get_object_or_404(Lesson.objects.published().select_related("course", "owner__user"), slug=slug)


def readable_lesson(request: HttpRequest, slug: str) -> Lesson:
    """A published lesson, or a draft for those who may edit it. To anyone else a draft doesn't exist."""
    lesson = get_object_or_404(Lesson.objects.select_related("course", "owner__user"), slug=slug)
    if lesson.visibility == Visibility.DRAFT and not may_edit(request, lesson):
        raise Http404
    return lesson
