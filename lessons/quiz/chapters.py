"""A lesson's questions as practice questions."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import json
from msgspec.structs import replace

from lessons.library.checking import chapter_board, object_labelled, same_answer
from lessons.library.documents import ChapterText, QuestionText
from lessons.library.mistakes import believed_answers, usual_suspects
from lessons.library.models import Chapter
from lessons.library.questions import options_of
from lessons.quiz.models import StoredQuestion
from lessons.quiz.storing import store
from rulings.boards.running import Run, run
from rulings.boards.writing import board_to_data
from rulings.cards import CardIndex
from rulings.teaching.questions.question import LEVELS, Option, Question, Trap
from rulings.teaching.questions.skills import skill_of_rules


def store_chapter(chapter: Chapter, cards: CardIndex) -> StoredQuestion:
    text, lesson = chapter.text, chapter.lesson
    words = {name: getattr(text, name) for name in ("situation", "why", "mistake", "rules", "changed", "unsettled")}
    origin = {"title": lesson.title, "url": chapter.get_absolute_url()}
    level = next(level for level in LEVELS if level == lesson.level)
    return store(replace(question_of(text, cards), level=level), cards, words | origin)


def question_of(chapter: ChapterText, cards: CardIndex) -> Question:
    """The author's options and feedback, with whichever misconceptions lead to the wrong ones."""
    return _question(json.encode(chapter), cards)


@lru_cache(maxsize=512)
def _question(encoded: bytes, cards: CardIndex) -> Question:
    chapter = json.decode(encoded, type=ChapterText)
    asked, skill = chapter.question or QuestionText(), skill_of_rules(chapter.rules)
    board = replace(chapter_board(chapter), expects={})
    options = options_of(asked)
    believed = list(_believed(run(board, cards), chapter)) if asked.ask and asked.wrong else []

    def trap(answer: str, feedback: str) -> Trap:
        found = next((it for it in believed if same_answer(asked.ask, it.answer[0], answer)), Trap(()))
        return replace(found, answer=(answer,), feedback=feedback)

    return Question(
        skill.key if skill else "", "beginner", "lesson", "one" if asked.wrong else "words", board_to_data(board),
        asked.prompt, (asked.answer,), asked.object,
        options=tuple(Option(it.text, it.text) for it in options if asked.wrong),
        traps=tuple(trap(it.text, it.feedback) for it in options if not it.right),
    )  # fmt: skip


def _believed(played: Run, chapter: ChapterText) -> Iterator[Trap]:
    subject = object_labelled(played.view(), chapter.subject)
    if subject not in played.view().state.objects:
        return
    label = next(label for label, found in played.view().state.labels.items() if found == subject)
    asked = QuestionText(object=label, ask=chapter.aspect)
    for misconception, belief, answer in believed_answers(played, asked, usual_suspects(chapter)):
        yield Trap((answer,), misconception.key, belief.parting(label), copy=belief.miscopied(label))
