"""The cards and rules that a chapter speaks of."""

import re
from collections.abc import Iterator

from lessons.library.documents import ChapterText

# [[Card]] or [[Card|the words to show]]
CARD_MENTION = re.compile(r"\[\[([^\[\]|\n]{1,150})(?:\|([^\[\]\n]{1,150}))?\]\]")
RULE_NUMBER = r"(?:2008:)?[1-9]\d\d(?:\.\d{1,3}[a-z]{0,2})?"
RULE_MENTION = re.compile(r"(?<![\w./:$])((?:2008:)?[1-9]\d\d\.\d{1,3}[a-z]?)(?![\w%]|\.\d)")


def prose_of(chapter: ChapterText) -> Iterator[str]:
    yield from (chapter.title, chapter.situation, chapter.why, chapter.mistake, chapter.changed, chapter.unsettled)
    yield from (note.text for note in chapter.notes)
    if chapter.question:
        yield from (chapter.question.prompt, chapter.question.hint)
        yield from (option.feedback for option in chapter.question.wrong)


def cards_on_board(chapter: ChapterText) -> list[str]:
    """The names of the cards that the board brings in, in order of appearance."""
    names: dict[str, None] = {}
    labels: set[str] = set()
    for step in chapter.board.get("steps", ()):
        name = step.get("put") or step.get("cast")
        if name and ("put" in step or name not in labels):
            names[name] = None
        labels.add(step.get("as", ""))
    return list(names)


def cards_in_prose(chapter: ChapterText) -> list[str]:
    mentioned = (match[1].strip() for passage in prose_of(chapter) for match in CARD_MENTION.finditer(passage))
    return list(dict.fromkeys(mentioned))


def cards_in(chapter: ChapterText) -> list[str]:
    return list(dict.fromkeys([*cards_on_board(chapter), *cards_in_prose(chapter)]))


def rules_in(chapter: ChapterText) -> list[str]:
    """Numbers in "what changed" may be an article's old ones, so they don't count as citations."""
    passages = (passage for passage in prose_of(chapter) if passage is not chapter.changed)
    mentioned = (number for passage in passages for number in RULE_MENTION.findall(passage))
    return list(dict.fromkeys([*chapter.rules, *mentioned]))
