"""Changes to a board's timeline. Each gives a new board, without the answer key that no longer fits it."""

from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from lessons.sandbox.studies import Study
from rulings.boards.board import Board
from rulings.cards import Card
from rulings.game.steps import Step


def with_steps(board: Board, steps: Iterable[Step]) -> Board:
    return replace(board, steps=tuple(steps), expects={})


def spliced(board: Board, start: int, end: int, *steps: Step) -> Board:
    """The board with `steps` in place of those from `start` up to `end`."""
    return with_steps(board, (*board.steps[:start], *steps, *board.steps[end:]))


def swapped(board: Board, index: int) -> Board:
    """The board with this step and the next in the other order."""
    return spliced(board, index, index + 2, *reversed(board.steps[index : index + 2]))


def with_card(board: Board, card: Card) -> Board:
    """It takes the place of a card with the same front, whose events follow if a second face changes its name."""
    old = {other.name for other in board.cards if other.faces[0].name == card.faces[0].name}
    steps = (
        replace(step, value=card.name, label=step.label or step.value)
        if step.verb == "put" and step.value in old - {card.name}
        else step
        for step in board.steps
    )
    return replace(board, steps=tuple(steps), cards=(*(it for it in board.cards if it.name not in old), card))


def with_players(board: Board, names: list[str]) -> Board:
    """Players are renamed by their seats; a blank name removes the seat."""
    renamed = {old: new for old, new in zip(board.players, names, strict=False) if new}

    def rename(step: Step) -> Step:
        lists = {field: tuple(renamed.get(it, it) for it in getattr(step, field)) for field in _PLAYER_LISTS}
        singles = ["player", "attach", *["value"] * (step.verb in ("set", "damage")), *["to"] * (step.verb == "attach")]
        return replace(
            step, **lists, **{field: renamed.get(getattr(step, field), getattr(step, field)) for field in singles}
        )

    players = tuple(filter(None, names))
    return board if players == board.players else replace(with_steps(board, map(rename, board.steps)), players=players)


_PLAYER_LISTS = ("targets", "retarget", "choose")


def fresh_label(study: Study, wanted: str) -> str:
    """A label that nothing on the board has or will have, so that reordering steps never mixes two objects up."""
    board = study.run.board
    taken = {*study.run.view().state.labels, *board.players, *(step.label or step.value for step in board.steps)}
    return next(label for label in (f"{wanted} {n}".removesuffix(" 1") for n in count(1)) if label not in taken)
