"""Boards written inline in tests."""

from textwrap import dedent

from rulings.boards.expectations import expectation_faults
from rulings.boards.reading import read_boards
from rulings.boards.running import run
from rulings.cards import starter_cards


def play(text, cards=None, rules=None):
    """Run a YAML board, or just its list of steps, on the starter cards."""
    text = dedent(text).strip()
    (board,) = read_boards(f"steps:\n{text}" if text.startswith("-") else text)
    return run(board, cards or starter_cards(), rules)


def check(text, cards=None, rules=None):
    """As `play`, and fail on any unmet `expect`, unexpected refusal or step that couldn't be played."""
    played = play(text, cards, rules)
    faults = expectation_faults(played)
    assert not faults, "\n".join(map(str, faults))
    return played


def id_of(played, label):
    """The id, at the end of a run, of the object with this label."""
    return played.view().state.labels[label]
