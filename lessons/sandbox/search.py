"""Cards for the builder's search box."""

from django.conf import settings

from lessons.catalog.source import site_cards
from lessons.sandbox.desk import Desk
from rulings.boards.limits import LONGEST_NAME
from rulings.cards import Card, fold

_MOST_RESULTS = 6


class CardSearch:
    def __init__(self, desk: Desk, text: str) -> None:
        self.text = text.strip()[:LONGEST_NAME]
        source = desk.study.run.cards
        found = map(source.find, source.suggest(self.text, _MOST_RESULTS)) if self.text else ()
        self.cards: list[Card] = [card for card in found if card]

    @property
    def is_missing(self) -> bool:
        """Whether the card that was typed seems not to be here, whatever near names are."""
        return not any(fold(self.text) in fold(card.name) for card in self.cards)

    @property
    def import_command(self) -> str:
        return import_command()


def import_command() -> str:
    """How to get every card, if the site has only the starter set."""
    return f"{settings.COMMAND_NAME} import_cards --download" if site_cards().starter_only else ""
