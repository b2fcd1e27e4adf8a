import pytest
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.utils import timezone

from lessons.core import throttle as throttling
from lessons.core import visitors
from lessons.core.middleware import LimitsMiddleware
from lessons.core.models import Tally, Visitor
from lessons.core.throttle import ThrottledError, client_address, throttle
from lessons.core.visitors import known_visitor, visitor_for

pytestmark = pytest.mark.django_db


@pytest.fixture
def anonymous(rf):
    def request(*, cookie=True, size=0):
        made = rf.post("/", "x" * size, "text/plain")
        made.user, made.session = AnonymousUser(), SessionStore()
        if cookie:
            made.session.create()
        return made

    return request


def test_a_visitor_is_recorded_on_the_first_write_only(anonymous):
    request = anonymous()
    assert known_visitor(request) is None
    assert visitor_for(request) == visitor_for(request) == known_visitor(request) == Visitor.objects.get()


def test_one_address_cannot_make_visitors_without_end(anonymous, monkeypatch):
    monkeypatch.setattr(visitors, "NEW_VISITORS_AN_HOUR", 1)
    visitor_for(anonymous())
    with pytest.raises(ThrottledError):
        visitor_for(anonymous())


def test_a_limit_stops_one_person_but_not_their_classmate_and_then_renews(anonymous):
    request = anonymous()
    throttle(request, "save", limit=1)
    with pytest.raises(ThrottledError, match="60 minutes"):
        throttle(request, "save", limit=1)
    throttle(anonymous(), "save", limit=1)
    Tally.objects.update(expires_at=timezone.now())
    throttle(request, "save", limit=1)


def test_the_first_use_cannot_take_more_than_the_whole_allowance(anonymous):
    request = anonymous()
    with pytest.raises(ThrottledError):
        throttle(request, "save", limit=2, count=3)
    throttle(request, "save", limit=2, count=2)


def test_dropping_the_cookie_does_not_escape_the_limit(anonymous):
    for _ in range(throttling.PEOPLE_AN_ADDRESS):
        throttle(anonymous(cookie=False), "save", limit=1)
    with pytest.raises(ThrottledError):
        throttle(anonymous(cookie=False), "save", limit=1)


def test_large_anonymous_writes_are_limited_by_size(anonymous, monkeypatch):
    monkeypatch.setattr(throttling, "ANONYMOUS_BLOCKS_A_DAY", 3)
    throttle(anonymous(size=2 * throttling.BLOCK_BYTES), "save")
    with pytest.raises(ThrottledError):
        throttle(anonymous(size=2 * throttling.BLOCK_BYTES), "upload")


def test_an_account_is_no_way_round_the_limit_on_size(anonymous, monkeypatch, django_user_model):
    monkeypatch.setattr(throttling, "ACCOUNT_BLOCKS_A_DAY", 3)
    request = anonymous()
    request.user = django_user_model.objects.create()
    throttle(request, "copy", size=2 * throttling.BLOCK_BYTES)
    with pytest.raises(ThrottledError):
        throttle(request, "copy", size=2 * throttling.BLOCK_BYTES)


def test_nothing_is_counted_where_a_rollback_would_give_it_back(anonymous):
    with pytest.raises(RuntimeError, match="durable"), transaction.atomic():
        throttle(anonymous(), "save")


def test_being_throttled_is_a_page_that_says_how_long(anonymous):
    response = LimitsMiddleware(None).process_exception(anonymous(), ThrottledError(throttling.HOUR))
    assert (response.status_code, response["Retry-After"]) == (429, "3600")
    assert "Try again in 60 minutes" in response.text


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        (1, "", "127.0.0.1"),
        (1, "2001:db8::5", "2001:db8::/64"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
    ],
)
def test_only_trusted_proxies_are_believed(rf, settings, proxies, forwarded, address):
    settings.TRUSTED_PROXIES = proxies
    assert client_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == address
