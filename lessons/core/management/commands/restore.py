from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from lessons.core.backups import BackupError, restore
from lessons.core.database import migrate_if_needed
from lessons.core.terminal import agrees, at_terminal


class Command(BaseCommand):
    help = "Replace the whole database with a backup, and bring it up to this release."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--yes", action="store_true", help="don't ask before replacing the database")

    def handle(self, *args: Any, file: Path, yes: bool, **options: Any) -> None:
        if not (yes or (at_terminal() and agrees(f"Replace everything in the database with {file}?"))):
            raise CommandError("Nothing was restored. This replaces everything in the database: confirm with --yes.")
        try:
            restore(file)
        except BackupError as error:
            raise CommandError(f"{error} The database is as it was.") from error
        migrate_if_needed()
        self.stdout.write(f"Restored from {file}.")
