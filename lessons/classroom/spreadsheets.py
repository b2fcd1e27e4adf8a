"""A class's results as CSV that is safe to open in a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from io import StringIO

from django.utils import timezone

from lessons.classroom.gradebook import Gradebook, Score

Rows = Iterator[Sequence[object]]
_FORMULA = re.compile(r"[\s\"']*[=+\-@]|[\t\r\n]")
_LOOKS_LIKE_A_DATE = re.compile(r"\d+/\d+")


def _skills(book: Gradebook) -> Rows:
    titles = [*(skill.title for skill in book.skills), "All"]
    yield ["Learner", *(f"{title}: {count}" for title in titles for count in ("right", "answered"))]
    for row in book.rows:
        scores: list[Score] = [*(score for _, score in row.cells), row.overall]
        yield [str(row.member), *(count for score in scores for count in (score.right, score.total))]


def _assignments(book: Gradebook) -> Rows:
    yield ["Learner", "Assignment", "Due", "Status", "Questions", "Answered", "Right", "Finished", "Before joining"]
    for assignment, standings in book.standings.items():
        for it in standings:
            heading = [it.member.name, assignment.title, assignment.due, it.status]
            yield [*heading, it.length, it.answered, it.score.right, it.finished_at, it.earlier]


def _answers(book: Gradebook) -> Rows:
    yield ["Learner", "Assignment", "Skill", "Question", "Their answer", "The answer", "Right", "Misconception", "When"]
    for it in book.results:
        heading = [it.member.name, it.assignment.title, it.skill and it.skill.title, it.prompt]
        yield [*heading, it.given, it.answer, int(it.correct), it.misconception and it.misconception.title, it.when]


SHEETS: dict[str, Callable[[Gradebook], Rows]] = {"skills": _skills, "assignments": _assignments, "answers": _answers}


def sheet_text(name: str, book: Gradebook) -> str:
    """Every cell is quoted, so that a reader that splits on semicolons or tabs finds no formula either."""
    out = StringIO()
    out.write("\ufeff")  # Excel reads a file without it as Windows-1252.
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in SHEETS[name](book))
    return out.getvalue()


def _cell(value: object) -> object:
    """An apostrophe keeps text from being run as a formula, and a size such as 3/4 from being read as a date."""
    if isinstance(value, datetime):
        return f"{timezone.localtime(value):%Y-%m-%d %H:%M}"
    if not isinstance(value, str):
        return value
    plain = unicodedata.normalize("NFKC", value)
    return f"'{value}" if _FORMULA.match(plain) or _LOOKS_LIKE_A_DATE.fullmatch(plain) else value
