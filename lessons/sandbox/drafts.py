"""The step that the builder is about to add or change, as its address names it."""

from django.http import QueryDict
from msgspec import Struct
from msgspec.structs import replace

from lessons.sandbox.desk import Desk
from lessons.sandbox.editing import fresh_label, spliced
from lessons.sandbox.places import Place
from lessons.sandbox.question_fields import in_plain_names
from lessons.sandbox.runs import run_of
from rulings.allowance import TooSlowError, allowance
from rulings.boards.board import Board
from rulings.boards.limits import LONGEST_TEXT, MOST_SECONDS_A_STEP
from rulings.boards.running import Run, StepResult
from rulings.cards import Card
from rulings.game.questions import questions
from rulings.game.steps import Question, Step, Verb
from rulings.layers.printed import faces_of
from rulings.layers.view import View

BLANK = "?"  # in an address, for wording that is still to be typed
WORDED: dict[Verb, str] = {"effect": "An effect in words", "token": "A token"}


class Draft(Struct, frozen=True):
    run: Run
    step: Step
    title: str
    start: int  # it takes the place of the steps from `start` up to `end`: of none, if it is new
    end: int
    card: Card | None = None  # the card that it brings to the table
    detail: str = ""

    @property
    def view(self) -> View:
        return self.run.before(self.start)

    @property
    def is_new(self) -> bool:
        return self.start == self.end

    @property
    def names_a_card(self) -> bool:
        """Whether the step brings a new card, rather than acting on one that has a label already."""
        return self.step.label is not None or self.step.value not in self.view.state.labels

    @property
    def has_two_ways(self) -> bool:
        """Whether it could as well be put there as cast."""
        return (
            self.is_new and self.card is not None and any(not face.normal.is_a("Land") for face in faces_of(self.card))
        )

    @property
    def is_spell(self) -> bool:
        return self.card is not None and faces_of(self.card)[0].normal.is_instant_or_sorcery

    @property
    def has_special_ways(self) -> bool:
        """Whether a card that is about to be put there could instead be cast with morph, mutate or the like."""
        asked = self.questions(replace(self.step, verb="cast")) if self.has_two_ways else []
        return any(it.field in ("face_down", "ways") for it in asked)

    def questions(self, step: Step) -> list[Question]:
        try:
            with allowance(MOST_SECONDS_A_STEP):
                asked = questions(self.view.state, step, self.run.cards, self.view)
        except TooSlowError:
            return []  # Playing the step will say so.
        return [in_plain_names(it, self.view) for it in asked]

    def board_with(self, step: Step) -> Board:
        return spliced(self.run.board, self.start, self.end, step)

    def result_of(self, step: Step) -> StepResult:
        return run_of(self.board_with(step)).results[self.start]


def draft_for(desk: Desk, query: QueryDict) -> Draft | None:
    """None if the address names something that isn't there."""
    run, count = desk.study.run, desk.study.count
    place = Place("", query, ("edit", "offer", "add", "put", "cast", *WORDED))
    player = desk.player if desk.player != desk.board.players[0] else None
    if number := place.number("edit", 1, len(run.results)):
        return Draft(
            run,
            run.results[number - 1].step,
            f"Change event {number}",
            number - 1,
            number,
            detail=desk.study.sentences[number - 1],
        )
    if place.get("offer") and (number := place.number("offer", 0, len(desk.offers) - 1)) is not None:
        offer = desk.offers[number]
        return Draft(run, offer.step, desk.subject_name, count, count, detail=offer.text)
    if card := run.cards.find(place.get("add") or place.get("put") or place.get("cast")):
        is_cast = place.get("cast") or (place.get("add") and faces_of(card)[0].normal.is_instant_or_sorcery)
        step = Step("cast" if is_cast else "put", card.name, player=player)
        return Draft(run, _labelled(desk, step), card.name, count, count, card)
    for verb, title in WORDED.items():
        if text := place.get(verb)[:LONGEST_TEXT]:
            return Draft(run, Step(verb, "" if text == BLANK else text, player=player), title, count, count)
    return None


def _labelled(desk: Desk, step: Step) -> Step:
    label = fresh_label(desk.study, step.value)
    return step if label == step.value else replace(step, label=label)
