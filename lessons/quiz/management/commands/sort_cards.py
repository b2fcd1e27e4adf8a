from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from lessons.core.database import migrate_if_needed
from lessons.quiz.pools import refresh_roles


class Command(BaseCommand):
    help = "Find which of the site's cards practice questions can use. It does nothing if the cards haven't changed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--force", action="store_true", help="read the cards again anyway")

    def handle(self, *args: Any, force: bool, verbosity: int, **options: Any) -> None:
        migrate_if_needed()
        count = refresh_roles(force=force)
        if verbosity and count is not None:
            self.stdout.write(f"Practice questions can use {count:,} cards.")
