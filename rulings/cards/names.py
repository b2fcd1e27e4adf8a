"""Comparing and searching names the way people type them."""

import heapq
import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o"})
_SILENT = re.compile("['’‘`ʼ\u0300-\u036f]")  # Apostrophes, and the accents that decomposing leaves behind.
_WORD = re.compile(r"\w+")
_LONGEST_QUERY = 150
_MOST_WORDS_CORRECTED = 4
_SIMILAR = 70


def fold(name: str) -> str:
    """Lower-case words without punctuation or accents: "Æther Vial" and "aether-vial" fold alike."""
    name = name.casefold()
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name.replace("´", "")).translate(_LIGATURES)
    return " ".join(_WORD.findall(_SILENT.sub("", name)))


def short_name(name: str) -> str:
    """What players call a legend, folded: the part before its comma."""
    return fold(name.partition(",")[0])


def typos_allowed(text: str) -> int:
    return min(len(text) // 4, 2)


class NameSearch:
    """Forgiving search over names, which are given most wanted first; ties keep that order."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(names)
        self._padded = [f" {fold(name)} " for name in self._names]

    def search(self, text: str, limit: int) -> list[str]:
        """Names for the text, best first, from the strictest way of matching that finds any."""
        query = fold(text[:_LONGEST_QUERY])
        ways = (self._with_words, self._misspelt, self._partly_typed, self._similar) if query else ()
        found = next(filter(None, (way(query, limit) for way in ways)), [])
        return [self._names[position] for position in found]

    def _misspelt(self, query: str, limit: int) -> list[int]:
        whole = _within(f" {query} ", self._padded, typos_allowed(query), limit)
        return whole and whole + self._with_words(self._padded[whole[0]].strip(), limit)

    def _partly_typed(self, query: str, limit: int) -> list[int]:
        """Part of a name, with a slip in it or its spaces left out."""
        squashed = query.replace(" ", "")
        found = [position for position, name in enumerate(self._squashed) if squashed in name]
        found = heapq.nsmallest(limit, found, key=lambda position: not self._squashed[position].startswith(squashed))
        found += self._with_words(self._respelt(query), limit)
        length = len(squashed)
        return found or _within(squashed, [name[:length] for name in self._squashed], typos_allowed(query), limit)

    def _similar(self, query: str, limit: int) -> list[int]:
        similar = process.extract(f" {query} ", self._padded, scorer=fuzz.ratio, score_cutoff=_SIMILAR, limit=limit)
        return [position for _, _, position in similar]

    def _with_words(self, query: str, limit: int) -> list[int]:
        """The names in which every word of the query begins some word."""
        first, *rest = sorted((f" {word}" for word in query.split()), key=len, reverse=True)
        padded = self._padded
        found = [position for position, name in enumerate(padded) if first in name]
        for word in rest:
            found = [position for position in found if word in padded[position]]
        whole, start = f" {query} ", f" {query}"

        def rank(position: int) -> int:
            name = padded[position]
            if name.startswith(whole):
                return 0 if name == whole else 1 if short_name(self._names[position]) == query else 2
            return 2 if name.startswith(start) else 3 if start in name else 4

        return heapq.nsmallest(limit, found, key=rank)

    def _respelt(self, query: str) -> str:
        """The query with each word that is in no name replaced by the nearest word that is."""
        words = query.split()
        for place, word in enumerate(words[:_MOST_WORDS_CORRECTED]):
            nearest = _within(word, self._vocabulary, typos_allowed(word), 1)
            words[place] = self._vocabulary[nearest[0]] if nearest else word
        return " ".join(words)

    @cached_property
    def _squashed(self) -> list[str]:
        return [name.replace(" ", "") for name in self._padded]

    @cached_property
    def _vocabulary(self) -> list[str]:
        return list(dict.fromkeys("".join(self._padded).split()))


def _within(text: str, choices: list[str], typos: int, limit: int) -> list[int]:
    """The positions of the choices at most this many slips away, nearest first."""
    return [match[2] for match in process.extract(text, choices, scorer=OSA.distance, score_cutoff=typos, limit=limit)]
