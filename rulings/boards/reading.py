"""Board files, and data in their shape, to boards."""

from collections.abc import Mapping
from typing import Any, cast

from msgspec import Struct

from rulings.boards import values
from rulings.boards.board import DEFAULT_PLAYERS, Board, BoardError, Expect, Fault
from rulings.boards.expect_keys import read_expect
from rulings.boards.limits import MOST_CUSTOM_CARDS, MOST_PLAYERS, MOST_STEPS
from rulings.boards.values import BadValueError, Convert, Faults, anything, did_you_mean, key_of, quoted
from rulings.boards.verbs import FIELD_OF_OPTION, GROUP_VERBS, VERBS
from rulings.boards.yaml_text import line_of, load_documents
from rulings.cards import Card, CardDataError, card_from_scryfall
from rulings.game.steps import Step, Verb
from rulings.state.ruleset import EDITIONS

_EXAMPLE = "A board needs “steps:”, with a line such as “- put: Forest” for each."
_ALSO_OPTIONS = ("attach", "counters")
_CARD_FIELDS = (
    "name", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense", "colors",
    "color_indicator", "layout", "card_faces", "melds_into",
)  # fmt: skip


class Located(Struct, frozen=True):
    """A board, and the line of its file on which each step begins."""

    board: Board
    lines: tuple[int | None, ...]


def read_boards(content: str | bytes) -> list[Board]:
    """Every board in the text of a file. Raises BoardError, with all the faults of all of them."""
    return [located.board for located in read_located(content)]


def read_located(content: str | bytes) -> list[Located]:
    boards: list[Located] = []
    faults = Faults()
    for document in load_documents(content):
        boards.append(_board(document, faults))
    if faults.found or not boards:
        raise BoardError(faults.found or [Fault("The file is empty.", suggestion=_EXAMPLE)])
    return boards


def board_from_data(data: object) -> Board:
    """The board that a mapping describes, whether its values are typed or all text. Raises BoardError."""
    faults = Faults()
    board = _board(data, faults).board
    if faults.found:
        raise BoardError(faults.found)
    return board


def expect_from_data(data: object) -> Expect:
    """One `expect` on its own. Raises BoardError."""
    faults = Faults()
    expect = read_expect(data, faults, line_of(data))
    if faults.found:
        raise BoardError(faults.found)
    return expect


def _format(value: object) -> int:
    if values.number(value) != 1:
        raise BadValueError(f"is {quoted(value)}, but this version of Seven Layers reads format 1", "Update it.")
    return 1


def _players(value: object) -> tuple[str, ...]:
    names: tuple[str, ...] = values.list_of(values.name)(value) or DEFAULT_PLAYERS
    if not 2 <= len(names) <= MOST_PLAYERS:
        raise BadValueError(f"must list from 2 to {MOST_PLAYERS} names", "Write it like [Ann, Ben].")
    if len({name.casefold() for name in names}) < len(names):
        raise BadValueError("has the same name twice", "Give each player their own.")
    return names


def _at_most(most: int) -> Convert:
    def convert(value: object) -> Any:
        if not isinstance(value, list | tuple | None):
            raise BadValueError("must be a list", "Start each entry with a dash and a space.")
        if value and len(value) > most:
            raise BadValueError(f"has {len(value):,} entries, and the limit is {most:,}")
        return value or ()

    return convert


_TOP_LEVEL: dict[str, Convert] = {
    "steps": _at_most(MOST_STEPS),
    "format": values.optional(_format),
    **dict.fromkeys(("title", "source", "note"), values.text),
    "rules": lambda value: values.one_of(*EDITIONS)(value or "current"),
    "players": _players,
    "cards": _at_most(MOST_CUSTOM_CARDS),
}


def _board(data: object, faults: Faults) -> Located:
    if not isinstance(data, Mapping):
        faults.add("This isn't a board.", line_of(data), _EXAMPLE)
        return Located(Board(), ())
    known = len(faults.found)
    fields = faults.fields(data, _TOP_LEVEL, "a board", line_of(data))
    if "steps" not in fields and len(faults.found) == known:
        faults.add("The board has no steps.", line_of(data), _EXAMPLE)
    fields.pop("format", None)
    records, entries = fields.pop("cards", ()), fields.pop("steps", ())
    cards = [_card(record, faults, line_of(records, index)) for index, record in enumerate(records)]
    lines = tuple(line_of(entries, index) for index in range(len(entries)))
    steps: list[Step] = []
    expects: dict[int, Expect] = {}
    for index, (entry, line) in enumerate(zip(entries, lines, strict=True)):
        faults.step = index + 1
        if read := _step(entry, faults, line):
            steps.append(read[0])
            if read[1]:
                expects[index] = read[1]
    faults.step = None
    return Located(Board(tuple(steps), cards=tuple(filter(None, cards)), expects=expects, **fields), lines)


def _card(record: object, faults: Faults, line: int | None) -> Card | None:
    try:
        return card_from_scryfall(_card_fields(record, faults))
    except CardDataError as error:
        faults.add(str(error), line)
        return None


def _card_fields(record: object, faults: Faults, is_face: bool = False) -> object:
    """A record pasted from Scryfall has many fields that don't matter; in a typed one, a strange key is a slip."""
    if not isinstance(record, Mapping):
        return record
    fields = {key_of(key): value for key, value in record.items()}
    if not fields.keys() & {"object", "id", "oracle_id"}:
        for key in record:
            if key_of(key) not in (*_CARD_FIELDS, "cmc", "keywords", "color_identity", "flavor_text"):
                advice = did_you_mean(key_of(key), _CARD_FIELDS)
                faults.add(f"{quoted(key)} is not a key of a card.", line_of(record, key), advice)
    if not is_face and isinstance(faces := fields.get("card_faces"), list):
        fields["card_faces"] = [_card_fields(face, faults, is_face=True) for face in faces]
    return fields


def _step(data: object, faults: Faults, line: int | None) -> tuple[Step, Expect] | None:
    if isinstance(data, str) and key_of(data) == "end_turn":
        data = {"end_turn": 1}
    if not isinstance(data, Mapping):
        faults.add("A step must be a verb and its value.", line, "Write it like “put: Forest”, with the space.")
        return None
    verb = _verb(data, faults, line)
    if verb is None:
        return None
    known = len(faults.found)
    fields = faults.fields(data, VERBS[verb] | {"expect": anything}, f"a “{verb}” step", line)
    if verb == "attach" and "to" not in fields and len(faults.found) == known:
        faults.add("“attach” needs “to”.", line, "Give a label, or null to unattach it.")
    expect = read_expect(fields.pop("expect", None), faults, line_of(data, "expect"))
    if verb not in fields:
        return None
    fields["group" if verb in GROUP_VERBS else "value"] = fields.pop(verb)
    if verb == "assume":
        fields.setdefault("amount", 1)
    return Step(verb, **{FIELD_OF_OPTION.get(key, key): value for key, value in fields.items()}), expect


def _verb(data: Mapping[Any, Any], faults: Faults, line: int | None) -> Verb | None:
    keys = list(dict.fromkeys(map(key_of, data)))
    named = [key for key in keys if key in VERBS]
    verbs = [key for key in named if key not in _ALSO_OPTIONS] or named
    if len(verbs) == 1:
        return cast(Verb, verbs[0])
    if verbs:
        advice = "Start each step with its own dash."
        faults.add(f"A step has one verb, but this has “{verbs[0]}” and “{verbs[1]}”.", line, advice)
    else:
        options = {key for kinds in VERBS.values() for key in kinds} | {"expect"}
        stranger = next((key for key in keys if key not in options), "")
        problem = f"{quoted(stranger)} is not a verb." if stranger else "This step has no verb."
        faults.add(problem, line, did_you_mean(stranger, VERBS))
    return None
