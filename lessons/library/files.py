"""Course, lesson and board files (docs/authoring.md), to documents and back."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar, get_args

import msgspec
from django.utils.text import slugify
from msgspec import Struct

from lessons.library import documents as limits
from lessons.library.checking import omissions
from lessons.library.documents import (
    Aspect,
    ChapterText,
    CourseText,
    LessonText,
    Level,
    Note,
    QuestionText,
    Source,
    WrongOption,
    plain,
)
from lessons.library.mentions import RULE_NUMBER
from rulings.boards import values
from rulings.boards.board import Board, BoardError, Fault
from rulings.boards.reading import board_from_data, expect_from_data
from rulings.boards.running import run
from rulings.boards.values import BadValueError, Convert, Faults, anything, key_of, quoted
from rulings.boards.writing import board_to_data
from rulings.boards.yaml_text import dump_yaml, line_of, load_documents
from rulings.cards import CardSource
from rulings.state.ruleset import CURRENT

T = TypeVar("T")
MOST_BYTES = 2_000_000
_MOST_BYTES_ON_DISK = limits.MOST_LESSONS * limits.LARGEST_LESSON  # Whatever an operator exports can come back.
_SHAPES = "A course has “lessons:”, a lesson has “chapters:” and a board has “steps:”."


class FileError(ValueError):
    """A file that can't be read, with every fault found."""

    def __init__(self, name: str, faults: list[Fault]) -> None:
        self.faults = sorted(faults, key=lambda fault: fault.line or 0)
        super().__init__("\n".join(f"{name}: {fault}" for fault in self.faults))


class Contents(Struct, frozen=True):
    """What one file holds."""

    courses: tuple[CourseText, ...] = ()
    lessons: tuple[LessonText, ...] = ()  # Those outside any course.
    boards: tuple[Board, ...] = ()

    @property
    def all_lessons(self) -> list[LessonText]:
        return [*(lesson for course in self.courses for lesson in course.lessons), *self.lessons]


def read_file(
    content: bytes | str, name: str, cards: CardSource | None = None, most_bytes: int = MOST_BYTES
) -> Contents:
    """With `cards`, every board is played too, so that an unknown card or label is a fault with its line."""
    reader = _Reader(cards)
    try:
        contents = reader.contents(load_documents(content, most_bytes))
    except BoardError as error:
        raise FileError(name, list(error.faults)) from error
    if reader.faults.found:
        raise FileError(name, reader.faults.found)
    return contents


def read_path(path: Path, cards: CardSource | None = None) -> Contents:
    try:
        with path.open("rb") as file:
            return read_file(file.read(_MOST_BYTES_ON_DISK + 1), str(path), cards, _MOST_BYTES_ON_DISK)
    except OSError as error:
        raise FileError(str(path), [Fault(f"{error.strerror}.")]) from error


def write_file(text: CourseText | LessonText) -> str:
    data = plain(text)
    for lesson in data.get("lessons", [data]):
        for chapter in lesson.get("chapters", ()):
            # A database may hand a mapping's keys back in any order.
            chapter["board"] = board_to_data(board_from_data(chapter.get("board") or {"steps": []}))
            for holder, key in [(chapter, "key_2008"), *((step, "expect") for step in chapter["board"]["steps"])]:
                if key in holder:
                    holder[key] = msgspec.to_builtins(holder[key], order="sorted")
    parts = {"lessons": data.pop("lessons", [])} if isinstance(text, CourseText) else {}
    return dump_yaml({"format": 1} | data | parts)


def prose(value: object) -> str:
    return values.text(value, limits.LONGEST_PROSE)


def rule_numbers(value: object) -> tuple[str, ...]:
    """A list, or numbers with commas between them; "CR 613.8." is 613.8."""
    written = " ".join(values.list_of(values.text)(value)).lower()
    numbers = [word.rstrip(".") for word in re.split(r"[\s,;]+", written) if word not in ("", "cr", "rule", "and")]
    for number in numbers:
        if not re.fullmatch(RULE_NUMBER, number):
            raise BadValueError(f"has {quoted(number)}, which is not a rule's number", "Write it like 613.8a.")
    return _few(numbers)


def mechanics(value: object) -> tuple[str, ...]:
    return _few([values.text(word, 40).lower() for word in _split(value)])


def _layers(value: object) -> tuple[str, ...]:
    return _few(list(map(values.one_of(*(layer.key for layer in CURRENT.layers)), _split(value))))


def _split(value: object) -> list[str]:
    return [word for item in values.list_of(values.text)(value) for word in item.split(",") if word.strip()]


def _few(words: list[str]) -> tuple[str, ...]:
    if len(words) > limits.MOST_TAGS:
        raise BadValueError(f"has more than {limits.MOST_TAGS} entries")
    return tuple(dict.fromkeys(words))


def title(value: object) -> str:
    return " ".join(values.text(value, limits.LONGEST_TITLE).split())


def _line(value: object) -> str:
    return values.text(value, limits.LONGEST_LINE)


def _slug(value: object) -> str:
    return slugify(values.text(value, limits.LONGEST_SLUG))[: limits.LONGEST_SLUG]


def _format(value: object) -> None:
    if value is not None and values.number(value) != 1:
        raise BadValueError(f"is {quoted(value)}, but this version reads format 1 of course files", "Update it.")


def _ask(value: object) -> str:
    return values.one_of(*get_args(Aspect)[1:])(value) if value else ""


class _Reader:
    def __init__(self, cards: CardSource | None) -> None:
        self.faults = Faults()
        self._cards = cards
        self._slugs: set[tuple[str, str]] = set()
        self._draft = False  # A draft may be unfinished.

    def contents(self, documents: list[Any]) -> Contents:
        courses, lessons, boards = [], [], []
        for data in documents:
            keys = set(map(key_of, data)) if isinstance(data, Mapping) else set()
            if "lessons" in keys:
                courses.append(self._course(data))
            elif "chapters" in keys:
                lessons.append(self._lesson(data, line_of(data)))
            elif "steps" in keys:
                boards.append(self._board(data, line_of(data)))
            else:
                self.faults.add("This isn't a course, a lesson or a board.", line_of(data) or 1, _SHAPES)
        if not documents:
            self.faults.add("The file is empty.", None, _SHAPES)
        return Contents(tuple(courses), tuple(lessons), tuple(boards))

    def _course(self, data: object) -> CourseText:
        lessons = self._each(self._lesson, limits.MOST_LESSONS)
        fields = self._headed(data, {"order": values.count, "lessons": lessons}, "course", line_of(data))
        return CourseText(**fields)

    def _lesson(self, data: object, line: int | None) -> LessonText:
        kinds = {
            "level": values.one_of(*get_args(Level)),
            "layers": _layers,
            "mechanics": mechanics,
            "source": self._part(Source, {"article": title, "part": title}, "a source", line),
            "visibility": values.one_of("public", "unlisted", "draft"),
            "chapters": self._each(self._chapter, limits.MOST_CHAPTERS),
        }
        said = {key_of(key): key_of(value) for key, value in data.items()} if isinstance(data, Mapping) else {}
        self._draft = said.get("visibility") == "draft"
        known = len(self.faults.found)
        lesson = LessonText(**self._headed(data, kinds, "lesson", line))
        self._draft = False
        if len(msgspec.json.encode(lesson)) > limits.LARGEST_LESSON:
            self.faults.add(
                f"The lesson is longer than {limits.LARGEST_LESSON:,} characters.", line, "Split it in two."
            )
        if not lesson.chapters and len(self.faults.found) == known:
            self.faults.add("The lesson has no chapters.", line, "Add “chapters:”, each with a “board:”.")
        return lesson

    def _headed(self, data: object, kinds: dict[str, Convert], what: str, line: int | None) -> dict[str, Any]:
        known = len(self.faults.found)
        heading = {"format": _format, "slug": _slug, "title": title, "summary": _line}
        fields = self.faults.fields(data, heading | kinds, f"a {what}", line)
        fields.pop("format", None)
        if not (fields.get("title") or self._draft) and len(self.faults.found) == known:
            self.faults.add(f"The {what} has no title.", line, "Add “title:”.")
        slug = fields["slug"] = fields.get("slug") or slugify(fields.get("title", ""))[: limits.LONGEST_SLUG] or what
        if (what, slug) in self._slugs:
            self.faults.add(f"Two {what}s have the slug {quoted(slug)}.", line, "Give each its own “slug:”.")
        self._slugs.add((what, slug))
        return fields

    def _chapter(self, data: object, line: int | None) -> ChapterText:
        wrong = self._part(WrongOption, {"answer": _line, "feedback": prose}, "a wrong option", line)
        note = self._part(Note, {"step": lambda step: title(step).lower(), "text": prose}, "a note", line)
        question = {
            **dict.fromkeys(("prompt", "answer"), _line),
            "object": values.text,
            "ask": _ask,
            "wrong": self._each(
                lambda option, _: wrong(option if isinstance(option, Mapping) else {"answer": option}),
                limits.MOST_WRONG_OPTIONS,
            ),
            "hint": prose,
        }
        kinds = {
            "title": title,
            **dict.fromkeys(("situation", "why", "mistake", "changed", "unsettled"), prose),
            "board": lambda board: board_to_data(self._board(board, line)),
            "question": self._part(QuestionText, question, "a question", line),
            "rules": rule_numbers,
            "both_editions": values.switch,
            "key_2008": lambda key: msgspec.to_builtins(self._guarded(expect_from_data, key, line) or {}),
            "notes": self._each(lambda item, _: note(item) or Note(), limits.MOST_NOTES),
        }
        known = len(self.faults.found)
        chapter = ChapterText(**self.faults.fields(data, kinds, "a chapter", line))
        if len(self.faults.found) == known and not self._draft:
            for message in omissions(chapter):
                self.faults.add(message, line)
        return chapter

    def _board(self, data: Any, line: int | None) -> Board:
        board = self._guarded(board_from_data, data, line)
        if board and self._cards and not self._draft:
            steps = next(value for key, value in data.items() if key_of(key) == "steps")
            lines = [line_of(steps, index) for index in range(len(board.steps))]
            for fault in run(board, self._cards).errors(lines):
                self.faults.add(fault.message, fault.line)
        return board or Board()

    def _guarded(self, read: Callable[[object], T], data: object, line: int | None) -> T | None:
        try:
            return read(data)
        except BoardError as error:
            for fault in error.faults:
                self.faults.add(fault.message, fault.line or line, fault.suggestion)
            return None

    def _part(self, make: Callable[..., T], kinds: dict[str, Convert], what: str, line: int | None) -> Convert:
        return values.optional(lambda data: make(**self.faults.fields(data, kinds, what, line_of(data) or line)))

    def _each(self, read: Callable[[Any, int | None], T], most: int) -> Callable[[object], tuple[T, ...]]:
        def convert(value: object) -> tuple[T, ...]:
            items = values.list_of(anything)(value)
            if len(items) > most:
                raise BadValueError(f"has {len(items)} entries, and the limit is {most}")
            return tuple(read(item, line_of(value, index)) for index, item in enumerate(items))

        return convert
