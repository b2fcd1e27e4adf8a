"""Plain permanents to stand on a board so that an effect has something to work on."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from msgspec.structs import replace

from rulings.boards.board import DEFAULT_PLAYERS
from rulings.cards import Card, Face, starter_cards
from rulings.game.steps import Step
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
# For spells that are choosy about their targets.
STAGE_CARDS = tuple(
    Card(face.name, (face,))
    for face in (
        Face("Plain Flier", "{3}{U}", "Creature — Bird", "Flying", "4", "4"),
        Face("Plain Legend", "{W}", "Legendary Creature — Human", "", "1", "1"),
        Face("Plain Planeswalker", "{2}{W}{U}", "Legendary Planeswalker", loyalty="4"),
        Face("Plain Equipment", "{1}", "Artifact — Equipment"),
        Face("Plain Instant", "{U}{R}", "Instant", "Draw a card."),
        Face("Plain Sorcery", "{2}{B}{G}", "Sorcery", "Draw a card."),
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


@cache
def witnesses() -> tuple[Step, ...]:
    """A land and a creature for each player, the opponent's first, and then a spell for each to try."""
    land, creature = (
        next(it.name for it in bystanders([]) if kind in it.faces[0].type_line) for kind in ("Land", "Creature")
    )
    steps = Step("put", land), Step("put", creature), Step("cast", creature)
    pairs = product(steps, (DEFAULT_PLAYERS[1], None))
    return tuple(replace(step, player=player, label=f"witness-{n}") for n, (step, player) in enumerate(pairs, 1))


def stagings(crowd: Sequence[Card], stem: str) -> Iterator[list[Step]]:
    """Ways to give a spell its targets, the simplest first: one or two of a card, in some zone or state."""
    you, opponent = DEFAULT_PLAYERS
    cards = list(dict.fromkeys([*crowd[:1], *STAGE_CARDS, *PLAIN_CARDS, *crowd]))
    usual = cards[: 1 + len(STAGE_CARDS) + len(PLAIN_CARDS)]
    singles = [
        *(Step("put", card.name) for card in cards if card.faces[0].type_line not in ("Instant", "Sorcery")),
        *(Step("put", card.name, zone="graveyard") for card in usual),
        *(Step("cast", card.name, hold=True) for card in usual if card.faces[0].mana_cost),
        Step("put", cards[0].name, tapped=True),
    ]
    for count in (1, 2):
        labels = [f"{stem}-{number}" for number in range(1, count + 1)]
        for step in singles:
            for player in (opponent, you) if step.hold else (you, opponent):
                yield [replace(step, label=label, player=player) for label in labels]
        attackers = [Step("put", cards[0].name, label=label) for label in labels]
        yield [*attackers, Step("attack", group=tuple(labels))]


def _is_plain(card: Card) -> bool:
    face = card.faces[0]
    sturdy = (face.toughness or "").isdigit() and int(face.toughness or 0) > 1
    basic = face.type_line.startswith("Basic Land")
    return len(card.faces) == 1 and (basic or (sturdy and not face.oracle_text and "Legendary" not in face.type_line))


def _strangeness(card: Card) -> tuple[bool, bool, bool, bool, int]:
    face = card.faces[0]
    size = (face.power, face.toughness)
    is_creature, is_forest = face.type_line.startswith("Creature"), face.type_line.endswith("Forest")
    return not is_creature, size != ("2", "2"), "G" not in face.mana_cost, not is_forest, len(face.type_line)


def _tribes(cards: Sequence[Card], plain: Sequence[Card]) -> Iterator[Card]:
    text = " ".join(face.oracle_text for card in cards for face in card.faces).replace("ves ", "f ")
    for tribe in [word for word in CREATURE_TYPES if word in text][:_MOST_TRIBES]:
        made_up = Card(f"Plain {tribe}", (Face(f"Plain {tribe}", "{2}", f"Creature — {tribe}", "", "2", "2"),))
        yield next((card for card in plain if tribe in card.faces[0].type_line.split()), made_up)
