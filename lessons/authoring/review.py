"""What stands between a draft and its learners."""

from msgspec import Struct

from lessons.library.checking import Check, check_chapter, omissions
from lessons.library.documents import ChapterText, LessonText
from lessons.sandbox.runs import run_of


class ChapterReview(Struct, frozen=True):
    """`blockers` must be fixed. `warnings` may be published, and learners then see them too."""

    number: int
    title: str
    blockers: list[str]
    warnings: list[str]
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
    return ChapterReview(number, chapter.title, blockers, [*check.disagreements, *check.unmodelled], check)
