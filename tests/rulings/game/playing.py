"""Boards written inline, a step a line."""

from rulings.boards.reading import read_boards
from rulings.boards.running import run
from rulings.cards import starter_cards


def board(*steps, top=""):
    return read_boards(top + "\nsteps:\n" + "".join(f"- {{{step}}}\n" for step in steps))[0]


def play(*steps, top=""):
    return run(board(*steps, top=top), starter_cards())
