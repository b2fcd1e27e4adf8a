"""Cards by the roles that they can play."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache

from rulings.cards import Card, CardSource, starter_cards
from rulings.teaching.questions.roles import roles_of

Roles = Mapping[str, Collection[str]]  # by card name


def sort_cards(cards: Iterable[Card]) -> dict[str, list[str]]:
    """The roles of those cards that have any. It reads their text, so for a whole catalog keep the result."""
    return {card.name: sorted(roles) for card in cards if (roles := roles_of(card))}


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
