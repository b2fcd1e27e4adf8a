"""Keeping the database's tables up to date, and asking it in plain SQL."""

from typing import Any

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def migrate_if_needed() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False)


def first_row(query: str, *parameters: Any) -> tuple[Any, ...]:
    """Empty if there is none. For what nearly every request asks: building a query costs ten times running it."""
    with connection.cursor() as cursor:
        cursor.execute(query, parameters)
        return cursor.fetchone() or ()
