"""Small matters of English: lists, articles, numbers and possessives."""

import re
from collections.abc import Iterable

from rulings.oracle.inflection import plural

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def listed(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    if len(words) < 3:
        return f" {last} ".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def a(noun: str) -> str:
    return f"an {noun}" if re.match(r"(?!Uni|Ut)[AEIOUaeiou]|8|1[18]\b", noun) else f"a {noun}"


def counted(count: int, noun: str) -> str:
    """ "a creature", "two creatures", "31 creatures"."""
    return a(noun) if count == 1 else f"{number_word(count)} {plural(noun)}"


def number_word(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def ordinal(place: int) -> str:
    if place <= len(_ORDINALS):
        return _ORDINALS[place - 1]
    return f"{place}{'th' if place % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def possessive(owner: str, thing: str) -> str:
    if owner in ("it", "them"):
        return f"{'its' if owner == 'it' else 'their'} {thing}"
    if owner.endswith(")"):
        return f"the {thing} of {owner}"
    return f"{owner}' {thing}" if owner.endswith("s") else f"{owner}'s {thing}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """With a capital and one full stop, which may be the one inside a closing quotation."""
    return capital(text) + ("" if text.endswith((".", ".”", "?", "!", '."”', ".’”")) else ".")


def quote(text: str) -> str:
    return f"“{text.rstrip('.')}”"
