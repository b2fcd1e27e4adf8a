"""One identity for an anonymous browser or an account."""

from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest

from lessons.core.capacity import check_room
from lessons.core.database import first_row
from lessons.core.models import Visitor
from lessons.core.ownership import absorb
from lessons.core.throttle import client_address, spend

SESSION_KEY = "visitor"
NEW_VISITORS_AN_HOUR = 1000  # From one address, which may be a whole convention hall.


def known_visitor(request: HttpRequest) -> Visitor | None:
    """Who this is, or None if they have never saved anything. For reading: it writes nothing."""
    if request.user.is_authenticated:
        return Visitor.objects.filter(user=request.user).first()
    return _anonymous_visitor(request)


def visitor_id(request: HttpRequest) -> int | None:
    """The key of `known_visitor`, for a filter. It costs no query for someone who isn't signed in."""
    if not request.user.is_authenticated:
        return request.session.get(SESSION_KEY)
    return next(iter(first_row("SELECT id FROM core_visitor WHERE user_id = %s", request.user.pk)), None)


def visitor_for(request: HttpRequest) -> Visitor:
    """Who this is, recorded now if they are new. For writing."""
    if request.user.is_authenticated:
        return Visitor.objects.get_or_create(user=request.user)[0]
    visitor = _anonymous_visitor(request)
    if visitor is None:
        check_room(request)
        spend("new visitor", client_address(request), limit=NEW_VISITORS_AN_HOUR)
        visitor = Visitor.objects.create()
        request.session[SESSION_KEY] = visitor.pk
    return visitor


def carry_over(request: HttpRequest, user: User, **_signal: object) -> None:
    """At sign-in, give the account everything that this browser did anonymously."""
    with transaction.atomic():
        anonymous = _anonymous_visitor(request)
        if anonymous is not None:
            absorb(Visitor.objects.get_or_create(user=user)[0], anonymous)
    request.session.pop(SESSION_KEY, None)


def _anonymous_visitor(request: HttpRequest) -> Visitor | None:
    key = request.session.get(SESSION_KEY)
    return Visitor.objects.filter(pk=key, user=None).first() if key else None
