"""A ceiling on what people without accounts can add, however many addresses they come from."""

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest

from lessons.core.database import first_row

_MEASURED_EVERY_SECONDS = 5  # PostgreSQL adds up its files to answer.
_SIZE = {
    "sqlite": "SELECT (page_count - freelist_count) * page_size"
    " FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}


class FullError(Exception):
    """Left uncaught in a view, it becomes a page that offers an account."""


def check_room(request: HttpRequest) -> None:
    """Call it before storing something that one person can ask for without end."""
    ceiling = settings.ANONYMOUS_DATABASE_BYTES
    if not ceiling or request.user.is_authenticated:
        return
    if (cache.get_or_set("database-bytes", _database_bytes, _MEASURED_EVERY_SECONDS) or 0) > ceiling:
        raise FullError


def _database_bytes() -> int:
    return int(first_row(_SIZE[connection.vendor])[0])
