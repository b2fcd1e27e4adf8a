from typing import Any

from django.core.management.base import BaseCommand, CommandError

from lessons.library.files import FileError
from lessons.library.loading import load_bundled


class Command(BaseCommand):
    help = "Load the courses that come with the site. A lesson that someone has edited on the site is left alone."

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        try:
            counts = load_bundled()
        except FileError as error:
            raise CommandError(f"Nothing was loaded.\n{error}") from error
        if not verbosity:
            return
        report = f"Lessons: {counts['added']} added, {counts['updated']} updated"
        kept = f", {counts['kept']} kept as edited on the site" if counts["kept"] else ""
        self.stdout.write(f"{report}{kept}." if counts else "The lessons are up to date.")
