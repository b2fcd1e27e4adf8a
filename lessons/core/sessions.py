"""Django's database sessions, read in plain SQL."""

from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

from lessons.core.database import first_row


class SessionStore(db.SessionStore):
    """The class's name is part of every stored session's signature."""

    def load(self) -> dict[str, Any]:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        query = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
        row = first_row(query, self.session_key, now)
        return self.decode(row[0]) if row else super().load()
