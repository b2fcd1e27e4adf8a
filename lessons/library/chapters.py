"""What a chapter's page shows, for a published lesson and for a draft's preview alike."""

from collections.abc import Callable
from functools import cached_property

from django.http import HttpRequest
from msgspec import Struct
from msgspec.structs import replace

from lessons.library import markdown
from lessons.library.articles import ARTICLES, Article
from lessons.library.checking import Check, board_of, check_chapter, object_labelled, same_answer
from lessons.library.documents import ChapterText, LessonText
from lessons.library.questions import Option, options_of
from lessons.library.rule_numbers import Rule
from lessons.sandbox.runs import run_of
from lessons.sandbox.stepper import Stepper, stepper_for
from rulings.boards.board import Board
from rulings.boards.running import Run
from rulings.state.ruleset import EDITIONS, Ruleset
from rulings.teaching.answer import answer
from rulings.teaching.history import history
from rulings.teaching.results import HistoryRow


class Edition(Struct, frozen=True):
    """How a board comes out under one edition of the rules."""

    rules: Ruleset
    headline: str
    rows: list[HistoryRow]


class ChapterPage:
    """`given` is the learner's answer: None before they give one, and "" if they asked to be shown."""

    def __init__(self, lesson: LessonText, number: int, url_of: Callable[[int], str], given: str | None = None) -> None:
        self.lesson = lesson
        self.number = number
        self.text: ChapterText = lesson.chapters[number - 1]
        self.board = board_of(self.text)
        self.given = given
        self.url = url_of(number)
        self.chapters = [(n, chapter.title, url_of(n)) for n, chapter in enumerate(lesson.chapters, 1)]
        self.previous_url = url_of(number - 1) if number > 1 else ""
        self.next_url = url_of(number + 1) if number < len(lesson.chapters) else ""
        self.next_title = self.next_url and (lesson.chapters[number].title or f"Chapter {number + 1}")

    @property
    def revealed(self) -> bool:
        return self.given is not None

    @cached_property
    def options(self) -> list[Option]:
        """Empty if the answer is to be typed."""
        return options_of(self.text.question) if self.text.question and self.text.question.wrong else []

    @property
    def chosen(self) -> Option | None:
        return next((option for option in self.options if self._gave(option.text)), None)

    @property
    def correct(self) -> bool:
        return self.text.question is None or self._gave(self.text.question.answer)

    @property
    def rules(self) -> list[Rule]:
        return [Rule(number) for number in self.text.rules]

    @property
    def article(self) -> Article | None:
        source = self.lesson.source
        return ARTICLES.get(source.article, Article(source.article, "")) if source else None

    @cached_property
    def check(self) -> Check:
        return check_chapter(self.text, run_of)

    def stepper(self, request: HttpRequest, *, base_url: str = "", presenting: bool = False) -> Stepper:
        notes = {note.step: markdown.render(note.text) for note in self.text.notes}
        about = self.text.question.object if self.text.question else ""
        return stepper_for(
            request, self.board, base_url=base_url or self.url, notes=notes, about=about, presenting=presenting
        )

    def variation(self) -> Board:
        """The board to go on from in the builder, where the lesson's key would soon be wrong."""
        return replace(self.board, title=self.board.title or self.lesson.title, expects={})

    def editions(self) -> list[Edition]:
        if not self.text.both_editions:
            return []
        return [self._edition(run_of(self.board, rules)) for rules in EDITIONS.values()]

    def _edition(self, run: Run) -> Edition:
        """It follows the object that the question or the 2008 key is about, or else the first one that changes."""
        view = run.traced()
        labels = [self.text.question.object if self.text.question else "", *self.text.key_2008.get("objects", ())]
        result = answer(run, None)
        things = [object_labelled(view, label) for label in labels]
        things += [thing for verdict in result.verdicts for thing in verdict.objects]
        thing = next((thing for thing in things if thing in view.values), None)
        if thing is None:
            return Edition(run.rules, result.headline, [])
        sentences = (verdict.sentence for verdict in result.verdicts if thing in verdict.objects)
        return Edition(run.rules, next(sentences, result.headline), list(history(view, thing)))

    def _gave(self, answer: str) -> bool:
        ask = self.text.question.ask if self.text.question else ""
        return bool(self.given) and same_answer(ask, self.given or "", answer)
