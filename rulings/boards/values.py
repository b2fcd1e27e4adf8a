"""Turning what a file says into text, numbers, switches and lists, and collecting the faults met on the way."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from rulings.boards.board import BoardError, Fault
from rulings.boards.limits import LARGEST_NUMBER, LONGEST_NAME, LONGEST_TEXT, MOST_FAULTS, MOST_OBJECTS
from rulings.boards.yaml_text import line_of

Convert = Callable[[Any], Any]
SWITCHES = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}
_WHOLE_NUMBER = re.compile(r"([+-]?(?:\d+|\d{1,3}(?:,\d{3})+))(?:\.0{1,2})?", re.ASCII)
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0b-\x1f\x7f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_MINUS_SIGNS = str.maketrans("−–", "--")


class BadValueError(Exception):
    """Its message finishes a sentence that begins with the key."""

    def __init__(self, message: str, suggestion: str = "") -> None:
        super().__init__(message)
        self.suggestion = suggestion


class Faults:
    """What has been found wrong with one board so far."""

    def __init__(self) -> None:
        self.found: list[Fault] = []
        self.step: int | None = None

    def add(self, message: str, line: int | None, suggestion: str = "") -> None:
        self.found.append(Fault(message, line, self.step, suggestion))
        if len(self.found) >= MOST_FAULTS:
            raise BoardError([*self.found, Fault(f"Reading stopped after {MOST_FAULTS} faults.")])

    def entries(self, data: object, what: str, line: int | None) -> Iterator[tuple[str, Any, int | None]]:
        """The keys of a mapping, each with its value and line."""
        if isinstance(data, Mapping):
            yield from ((str(key), value, line_of(data, key)) for key, value in data.items())
        elif data is not None:
            self.add(f"{what} must be written as keys and values.", line, "Write “key: value”, with the space.")

    def fields(self, data: object, kinds: Mapping[str, Convert], what: str, line: int | None) -> dict[str, Any]:
        """A mapping's values, each converted as its key requires. Those at fault are left out."""
        fields: dict[str, Any] = {}
        for spelling, value, place in self.entries(data, what.capitalize(), line):
            key = key_of(spelling)
            if key not in kinds:
                self.add(f"{quoted(spelling)} is not a key of {what}.", place, did_you_mean(key, kinds))
            elif key in fields:
                self.add(f"“{key}” is given twice.", place, "Remove one.")
            else:
                try:
                    fields[key] = kinds[key](value)
                except BadValueError as error:
                    self.add(f"“{key}” {error}.", place, error.suggestion)
        return fields


def visible(value: object) -> str:
    """Without the characters that can't be seen, some of which a database can't hold."""
    return _INVISIBLE.sub("", str(value))


def key_of(spelling: object) -> str:
    """ "Face Down", "face-down" and "faceDown" are all `face_down`."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", visible(spelling))
    return "_".join(words.lower().replace("-", " ").split())


def quoted(value: object) -> str:
    shown = visible(value)
    return f"“{shown[:60]}{'…' * (len(shown) > 60)}”"


def did_you_mean(word: str, known: Collection[str]) -> str:
    if nearest := get_close_matches(word[:60], known, 1):
        return f"Did you mean “{nearest[0]}”?"
    return f"Use one of: {', '.join(list(known)[:30])}." if known else ""


def anything(value: Any) -> Any:
    return value


def text(value: object, longest: int = LONGEST_TEXT) -> str:
    if isinstance(value, Mapping | list | tuple):
        raise BadValueError("must be text", "If it has a colon, brackets or braces in it, put it in quotes.")
    written = "" if value is None else str(value)
    if len(written) > longest:
        raise BadValueError(f"is longer than {longest:,} characters", "Shorten it.")
    return unicodedata.normalize("NFC", visible(written)).strip()


def name(value: object) -> str:
    """A label, a player or a card's name."""
    if written := " ".join(text(value, LONGEST_NAME).split()):
        return written
    raise BadValueError("is empty", "Give it a value, or leave it out.")


def number(value: object, least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> int:
    written = text(value).translate(_MINUS_SIGNS)
    whole = _WHOLE_NUMBER.fullmatch(written)
    if not whole:
        raise BadValueError(f"must be a whole number, not {quoted(written)}", "Write it in digits, such as 2.")
    if not least <= (found := int(whole[1].replace(",", ""))) <= most:
        raise BadValueError(f"must be from {least:,} to {most:,}, not {quoted(written)}")
    return found


def count(value: object) -> int:
    return number(value, least=0)


def switch(value: object) -> bool:
    if (written := text(value).lower()) not in SWITCHES:
        raise BadValueError(f"must be true or false, not {quoted(written)}")
    return SWITCHES[written]


def counters(value: object) -> dict[str, int]:
    if not isinstance(value, Mapping):
        raise BadValueError("must give a number for each kind of counter", 'Write it like {"+1/+1": 2}.')
    return {name(kind).lower().translate(_MINUS_SIGNS): number(amount) for kind, amount in value.items()}


def one_of(*words: str) -> Convert:
    def convert(value: object) -> str:
        if (word := key_of(text(value))) not in words:
            raise BadValueError(f"can't be {quoted(text(value))}", did_you_mean(word, words))
        return word

    return convert


def list_of(each: Convert) -> Convert:
    """One value alone counts as a list of one."""

    def convert(value: object) -> tuple[Any, ...]:
        items = value if isinstance(value, list | tuple) else () if value is None else (value,)
        if len(items) > MOST_OBJECTS:
            raise BadValueError(f"has more than {MOST_OBJECTS:,} entries")
        return tuple(map(each, items))

    return convert


def optional(convert: Convert) -> Convert:
    return lambda value: None if value is None else convert(value)
