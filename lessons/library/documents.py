"""A course or a lesson as a value: what a file holds, a revision keeps and the editor works on.

Nearly everything has a default, because a draft may be unfinished; `checking` says what is still missing.
"""

from typing import Any, Literal

import msgspec
from msgspec import Struct

Level = Literal["beginner", "intermediate", "judge"]
Aspect = Literal["", "pt", "name", "colors", "types", "abilities", "controller", "zone", "mana_value"]

MOST_LESSONS = 200
MOST_CHAPTERS = 30
MOST_WRONG_OPTIONS = 5
MOST_NOTES = 100
MOST_TAGS = 40
LARGEST_LESSON = 500_000  # Bytes of JSON, boards included, so that its export is a file that can be imported.
LONGEST_SLUG = 100
LONGEST_TITLE = 150
LONGEST_LINE = 500
LONGEST_PROSE = 10_000


class Document(Struct, frozen=True, omit_defaults=True):
    """Fields are declared in the order in which a file gives them."""


class WrongOption(Document, frozen=True):
    answer: str = ""
    feedback: str = ""


class QuestionText(Document, frozen=True):
    """With `object` and `ask`, the engine checks `answer` against the board's last state."""

    prompt: str = ""
    object: str = ""
    ask: Aspect = ""
    answer: str = ""
    wrong: tuple[WrongOption, ...] = ()
    hint: str = ""


class Note(Document, frozen=True):
    """The author's words beside one step of the stepper, such as "printed", "7b", "7b.2" or "result"."""

    step: str = ""
    text: str = ""


class ChapterText(Document, frozen=True):
    title: str = ""
    situation: str = ""
    board: dict[str, Any] = {}
    question: QuestionText | None = None
    why: str = ""
    mistake: str = ""
    rules: tuple[str, ...] = ()
    changed: str = ""
    unsettled: str = ""
    both_editions: bool = False
    key_2008: dict[str, Any] = {}
    notes: tuple[Note, ...] = ()

    @property
    def subject(self) -> str:
        """The label of the object that its question is about, if any."""
        return self.question.object if self.question else ""

    @property
    def aspect(self) -> Aspect:
        return self.question.ask if self.question else ""


class Source(Document, frozen=True):
    article: str = ""
    part: str = ""


class LessonText(Document, frozen=True):
    slug: str = ""
    title: str = ""
    summary: str = ""
    level: Level = "beginner"
    layers: tuple[str, ...] = ()
    mechanics: tuple[str, ...] = ()
    source: Source | None = None
    visibility: Literal["public", "unlisted", "draft"] = "public"  # Only a whole site's export says otherwise.
    chapters: tuple[ChapterText, ...] = ()


class CourseText(Document, frozen=True):
    slug: str = ""
    title: str = ""
    summary: str = ""
    order: int = 1000
    lessons: tuple[LessonText, ...] = ()


def plain(document: Document) -> dict[str, Any]:
    """A document as JSON would give it back: lists for tuples, defaults left out."""
    # msgspec knows a default by identity, and decoding turns an equal word into the very same one.
    canonical = msgspec.json.decode(msgspec.json.encode(document), type=type(document))
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(canonical))
    return data
