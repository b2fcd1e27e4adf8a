from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand

from lessons.core.database import migrate_if_needed


class Command(BaseCommand):
    help = "Create or upgrade the database and load the built-in lessons. It is safe to run again."

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        migrate_if_needed()
        call_command("load_lessons", verbosity=verbosity, stdout=self.stdout)
        call_command("sort_cards", verbosity=verbosity, stdout=self.stdout)
        call_command("clearsessions")
