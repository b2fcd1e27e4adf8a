"""Holding a chapter to the engine: its board's expects, its question's answer and its key for 2008."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache

from msgspec import Struct, json

from lessons.library.documents import ChapterText, QuestionText
from rulings.boards.board import Board
from rulings.boards.expectations import unmet
from rulings.boards.labels import known_as
from rulings.boards.output import object_data
from rulings.boards.reading import board_from_data, expect_from_data
from rulings.boards.running import Run
from rulings.cards import fold
from rulings.layers.view import View
from rulings.oracle.words import COLORS
from rulings.state.characteristics import Characteristics
from rulings.state.ruleset import EDITIONS, Ruleset
from rulings.teaching.words import ability_texts, type_line

Runner = Callable[[Board, Ruleset | None], Run]
_LARGEST_KEPT_BOARD = 10_000  # bytes
ASKS = {
    "pt": "power and toughness",
    "types": "type line",
    "abilities": "abilities",
    "colors": "colors",
    "name": "name",
    "controller": "controller",
    "mana_value": "mana value",
    "zone": "zone",
}


class Check(Struct, frozen=True):
    """What the engine makes of a chapter. Each entry is a sentence."""

    errors: tuple[str, ...] = ()  # Steps that can't be played.
    disagreements: tuple[str, ...] = ()
    unmodelled: tuple[str, ...] = ()
    checked_answer: bool = False

    @property
    def problems(self) -> tuple[str, ...]:
        return self.errors + self.disagreements + self.unmodelled


def chapter_board(chapter: ChapterText) -> Board:
    """Every step through a lesson needs its board, so those of an ordinary size are read once."""
    if not chapter.board:
        return Board()
    encoded = json.encode(chapter.board)
    return _kept_board(encoded) if len(encoded) <= _LARGEST_KEPT_BOARD else board_from_data(chapter.board)


@lru_cache(maxsize=512)
def _kept_board(encoded: bytes) -> Board:
    return board_from_data(json.decode(encoded))


def omissions(chapter: ChapterText) -> Iterator[str]:
    """What a chapter must have before learners can take it."""
    if not chapter.board.get("steps"):
        yield "The chapter needs a board with at least one step."
    if (question := chapter.question) is None:
        return
    if not question.prompt:
        yield "The question has no prompt."
    if not question.answer:
        yield "The question has no answer."
    if bool(question.object) != bool(question.ask):
        yield "For the engine to check the answer, the question needs both “object” and “ask”."
    given = [question.answer]
    for option in question.wrong:
        if not option.answer:
            yield "A wrong option has feedback but no answer."
        elif any(same_answer(question.ask, option.answer, other) for other in given):
            yield f"The question offers “{option.answer}” twice."
        given.append(option.answer)


def check_chapter(chapter: ChapterText, run_of: Runner) -> Check:
    board = chapter_board(chapter)
    run = run_of(board, None)
    if errors := tuple(map(str, run.errors())):
        return Check(errors)
    # An author may show an illegal step on purpose, so only a board with a key has to have foreseen it.
    keyed = enumerate(run.results if board.expects else ())
    found = [f"Step {n + 1}: {fault}" for n, result in keyed for fault in unmet(board.expects.get(n, {}), result)]
    question = chapter.question or QuestionText()
    checked_answer = bool(question.ask and question.answer)
    if checked_answer:
        found += _answer_faults(question, run.view())
    if chapter.key_2008 and board.steps:
        last = run_of(board, EDITIONS["2008"]).results[-1]
        found += (f"Under the 2008 rules: {fault}" for fault in unmet(expect_from_data(chapter.key_2008), last))
    flags = (flag for result in run.results for flag in result.flags if flag.kind == "unmodelled")
    unmodelled = dict.fromkeys(f"{flag.card} has text that the engine doesn't apply: “{flag.text}”" for flag in flags)
    return Check((), tuple(found), tuple(unmodelled), checked_answer)


def _answer_faults(question: QuestionText, view: View) -> Iterator[str]:
    engine = engine_answer(view, question.object, question.ask)
    if engine is None:
        yield f"The question is about “{question.object}”, which isn't on the board."
    elif not same_answer(question.ask, question.answer, engine):
        yield f"The author's answer is {question.answer}, but the engine gets {engine}."


def object_labelled(view: View, label: str) -> int | None:
    return view.state.labels.get(known_as(label, view.state.labels))


def engine_answer(view: View, label: str, ask: str) -> str | None:
    """One fact about a labelled object, as an author would write it. None if nothing has that label."""
    thing = object_labelled(view, label)
    if thing is None:
        return None
    data = object_data(view, thing)
    if ask == "pt":
        return "none" if data["power"] is None else f"{data['power']}/{data['toughness']}"
    return str(data[ask]) if ask in ("zone", "controller", "mana_value") else shown_value(view.of(thing), ask)


def shown_value(values: Characteristics, ask: str) -> str:
    """The answer that these values would give; "" where they can't say."""
    return {
        "pt": "" if values.power is None else f"{values.power}/{values.toughness}",
        "name": values.name or "no name",
        "colors": ", ".join(COLORS[letter] for letter in values.colors) or "colorless",
        "types": type_line(values),
        "abilities": ", ".join(dict.fromkeys(ability_texts(values))) or "no abilities",
        "controller": values.controller,
        "mana_value": str(values.mana_value),
    }.get(ask, "")


def is_right(chapter: ChapterText, given: str) -> bool:
    """A chapter with no question can't be got wrong."""
    question = chapter.question
    return question is None or (bool(given) and same_answer(question.ask, given, question.answer))


def same_answer(ask: str, one: str, other: str) -> bool:
    """Spelling aside: "4 / 4" is 4/4, "Blue and white" is "white, blue", and "the graveyard" is "graveyard"."""
    return _essence(ask, one) == _essence(ask, other)


def _essence(ask: str, answer: str) -> object:
    words = fold(answer).split()
    if ask == "colors":
        letters = "".join(words).upper()
        if letters and set(letters) <= COLORS.keys():
            return {COLORS[letter] for letter in letters}
        return set(words) - {"and", "colorless", "colourless", "none"}
    if ask in ("types", "zone"):
        return set(words) - {"the", "in", "on"}
    if ask == "abilities":
        return Counter(word for word in words if word not in ("and", "no", "none", "abilities"))
    if ask == "controller":
        return [word for word in words if word != "player"]
    signed = answer.replace("−", "-").replace("–", "-")
    return "".join(words), re.findall(r"-?\d+", signed)
