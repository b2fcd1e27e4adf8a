"""A chapter's question as a learner meets it."""

import hashlib
import re

from msgspec import Struct

from lessons.library.documents import QuestionText
from rulings.oracle.words import CARD_TYPES

_FORMATS = {
    "pt": "Two numbers with a slash between them, or “none”.",
    "types": "The whole type line, like “Legendary Creature — Elf Warrior”.",
    "abilities": "All of them, in any order, or “none”.",
    "colors": "Every color, or “colorless”.",
    "name": "Its whole name, or “no name”.",
    "zone": "A zone, like “hand” or “exile”.",
}
# A browser's `pattern` has no switch for ignoring case.
_ANY_CARD_TYPE = "|".join(
    "".join(f"[{letter.upper()}{letter.lower()}]" for letter in word) for word in sorted(CARD_TYPES)
)


class Option(Struct, frozen=True):
    text: str
    right: bool
    feedback: str = ""


class Blank(Struct, frozen=True):
    """Where an answer is typed. One that doesn't fit `pattern` is sent back unmarked, with the advice."""

    advice: str
    pattern: str


def blank_for(question: QuestionText) -> Blank:
    needs_card_type = question.ask == "types" and re.search(_ANY_CARD_TYPE, question.answer)
    return Blank(_FORMATS.get(question.ask, ""), f".*({_ANY_CARD_TYPE}).*" if needs_card_type else "")


def options_of(question: QuestionText) -> list[Option]:
    """The options in an order that is the same on every visit and says nothing about which is right."""
    options = [Option(question.answer, True), *(Option(o.answer, False, o.feedback) for o in question.wrong)]
    return sorted(options, key=lambda option: hashlib.sha256(f"{question.prompt}\n{option.text}".encode()).digest())
