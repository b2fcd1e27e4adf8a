"""Card records, name look-up, the readers for card files, and the starter cards."""

from rulings.cards.files import load_cards, read_card_file
from rulings.cards.names import fold
from rulings.cards.records import Card, CardDataError, CardSource, Face
from rulings.cards.scryfall import card_from_scryfall, card_to_scryfall
from rulings.cards.sources import CardIndex, Overlay
from rulings.cards.starter_set import starter_cards

__all__ = [
    "Card",
    "CardDataError",
    "CardIndex",
    "CardSource",
    "Face",
    "Overlay",
    "card_from_scryfall",
    "card_to_scryfall",
    "fold",
    "load_cards",
    "read_card_file",
    "starter_cards",
]
