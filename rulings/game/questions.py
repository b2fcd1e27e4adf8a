"""What a step needs to know, found by taking it in a dry run."""

from contextlib import suppress

from rulings.cards import CardSource
from rulings.game.asking import Asker
from rulings.game.play import play_out
from rulings.game.steps import Question, RefusedError, Step, StepError
from rulings.game.table import Table
from rulings.layers.view import View
from rulings.state.flags import Unsupported
from rulings.state.game import GameState


def questions(state: GameState, step: Step, cards: CardSource, view: View | None = None) -> list[Question]:
    """Each question met, in order. An answer may bring up more of them, and a step that fails stops asking."""
    asker = Asker(step, dry_run=True)
    with suppress(RefusedError, StepError, Unsupported):
        play_out(Table(state, view, asker, cards))
    return asker.questions
