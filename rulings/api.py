"""The offered API. It deals in text and plain data, so that the engine's own types stay free to change."""

from collections.abc import Mapping
from typing import Any

from rulings.boards.board import BoardError
from rulings.boards.expectations import expectation_faults
from rulings.boards.output import state_data
from rulings.boards.reading import Located, board_from_data, read_located
from rulings.boards.running import run
from rulings.cards import CardSource, starter_cards
from rulings.teaching.answer import answer
from rulings.teaching.ruling import ruling_text


class Ruling:
    """What came of one board. `rule` makes these."""

    def __init__(self, located: Located, cards: CardSource) -> None:
        self._lines = located.lines
        self._run = run(located.board, cards)
        if faults := list(self._run.errors(self._lines)):
            raise BoardError(faults)

    @property
    def title(self) -> str:
        return self._run.board.title

    @property
    def answer(self) -> str:
        """How things stand at the end, in a sentence or two."""
        return answer(self._run).headline

    @property
    def warnings(self) -> list[str]:
        """Text that wasn't applied, assumptions made and steps refused. With any, don't trust the answer blindly."""
        return list(answer(self._run).warnings)

    def state(self, step: int = -1) -> dict[str, Any]:
        """The state after a step, indexed as a list is, with the fields that `rule --json` prints."""
        return state_data(self._run.results[step])

    def text(self, trace: bool = True) -> str:
        """The ruling as the `rule` command prints it."""
        return ruling_text(self._run, trace=trace)

    def unmet(self) -> list[str]:
        """A message for each of the board's expectations that doesn't hold."""
        return list(map(str, expectation_faults(self._run, self._lines)))


def rule(board: str | bytes | Mapping[str, Any], cards: CardSource | None = None) -> list[Ruling]:
    """Play each board in the text of a board file, or the one in a mapping. The default cards are the starter set."""
    located = [Located(board_from_data(board), ())] if isinstance(board, Mapping) else read_located(board)
    return [Ruling(each, starter_cards() if cards is None else cards) for each in located]
