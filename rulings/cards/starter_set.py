"""The cards that ship with Seven Layers, so that lessons and questions work offline."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

from rulings.cards.plain_yaml import read_yaml
from rulings.cards.records import Card, CardDataError
from rulings.cards.scryfall import card_from_scryfall
from rulings.cards.sources import CardIndex

STARTER_FOLDER = Path(__file__).with_name("starter")


@cache
def starter_cards() -> CardIndex:
    cards = (card for path in sorted(STARTER_FOLDER.glob("*.yaml")) for card in read_starter_file(path))
    return CardIndex(cards, "the starter cards")


def read_starter_file(path: Path) -> Iterator[Card]:
    try:
        yield from map(card_from_scryfall, read_yaml(path) or ())
    except (CardDataError, yaml.YAMLError) as error:
        raise CardDataError(f"{path.name}: {error}") from error
