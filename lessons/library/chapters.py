"""What a chapter's page shows, for a published lesson and for a draft's preview alike."""

from collections.abc import Callable
from functools import cached_property

from django.http import Http404, HttpRequest
from msgspec import Struct
from msgspec.structs import replace

from lessons.library import markdown
from lessons.library.articles import ARTICLES, Article
from lessons.library.checking import Check, chapter_board, check_chapter, is_right, object_labelled, same_answer
from lessons.library.documents import ChapterText, LessonText, QuestionText
from lessons.library.mentions import cards_on_board
from lessons.library.mistakes import misconception_behind
from lessons.library.questions import Blank, Option, blank_for, options_of
from lessons.library.rule_numbers import Rule
from lessons.sandbox.runs import run_of
from lessons.sandbox.stepper import Stepper
from rulings.boards.board import Board
from rulings.boards.running import Run
from rulings.cards import Card
from rulings.state.ruleset import EDITIONS, Ruleset
from rulings.teaching.answer import answer
from rulings.teaching.departures import last_moments
from rulings.teaching.history import history
from rulings.teaching.misconceptions import Misconception
from rulings.teaching.results import HistoryRow
from rulings.teaching.timeline import step_sentences

_MOST_CARDS = 40


class Edition(Struct, frozen=True):
    """How a board comes out under one edition of the rules."""

    rules: Ruleset
    headline: str
    rows: list[HistoryRow]


class ChapterPage:
    """`given` is the learner's answer: None before they give one, and "" if they asked to be shown."""

    def __init__(self, lesson: LessonText, number: int, url_of: Callable[[int], str], given: str | None = None) -> None:
        if not 1 <= number <= len(lesson.chapters):
            raise Http404
        self.lesson = lesson
        self.number = number
        self.text: ChapterText = lesson.chapters[number - 1]
        self.board = chapter_board(self.text)
        self.given = given
        self.url = url_of(number)
        self.chapters = [(n, chapter.title, url_of(n)) for n, chapter in enumerate(lesson.chapters, 1)]
        self.previous_url = url_of(number - 1) if number > 1 else ""
        self.next_url = url_of(number + 1) if number < len(lesson.chapters) else ""
        self.next_title = self.next_url and (lesson.chapters[number].title or f"Chapter {number + 1}")

    @property
    def revealed(self) -> bool:
        return self.given is not None

    @property
    def cards(self) -> list[Card]:
        """The board's cards as printed. Where they have got to, or which way up they are, may be the answer."""
        source = run_of(self.board).cards
        found = filter(None, map(source.find, cards_on_board(self.text)))
        return list(dict.fromkeys(map(drawn, found)))[:_MOST_CARDS]

    @property
    def events(self) -> list[str]:
        """What happened, unless the question may be whether it can: a board often ends with that very step."""
        gives_away = self.text.aspect in ("", "name")  # The sentences use objects' new names.
        is_premise = not (self.text.situation and gives_away)
        return list(step_sentences(run_of(self.board), spoilers=False)) if is_premise else []

    @cached_property
    def options(self) -> list[Option]:
        """Empty if the answer is to be typed."""
        return options_of(self.text.question) if self.text.question and self.text.question.wrong else []

    @property
    def chosen(self) -> Option | None:
        return next((option for option in self.options if self._gave(option.text)), None)

    @property
    def correct(self) -> bool:
        return is_right(self.text, self.given or "")

    @property
    def misconception(self) -> Misconception | None:
        return misconception_behind(self.text, self.given or "")

    @property
    def blank(self) -> Blank:
        return blank_for(self.text.question or QuestionText())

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

    @property
    def notes(self) -> dict[str, str]:
        return _notes(self.text)

    def stepper(self, request: HttpRequest, *, base_url: str = "", presenting: bool = False) -> Stepper:
        return chapter_stepper(request, self.text, base_url or self.url, presenting=presenting)

    def own_board(self) -> Board:
        """The board on its own, named for the lesson, and without a key that any change would make wrong."""
        return replace(self.board, title=self.board.title or self.lesson.title, source=self.url, expects={})

    def editions(self) -> list[Edition]:
        if not self.text.both_editions:
            return []
        return [self._edition(run_of(self.board, rules)) for rules in EDITIONS.values()]

    def _edition(self, run: Run) -> Edition:
        """It follows the object that the question or the 2008 key is about, or else the first one that changes."""
        labels = [self.text.subject, *self.text.key_2008.get("objects", ())]
        label = next(filter(None, labels), "")
        result = answer(run, None)
        # The card in the graveyard doesn't show why a creature died; its last moment on the battlefield does.
        moments = [
            (thing, view) for thing, view in last_moments(run, None).items() if view.object(thing).label == label
        ]
        changed = (thing for verdict in result.verdicts for thing in verdict.objects)
        things = [thing for thing in (object_labelled(run.view(), label), *changed) if thing is not None]
        moments += [(thing, run.traced()) for thing in things if thing in run.view().values]
        if not moments:
            return Edition(run.rules, result.headline, [])
        thing, view = moments[0]
        sentences = (verdict.sentence for verdict in result.verdicts if thing in verdict.objects)
        return Edition(run.rules, next(sentences, result.headline), list(history(view, thing)))

    def _gave(self, answer: str) -> bool:
        return bool(self.given) and same_answer(self.text.aspect, self.given or "", answer)


def chapter_stepper(request: HttpRequest, text: ChapterText, base_url: str, *, presenting: bool = False) -> Stepper:
    board = chapter_board(text)
    return Stepper(request, board, base_url=base_url, notes=_notes(text), about=text.subject, presenting=presenting)


def _notes(text: ChapterText) -> dict[str, str]:
    return {note.step: markdown.render(note.text) for note in text.notes}


def drawn(card: Card) -> Card:
    """Without its picture, whose wording may be out of date, and which paper and an offline copy can't fetch."""
    return replace(card, image=None)


def pages_of(lesson: LessonText) -> list[ChapterPage]:
    """Every chapter, for a document that holds them all."""
    numbers = range(1, len(lesson.chapters) + 1)
    return [ChapterPage(lesson, number, lambda n: f"#{lesson.slug}.{n}") for number in numbers]
