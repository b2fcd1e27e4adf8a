"""Turning a lesson's text into the rows that learners read and search."""

from collections.abc import Iterator

from django.db import transaction

from lessons.library.documents import LONGEST_TITLE, ChapterText, LessonText, plain
from lessons.library.mentions import cards_in, prose_of, rules_in
from lessons.library.models import Chapter, Lesson, Tag
from rulings.cards import fold


@transaction.atomic
def publish(lesson: Lesson, text: LessonText) -> None:
    """Make `text` what learners see, and save the lesson. Who may see it is the caller's to set."""
    lesson.title, lesson.summary, lesson.level = text.title, text.summary, text.level
    lesson.layers, lesson.mechanics = list(text.layers), list(text.mechanics)
    lesson.source = plain(text.source) if text.source else None
    lesson.chapter_count = len(text.chapters)
    lesson.published_version = lesson.version
    tags = dict.fromkeys(_tags(text))
    lesson.search_text = " ".join(_search_words(text, [value for _, value in tags]))
    is_new = lesson.pk is None
    lesson.save()
    _store_chapters(lesson, text.chapters, [] if is_new else list(lesson.chapters.all()))
    if not is_new:
        lesson.tags.all().delete()
    Tag.objects.bulk_create(Tag(lesson=lesson, kind=kind, value=value[:LONGEST_TITLE]) for kind, value in tags)


def _store_chapters(lesson: Lesson, texts: tuple[ChapterText, ...], old: list[Chapter]) -> None:
    """Learners' answers hang on a chapter's row, so a chapter that is moved or reworded keeps its row."""
    rows: dict[int, Chapter] = {}
    for likeness in (_board_and_question, _title_and_answer, _question):
        for number, text in enumerate(texts, 1):
            twin = next((row for row in old if likeness(row.text) == likeness(text)), None)
            if twin is not None and number not in rows:
                rows[number] = twin
                old.remove(twin)
    if old:
        Chapter.objects.filter(pk__in=[row.pk for row in old]).delete()
    for number, text in enumerate(texts, 1):
        row = rows.get(number) or Chapter(lesson=lesson)
        row.number, row.content = number, plain(text)
        row.board = row.content.pop("board", {})
        row.save()


def _question(text: ChapterText) -> object:
    return (text.question.prompt, text.question.answer) if text.question else text.title


def _board_and_question(text: ChapterText) -> object:
    return text.board, _question(text)


def _title_and_answer(text: ChapterText) -> object:
    return text.title, text.question and text.question.answer


def _tags(text: LessonText) -> Iterator[tuple[str, str]]:
    yield from (("layer", layer) for layer in text.layers)
    yield from (("mechanic", mechanic) for mechanic in text.mechanics)
    for chapter in text.chapters:
        yield from (("card", fold(name)) for name in cards_in(chapter))
        yield from (("rule", number) for number in rules_in(chapter))


def _search_words(text: LessonText, tags: list[str]) -> Iterator[str]:
    """Each word once, after a space, so that a search can match the beginnings of words."""
    passages = [text.title, text.summary, *tags, *(part for chapter in text.chapters for part in prose_of(chapter))]
    passages += ("unsettled" for chapter in text.chapters if chapter.unsettled)
    passages += ("2008" for chapter in text.chapters if chapter.both_editions)
    yield ""
    yield from dict.fromkeys(fold(" ".join(passages)).split())
