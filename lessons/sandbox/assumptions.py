"""Facts that a card asks about and a board doesn't track, as switches and numbers."""

from collections.abc import Mapping

from django.http import QueryDict
from msgspec import Struct
from msgspec.structs import replace

from lessons.sandbox.editing import with_steps
from lessons.sandbox.places import Place
from lessons.sandbox.runs import run_of
from rulings.boards.board import Board
from rulings.boards.limits import LARGEST_NUMBER
from rulings.game.steps import Step

_MOST_ASSUMPTIONS = 20
ASSUMED = tuple(f"assume{number}" for number in range(1, _MOST_ASSUMPTIONS + 1))  # the parameters that set them


class Assumption(Struct, frozen=True):
    fact: str
    card: str
    numeric: bool
    amount: int
    first_asked: int  # the index, among the steps that aren't `assume`, of the first to need it


def assumptions(board: Board) -> list[Assumption]:
    given = {step.value: step.amount or 0 for step in board.steps if step.verb == "assume"}
    unaided = replace(board, steps=tuple(step for step in board.steps if step.verb != "assume")) if given else board
    found: dict[str, Assumption] = {}
    for index, result in enumerate(run_of(unaided).results):
        for flag in result.flags:
            if flag.kind == "assumed" and flag.fact:
                found.setdefault(
                    flag.fact, Assumption(flag.fact, flag.card, flag.numeric, given.get(flag.fact, 0), index)
                )
    return list(found.values())


def as_assumed(board: Board, query: QueryDict | Mapping[str, str]) -> Board:
    """The board with whichever of its assumptions the query sets."""
    place = Place("", query, ASSUMED)
    for name, assumption in zip(ASSUMED, assumptions(board) if place.values else [], strict=False):
        if (amount := place.number(name, 0, LARGEST_NUMBER)) is not None:
            board = _assuming(board, assumption, amount)
    return board


def _assuming(board: Board, assumption: Assumption, amount: int) -> Board:
    """The board with the fact set just before it is first needed."""
    steps = [step for step in board.steps if (step.verb, step.value) != ("assume", assumption.fact)]
    position = [index for index, step in enumerate(steps) if step.verb != "assume"][assumption.first_asked]
    steps.insert(position, Step("assume", assumption.fact, amount=amount))
    return with_steps(board, steps)
