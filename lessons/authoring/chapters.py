"""Adding, moving and deleting a draft's chapters."""

from msgspec.structs import replace

from lessons.authoring import drafts
from lessons.authoring.assistance import chapter_from, layers_of, on_board
from lessons.core.models import Visitor
from lessons.library.checking import chapter_board
from lessons.library.documents import MOST_CHAPTERS, ChapterText
from lessons.library.models import Lesson
from rulings.boards.board import Board
from rulings.state.ruleset import CURRENT

_NOTES = {"up": "Moved a chapter", "down": "Moved a chapter", "vary": "Added a chapter", "delete": "Deleted a chapter"}


def rearrange(lesson: Lesson, number: int, action: str, author: Visitor) -> int:
    """Do one of the things in `_NOTES` to a chapter, and give the number of the chapter to show next."""
    if action not in _NOTES:
        return number
    with drafts.locked(lesson) as text:
        chapters = list(text.chapters)
        chapter = chapters.pop(_index(chapters, number))
        if action == "vary":
            variation = replace(chapter_from(chapter_board(chapter)), situation=chapter.situation)
            chapters[number - 1 : number - 1] = [chapter, variation]
            number += 1
        elif action != "delete":
            number = max(1, number + (1 if action == "down" else -1))
            chapters.insert(number - 1, chapter)
        drafts.save(lesson, replace(text, chapters=_allowed(chapters)), author, note=_NOTES[action])
    return min(number, len(chapters))


def put_board(lesson: Lesson, number: int, board: Board, author: Visitor) -> int:
    """Give a chapter this board, or with number 0 start a new chapter from it. Gives the chapter's number."""
    with drafts.locked(lesson) as text:
        chapters = list(text.chapters)
        if number:
            index = _index(chapters, number)
            chapters[index] = on_board(chapters[index], board)
        else:
            chapters.append(chapter_from(board))
        note = "Changed a board" if number else "Added a chapter"
        used = {*text.layers, *layers_of(board)}
        layers = tuple(layer.key for layer in CURRENT.layers if layer.key in used)
        drafts.save(lesson, replace(text, layers=layers, chapters=_allowed(chapters)), author, note=note)
    return number or len(chapters)


def _index(chapters: list[ChapterText], number: int) -> int:
    if number > len(chapters):
        raise drafts.DraftError(f"The lesson no longer has a chapter {number}.")
    return number - 1


def _allowed(chapters: list[ChapterText]) -> tuple[ChapterText, ...]:
    if not 1 <= len(chapters) <= MOST_CHAPTERS:
        raise drafts.DraftError(f"A lesson has from 1 to {MOST_CHAPTERS} chapters.")
    return tuple(chapters)
