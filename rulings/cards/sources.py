"""Card sources held in memory."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from rulings.cards.names import NameSearch, fold
from rulings.cards.records import Card, CardSource


class CardIndex:
    """A set of cards, found by name. Of two with one name the later is kept; `featured` names are offered first."""

    def __init__(self, cards: Iterable[Card], description: str, featured: Collection[str] = ()) -> None:
        self._cards = {card.name: card for card in cards}
        self._featured = frozenset(featured)
        self.description = description

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards.values())

    def __len__(self) -> int:
        return len(self._cards)

    def find(self, name: str) -> Card | None:
        """The card with this full name or face name, ignoring case, punctuation and accents."""
        if card := self._cards.get(name):
            return card
        rivals = self._by_key.get(_key(name), ())
        spelt_so = (card for spelling, card in rivals if spelling.casefold() == name.strip().casefold())
        return next(spelt_so, rivals[0][1]) if rivals else None

    def suggest(self, text: str, limit: int = 5) -> list[str]:
        """The full names of the cards nearest to partial or misspelt text, best first."""
        # A card can match once for its full name and once for each face.
        near = [self._by_spelling[spelling] for spelling in self._search.search(text, limit * 3)]
        return list(dict.fromkeys(card.name for card in (self.find(text), *near) if card))[:limit]

    @cached_property
    def _by_spelling(self) -> dict[str, Card]:
        """Every name that means a card, strongest claim first: full names before faces, real cards before novelties."""
        spellings = dict(self._cards)
        for card in sorted(self, key=lambda card: card.novelty):
            for face in card.faces:
                spellings.setdefault(face.name, card)
        return spellings

    @cached_property
    def _by_key(self) -> dict[str, tuple[tuple[str, Card], ...]]:
        """Names that differ only in punctuation share a key ("Lava Axe" and "Lava, Axe"); the plainest comes first."""
        keyed: dict[str, tuple[tuple[str, Card], ...]] = {}
        spellings = self._by_spelling.items()
        for entry in sorted(spellings, key=lambda it: (it[1].novelty, it[0] != it[1].name, len(it[0]))):
            key = _key(entry[0])
            keyed[key] = (*keyed.get(key, ()), entry)
        return keyed

    @cached_property
    def _search(self) -> NameSearch:
        def wanted(spelling: str) -> tuple[bool, bool, int, str]:
            card = self._by_spelling[spelling]
            return card.name not in self._featured, card.novelty, len(spelling), spelling

        return NameSearch(sorted(self._by_spelling, key=wanted))


class Overlay:
    """Custom cards in front of another source, whose cards of the same name they shadow."""

    def __init__(self, custom: Iterable[Card], base: CardSource) -> None:
        self._custom = CardIndex(custom, "custom cards")
        self._base = base

    @property
    def description(self) -> str:
        return self._base.description + (", with custom cards" if self._custom else "")

    def find(self, name: str) -> Card | None:
        return self._custom.find(name) or self._base.find(name)

    def suggest(self, text: str, limit: int = 5) -> list[str]:
        names = dict.fromkeys(self._custom.suggest(text, limit) + self._base.suggest(text, limit))
        return sorted(names, key=lambda name: fold(text) not in fold(name))[:limit]


def _key(name: str) -> str:
    return fold(name).replace(" ", "") or name.strip()
