import tempfile
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from lessons.catalog.download import DownloadError, download_oracle_cards
from lessons.catalog.importing import store_cards
from lessons.core.database import migrate_if_needed
from rulings.cards import CardDataError, read_card_file
from rulings.cards.files import CardFile


class Command(BaseCommand):
    help = "Import cards from a Scryfall bulk file or MTGJSON's AtomicCards. A failed import changes nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="JSON Lines or JSON, gzipped or not")
        parser.add_argument("--download", action="store_true", help="fetch Scryfall's current file (about 25 MB)")

    def handle(self, *args: Any, file: Path | None, download: bool, verbosity: int, **options: Any) -> None:
        if bool(file) == download:
            raise CommandError("Name a card file, or use --download (one or the other).")
        try:
            found, origin = (read_card_file(file), file.name) if file else self._download(progress=verbosity > 0)
        except (CardDataError, DownloadError) as error:
            raise CommandError(f"{error} The catalog is as it was.") from error
        migrate_if_needed()
        changes = store_cards(found.cards, origin)
        self.stdout.write(
            f"Imported {len(found.cards):,} cards from {origin}: "
            f"{changes.added:,} new, {changes.updated:,} updated, {changes.unchanged:,} unchanged."
        )
        if found.skipped:
            layouts = ", ".join(f"{count:,} {layout}" for layout, count in sorted(found.skipped.items()))
            self.stdout.write(f"Skipped {sum(found.skipped.values()):,} that aren't playable cards: {layouts}.")
        del found  # A whole pool is large, and the next command loads its own.
        call_command("sort_cards", verbosity=verbosity, stdout=self.stdout)
        self.stdout.write(f"To see whether any lesson's answer has changed: {settings.COMMAND_NAME} check_lessons")

    def _download(self, *, progress: bool) -> tuple[CardFile, str]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "oracle-cards")
            origin = download_oracle_cards(settings.SCRYFALL_BULK_URL, path, progress=progress)
            return read_card_file(path), origin
