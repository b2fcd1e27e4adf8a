from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from lessons.library.official_rules import RulesFileError, read_rules, store_rules


class Command(BaseCommand):
    help = "Show the official wording on each rule's page, from the text file of the Comprehensive Rules."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="today's rules, or those of 2008, as plain text")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            rules = read_rules(file.read_bytes())
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from error
        except RulesFileError as error:
            raise CommandError(f"{file}: {error} Nothing was changed.") from error
        store_rules(rules)
        self.stdout.write(f"Imported the wording of {len(rules):,} rules.")
