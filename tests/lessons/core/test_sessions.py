import pytest
from django.contrib.sessions.backends import db

from lessons.core.sessions import SessionStore

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("seconds_left", "visitor"), [(60, 7), (-60, None)])
def test_a_session_that_django_stored_is_read_until_it_expires(seconds_left, visitor):
    stored = db.SessionStore()
    stored["visitor"] = 7
    stored.set_expiry(seconds_left)
    stored.create()
    read = SessionStore(stored.session_key)
    assert (read.get("visitor"), read.session_key) == (visitor, visitor and stored.session_key)
