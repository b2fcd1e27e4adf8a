"""`manage.py rule`: play board files, and print the ruling or every state as JSON."""

import json
import logging
import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from lessons.catalog.source import site_cards
from rulings.boards.board import BoardError, Fault
from rulings.boards.expectations import expectation_faults
from rulings.boards.limits import MOST_BYTES
from rulings.boards.output import state_data
from rulings.boards.reading import Located, read_located
from rulings.boards.running import run
from rulings.cards import CardDataError, CardSource, load_cards
from rulings.teaching.ruling import ruling_text

_log = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Play board files. Prints each ruling with its layers, and checks what the file expects."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="a board file in YAML or JSON; - reads the input")
        parser.add_argument("--json", action="store_true", help="print a line of JSON for each file")
        parser.add_argument("--last", action="store_true", help="only the last state; without --json, no layers")
        parser.add_argument("--cards", metavar="FILE", help="take the cards from a Scryfall or MTGJSON file")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            cards = load_cards(options["cards"]) if options["cards"] else site_cards()
        except CardDataError as error:
            raise CommandError(str(error)) from error
        if isinstance(sys.stdout, TextIOWrapper):  # A console may lack a card's dashes, but a file needn't.
            sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
        failed = [name for name in options["files"] if not self._file(name, cards, options["json"], options["last"])]
        if failed:
            raise CommandError(f"Files that failed: {len(failed)} of {len(options['files'])}.")

    def _file(self, name: str, cards: CardSource, as_json: bool, last: bool) -> bool:
        try:
            boards = read_located(_content(name))
            return self._json(name, boards, cards, last) if as_json else self._text(name, boards, cards, last)
        except BoardError as error:
            faults = error.faults
        except Exception as error:  # One file must never stop the others.
            _log.exception("Failed on %s", name)
            faults = (Fault(f"Seven Layers failed on this file ({type(error).__name__}). Please report it."),)
        if as_json:
            self.stdout.write(json.dumps({"file": name, "error": "\n".join(map(str, faults)), "steps": []}))
        else:
            self.stderr.write("\n".join(f"{name}: {fault}" for fault in faults))
        return False

    def _json(self, name: str, boards: list[Located], cards: CardSource, last: bool) -> bool:
        first, *others = reports = [_report(located, cards, last) for located in boards]
        error = "\n".join(report["error"] for report in reports if report["error"]) or None
        self.stdout.write(json.dumps({"file": name, **first, "error": error, "other_boards": others}))
        return error is None

    def _text(self, name: str, boards: list[Located], cards: CardSource, last: bool) -> bool:
        passed = True
        for number, located in enumerate(boards, 1):
            played = run(located.board, cards)
            self.stdout.write(f"== {name}" + f", board {number}" * (len(boards) > 1), self.style.MIGRATE_HEADING)
            self.stdout.write(ruling_text(played, trace=not last) + "\n\n")
            checked = bool(located.board.expects)
            faults = expectation_faults(played, located.lines) if checked else list(played.errors(located.lines))
            for fault in faults:
                self.stderr.write(f"{name}: {fault}")
            if checked and not faults:
                self.stdout.write("Every expectation holds.\n\n", self.style.SUCCESS)
            passed = passed and not faults
        return passed


def _content(name: str) -> bytes:
    try:
        if name == "-":
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BoardError([Fault(f"The file can't be read: {error.strerror}.")]) from error


def _report(located: Located, cards: CardSource, last: bool) -> dict[str, Any]:
    played = run(located.board, cards)
    unmet = expectation_faults(played, located.lines) if located.board.expects else []
    return {
        "title": located.board.title,
        "error": "\n".join(map(str, played.errors(located.lines))) or None,
        "steps": [state_data(result) for result in (played.results[-1:] if last else played.results)],
        "unmet": list(map(str, unmet)),
    }
