import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from lessons.catalog.source import site_cards
from rulings.cards import Card, CardDataError, load_cards
from rulings.oracle.coverage import CardCoverage, card_coverage, summarize


class Command(BaseCommand):
    help = "Report the share of cards with no unmodelled sentence, and the commonest gaps."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--cards", metavar="FILE", help="a Scryfall or MTGJSON file (default: the site's cards)")
        parser.add_argument("--names", metavar="FILE", type=Path, help="only the cards named in it, one a line")
        parser.add_argument("--json", action="store_true", help="print a line of JSON for each card")
        parser.add_argument("--gaps", metavar="N", type=int, default=20, help="how many gaps to list (default: 20)")

    def handle(self, *args: Any, cards: str | None, names: Path | None, gaps: int, **options: Any) -> None:
        results = (card_coverage(card) for card in self._cards(cards, names))
        if not options["json"]:
            self._report(list(results), max(gaps, 0))
            return
        for result in results:
            line = {"name": result.name, "unmodelled": result.unmodelled, "not_played_out": result.not_played_out}
            self.stdout.write(json.dumps(line))

    def _cards(self, cards: str | None, names: Path | None) -> list[Card]:
        try:
            source = load_cards(cards) if cards else site_cards()
            if names is None:
                return list(source)
            lines = names.read_text(encoding="utf-8-sig").splitlines()
        except CardDataError as error:
            raise CommandError(str(error)) from error
        except OSError as error:
            raise CommandError(f"{names} can't be read: {error.strerror}.") from error
        except UnicodeDecodeError as error:
            raise CommandError(f"{names} isn't a text file in UTF-8.") from error
        found = {name: source.find(name) for name in filter(None, map(str.strip, lines))}
        if missing := [name for name, card in found.items() if card is None]:
            raise CommandError(f"The cards lack {len(missing):,} of the names in {names}, such as “{missing[0]}”.")
        return [card for card in found.values() if card]

    def _report(self, results: list[CardCoverage], most_gaps: int) -> None:
        if not results:
            raise CommandError("There are no cards to report on.")
        total = summarize(results)
        self.stdout.write(
            f"{total.read:,} of {total.cards:,} cards ({total.read / total.cards:.1%}) have no unmodelled sentence."
        )
        self.stdout.write(f"{total.read - total.played_out:,} of those have a one-shot effect that is not played out.")
        if gaps := total.gaps[:most_gaps]:
            self.stdout.write("\nCommonest gaps:")
            self.stdout.write("\n".join(f"{count:6,}  {wording}" for wording, count in gaps))
