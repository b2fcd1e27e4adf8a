"""A question as it is asked, stored and marked. It stands alone: marking it needs no cards and no engine."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from rulings.oracle.words import CARD_TYPES, SUPERTYPES
from rulings.teaching.english import listed, number_word
from rulings.teaching.results import Remark

Level = Literal["beginner", "intermediate", "judge"]
LEVELS: tuple[Level, ...] = ("beginner", "intermediate", "judge")
Form = Literal["size", "one", "several", "order", "words"]  # how the answer is given
Reply = tuple[str, ...]  # a size, or the values of options: sorted for "several", in order for "order"
NOTHING = "none"  # the option of a "several" question that stands alone

_NUMBER_WORDS = {number_word(number): str(number) for number in range(1, 11)} | {
    "zero": "0", "eleven": "11", "twelve": "12", "minus": "-", "negative": "-",
}  # fmt: skip
_BEFORE_THE_DASH = (*SUPERTYPES, *CARD_TYPES)
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_NUMBER = r"([+-]?\s*\d{1,6})"
_SIZE = re.compile(rf"[^\d+-]*{_NUMBER}(?:\s*-\s*(?=\d)|[^\d+-]+){_NUMBER}\D*")


class UnreadableAnswerError(ValueError):
    """An answer that is neither right nor wrong. The message says how to give one."""


class Option(Struct, frozen=True):
    value: str
    text: str


class Trap(Struct, frozen=True, omit_defaults=True):
    """A wrong answer that we can account for."""

    answer: Reply
    misconception: str = ""
    entry: int | None = None  # of the true trace, where the misconception parts from it; None for the result
    feedback: str = ""  # a lesson author's
    copy: str = ""  # the label of a token or spell copy, if the two part ways as that is made


class Question(Struct, frozen=True, omit_defaults=True):
    skill: str
    level: Level
    kind: str
    form: Form
    board: dict[str, Any]  # as in a board file
    prompt: str
    answer: Reply
    subject: str = ""  # a label
    options: tuple[Option, ...] = ()
    also_right: tuple[Reply, ...] = ()
    traps: tuple[Trap, ...] = ()
    reasons: tuple[Remark, ...] = ()
    shape: str = ""  # the name of the recipe that composed its board

    def read(self, given: Sequence[str]) -> Reply:
        """What a learner typed or picked, in the form of `answer`. Raises UnreadableAnswerError."""
        if self.form == "size":
            return (read_size(" ".join(given)),)
        picked = list(dict.fromkeys(value for value in given if value))
        known = {option.value for option in self.options}
        if self.form == "order":
            if set(picked) != known:
                raise UnreadableAnswerError(f"Give each of the {number_word(len(known))} effects its own place.")
            return tuple(picked)
        if not picked or not known.issuperset(picked) or (self.form == "one" and len(picked) > 1):
            raise UnreadableAnswerError("Choose an answer." if self.form == "one" else "Choose at least one answer.")
        if NOTHING in picked and len(picked) > 1:
            raise UnreadableAnswerError(f"“{self.wording((NOTHING,))}” can't go with the other answers.")
        return tuple(sorted(picked))

    def is_right(self, answer: Reply) -> bool:
        return answer == self.answer or answer in self.also_right

    def traps_for(self, answer: Reply) -> list[Trap]:
        """The ways of getting this wrong answer, the likeliest first."""
        return [trap for trap in self.traps if trap.answer == answer]

    def wording(self, answer: Reply) -> str:
        texts = {option.value: option.text for option in self.options}
        if self.form == "several":
            picked = [text for value, text in texts.items() if value in answer]
            if self.kind == "types":
                return _as_type_line(picked)
            return " • ".join(picked) if any(text.endswith(".") for text in picked) else listed(picked)
        return ", then ".join(texts.get(value, value) for value in answer)


def type_line_place(word: str) -> tuple[int, str]:
    """Sorts supertypes, then card types, then subtypes (205.1)."""
    return _BEFORE_THE_DASH.index(word) if word in _BEFORE_THE_DASH else len(_BEFORE_THE_DASH), word


def _as_type_line(words: Sequence[str]) -> str:
    ordered = sorted(words, key=type_line_place)
    types = [word for word in ordered if word in _BEFORE_THE_DASH]
    return " — ".join(" ".join(part) for part in (types, ordered[len(types) :]) if part)


def read_size(text: str) -> str:
    """ "4/4" from "4 / 4", "a 4/4", "4-4", "4 4", "four/four" and the like."""
    plain = unicodedata.normalize("NFKC", text).lower().translate(_DASHES)
    plain = re.sub(r"[a-z]+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), plain[:100])
    match = _SIZE.fullmatch(plain)
    if match is None:
        raise UnreadableAnswerError("Give two numbers, power first, such as 3/4.")
    power, toughness = (int("".join(number.split())) for number in match.groups())
    return f"{toughness}/{power}" if re.search(r"toughness.*power", plain) else f"{power}/{toughness}"
