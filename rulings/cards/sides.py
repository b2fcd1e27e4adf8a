"""Whose card a sentence says that it is: "my Humility", "his Clone", "my opponent has Blood Moon and Urborg"."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from rulings.cards.names import fold

Side = Literal["mine", "theirs"]
_MINE, _THEIRS = r"i|my|we|our", r"opponents?|opps?|he|his|she|her|they|their|you|your|friends?"
_HOLDING = r"has|have|had|controls?|plays?|played|casts?"
SIDE_WORDS = f"{_MINE}|{_THEIRS}|{_HOLDING}"
_OWNER = re.compile(rf"\b(?:(?P<mine>{_MINE})|{_THEIRS})\b(?P<holds> (?:{_HOLDING})\b)?")
_FURTHEST = 2  # words between an owner and the name: "my freshly cast Clone"


def sides(text: str, names: Sequence[str]) -> Iterator[Side | None]:
    """For each name, as it stands in the text and in order. An owner who "has" a card has the rest of that list too."""
    rest = f" {fold(text)} "
    holder: Side | None = None
    for name in names:
        gap, found, after = rest.partition(f" {fold(name)} ")
        if not found:
            yield None
            continue
        rest = f" {after}"
        side: Side | None = None
        if owners := list(_OWNER.finditer(gap)):
            is_near = len(gap[owners[-1].end() :].split()) <= _FURTHEST
            side = ("mine" if owners[-1]["mine"] else "theirs") if is_near else None
            holder = side if owners[-1]["holds"] else None
        elif not set(gap.split()) <= {"and", "a", "an", "plus"}:
            holder = None
        yield side or holder
