"""Undoing what editors, word processors and hurried typing do to a YAML file."""

import codecs
import json
import re
from collections.abc import Iterator

from rulings.boards.board import BoardError, Fault

CURLY_QUOTES = "“”„‘’"
MANA_SYMBOL = r"\{(?:\d{1,2}|[WUBRGCSXTQEwubrgcsxtqe])(?:/[WUBRGPwubrgp]){0,2}\}"
_LONGEST_LINE = 10_000
_LONGEST_RETRIED = 200_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_OPENS_BLOCK = re.compile(r"[:-] +[|>][+\d-]{0,2} *(#.*)?$")
_STRAIGHT = r"""(?P<straight>"(?:[^"\\]|\\.){0,4000}"|'(?:[^']|''){0,4000}')"""
_ENDS = r"(?= *(?:$|#|[\]}]|,|:(?: |$)))"
_VALUE = re.compile(
    rf"(?:(?<=[\s\[{{,])|^)(?:{_STRAIGHT}|[“„”](?P<double>[^“„”]*)[”“]{_ENDS}|[‘’](?P<single>[^‘]*?)’{_ENDS}"
    rf"|(?P<mana>(?:{MANA_SYMBOL}){{1,30}}){_ENDS})"
)
_SYMBOL_FIRST = re.compile(rf"^([ -]*\w+: +)((?:{MANA_SYMBOL}|\[\[[^\[\]]+\]\]|\d?\+?\*(?:/|$)).*)")
_SURROGATE_PAIR = re.compile(r"\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}", re.IGNORECASE | re.ASCII)
_FENCE = re.compile(r"\A\s*```\w*(\n.*\n)```\s*\Z", re.DOTALL)


def decoded(content: str | bytes) -> str:
    """The text of a file in any usual encoding, with plain line ends."""
    text = content if isinstance(content, str) else _decode(content)
    text = text.replace("\ufeff", "").rstrip("\0\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if stray := _NOT_TEXT.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        message = f"There is a character here that isn't text (U+{ord(stray[0]):04X})."
        raise BoardError([Fault(message, line, suggestion="Save the file as plain text, in UTF-8.")])
    return _FENCE.sub(r"\1", text)


def _decode(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8")
    if encoding == "utf-8" and content[:200].count(0) > len(content[:200]) // 3:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        return content.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


def repaired(text: str) -> Iterator[str]:
    """Likely meanings of text that isn't sound YAML, the likeliest first. Every line keeps its number."""
    text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)  # JSON has these, and YAML doesn't.
    if text.lstrip().startswith(("{", "//")):
        text = re.sub(r"^([ \t]*)//", r"\1#", text, flags=re.MULTILINE)
    for width in (2, 4, 8) if "\t" in text and len(text) < _LONGEST_RETRIED else (2,):
        yield "\n".join(_repaired_lines(text, width))


def _repaired_lines(text: str, tab_width: int) -> Iterator[str]:
    block_indent: int | None = None
    for raw in text.split("\n"):
        body = raw.lstrip(" \t\xa0")
        indent = raw[: len(raw) - len(body)].replace("\xa0", " ").expandtabs(tab_width)
        if not body or (block_indent is not None and len(indent) > block_indent):
            yield indent + body  # Prose in a block keeps its own quotes and braces.
            continue
        line = indent + body.replace("\t", " ").replace("\xa0", " ")
        block_indent = len(line) - len(line.lstrip(" -")) if _OPENS_BLOCK.search(line[:300]) else None
        line = _SYMBOL_FIRST.sub(lambda found: found[1] + _quoted(found[2].partition(" #")[0].rstrip()), line)
        yield _VALUE.sub(_straightened, line) if len(line) < _LONGEST_LINE else line


def _straightened(found: re.Match[str]) -> str:
    starts_value = found.string[: found.start()].rstrip(" ")[-1:] in ("", *":-[{,")
    if found["straight"] or not starts_value:
        return found[0]
    if found["double"] is not None and "\\" in found["double"]:
        return f'"{found["double"]}"'
    return _quoted(found["double"] or found["single"] or found["mana"] or "")


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
