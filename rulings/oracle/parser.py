"""Finds every reading of a stretch of tokens, and accepts it only if there is exactly one meaning."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.lexer import Token, tokenize
from rulings.oracle.meaning import meaning
from rulings.oracle.patterns import Branch, Rule

T = TypeVar("T")
Match = tuple[int, Any, int]  # where it ends, what it means, how weak it is
_ITSELF = re.compile(r"\b[Tt]his (?:creature|artifact|enchantment|land|token|card|spell|[A-Z]\w+)")
_ENTERS = re.compile(r"\b(enter(?:s|ed)?) the battlefield")
# Each is beyond what any real paragraph takes. Typed text can't make the search run away.
_MOST_STEPS = 10_000
_MOST_READINGS = 700
MOST_TOKENS = 250


class Parser:
    """The readings of one paragraph. `read_inner` reads abilities that it quotes or that a keyword stands for."""

    def __init__(
        self, text: str, names: tuple[str, ...], read_inner: Callable[[str], tuple[Ability, ...]], granted: bool = False
    ) -> None:
        self.text = text
        self.granted = granted
        self.tokens = tokenize(text, names)
        self.read_inner = read_inner
        self._memo: dict[tuple[Rule[Any], int], list[Match]] = {}
        self._steps = 0

    @property
    def span(self) -> "Span":
        return Span(self, 0, len(self.tokens))

    def readings(self, rule: Rule[Any], start: int) -> list[Match]:
        found = self._memo.get((rule, start))
        if found is None:
            found = self._memo[rule, start] = []
            if start < len(self.tokens):
                for matcher in rule.matchers:
                    found += [(end, value, 0) for end, value in matcher(self.tokens, start)]
                tree = rule.tree
                self._follow(tree, start, start, (), 0, found, rule)
                if longer := tree.rules.get(rule):
                    for end, value, cost in found:  # grows as it is walked, which is how left recursion is read
                        self._follow(longer, start, end, (value,), cost, found)
        return found

    def _follow(
        self, branch: Branch, start: int, at: int, values: tuple[Any, ...], cost: int, found: list[Match],
        skip: Rule[Any] | None = None,
    ) -> None:  # fmt: skip
        self._steps += 1 if len(found) < _MOST_READINGS else _MOST_STEPS
        if self._steps > _MOST_STEPS:
            return
        for production, constants in branch.endings:
            arguments = list(values)
            for index, constant in constants:
                arguments.insert(index, constant)
            if production.wants_span:
                arguments.insert(0, Span(self, start, at))
            value = production.build(*arguments)
            if value is not None and (reading := (at, value, cost + production.cost)) not in found:
                found.append(reading)
        if at < len(self.tokens):
            if following := branch.words.get(self.tokens[at].word):
                self._follow(following, start, at + 1, values, cost, found)
            for rule, following in branch.rules.items():
                if rule is not skip:
                    for end, value, weakness in self.readings(rule, at):
                        self._follow(following, start, end, (*values, value), cost + weakness, found)

    def meanings(self, rule: Rule[T], start: int, end: int) -> list[T]:
        """The distinct meanings of the strongest readings that use every token. None, if the search was cut short."""
        whole = [(cost, value) for stop, value, cost in self.readings(rule, start) if stop == end]
        if self._steps > _MOST_STEPS:
            return []
        least = min((cost for cost, _ in whole), default=0)
        best = [value for cost, value in whole if cost == least]
        return best if len(best) < 2 else list({meaning(value): value for value in reversed(best)}.values())


class Span(NamedTuple):
    """Some consecutive tokens of a paragraph."""

    parser: Parser
    start: int
    end: int

    @property
    def tokens(self) -> list[Token]:
        return self.parser.tokens[self.start : self.end]

    @property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @property
    def text(self) -> str:
        """Exactly as it stands in the paragraph."""
        tokens = self.tokens
        return self.parser.text[tokens[0].start : tokens[-1].end] if tokens else ""

    @property
    def plain_text(self) -> str:
        """The same for old wording and new, however a card refers to itself."""
        text = self.text
        for token in self.tokens:
            text = text.replace(token.text, "this permanent") if token.kind == "name" else text
        return _ENTERS.sub(r"\1", _ITSELF.sub("this permanent", text))

    def cut(self, start: int, end: int | None = None) -> "Span":
        """Positions count from the start of the paragraph."""
        return Span(self.parser, start, self.end if end is None else end)

    def find(self, word: str) -> list[int]:
        return [self.start + index for index, each in enumerate(self.words) if each == word]

    def read(self, rule: Rule[T], normal_form: Callable[[T], T] | None = None) -> T | None:
        """Its one meaning under a rule. Readings that have the same normal form count as one."""
        meanings = self.parser.meanings(rule, self.start, self.end)
        if normal_form and len(meanings) > 1:
            meanings = list({meaning(normal_form(each)): each for each in meanings}.values())
        return meanings[0] if len(meanings) == 1 else None

    def scan(self, rule: Rule[T]) -> Iterator[tuple["Span", T]]:
        """The longest phrases of a rule that stand anywhere in it, from left to right."""
        start = self.start
        while start < self.end:
            ends = {end for end, _, _ in self.parser.readings(rule, start) if end <= self.end}
            phrases = (self.cut(start, end) for end in sorted(ends, reverse=True))
            found = next(((each, value) for each in phrases if (value := each.read(rule)) is not None), None)
            if found:
                yield found
            start = found[0].end if found else start + 1

    def sentences(self) -> list["Span"]:
        """Each without its full stop."""
        stops = self.find(".")
        starts = [self.start, *(stop + 1 for stop in stops)]
        return [self.cut(start, end) for start, end in zip(starts, [*stops, self.end], strict=True) if start < end]

    @property
    def sentence_text(self) -> str:
        """With the full stop that follows it."""
        following = self.parser.tokens[self.end : self.end + 1]
        return self.cut(self.start, self.end + 1).text if following and following[0].word == "." else self.text
