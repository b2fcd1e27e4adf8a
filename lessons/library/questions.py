"""A chapter's question as a learner meets it."""

import hashlib

from msgspec import Struct

from lessons.library.documents import QuestionText


class Option(Struct, frozen=True):
    text: str
    right: bool
    feedback: str = ""


def options_of(question: QuestionText) -> list[Option]:
    """The options in an order that is the same on every visit and says nothing about which is right."""
    options = [Option(question.answer, True), *(Option(o.answer, False, o.feedback) for o in question.wrong)]
    return sorted(options, key=lambda option: hashlib.sha256(f"{question.prompt}\n{option.text}".encode()).digest())
