"""Reading whole card files a record at a time: Scryfall's JSON Lines or array, or MTGJSON, gzipped or not."""

import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path

import ijson
from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from rulings.cards.mtgjson import scryfall_records
from rulings.cards.records import Card, CardDataError
from rulings.cards.scryfall import LAYOUTS, card_from_scryfall
from rulings.cards.sources import CardIndex

_GZIP_MARK = b"\x1f\x8b"
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_MTGJSON_START = re.compile(rb'\{\s*"(meta|data)"\s*:\s*\{')
_LONGEST_LINE = 2**20
_MELD_INSTRUCTION = re.compile(r"meld them into ([^.]+)\.")
_EXPECTED = "Expected Scryfall's Oracle Cards (JSON Lines or an array) or MTGJSON's AtomicCards."


class CardFile(Struct, frozen=True):
    """What a file held."""

    cards: tuple[Card, ...]
    skipped: dict[str, int]  # by layout: tokens, art cards, and layouts newer than this reader


def load_cards(path: str | Path) -> CardIndex:
    """The cards in a file, as a source for boards."""
    return CardIndex(read_card_file(Path(path)).cards, f"the cards in {Path(path).name}")


def read_card_file(path: Path) -> CardFile:
    """Read a whole file, or raise CardDataError: part of a file is never returned."""
    try:
        with path.open("rb") as raw:
            found = _collect(_records(gzip.GzipFile(fileobj=raw) if raw.peek(2)[:2] == _GZIP_MARK else raw))
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise CardDataError(f"{path.name} is cut off or damaged. Download it again.") from error
    except OSError as error:
        raise CardDataError(f"Can't read {path}: {error.strerror}.") from error
    except (ijson.JSONError, UnicodeDecodeError) as error:
        raise CardDataError(f"{path.name} is cut off, or isn't JSON. {_EXPECTED}") from error
    except CardDataError as error:
        raise CardDataError(f"{path.name}: {error}") from error
    if not found.cards:
        raise CardDataError(f"{path.name} has no playable cards in it. {_EXPECTED}")
    return found


def _records(stream: BufferedIOBase) -> Iterator[object]:
    head = stream.read(256)
    stream.seek(len(_BYTE_ORDER_MARK) if head.startswith(_BYTE_ORDER_MARK) else 0)
    head = head.removeprefix(_BYTE_ORDER_MARK).lstrip()
    if head.startswith(b"["):
        yield from ijson.items(stream, "item")
    elif _MTGJSON_START.match(head):
        for name, entries in ijson.kvitems(stream, "data"):
            yield from scryfall_records(name, entries)
    else:
        yield from _lines(stream)


def _lines(stream: BufferedIOBase) -> Iterator[object]:
    for number, line in enumerate(iter(lambda: stream.readline(_LONGEST_LINE), b""), 1):
        try:
            if line.strip():
                yield json.decode(line)
        except (DecodeError, RecursionError) as error:
            raise CardDataError(f"Line {number:,} is cut off, or isn't JSON. {_EXPECTED}") from error


def _collect(records: Iterator[object]) -> CardFile:
    cards: dict[str, Card] = {}
    skipped: Counter[str] = Counter()
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict) or not record.keys() & {"type_line", "card_faces", "layout"}:
            raise CardDataError(f"Record {number:,} is not a card. {_EXPECTED}")
        if reason := _unplayable(record):
            skipped[reason] += 1
            continue
        try:
            card = card_from_scryfall(record)
        except CardDataError as error:
            raise CardDataError(f"Record {number:,}: {error}") from error
        if "type" in record and not card.faces[0].type_line:
            raise CardDataError(f"Record {number:,} has no type_line. {_EXPECTED}")
        earlier = cards.get(card.name)
        if earlier is None or (earlier.novelty and not card.novelty):  # Playtest cards reuse real cards' names.
            cards[card.name] = card
    return CardFile(_with_melds(cards), dict(skipped))


def _unplayable(record: dict[str, object]) -> str | None:
    layout = str(record.get("layout") or "normal")
    if layout not in LAYOUTS:
        return layout
    # A few tokens and inserts have an ordinary layout, and tokens often have a real card's name.
    return "token" if str(record.get("type_line")).split(" ")[0] in {"Token", "Card", "Emblem"} else None


def _with_melds(cards: dict[str, Card]) -> tuple[Card, ...]:
    """Older files don't link meld pairs, but one card of each pair names both its partner and the result (712.4a)."""
    melding = [card for card in cards.values() if card.layout == "meld"]
    for card in melding:
        text = card.faces[0].oracle_text
        if instruction := _MELD_INSTRUCTION.search(text):
            for part in melding:
                if not part.melds_into and (part is card or f"named {part.name}" in text):
                    cards[part.name] = replace(part, melds_into=instruction[1])
    return tuple(cards.values())
