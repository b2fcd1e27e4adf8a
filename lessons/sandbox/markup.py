"""Card text as HTML: mana symbols, lit phrases, and the words that differ between two versions."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from rulings.oracle.words import COLORS

_SYMBOL = re.compile(r"\{((?:\d{1,7}|[A-Z]{1,2})(?:/[A-Z]){0,2})\}")
_SPOKEN = COLORS | {"C": "colorless", "S": "snow", "P": "Phyrexian", "E": "energy", "T": "tap", "Q": "untap"}
_GLYPHS = {"T": "\N{NO-BREAK SPACE}", "Q": "\N{NO-BREAK SPACE}", "P": "Φ"}  # The arrows are drawn in cards.css.


@lru_cache(maxsize=8192)
def with_symbols(text: str) -> SafeString:
    """The text, escaped, with each {G} drawn."""
    return mark_safe(_SYMBOL.sub(_symbol, escape(text)))


def lit(text: str, phrases: Iterable[str]) -> SafeString:
    """The text with each of the phrases highlighted."""
    wanted = sorted(filter(None, phrases), key=len, reverse=True)
    if not wanted:
        return with_symbols(text)
    pieces = re.split(f"({'|'.join(map(re.escape, wanted))})", text, flags=re.IGNORECASE)
    return joined((wrapped("mark", piece) if odd % 2 else with_symbols(piece) for odd, piece in enumerate(pieces)), "")


def replaced(old: str, new: str) -> SafeString:
    """The new value, after the old one struck through if they differ."""
    if old == new:
        return with_symbols(new)
    return joined(wrapped(tag, text) for tag, text in (("del", old), ("ins", new)) if text)


def reworded(old: str, new: str) -> SafeString:
    """Like `replaced`, but word by word."""
    before, after = old.split(), new.split()
    edits = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return joined(replaced(" ".join(before[a:b]), " ".join(after[c:d])) for _, a, b, c, d in edits)


def relisted(old: Sequence[str], new: Sequence[str], phrases: Sequence[str] = ()) -> list[SafeString]:
    """The lines of the new list, with the lost ones struck through in their places and the gained ones lit."""
    lines: list[SafeString] = []
    for edit, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if edit == "equal":
            lines += (lit(text, phrases) for text in new[c:d])
        elif b - a == d - c and all(map(_is_rewording, old[a:b], new[c:d])):
            lines += map(reworded, old[a:b], new[c:d])
        else:
            lines += [*(wrapped("del", text) for text in old[a:b]), *(wrapped("ins", text) for text in new[c:d])]
    return lines


def wrapped(tag: str, text: str) -> SafeString:
    return format_html("<{0}>{1}</{0}>", tag, with_symbols(text))


def joined(pieces: Iterable[SafeString], between: str = " ") -> SafeString:
    return mark_safe(between.join(pieces))


def _is_rewording(old: str, new: str) -> bool:
    return SequenceMatcher(None, old.split(), new.split()).ratio() > 0.7


def _symbol(match: re.Match[str]) -> str:
    parts = match[1].split("/")
    colors = [part.lower() for part in parts if part in COLORS]
    tapping = [match[1].lower()] * (match[1] in ("T", "Q"))
    classes = " ".join(["mana", *tapping, *colors[:1], *(f"or-{color}" for color in colors[1:2])])
    spoken = " or ".join(_SPOKEN.get(part, part) for part in parts)
    glyph = "/".join(_GLYPHS.get(part, part) for part in parts)
    return f'<span class="{classes}" role="img" aria-label="{spoken}">{glyph}</span>'
