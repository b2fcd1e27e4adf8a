"""Each board in boards/ is titled with the rule that it holds the game to."""

from pathlib import Path

import pytest

from rulings.boards.expectations import expectation_faults
from rulings.boards.reading import read_boards
from rulings.boards.running import run
from rulings.cards import starter_cards

BOARDS = [
    pytest.param(board, id=f"{path.stem}: {board.title}")
    for path in sorted(Path(__file__).with_name("boards").glob("*.yaml"))
    for board in read_boards(path.read_bytes())
]


@pytest.mark.parametrize("board", BOARDS)
def test_the_rule_holds(board):
    played = run(board, starter_cards())
    assert board.expects
    assert [str(fault) for fault in (*played.errors(), *expectation_faults(played))] == []
    assert [flag for result in played.results for flag in result.flags] == []
