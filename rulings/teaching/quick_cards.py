"""What a card that was named in the Quick answer is likely to be there for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from rulings.boards.board import DEFAULT_PLAYERS
from rulings.cards import Card
from rulings.cards.names import short_name
from rulings.layers.printed import faces_of
from rulings.oracle.ast import instructions as i
from rulings.oracle.ast.abilities import AsItEnters, CostChange, SpellText, Static
from rulings.oracle.ast.base import Part
from rulings.oracle.ast.changes import SetController
from rulings.oracle.ast.selectors import Each, This
from rulings.oracle.trees import contains
from rulings.state.characteristics import Characteristics

OPPONENT = DEFAULT_PLAYERS[1]


class Named(Struct, frozen=True):
    card: Card
    label: str
    values: Characteristics

    @property
    def is_spell(self) -> bool:
        return self.values.is_a("Instant") or self.values.is_a("Sorcery")

    @property
    def player(self) -> str | None:
        """Taking control of one's own creature would show nothing, so a card that does so is the opponent's."""
        parts = tuple(part for held in self.values.abilities for part in held.ability.parts)
        return OPPONENT if contains(parts, SetController) else None

    @property
    def responds(self) -> bool:
        """Whether it is a spell that can target nothing but other spells."""
        targets = [spec for _, text in self.values.parts(SpellText) for spec in text.script.targets]
        return bool(targets) and all(isinstance(it.objects, Each) and it.objects.zones == ("stack",) for it in targets)

    @property
    def needs_others(self) -> bool:
        copies = any(contains(part, i.BecomeCopy) for _, part in self.values.parts(AsItEnters))
        return self.is_spell or copies or self.values.is_a("Aura")

    @property
    def reaches_others(self) -> bool:
        return self.is_spell or any(static.objects != This() for _, static in self.values.parts(Static))

    @property
    def is_one_shot(self) -> bool:
        """Whether it is a spell that leaves no effect behind, and so has no timestamp to keep in order."""
        return self.is_spell and not any(makes_an_effect(part) for _, part in self.values.parts(SpellText))

    @property
    def changes_costs(self) -> bool:
        return any(contains(part, Each) for _, part in self.values.parts(CostChange))

    @property
    def zone(self) -> str | None:
        """The graveyard, for a card whose effects on others work only from there (113.6b)."""
        zones = {static.zones for _, static in self.values.parts(Static) if static.objects != This()}
        return "graveyard" if zones == {("graveyard",)} else None

    @property
    def way_face_down(self) -> str | None:
        ways = {"morph": "morph", "megamorph": "morph", "disguise": "disguise"}
        return next((way for keyword, way in ways.items() if self.values.has(keyword)), None)


def labelled(cards: Sequence[Card]) -> Iterator[Named]:
    seen = Counter[str]()
    for card in cards:
        stem = short_name(card.faces[0].name).replace(" ", "-")[:60] or "card"
        seen[stem] += 1
        yield Named(card, f"{stem}-{seen[stem]}", faces_of(card)[0].normal)


def makes_an_effect(part: Part) -> bool:
    return contains(part, i.Apply, i.BecomeCopy, i.CreateCopies, i.ExchangeControl, i.Attach)
