"""Splits a paragraph into tokens that remember their place in it."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple, cast

Kind = Literal["word", "name", "quote", "mana", "size", "mark"]


class Token(NamedTuple):
    word: str  # in lower case, with contractions spelled out: what patterns match
    text: str
    kind: Kind
    start: int
    end: int


_TOKEN = re.compile(
    r"""(?P<quote>"[^"]*")
      | (?P<mana>(?:\{[^{}\s]+\})+)
      | (?P<size>[-+−]?(?:\d{1,9}|[XYxy*])/[-+−]?(?:\d{1,9}|[XYxy*])(?!\w))
      | (?P<word>and/or|Urza's|\w+(?:-\w+|'(?!s\b)\w+)*(?:(?<=\b[Ii]t)'s|(?<=\b[Tt]hat)'s|(?<=\b[Hh]e)'s|(?<=\b[Ss]he)'s
          |(?<=\b[Tt]here)'s)?)
      | (?P<mark>'s\b|[^\s\[\]])""",
    re.VERBOSE,
)
_CONTRACTIONS = {
    "it's": "it is", "that's": "that is", "he's": "he is", "she's": "she is", "there's": "there is",
    "they're": "they are", "you're": "you are", "you've": "you have", "they've": "they have", "isn't": "is not",
    "aren't": "are not", "wasn't": "was not", "weren't": "were not", "doesn't": "does not", "don't": "do not",
    "didn't": "did not", "hasn't": "has not", "haven't": "have not", "cannot": "can't", "'": "'s", "−": "-",
}  # fmt: skip
_BEFORE_2009 = {
    "comes into play": "enters", "come into play": "enter", "into play": "onto the battlefield",
    "in play": "on the battlefield", "leaves play": "leaves the battlefield", "to your mana pool": "",
}  # fmt: skip
_OLD_PHRASE = re.compile(rf"(?:{'|'.join(_BEFORE_2009)})\b")
_INNER_QUOTE = re.compile(r"(?<= )'(.+?[.,}]|\w+)'(?!\w)")
_REMINDER = re.compile(r" ?\([^()]*\)")
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "–": "—", "\r": "", "\xa0": " "})
_NAME_BREAK = re.compile(r",| (?:the|of|and|&|from|in|en-\w+|il-\w+)\b")


def tidy(text: str) -> str:
    """Text without reminders (207.2a), and with one kind of quotation mark."""
    text = _REMINDER.sub("", _REMINDER.sub("", text.translate(_TYPOGRAPHY)))
    return text if '"' in text else raise_quotations(text)


def raise_quotations(text: str) -> str:
    """Single quotation marks become double."""
    return _INNER_QUOTE.sub(r'"\1"', text)


def spell_out(word: str) -> list[str]:
    return _CONTRACTIONS.get(word, word).split()


@lru_cache(maxsize=1024)
def own_names(name: str, legendary: bool = True) -> tuple[str, ...]:
    """What a card's text may call it, longest first: its name, and for a legend the short forms of 201.5c."""
    name = name.translate(_TYPOGRAPHY).removeprefix("A-")
    names = {name, name.partition(",")[0], "~", "CARDNAME"}
    if legendary and name:
        short = _NAME_BREAK.split(name)[0]
        words = short.split() or [name]
        names |= {short, words[0], words[-1], " ".join(words[:2])} - {"The", "A"}
    return tuple(sorted(filter(None, names), key=lambda each: (-len(each), each)))


def tokenize(text: str, names: tuple[str, ...] = ()) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    while match := _TOKEN.search(text, position):
        start, position = match.span()
        if text.startswith(names, start) and (name := _name_at(text, start, names, position)):
            position = start + len(name)
            tokens.append(Token(name.lower(), name, "name", start, position))
        elif old := _OLD_PHRASE.match(text, start):
            position = old.end()
            tokens += [Token(word, word, "word", start, position) for word in _BEFORE_2009[old[0]].split()]
        elif match.lastgroup == "quote":
            tokens += _quotation(text, start, position)
        else:
            kind = cast(Kind, match.lastgroup)  # the groups are named for the kinds
            tokens += [Token(word, match[0], kind, start, position) for word in spell_out(match[0].lower())]
    return tokens


def _name_at(text: str, start: int, names: tuple[str, ...], token_end: int) -> str | None:
    for name in names:
        end = start + len(name)
        if end >= token_end and text.startswith(name, start) and not text[end : end + 1].isalnum():
            return name
    return None


def _quotation(text: str, start: int, end: int) -> list[Token]:
    """The comma or full stop that closes a quotation also belongs to the sentence around it."""
    quote = Token('"', text[start + 1 : end - 1], "quote", start, end)
    last = quote.text.rstrip("'")[-1:]
    if last == "," or (last == "." and not text[end:].lstrip(" ")[:1].islower()):
        return [quote, Token(last, "", "mark", end, end)]
    return [quote]
