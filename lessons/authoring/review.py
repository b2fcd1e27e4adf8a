"""What stands between a draft and its learners."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from lessons.library.checking import Check, chapter_board, check_chapter, omissions
from lessons.library.documents import ChapterText, LessonText
from lessons.library.mentions import cards_in_prose
from lessons.sandbox.runs import run_of

_MOST_SLIPS = 3  # Each one searches every card's name, at every save.


class ChapterReview(Struct, frozen=True):
    """`blockers` must be fixed. `warnings` may be published, and learners then see them too.

    `slips` are for the author alone, and hold nothing up.
    """

    number: int
    title: str
    blockers: list[str]
    warnings: list[str]
    slips: list[str]
    check: Check


class Review(Struct, frozen=True):
    text: LessonText
    chapters: list[ChapterReview]

    @property
    def is_blocked(self) -> bool:
        return not self.text.title or any(chapter.blockers for chapter in self.chapters)

    @property
    def has_warnings(self) -> bool:
        return any(chapter.warnings for chapter in self.chapters)


def review(text: LessonText) -> Review:
    return Review(text, [review_chapter(number, chapter) for number, chapter in enumerate(text.chapters, 1)])


def review_chapter(number: int, chapter: ChapterText) -> ChapterReview:
    check = check_chapter(chapter, run_of)
    blockers = [*omissions(chapter), *check.errors]
    slips = list(islice(_unknown_cards(chapter), _MOST_SLIPS))
    return ChapterReview(number, chapter.title, blockers, [*check.disagreements, *check.unmodelled], slips, check)


def _unknown_cards(chapter: ChapterText) -> Iterator[str]:
    cards = run_of(chapter_board(chapter)).cards
    for name in cards_in_prose(chapter):
        if cards.find(name) is None:
            guess = "".join(f" Did you mean “{near}”?" for near in cards.suggest(name, 1))
            yield f"This site has no card named “{name}”, so it won’t pop up.{guess}"
