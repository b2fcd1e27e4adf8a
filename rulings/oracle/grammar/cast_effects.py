"""Effects that cast cards as they resolve (608.2g)."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.base import Objects
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    Each,
    OwnedBy,
    Pick,
)  # fmt: skip
from rulings.oracle.grammar.permissions import FREE
from rulings.oracle.grammar.rules import ACTION, Noun, all_of
from rulings.oracle.parser import Span
from rulings.oracle.pending import Actor, Mention


@ACTION.reads(f"casts? <reference> [{FREE}]")
def _cast_now(cards: Objects, free: str | None) -> Instructions:
    """608.2g."""
    return (do.CastCard(cards, free=bool(free)),)


@ACTION.reads(f"casts? <some cards> from your <=hand|graveyard> {FREE}", span=True)
def _cast_one(
    span: Span, cards: tuple[tuple[int | None, int | None], Noun], place: str, free: str
) -> Instructions | None:
    (count, _), noun = cards
    among = Each(all_of(noun.test, OwnedBy(Actor())), ("hand" if place == "hand" else "graveyard",))
    return _cast_now(Mention(Pick(among, count, up_to=True), span.start, noun.kinds, count != 1), free)
