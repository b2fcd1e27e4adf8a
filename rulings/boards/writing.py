"""Boards to data and to YAML, in a form that reads back as the same board."""

from typing import Any

from msgspec import to_builtins

from rulings.boards.board import DEFAULT_PLAYERS, Board
from rulings.boards.verbs import FIELD_OF_OPTION, GROUP_VERBS
from rulings.boards.yaml_text import dump_yaml
from rulings.cards import card_to_scryfall
from rulings.game.steps import Step

_OPTION_OF_FIELD = {field: option for option, field in FIELD_OF_OPTION.items()}


def step_to_data(step: Step) -> dict[str, Any]:
    fields: dict[str, Any] = to_builtins(step)
    data: dict[str, Any] = {step.verb: list(step.group) if step.verb in GROUP_VERBS else step.value}
    for field, value in fields.items():
        if field not in ("verb", "value", "group") and value not in ((), {}):
            data[_OPTION_OF_FIELD.get(field, field)] = list(value) if isinstance(value, tuple) else value
    if len(step.copy) == 1:
        data["copy"] = step.copy[0]
    if step.verb == "attach":
        data["to"] = step.to
    if step.verb == "end_turn":
        data["end_turn"] = int(step.value or 1)
    return data


def board_to_data(board: Board) -> dict[str, Any]:
    """Plain data that JSON can hold, leaving out whatever has its default."""
    steps = [step_to_data(step) for step in board.steps]
    for index, step in enumerate(steps):
        if expect := board.expects.get(index):
            step["expect"] = to_builtins(expect)
    heading = {
        "title": board.title,
        "source": board.source,
        "note": board.note,
        "rules": board.rules != "current" and board.rules,
        "players": board.players != DEFAULT_PLAYERS and list(board.players),
        "cards": [card_to_scryfall(card) for card in board.cards],
    }
    return {key: value for key, value in heading.items() if value} | {"steps": steps}


def board_to_yaml(board: Board) -> str:
    """The text of a board file."""
    return dump_yaml({"format": 1} | board_to_data(board))
