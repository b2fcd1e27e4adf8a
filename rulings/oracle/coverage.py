"""How much of a card pool the grammar reads, and which wordings it most often doesn't."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from rulings.cards.records import Card
from rulings.oracle.ast.abilities import Sentence, Verdict
from rulings.oracle.reader import read_face

_PARTICULARS = re.compile(r"(?:\{[^{}]*\})+|\d+")
_OPENING = re.compile(r'^(?:[^"—]{1,30} — )?(?:[^":.]*: |(?:When|Whenever|At) [^,"]*, )?')
_SHAPE_WORDS = 8


class CardCoverage(Struct, frozen=True):
    name: str
    unmodelled: tuple[str, ...]
    not_played_out: tuple[str, ...]


class Coverage(Struct, frozen=True):
    cards: int
    read: int  # with no unmodelled sentence
    played_out: int  # with no sentence that isn't played out, either
    gaps: tuple[tuple[str, int], ...]  # the openings of unmodelled sentences, commonest first


def sentences_of(card: Card) -> list[Sentence]:
    return [sentence for face in card.faces for ability in read_face(face) for sentence in ability.sentences]


def card_coverage(card: Card) -> CardCoverage:
    sentences = sentences_of(card)

    def judged(verdict: Verdict) -> tuple[str, ...]:
        return tuple(sentence.text for sentence in sentences if sentence.verdict == verdict)

    return CardCoverage(card.name, judged("unmodelled"), judged("not played out"))


def summarize(results: Iterable[CardCoverage]) -> Coverage:
    cards = list(results)
    gaps = Counter(_shape(text, card.name) for card in cards for text in card.unmodelled)
    read = [card for card in cards if not card.unmodelled]
    return Coverage(len(cards), len(read), sum(not card.not_played_out for card in read), tuple(gaps.most_common()))


def _shape(text: str, card_name: str) -> str:
    """The first words of a sentence's effect, without what is particular to one card."""
    words = _PARTICULARS.sub("N", _OPENING.sub("", text.replace(card_name, "~"))).split()
    return " ".join(words[:_SHAPE_WORDS]) + (" …" if len(words) > _SHAPE_WORDS else "")
