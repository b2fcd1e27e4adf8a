"""Small changes to a sentence, each of which must change what it is read to mean."""

import re

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.lexer import tidy
from rulings.oracle.reader import read_face
from rulings.oracle.trees import find
from tests.rulings.oracle.comparing import whole_meaning

_NUMBERS = {"two": "three", "three": "four", "four": "five", "five": "six", "six": "seven", "seven": "eight"}
_COLORS = {"white": "blue", "blue": "black", "black": "red", "red": "green", "green": "white"}
_CLAUSE_START = re.compile(
    r",? (?:and|then|or|if|unless|until|as long as|for as long as|for each|where|except|with|without|that|"
    r"in addition|other than|you control|you own|an opponent controls|your opponents control|during|this turn)\b|, "
)


def edits(sentence):
    """Each number and each colour changed, and each clause deleted, as (start, end, replacement).

    Quoted abilities are left whole: their own sentences get their own turn.
    """
    outside = re.sub(r'"[^"]*"', lambda quote: "_" * len(quote[0]), sentence)
    for match in re.finditer(r"\d+", outside):
        yield *match.span(), str(int(match[0]) + 1)
    for match in re.finditer(rf"\b(?:non)?({'|'.join(_NUMBERS | _COLORS)})\b", outside):
        yield *match.span(1), (_NUMBERS | _COLORS)[match[1]]
    body = outside.rstrip(".")
    cuts = [match.start() for match in _CLAUSE_START.finditer(body)]
    for start, end in zip(cuts, [*cuts[1:], len(body)], strict=False):
        yield start, end, ""


def _applied(abilities):
    for ability in abilities:
        yield from (sentence.text for sentence in ability.sentences if sentence.verdict == "applied")
        yield from _applied(each for each in find(ability.parts, Ability) if not each.keyword)


def survivors(face):
    """The edits that leave the face's meaning as it was, each shown «so» in its sentence; and how many were tried."""
    text, original = tidy(face.oracle_text), whole_meaning(face)
    found, tried = [], 0
    for sentence in dict.fromkeys(each for each in _applied(read_face(face)) if text.count(each) == 1):
        for start, end, new in edits(sentence):
            tried += 1
            mutant = replace(face, oracle_text=text.replace(sentence, sentence[:start] + new + sentence[end:]))
            if whole_meaning(mutant) == original:
                found.append(f"{sentence[:start]}«{sentence[start:end]}»{sentence[end:]}")
    return found, tried
