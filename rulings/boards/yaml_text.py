"""YAML as people write it, to plain data that remembers its lines, and back.

Every scalar is text (so that rule 613.10 stays "613.10" and `no` stays "no"), but for null and nothing, which are None.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from rulings.boards.board import BoardError, Fault
from rulings.boards.limits import LONGEST_TEXT, MOST_BYTES, MOST_FAULTS, MOST_NESTING
from rulings.boards.repairs import CURLY_QUOTES, MANA_SYMBOL, decoded, repaired
from rulings.cards.plain_yaml import LOADER

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_ALIAS_GROWTH = 2  # Aliases may make a file's content this many times the largest file.
_LONGEST_ON_A_LINE = 60
_TOO_DEEP = f"Lists and mappings are nested more than {MOST_NESTING} deep."
_ADVICE = {
    "mapping values are not allowed": "Line up the keys of a step, and put text that has a colon in it in quotes.",
    "did not find expected ',' or": "Close each [ and {, and put text with brackets, braces or colons in quotes.",
    "end of stream": "A quotation mark is never closed.",
    "alphabetic or numeric": "Put text that starts with * or & in quotes.",
    "cannot start any token": "Indent with spaces, and put text that starts with @, % or ` in quotes.",
}
_USUAL_ADVICE = (
    "Check that the line is indented like its neighbors, has a space after its colon, and closes its quotes."
)


class LinedDict(dict[str, Any]):
    """A mapping that knows where it and each of its keys stood."""

    line: int
    lines: dict[object, int]


class LinedList(list[Any]):
    """A list that knows where it and each of its items stood."""

    line: int
    lines: dict[object, int]


def line_of(container: object, key: object = None) -> int | None:
    """The line of a key or index, else of the container. None for data that didn't come from a file."""
    return container.lines.get(key, container.line) if isinstance(container, LinedDict | LinedList) else None


def load_documents(content: str | bytes, most_bytes: int = MOST_BYTES) -> list[Any]:
    """Each document that isn't empty. Raises BoardError."""
    if len(content) > most_bytes:
        raise BoardError([Fault(f"The file is larger than {most_bytes:,} bytes.", suggestion="Split it up.")])
    text = decoded(content)
    budget = most_bytes * _ALIAS_GROWTH
    try:
        return _Builder(text, budget, wary=True).documents()
    except (yaml.YAMLError, _NeedsRepairError):
        errors = []
    for attempt in repaired(text):
        try:
            return _Builder(attempt, budget, wary=False).documents()
        except yaml.YAMLError as error:
            errors.append(error)
    raise BoardError([_syntax_fault(errors[0], text)])


def _syntax_fault(error: yaml.YAMLError, text: str) -> Fault:
    problem = getattr(error, "problem", None) or "it has a character that YAML doesn't allow"
    unclosed = any(words in problem for words in ("end of stream", "expected ',' or", "expected ':'"))
    mark = getattr(error, "context_mark" if unclosed else "problem_mark", None)
    line = min(mark.line, text.rstrip().count("\n")) + 1 if mark else None
    if "nesting depth" in problem:
        return Fault(_TOO_DEEP, line)
    advice = next((advice for words, advice in _ADVICE.items() if words in problem), _USUAL_ADVICE)
    if unclosed and line and re.search(f"[:,\\[{{] +[{CURLY_QUOTES}]", text.split("\n")[line - 1]):
        advice = "The line has curly quotes, as a word processor types them. Make them straight."
    return Fault(f"This can't be read as YAML ({problem}).", line, suggestion=advice)


class _NeedsRepairError(Exception):
    """Sound YAML that can't mean what it says: curly quotes or no-break spaces stand where syntax belongs."""


class _Builder:
    """Builds data from the parser's events, so that depth and aliases are refused before they cost anything."""

    def __init__(self, text: str, budget: int, wary: bool) -> None:
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, LOADER)
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._budget = budget
        self._wary = wary
        self._faults: list[Fault] = []

    def documents(self) -> list[Any]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        documents = [self._node(next(self._events), 0) for _ in starts]
        if self._faults:
            raise BoardError(self._faults)
        return [document for document in documents if document is not None]

    def _node(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if depth > MOST_NESTING:
            raise BoardError([Fault(_TOO_DEEP, _line(event))])
        before = self._budget
        self._budget -= 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(event, depth + 1)
        else:
            value = self._mapping(event, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, before - self._budget
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            message = f"*{event.anchor[:40]} refers to nothing above it."
            raise BoardError([Fault(message, _line(event), suggestion=_ADVICE["alphabetic or numeric"])])
        value, size = self._anchors[event.anchor]
        self._budget -= size
        if self._budget < 0:
            raise BoardError([Fault("Aliases repeat too much of the file.", _line(event), suggestion="Use fewer.")])
        return value

    def _scalar(self, event: Any) -> str | None:
        text: str = event.value
        self._budget -= len(text)
        if event.style:
            return text
        if self._wary and text and (text[0] in CURLY_QUOTES or "\xa0" in text):
            raise _NeedsRepairError
        return None if text in _NULLS else text

    def _list(self, start: Any, depth: int) -> LinedList:
        items = LinedList()
        items.line, items.lines = _line(start), {}
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.lines[len(items)] = _line(event)
            items.append(self._node(event, depth))
        return items

    def _mapping(self, start: Any, depth: int) -> LinedDict | str:
        found = LinedDict()
        found.line, found.lines = _line(start), {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._node(event, depth)
            value_event = next(self._events)
            value = self._node(value_event, depth)
            last = next(reversed(found), "")
            if len(self._faults) >= MOST_FAULTS:
                raise BoardError(self._faults)
            if not isinstance(key, str):
                self._faults.append(Fault("A key must be plain text.", _line(event), suggestion="Put it in quotes."))
            elif value is None and self._continues(found.get(last), event, value_event):
                found[last] += f", {key}"  # An unquoted comma cut a name in two.
            elif key == "<<" and isinstance(value, dict):
                found.update({name: item for name, item in value.items() if name not in found})
            elif key in found.lines:
                advice = "Remove one, or start a new item with a dash."
                self._faults.append(Fault(f"“{key[:60]}” is given twice.", _line(event), suggestion=advice))
            else:
                found[key], found.lines[key] = value, _line(event)
        if len(found) == 1 and None in found.values() and re.fullmatch(MANA_SYMBOL, symbol := f"{{{min(found)}}}"):
            return symbol
        return found

    def _continues(self, previous: object, key: Any, value: Any) -> bool:
        """Whether a key with no colon is really the rest of the value before it."""
        has_colon = ":" in self._text[key.end_mark.index : value.end_mark.index]
        return isinstance(previous, str) and len(previous) < LONGEST_TEXT and not has_colon


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else None
        if re.search(f"^[{CURLY_QUOTES}]|[\xa0\x85\u2028\u2029]", text):
            style = '"'  # Left bare, these would be taken for a word processor's doing.
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_map(self, data: dict[str, object]) -> yaml.MappingNode:
        node = self.represent_dict(data)
        if sum(len(value) for value in data.values() if isinstance(value, str)) > _LONGEST_ON_A_LINE:
            node.flow_style = False  # Prose in braces needs quotes and wraps, and is hard to edit.
        return node


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(dict, _Dumper.represent_map)
_Dumper.add_multi_representer(dict, _Dumper.represent_map)
_Dumper.add_multi_representer(list, _Dumper.represent_list)


def dump_yaml(data: object) -> str:
    """YAML that `load_documents` reads back as it was, with short innermost lists and mappings each on a line."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116)
