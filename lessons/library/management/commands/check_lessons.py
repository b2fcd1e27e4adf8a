from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from lessons.catalog.source import site_cards
from lessons.library.checking import check_chapter
from lessons.library.documents import LessonText
from lessons.library.files import FileError, read_path
from lessons.library.models import Lesson
from rulings.boards.running import run


class Command(BaseCommand):
    help = "List the lessons whose answers the engine doesn't reach with the site's cards, as after a card update."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="check these, not the site's lessons")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        cards = site_cards()
        checked, failed = 0, set()
        for lesson in _lessons(files):
            checked += 1
            for number, chapter in enumerate(lesson.chapters, 1):
                for problem in check_chapter(chapter, lambda board, rules: run(board, cards, rules)).problems:
                    failed.add(lesson.slug)
                    self.stdout.write(f"{lesson.slug}, chapter {number}: {problem}")
        if failed:
            raise CommandError(f"{len(failed)} of {checked} lessons need a look ({cards.description}).")
        self.stdout.write(f"The engine agrees with all {checked} lessons ({cards.description}).")


def _lessons(files: list[Path]) -> Iterator[LessonText]:
    if not files:
        yield from (lesson.published_text() for lesson in Lesson.objects.published().prefetch_related("chapters"))
    for path in files:
        try:
            yield from read_path(path).all_lessons
        except FileError as error:
            raise CommandError(str(error)) from error
