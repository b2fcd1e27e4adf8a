"""Cards by the roles that they can play."""

import logging
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from zlib import crc32

from rulings.cards import Card, CardSource, starter_cards
from rulings.teaching.questions.roles import roles_of

Roles = Mapping[str, Collection[str]]  # by card name
_ONE_IN = 4
_SCARCE = re.compile(
    r"base power|becomes? |loses? all|in addition|s are |[Cc]opy|Switch|ontrol (?:of|ench)|the text|each equal"
)


def sort_cards(cards: Iterable[Card]) -> dict[str, list[str]]:
    """The roles of those cards that have any. It reads their text, so for a whole catalog keep the result."""
    return {card.name: sorted(roles) for card in filter(_is_worth_reading, cards) if (roles := _roles(card))}


def _roles(card: Card) -> frozenset[str]:
    try:
        return roles_of(card)
    except Exception:  # A fault of ours on one card mustn't stop an import, or the site from starting.
        logging.getLogger(__name__).exception("Couldn't read %s", card.name)
        return frozenset()


def _is_worth_reading(card: Card) -> bool:
    """Thousands of cards are plain creatures and bonuses, and a fixed sample of them is variety enough."""
    is_scarce = card.layout != "normal" or _SCARCE.search(card.faces[0].oracle_text)
    return bool(is_scarce or crc32(card.name.encode()) % _ONE_IN == 0 or card.name in _starter_names())


@cache
def _starter_names() -> frozenset[str]:
    return frozenset(card.name for card in starter_cards())


@cache
def starter_roles() -> Roles:
    return sort_cards(starter_cards())


class Pool:
    def __init__(self, cards: CardSource, roles: Roles) -> None:
        self.cards = cards
        self.roles = {name: frozenset(own) for name, own in roles.items()}
        self._playing: dict[str, set[str]] = defaultdict(set)
        for name, own in self.roles.items():
            for role in own:
                self._playing[role].add(name)
        self._found: dict[tuple[str, ...], tuple[str, ...]] = {}

    def having(self, *roles: str) -> tuple[str, ...]:
        """The names of the cards with all of these roles. "-role" is one to lack, and "this|that" is either."""
        if roles not in self._found:
            wanted = [self._with_any(role) for role in roles if not role.startswith("-")]
            unwanted = [self._with_any(role[1:]) for role in roles if role.startswith("-")]
            self._found[roles] = tuple(sorted(set.intersection(*wanted).difference(*unwanted)))
        return self._found[roles]

    def words(self, name: str, prefix: str) -> list[str]:
        """What follows the prefix in a card's roles: `words(name, "needs")`."""
        return sorted(role.partition(":")[2] for role in self.roles[name] if role.startswith(f"{prefix}:"))

    def _with_any(self, roles: str) -> set[str]:
        return set().union(*(self._playing.get(role, ()) for role in roles.split("|")))


@cache
def starter_pool() -> Pool:
    return Pool(starter_cards(), starter_roles())
