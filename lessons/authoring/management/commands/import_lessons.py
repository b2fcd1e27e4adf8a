from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from lessons.authoring.transfer import import_into_library
from lessons.catalog.source import site_cards
from lessons.library.files import Contents, FileError, read_path


class Command(BaseCommand):
    help = "Put course and lesson files into the library, replacing any with the same slug. It is all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="check and list the lessons, and change nothing")

    def handle(self, *args: Any, files: list[Path], dry_run: bool, **options: Any) -> None:
        contents = _read_all(files)
        if dry_run:
            for lesson in (lesson for one in contents for lesson in one.all_lessons):
                self.stdout.write(f"{lesson.slug}: {lesson.title} (chapters: {len(lesson.chapters)})")
            return
        counts = import_into_library(contents)
        self.stdout.write(f"Lessons: {', '.join(f'{counts[word]} {word}' for word in _OUTCOMES)}.")


_OUTCOMES = ("added", "updated", "unchanged")


def _read_all(files: list[Path]) -> list[Contents]:
    contents, faults = [], []
    homes: dict[str, Path] = {}
    for path in dict.fromkeys(files):
        try:
            contents.append(read_path(path, site_cards()))
        except FileError as error:
            faults.append(str(error))
            continue
        if contents[-1].boards:
            faults.append(f"{path}: This is a board, not a lesson. Import it on the site, or run it with “rule”.")
        for lesson in contents[-1].all_lessons:
            if homes.setdefault(lesson.slug, path) != path:
                faults.append(f"{path}: The slug “{lesson.slug}” is in {homes[lesson.slug]} too.")
    if faults:
        raise CommandError("\n".join(["Nothing was imported.", *faults]))
    return contents
