"""Single words and short fixed phrases: numbers, colours, types, names, counters."""

from collections.abc import Iterator, Sequence

from rulings.oracle import words
from rulings.oracle.ast.amounts import Arithmetic, ThatMuch, X
from rulings.oracle.ast.base import Amount, Chosen, WordKind
from rulings.oracle.grammar.rules import (
    ANYTHING,
    BONUS,
    CHOSEN_COLOR,
    CHOSEN_TYPE,
    COLOR,
    COUNT,
    COUNTER,
    MANA,
    NAME,
    NUMBER,
    ORDINAL,
    OWN_NAME,
    QUOTE,
    SIZE,
    TYPE,
    WORD_KIND,
    WORDS,
    times,
)
from rulings.oracle.inflection import plural
from rulings.oracle.lexer import Token
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Y, YourChoice

_NUMERALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
_NUMBERS: dict[str, Amount] = {word: value for value, word in enumerate(_NUMERALS.split())}
_NUMBERS |= {"thirty": 30, "forty": 40, "ninety-nine": 99, "fifty": 50, "x": X(), "y": Y()}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_NAME_JOINTS = frozenset({"of", "the", "to", "a", "in", "for", "from", "and", "at", "on", "with", ",", "'s"})
_NOT_COUNTER_KINDS = frozenset({
    "a", "an", "the", "that", "those", "all", "no", "each", "any", "more", "many", "of", "with", "additional", "its",
    "another", "other", "fewer", "has", "have", "and", "or", "may", "then", "same", "had", "these", "this",
})  # fmt: skip
_TYPE_KINDS: tuple[WordKind, ...] = (
    "creature type", "land type", "basic land type", "nonbasic land type", "artifact type", "enchantment type",
    "card type",
)  # fmt: skip

# Only names that are no ordinary English words may be typed in lower case.
_SUBTYPES = (*words.CREATURE_TYPES, *words.BASIC_LAND_TYPES, "Aura", "Equipment", "Vehicle", "Treasure", "Saga")
_ANY_CASE = {word: word.lower() for word in (*words.SUPERTYPES, *words.CARD_TYPES, *_SUBTYPES)}
_CAPITALISED = (
    *words.LAND_TYPES, *words.ARTIFACT_TYPES, *words.ENCHANTMENT_TYPES, *words.SPELL_TYPES, *words.PLANESWALKER_TYPES,
    *words.BATTLE_TYPES,
)  # fmt: skip
_SPELLINGS = _ANY_CASE | {word: word for word in _CAPITALISED if word not in _ANY_CASE}
_SINGULARS = {spelling: word for word, spelling in _SPELLINGS.items()} | {"tribal": "Kindred"}
_PLURALS = {plural(spelling): word for word, spelling in _SPELLINGS.items() if word not in words.SUPERTYPES}
_PLURALS |= {f"{word.lower()}s": word for word in ("Spawn", "Djinn", "Elk", "Kavu")}


def type_word(text: str) -> tuple[str, bool | None] | None:
    """The type that a word names, and whether the word is plural; None for that if it could be either."""
    singular = _SINGULARS.get(text) or _SINGULARS.get(text.lower())
    many = _PLURALS.get(text) or _PLURALS.get(text.lower())
    word = singular or many
    return (word, None if singular and many else not singular) if word else None


def _number(word: str) -> Amount | None:
    return int(word) if word.isdecimal() and len(word) < 10 else _NUMBERS.get(word)


def _halves(token: Token, signed: bool) -> tuple[Amount, Amount] | None:
    halves = token.word.replace("−", "-").split("/")
    if token.kind != "size" or any((half[0] in "+-") != signed for half in halves):
        return None
    power, toughness = (_number(half.lstrip("+-")) for half in halves)
    if power is None or toughness is None:
        return None
    return times(-1 if halves[0][0] == "-" else 1, power), times(-1 if halves[1][0] == "-" else 1, toughness)


def _run(tokens: Sequence[Token], start: int, stops: tuple[str, ...]) -> Iterator[tuple[int, bool]]:
    for end in range(start, len(tokens)):
        if tokens[end].word in stops:
            return
        yield end + 1, True


@NAME.matches
def _name(tokens: Sequence[Token], start: int) -> Iterator[tuple[int, str]]:
    """Capitalised words, and the small words between them."""
    name = ""
    for end in range(start, len(tokens)):
        token = tokens[end]
        capital = token.kind in ("word", "name") and token.text[:1].isupper()
        if not capital and not (name and token.word in _NAME_JOINTS):
            return
        name += (" " if name and token.start > tokens[end - 1].end else "") + token.text
        if capital:
            yield end + 1, name


_TO_COMMA: Rule[bool] = Rule("to comma")
_TO_COMMA.matches(lambda tokens, start: _run(tokens, start, (".", ",", ":", '"', "—", "•")))
WORDS.add("<to comma>", lambda span, _: span, span=True)
_TO_STOP: Rule[bool] = Rule("to stop")
_TO_STOP.matches(lambda tokens, start: _run(tokens, start, (".", "•")))
ANYTHING.add("<to stop>", lambda span, _: span, span=True)

NUMBER.token(lambda token: _number(token.word))
NUMBER.means("one hundred", 100)
COUNT.add("<number>")
COUNT.add("<number> times x", lambda factor: times(factor, X()), weak=1)
COUNT.add("x <=plus|minus> <number>", lambda way, n: Arithmetic("+" if way == "plus" else "-", X(), n), weak=1)
COUNT.table({"a | an": 1, "that many": ThatMuch(), "twice that many": times(2, ThatMuch()), "twice x": times(2, X())})
ORDINAL.table({word: place for place, word in enumerate(_ORDINALS.split(), 1)})
SIZE.token(lambda token: _halves(token, signed=False))
BONUS.token(lambda token: _halves(token, signed=True))
MANA.token(lambda token: token.text.upper() if token.kind == "mana" and token.word not in ("{t}", "{q}") else None)
COLOR.table(words.COLOR_LETTERS)
TYPE.token(lambda token: found[0] if (found := type_word(token.text)) else None)
TYPE.means("time lords?", "Time Lord")
OWN_NAME.token(lambda token: token.text if token.kind == "name" else None)
QUOTE.token(lambda token: token.text if token.kind == "quote" else None)

WORD_KIND.table({f"{kind}s?": kind for kind in _TYPE_KINDS})
WORD_KIND.table({"colors? | color words?": "color", "[card] names?": "card name", "supertypes?": "supertype"})
WORD_KIND.means("subtypes?", "subtype")

_COUNTER_KIND: Rule[str] = Rule("counter kind")
_COUNTER_KIND.add("<=first strike|double strike>")
COUNTER.add("<counter kind> counters?")


@_COUNTER_KIND.token
def _counter_kind(token: Token) -> str | None:
    plain = token.kind in ("word", "size") and token.word not in _NOT_COUNTER_KINDS and _number(token.word) is None
    return token.word.replace("−", "-") if plain else None


CHOSEN_COLOR.means("the color or colors of your choice", YourChoice("color", several=True))
CHOSEN_COLOR.table(
    {"the [last] chosen colors? | that color": Chosen("color"), "the color of your choice": YourChoice("color")}
)
CHOSEN_TYPE.means("the [last] chosen type | that type", Chosen("creature type"))  # the reader corrects the kind
CHOSEN_TYPE.add("the <ordinal> chosen type", lambda place: Chosen("land type", place - 1))
CHOSEN_TYPE.add("(the [last] chosen | that) <word kind>", lambda kind: Chosen(kind) if kind in _TYPE_KINDS else None)
CHOSEN_TYPE.add(
    "the <word kind> of your choice [other than <type>]",
    lambda kind, barred: YourChoice(kind, (barred,) if barred else ()) if kind in _TYPE_KINDS else None,
)
