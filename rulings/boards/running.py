"""Playing a board's steps in order."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import Struct

from rulings.allowance import TooSlowError, allowance, check_allowance
from rulings.boards.board import Board, Fault
from rulings.boards.labels import with_known_labels
from rulings.boards.limits import MOST_DIGITS, MOST_OBJECTS, MOST_SECONDS, MOST_SECONDS_A_STEP
from rulings.cards import CardSource, Overlay
from rulings.game.play import Outcome, start, take
from rulings.game.steps import Question, Refusal, Step, StepError, UnknownLabelError
from rulings.layers.evaluate import evaluate
from rulings.layers.view import View
from rulings.state.flags import Flag
from rulings.state.game import GameState
from rulings.state.ruleset import EDITIONS, Ruleset

_log = logging.getLogger(__name__)
_TOO_SLOW = "From here on the board takes too long to work out. Try fewer effects, objects or turns."


class StepResult(Struct, frozen=True):
    """What came of one step. After a refusal or an error the state is the one before it."""

    step: Step  # with its labels spelt as the board knows them
    view: View  # without a trace
    outcome: Outcome | None = None  # None after an error
    error: str | None = None
    question: Question | None = None  # the missing choice, if that is the error
    crashed: bool = False  # the error is a fault in the engine, not in the step
    too_slow: bool = False  # the error is that the board has taken too long
    unknown_label: str | None = None  # what names nothing, if that is the error

    @property
    def state(self) -> GameState:
        return self.view.state

    @property
    def refused(self) -> Refusal | None:
        return self.outcome.refused if self.outcome else None

    @property
    def triggered(self) -> tuple[str, ...]:
        return self.outcome.triggered if self.outcome else ()

    @property
    def flags(self) -> tuple[Flag, ...]:
        return tuple(dict.fromkeys(self.outcome.flags if self.outcome else self.view.flags))


class Run:
    """A board played out. Steps count from 0 here, and an index of None means the last."""

    def __init__(self, board: Board, cards: CardSource, opening: View, results: tuple[StepResult, ...]) -> None:
        self.board = board
        self.cards = cards  # with the board's custom cards in front
        self.opening = opening  # the empty table
        self.results = results
        self._traced: dict[int, View] = {}

    @property
    def rules(self) -> Ruleset:
        return self.opening.state.rules

    def through(self, index: int | None = None) -> tuple[StepResult, ...]:
        """The results up to and including this step's."""
        return self.results if index in (None, -1) else self.results[: (index or 0) + 1]

    @property
    def cut_short(self) -> bool:
        """Whether its last steps were left out for want of time."""
        return bool(self.results) and self.results[-1].too_slow

    def view(self, index: int | None = None) -> View:
        """The table after a step."""
        results = self.through(index)
        return results[-1].view if results else self.opening

    def before(self, index: int) -> View:
        """The table before a step."""
        return self.results[index - 1].view if index else self.opening

    def traced(self, index: int | None = None) -> View:
        """The table after a step, with the trace of its layers."""
        count = len(self.through(index))
        if count not in self._traced:
            self._traced[count] = evaluate(self.view(index).state, trace=True)
        return self._traced[count]

    def errors(self, lines: Sequence[int | None] = ()) -> Iterator[Fault]:
        """A fault for each step that couldn't be understood."""
        for index, result in enumerate(self.results):
            if result.error:
                yield Fault(result.error, lines[index] if lines else None, index + 1)


def run(board: Board, cards: CardSource, rules: Ruleset | None = None, earlier: Run | None = None) -> Run:
    """Play every step. One that can't be understood is marked, and the later ones go on.

    The steps that the board shares with the beginning of `earlier`, a run with the same cards, aren't played again.
    Once the board has taken too long the rest are left out, but a caller's own `allowance` ends in TooSlowError.
    """
    source = Overlay(board.cards, cards) if board.cards else cards
    opening = evaluate(start(board.players, rules or EDITIONS[board.rules]))
    results: list[StepResult] = []
    if earlier and earlier.opening.state == opening.state and earlier.board.cards == board.cards:
        for step, old, result in zip(board.steps, earlier.board.steps, earlier.results, strict=False):
            if step != old:
                break
            results.append(result)
    with suppress(TooSlowError), allowance(MOST_SECONDS):
        while len(results) < len(board.steps) and not (results and results[-1].too_slow):
            check_allowance()
            results.append(take_guarded(results[-1].view if results else opening, board.steps[len(results)], source))
    check_allowance()
    last = results[-1].view if results else opening
    results += [StepResult(step, last, error=_TOO_SLOW, too_slow=True) for step in board.steps[len(results) :]]
    return Run(board, source, opening, tuple(results))


def take_guarded(view: View, written: Step, cards: CardSource) -> StepResult:
    """One step, within its allowance of time. Any fault but slowness becomes the result's error."""
    step = with_known_labels(written, view.state)
    try:
        with allowance(MOST_SECONDS_A_STEP):
            outcome = take(view.state, step, cards, view)
    except TooSlowError:
        raise
    except UnknownLabelError as error:
        return StepResult(step, view, error=str(error), unknown_label=error.label)
    except StepError as error:
        return StepResult(step, view, error=str(error), question=error.question)
    except Exception as error:  # A fault of ours must cost one step, not the whole board.
        _log.exception("The engine failed on %r", step)
        message = f"Seven Layers failed on this ({type(error).__name__}), so it was left out. Please report it."
        return StepResult(step, view, error=message, crashed=True)
    if len(outcome.state.objects) > MOST_OBJECTS:
        return StepResult(step, view, error=f"A board can hold at most {MOST_OBJECTS:,} objects.")
    if _largest_number(outcome.view) >= 10**MOST_DIGITS:
        return StepResult(step, view, error=f"A life total or a size can have at most {MOST_DIGITS} digits.")
    return StepResult(step, outcome.view, outcome)


def _largest_number(view: View) -> int:
    sizes = [number for values in view.values.values() for number in (values.power, values.toughness) if number]
    return max(map(abs, [*sizes, *(player.life for player in view.state.players)]))
