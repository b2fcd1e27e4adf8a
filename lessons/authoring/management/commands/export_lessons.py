from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from lessons.authoring.transfer import site_files


class Command(BaseCommand):
    help = "Write every course, and every lesson that is in no course, as a YAML file that import_lessons reads."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="made if it doesn't exist")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        files = dict(site_files())
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for name, text in files.items():
                (folder / name).write_text(text, encoding="utf-8", newline="\n")
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {len(files)} file{'s' * (len(files) != 1)} to {folder}.")
