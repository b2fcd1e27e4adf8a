"""Runs kept in memory, so that stepping doesn't replay a board and an edit replays only what follows it."""

import threading
from collections import OrderedDict
from itertools import takewhile

from msgspec import json

from lessons.catalog.source import site_cards
from rulings.boards.board import Board
from rulings.boards.running import Run, run
from rulings.cards import CardSource
from rulings.state.ruleset import EDITIONS, Ruleset

_MOST_RUNS = 500  # Room for every bundled lesson's board.
_MOST_OBJECT_STATES = 60_000  # Summed over every step of every run: this is what takes the memory.
_RECENT_RUNS_TO_RESUME = 20

_Key = tuple[CardSource, Ruleset, bytes]
_lock = threading.Lock()
_runs: OrderedDict[_Key, tuple[Run, int]] = OrderedDict()


def run_of(board: Board, rules: Ruleset | None = None) -> Run:
    """The board played with the site's cards, under its own rules unless others are given."""
    cards, rules = site_cards(), rules or EDITIONS[board.rules]
    key = (cards, rules, json.encode(board))
    with _lock:
        if key in _runs:
            _runs.move_to_end(key)
            return _runs[key][0]
        alike = [kept for other, (kept, _) in _runs.items() if other[:2] == key[:2]][-_RECENT_RUNS_TO_RESUME:]
    played = run(board, cards, rules, max(alike, key=lambda kept: _shared_steps(kept.board, board), default=None))
    with _lock:
        _runs[key] = played, sum(len(result.state.objects) for result in played.results)
        while len(_runs) > 1 and _is_full():
            _runs.popitem(last=False)
    return played


def _is_full() -> bool:
    return len(_runs) > _MOST_RUNS or sum(weight for _, weight in _runs.values()) > _MOST_OBJECT_STATES


def _shared_steps(one: Board, other: Board) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(one.steps, other.steps, strict=False))))
