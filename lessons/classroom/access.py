"""Who may see a class. To anyone else it doesn't exist."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from lessons.classroom.models import Classroom, Member
from lessons.core.visitors import known_visitor


def taught_class(request: HttpRequest, key: str) -> Classroom:
    return get_object_or_404(Classroom, key=key, instructor=known_visitor(request))


def membership(request: HttpRequest, key: str) -> Member:
    members = Member.objects.select_related("classroom__instructor__user", "visitor")
    return get_object_or_404(members, classroom__key=key, visitor=known_visitor(request))
