"""What is printed on a card, as text. Reading that text is the job of `rulings.oracle`."""

from typing import Protocol

from msgspec import Struct


class Face(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One face of a card, or one half of a split, flip or adventurer card."""

    name: str
    mana_cost: str = ""
    type_line: str = ""
    oracle_text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    color_indicator: str = ""  # letters of WUBRG
    text_missing: bool = False  # the source has no text for this face, which is not the same as a vanilla card


class Card(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A card under its full name ("Fire // Ice"), with Scryfall's word for its layout."""

    name: str
    faces: tuple[Face, ...]
    layout: str = "normal"
    melds_into: str | None = None
    image: str | None = None
    novelty: bool = False  # not for tournament play on paper: silver-bordered, playtest, digital-only, planes, schemes


class CardDataError(ValueError):
    """Card data that can't be read. The message says where and why."""


class CardSource(Protocol):
    """Where a board finds its cards."""

    @property
    def description(self) -> str:
        """Which card data this is, for a ruling to cite."""

    def find(self, name: str) -> Card | None:
        """The card with this full name or face name, ignoring case, punctuation and accents."""

    def suggest(self, text: str, limit: int = 5) -> list[str]:
        """The names nearest to partial or misspelt text, best first."""
