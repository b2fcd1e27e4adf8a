"""Nouns and the adjectives before them: "other nontoken Elf or Goblin creatures"."""

from typing import Literal

from rulings.oracle import words
from rulings.oracle.ast.base import Node, Test, Zone
from rulings.oracle.ast.selectors import (
    AllOf,
    AnyOf,
    Each,
    HasColor,
    HasDesignation,
    HasKeyword,
    HasStatus,
    HasType,
    Non,
    StatIs,
    Status,
)
from rulings.oracle.grammar.rules import NOUN, Noun, all_of, any_of
from rulings.oracle.grammar.vocabulary import type_word
from rulings.oracle.lexer import Token
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Other
from rulings.oracle.trees import rewrite


class NounWord(Node, frozen=True):
    """A `head` (card, spell, permanent, token) says what sort of object is meant. A type can stand in for one."""

    test: Test
    role: Literal["adjective", "subtype", "type", "head"]
    kind: str = ""
    plural: bool | None = False


Run = tuple[NounWord | str, ...]
ADJECTIVE: Rule[Test] = Rule("adjective")
_WORD: Rule[NounWord] = Rule("noun word")
_RUN: Rule[Run] = Rule("noun words")

_STATUSES: tuple[Status, ...] = (
    "tapped", "flipped", "attacking", "blocking", "blocked", "enchanted", "equipped", "modified", "paired",
    "transformed", "double-faced", "historic",
)  # fmt: skip
_DESIGNATIONS = ("monstrous", "renowned", "suspected", "saddled", "solved", "goaded", "harnessed")
_OUTLAW = AnyOf(tuple(map(HasType, ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"))))  # 700.12
_OF_ONE_NOUN = (HasStatus("enchanted"), HasStatus("equipped"))  # "equipped creature or Equipment"
_ZONES: dict[str, tuple[Zone, ...]] = {"card": (), "spell": ("stack",), "source": ("battlefield", "stack")}

ADJECTIVE.table({status: HasStatus(status) for status in _STATUSES})
ADJECTIVE.table({designation: HasDesignation(designation) for designation in _DESIGNATIONS})
ADJECTIVE.add("<color>", HasColor)
ADJECTIVE.add("<size>", lambda size: AllOf((StatIs("power", "==", size[0]), StatIs("toughness", "==", size[1]))))
ADJECTIVE.table({
    "untapped": Non(HasStatus("tapped")),
    "unblocked": AllOf((HasStatus("attacking"), Non(HasStatus("blocked")))),
    "unpaired": Non(HasStatus("paired")),
    "face-down | face down": HasStatus("face down"),
    "face-up | face up": Non(HasStatus("face down")),
    "colorless": StatIs("colors", "==", 0),
    "monocolored": StatIs("colors", "==", 1),
    "multicolored": StatIs("colors", ">=", 2),
})  # fmt: skip
_NEGATABLE: dict[str, Test] = {
    **{word: HasColor(letter) for word, letter in words.COLOR_LETTERS.items()},
    **{status: HasStatus(status) for status in (*_STATUSES, "token", "commander", "permanent")},
    "outlaw": _OUTLAW,
}


@ADJECTIVE.token
def _negated(token: Token) -> Test | None:
    if not token.word.startswith("non"):
        return None
    rest = token.text[3:].removeprefix("-")
    found = type_word(rest)
    test = HasType(found[0]) if found else _NEGATABLE.get(rest)
    return Non(test) if test else None


@_WORD.reads("<type>", span=True)
def _type(span: Span, word: str) -> NounWord:
    if word in words.SUPERTYPES:
        return NounWord(HasType(word), "adjective")
    found = type_word(span.text)
    plural = found[1] if found else span.text.endswith("s")
    if word in words.CARD_TYPES:
        return NounWord(HasType(word), "type", word.lower(), plural)
    return NounWord(HasType(word), "subtype", word, plural)


def _add_noun(word: str, test: Test, role: Literal["subtype", "type", "head"], kind: str) -> None:
    _WORD.table({word: NounWord(test, role, kind), f"{word}s": NounWord(test, role, kind, True)})


_WORD.add("<adjective>", lambda test: NounWord(test, "adjective"))
_WORD.add("other", lambda span: NounWord(Other(span.start), "adjective"), span=True)
_add_noun("card", AllOf(), "head", "card")
_add_noun("spell", AllOf(), "head", "spell")
_add_noun("source", AllOf(), "head", "source")
_add_noun("token", HasStatus("token"), "head", "token")
_add_noun("permanent", HasStatus("permanent"), "type", "permanent")
_add_noun("commander", HasStatus("commander"), "subtype", "commander")
_add_noun("outlaw", _OUTLAW, "subtype", "creature")
_add_noun("changeling", HasKeyword("changeling"), "subtype", "creature")

_RUN.add("<noun word>", lambda word: (word,))
_RUN.add("<noun words> <noun word>", lambda run, word: None if run[-1].plural else (*run, word))
_RUN.add("<noun words> , <noun word>", lambda run, word: (*run, ",", word))
_RUN.add("<noun words> [,] <=and|or|and/or> <noun word>", lambda run, joint, word: (*run, joint, word))


@NOUN.reads("<noun words>")
def _noun(run: Run) -> Noun | None:
    last = run[-1]
    if not isinstance(last, NounWord) or last.role == "adjective":
        return None
    groups = _alternatives(run)
    if groups is None or not all(map(_well_ordered, groups)):
        return None
    kinds = tuple(dict.fromkeys(kind for group in groups for kind in _kinds(group)))
    options = tuple(_option(group) for group in groups)
    return Noun(rewrite(options, Other, lambda other: Other(other.at, kinds)), kinds, last.plural)


def _alternatives(run: Run) -> list[list[NounWord]] | None:
    """Spells out each alternative in full: "other red or green creatures" is two of three words each."""
    groups: list[list[NounWord]] = [[]]
    joints = [each for each in run if isinstance(each, str)]
    for each in run:
        if isinstance(each, NounWord):
            groups[-1].append(each)
        elif not (each == "," and isinstance(groups[-1][-1].test, Non) and set(joints) == {","}):
            groups.append([])
    if len(groups) == 1:
        return groups
    if joints[-1] == "," or (len(set(joints) - {","}) > 1):
        return None
    first, last = groups[0], groups[-1]
    suffix = _shared_ending(groups)
    prefix = _shared_beginning(groups)
    full = [first + suffix, *(prefix + group + suffix for group in groups[1:-1]), prefix + last]
    numbers = {group[-1].plural for group in full} - {None}
    return full if len(numbers) < 2 and all(group[-1].role != "adjective" for group in full) else None


def _shared_ending(groups: list[list[NounWord]]) -> list[NounWord]:
    ends = {group[-1].role for group in groups[:-1]}
    last = groups[-1]
    if "head" in ends or any(group[-1].plural for group in groups[:-1]):
        return []
    if "adjective" in ends:
        return last[1:]
    shared = ("type", "head") if ends == {"subtype"} and any(word.role == "subtype" for word in last) else ("head",)
    return [word for word in last[1:] if word.role in shared]


def _shared_beginning(groups: list[list[NounWord]]) -> list[NounWord]:
    first = groups[0]
    leading = [word for word in first[:-1] if word.role == "adjective"]
    shared = [word for word in leading if word.test not in _OF_ONE_NOUN]
    others = [word for word in leading if isinstance(word.test, Other)]
    if first[-1].role == "adjective":
        return leading
    if any(group[0].role == "adjective" for group in groups[1:]):
        return others
    alike = len({group[0].role for group in groups[1:]} | {first[len(leading)].role}) == 1
    general = [word for word in shared if not isinstance(getattr(word.test, "test", word.test), HasType)]
    return shared if alike else general


def _well_ordered(group: list[NounWord]) -> bool:
    """Nothing but a head follows a head, and no plain adjective follows a card type."""
    roles = [word.role for word in group]
    after_head = roles[roles.index("head") :] if "head" in roles else []
    if [word.kind for word in group[:1]] == ["token"]:
        return "adjective" not in roles
    return len(after_head) < 2 and not ("type" in roles and "adjective" in roles[roles.index("type") :])


def _kinds(group: list[NounWord]) -> list[str]:
    named = [word.kind for word in group if word.kind]
    return named + [general for kind in named if (general := words.subtype_kind(kind)) and general != "spell"]


def _option(group: list[NounWord]) -> Each:
    zones = _ZONES.get(group[-1].kind, ("battlefield",))
    on_battlefield = zones == ("battlefield",)
    return Each(all_of(*(word.test for word in group if not (on_battlefield and word.kind == "permanent"))), zones)


ADJECTIVES: Rule[Test] = Rule("adjectives")
ADJECTIVES.add("<adjective>")
ADJECTIVES.add("<type>", lambda word: HasType(word) if word in words.SUPERTYPES else None)
ADJECTIVES.add("<adjectives> (, | or | , or | and/or | , and/or) <adjective>", any_of)
ADJECTIVES.add("[both] <adjective> and <adjective>", all_of)
