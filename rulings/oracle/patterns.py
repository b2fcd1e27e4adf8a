"""Rules of the grammar, and the notation that their productions are written in.

    word        that word, in any letter case; `gets?` is "get" or "gets"
    (a|b c)     one of several wordings; the outermost brackets may be left out
    [a b]       optional; each value inside it is None when it is absent
    <noun>      anything that the rule of that name reads; its value goes to the builder
    <=a|b c>    one of several wordings, which itself goes to the builder

A builder gets the values in order and returns the meaning, or None to turn the reading down.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from rulings.oracle.lexer import Token, spell_out

T = TypeVar("T")
Matcher = Callable[[Sequence[Token], int], Iterable[tuple[int, T]]]
_PIECE = re.compile(r"<[^>]+>|[()\[\]|]|[^\s()\[\]|<]+")
RULES: "dict[str, Rule[Any]]" = {}


class Constant(NamedTuple):
    value: str | None


Wording = tuple["str | Constant | Rule[Any]", ...]


class Production(NamedTuple):
    pattern: str
    build: Callable[..., Any]
    cost: int
    wants_span: bool


class Branch:
    """A point in the tree of a rule's wordings, which share their common beginnings."""

    __slots__ = ("endings", "rules", "words")

    def __init__(self) -> None:
        self.words: dict[str, Branch] = {}
        self.rules: dict[Rule[Any], Branch] = {}
        self.endings: list[tuple[Production, tuple[tuple[int, str | None], ...]]] = []


class Rule(Generic[T]):
    """One kind of phrase, meaning a `T`. A production may begin with its own rule, but not by way of another."""

    def __init__(self, name: str) -> None:
        if name in RULES:
            raise ValueError(f"There is already a rule called {name!r}.")
        self.name = name
        self.productions: list[Production] = []
        self.matchers: list[Matcher[T]] = []
        self._tree: Branch | None = None
        RULES[name] = self

    def add(
        self, pattern: str, build: Callable[..., T | None] = lambda value: value, *, weak: int = 0, span: bool = False
    ) -> None:
        """A `weak` reading gives way to any that is less so. With `span`, the builder first gets the `Span`."""
        self.productions.append(Production(pattern, build, weak, span))
        self._tree = None

    def reads(
        self, *patterns: str, weak: int = 0, span: bool = False
    ) -> Callable[[Callable[..., T | None]], Callable[..., T | None]]:
        """`add`, as a decorator."""

        def register(build: Callable[..., T | None]) -> Callable[..., T | None]:
            for pattern in patterns:
                self.add(pattern, build, weak=weak, span=span)
            return build

        return register

    def means(self, pattern: str, value: T) -> None:
        self.add(pattern, lambda *_: value)

    def table(self, meanings: Mapping[str, T]) -> None:
        for pattern, value in meanings.items():
            self.means(pattern, value)

    def matches(self, matcher: Matcher[T]) -> Matcher[T]:
        """Adds a function from tokens and a position to each end and value, for what patterns can't say."""
        self.matchers.append(matcher)
        return matcher

    def token(self, read: Callable[[Token], T | None]) -> Callable[[Token], T | None]:
        """Adds a function that reads a single token."""
        self.matches(lambda tokens, at: () if (value := read(tokens[at])) is None else ((at + 1, value),))
        return read

    @property
    def tree(self) -> Branch:
        """Built on first use, so that importing the grammar costs little."""
        if self._tree is None:
            root = Branch()
            for production in self.productions:
                for wording in wordings(production.pattern):
                    _grow(root, wording, production)
            self._tree = root
        return self._tree


def wordings(pattern: str) -> list[Wording]:
    """Every way through a pattern."""
    return _alternatives(_PIECE.findall(pattern)[::-1])


def _alternatives(pieces: list[str]) -> list[Wording]:
    found: list[Wording] = []
    sequence: list[list[Wording]] = []
    while True:
        piece = pieces.pop() if pieces else ")"
        if piece not in "|)]":
            sequence.append(_element(piece, pieces))
            continue
        found += [sum(choice, ()) for choice in product(*sequence)]
        sequence = []
        if piece != "|":
            return found


def _element(piece: str, pieces: list[str]) -> list[Wording]:
    if piece == "(":
        return _alternatives(pieces)
    if piece == "[":
        present = _alternatives(pieces)
        return [*present, tuple(Constant(None) for item in present[0] if not isinstance(item, str))]
    if piece.startswith("<="):
        return [(*words, Constant(text)) for text in piece[2:-1].split("|") for words in wordings(text)]
    if piece.startswith("<"):
        return [(RULES[piece[1:-1]],)]
    if piece.endswith("s?"):
        return [(piece[:-2],), (piece[:-1],)]
    return [tuple(spell_out(piece))]


def _grow(branch: Branch, wording: Wording, production: Production) -> None:
    values = [item for item in wording if not isinstance(item, str)]
    for item in wording:
        if isinstance(item, str):
            branch = branch.words.get(item) or branch.words.setdefault(item, Branch())
        elif isinstance(item, Rule):
            branch = branch.rules.get(item) or branch.rules.setdefault(item, Branch())
    constants = tuple((index, item.value) for index, item in enumerate(values) if isinstance(item, Constant))
    branch.endings.append((production, constants))
