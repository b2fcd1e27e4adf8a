"""Replaying boards of three sizes, with the final trace. Cards are already parsed; no result is kept between runs."""

import statistics
from itertools import cycle, islice

from rulings.boards.board import Board
from rulings.boards.running import run
from rulings.cards import starter_cards
from rulings.game.steps import Step
from rulings.layers.evaluate import evaluate
from tests.bench import Figure, milliseconds

BYSTANDERS = [
    "Grizzly Bears", "Forest", "Serra Angel", "Island", "Raging Goblin", "Tropical Island", "Hill Giant", "Sol Ring",
]  # fmt: skip
INTERACTING = [
    "Glorious Anthem", "Kormus Bell", "Urborg, Tomb of Yawgmoth", "March of the Machines", "Honor of the Pure",
    "Dryad of the Ilysian Grove", "Levitation", "Dralnu's Crusade", "Blood Moon", "Darkest Hour", "Opalescence",
    "Humility",
]  # fmt: skip


def board_of(permanents, effects):
    """Every third bystander is the opponent's, and so is the second set of effects."""
    puts = list(islice(zip(cycle(BYSTANDERS), cycle("AAB")), permanents - effects))
    puts += [(name, player) for player in "AB" for name in INTERACTING][:effects]
    return Board(tuple(Step("put", name, label=f"p{n}", player=player) for n, (name, player) in enumerate(puts)))


def median(times, action, *arguments):
    action(*arguments)
    return statistics.median(milliseconds(action, *arguments) for _ in range(times))


def replay(board):
    played = run(board, starter_cards())
    assert not any(played.errors())  # Steps that fail are quick, and would flatter the figure.
    played.traced()


def measure():
    usual, table, tenfold = board_of(8, 3), board_of(60, 12), board_of(600, 24)
    yield Figure("Replay: 8 permanents, 3 effects", median(50, replay, usual), "ms", 5)
    yield Figure("Replay: 60 permanents, 12 effects", median(20, replay, table), "ms", 80)
    yield Figure("Replay: 600 permanents, 24 effects", median(3, replay, tenfold), "ms", 3000)
    small, large = (median(20, evaluate, run(board, starter_cards()).view().state) for board in (table, tenfold))
    yield Figure("Last state's evaluation: 600 permanents against 60", large / small, "x", 25)
