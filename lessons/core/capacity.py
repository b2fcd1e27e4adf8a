"""A ceiling on what people without accounts can add, however many addresses they come from."""

from django.conf import settings
from django.db import connection

_SIZE = {
    "sqlite": "SELECT (page_count - freelist_count) * page_size"
    " FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}


class FullError(Exception):
    """Left uncaught in a view, it becomes a page that offers an account."""


def check_room() -> None:
    if settings.ANONYMOUS_DATABASE_BYTES and database_bytes() > settings.ANONYMOUS_DATABASE_BYTES:
        raise FullError


def database_bytes() -> int:
    with connection.cursor() as cursor:
        cursor.execute(_SIZE[connection.vendor])
        return int(cursor.fetchone()[0])
