"""What a card that was named in the Quick answer is likely to be there for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from rulings.boards.board import DEFAULT_PLAYERS
from rulings.cards import Card
from rulings.cards.names import short_name
from rulings.layers.printed import faces_of
from rulings.oracle.ast import instructions as i
from rulings.oracle.ast.abilities import (
    Activated,
    AsItEnters,
    CastingWay,
    CostChange,
    MinimumCost,
    Protection,
    Restriction,
    Sentence,
    SpellText,
    Static,
    Triggered,
)
from rulings.oracle.ast.amounts import TurnOf
from rulings.oracle.ast.changes import SetController
from rulings.oracle.ast.selectors import Each, Opponents, This, You
from rulings.oracle.trees import contains
from rulings.state.characteristics import Characteristics
from rulings.teaching.abilities import all_parts, makes_an_effect
from rulings.teaching.interference import interfering

OPPONENT = DEFAULT_PLAYERS[1]


class Named(Struct, frozen=True):
    card: Card
    label: str
    values: Characteristics
    player: str | None

    @property
    def is_spell(self) -> bool:
        return self.values.is_instant_or_sorcery

    @property
    def takes_sides(self) -> bool:
        """Whether it can matter who has it."""
        shields = any(it.cant == "be targeted by opponents" for _, it in self.values.parts(Restriction))
        return shields or contains(all_parts(self.values), You, Opponents, Protection) or self.values.has("hexproof")

    @property
    def minds_the_turn(self) -> bool:
        return any(contains(part, TurnOf) for _, part in self.values.parts(Static))

    @property
    def awaits_others(self) -> bool:
        """Whether it acts on what comes after it, and has no timestamp that could matter."""
        acts = self.changes_costs or bool(interfering(self.values))
        return acts and not self.needs_others and not any(self.values.parts(Static))

    @property
    def animates_itself(self) -> bool:
        parts = [part for _, part in self.values.parts(Activated) if makes_an_effect(part)]
        return bool(parts) and self.values.is_a("Land") and not any(part.script.targets for part in parts)

    @property
    def is_worth_countering(self) -> bool:
        """Named with a counterspell, a card that may bear on casting is more likely on the battlefield already."""
        forbids = any(
            part.cant in ("cast", "be countered") and part.objects != This()
            for _, part in self.values.parts(Restriction)
        )
        return bool(self.values.mana_cost) and not (self.changes_costs or forbids or self.left_aside)

    @property
    def left_aside(self) -> list[Sentence]:
        """Its text that boards don't apply, keywords aside."""
        abilities = (held.ability for held in self.values.abilities if not held.ability.keyword)
        return [it for ability in abilities for it in ability.sentences if it.verdict != "applied"]

    @property
    def other_ways(self) -> list[tuple[str, CastingWay]]:
        """Its alternative costs from the hand, each with its text."""
        return [(held.ability.text, it) for held, it in self.values.parts(CastingWay) if it.alternative and not it.zone]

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
        taxes = any(contains(part.objects, Each) for _, part in self.values.parts(CostChange))
        return taxes or any(self.values.parts(MinimumCost))

    @property
    def zone(self) -> str | None:
        """The graveyard, for a card whose effects on others work only from there (113.6b)."""
        zones = {static.zones for _, static in self.values.parts(Static) if static.objects != This()}
        if not zones and not self.is_spell and not self.values.is_a("Creature"):
            zones = {part.zones for part in all_parts(self.values) if isinstance(part, Activated | Triggered)}
        return "graveyard" if zones == {("graveyard",)} else None

    @property
    def way_face_down(self) -> str | None:
        ways = {"morph": "morph", "megamorph": "morph", "disguise": "disguise"}
        return next((way for keyword, way in ways.items() if self.values.has(keyword)), None)


def as_named(cards: Sequence[Card], theirs: frozenset[str] | None) -> Iterator[Named]:
    """Unless `theirs` says otherwise, only a card that takes control of something is the opponent's."""
    seen = Counter[str]()
    for card in cards:
        stem = short_name(card.faces[0].name).replace(" ", "-")[:60] or "card"
        seen[stem] += 1
        label, values = f"{stem}-{seen[stem]}", faces_of(card)[0].normal
        is_theirs = contains(all_parts(values), SetController) if theirs is None else label in theirs
        yield Named(card, label, values, OPPONENT if is_theirs else None)
