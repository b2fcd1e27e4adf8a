"""Plain permanents to stand on a board so that an effect has something to work on."""

from collections.abc import Iterator, Sequence

from rulings.cards import Card, Face, starter_cards
from rulings.oracle.words import CREATURE_TYPES

# Few real permanents of these kinds have no text, so these are custom cards.
PLAIN_CARDS = tuple(
    Card(name, (Face(name, cost, type_line),))
    for name, cost, type_line in (
        ("Plain Artifact", "{4}", "Artifact"),
        ("Plain Enchantment", "{3}{W}", "Enchantment"),
        ("Plain Nonbasic Land", "", "Land"),
    )
)
_MOST_TRIBES = 3


def bystanders(cards: Sequence[Card]) -> list[Card]:
    """One of each type and color, the most ordinary first, then one of each creature type that the cards mention."""
    plain = sorted(filter(_is_plain, starter_cards()), key=_strangeness)
    kinds: dict[tuple[str, frozenset[str]], Card] = {}
    for card in plain:
        face = card.faces[0]
        kind = face.type_line if "Land" in face.type_line else face.type_line.partition(" — ")[0]
        kinds.setdefault((kind, frozenset(face.mana_cost) & frozenset("WUBRG")), card)
    return list(dict.fromkeys([*kinds.values(), *PLAIN_CARDS, *_tribes(cards, plain)]))


def _is_plain(card: Card) -> bool:
    face = card.faces[0]
    sturdy = (face.toughness or "").isdigit() and int(face.toughness or 0) > 1
    basic = face.type_line.startswith("Basic Land")
    return len(card.faces) == 1 and (basic or (sturdy and not face.oracle_text and "Legendary" not in face.type_line))


def _strangeness(card: Card) -> tuple[bool, bool, bool, int]:
    face = card.faces[0]
    size = (face.power, face.toughness)
    return not face.type_line.startswith("Creature"), size != ("2", "2"), "G" not in face.mana_cost, len(face.type_line)


def _tribes(cards: Sequence[Card], plain: Sequence[Card]) -> Iterator[Card]:
    text = " ".join(face.oracle_text for card in cards for face in card.faces).replace("ves ", "f ")
    for tribe in [word for word in CREATURE_TYPES if word in text][:_MOST_TRIBES]:
        made_up = Card(f"Plain {tribe}", (Face(f"Plain {tribe}", "{2}", f"Creature — {tribe}", "", "2", "2"),))
        yield next((card for card in plain if tribe in card.faces[0].type_line.split()), made_up)
