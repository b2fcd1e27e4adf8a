"""Matching the labels and players that a step names, however they were typed, with those on the board."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from typing import Any

from msgspec.structs import replace

from rulings.cards import fold
from rulings.game.steps import Step
from rulings.state.game import GameState

_VALUE_IS_NO_LABEL = ("put", "token", "cast", "effect", "time", "end_turn", "assume")
_ONE_LABEL = ("player", "attach", "attacker")
_MANY_LABELS = ("group", "targets", "paying", "retarget", "copy", "keep")
_MOST_COMMAS = 2


def known_as(written: str, known: Collection[str]) -> str:
    """The one known name that differs at most in case, accents and punctuation; otherwise what was written."""
    if written in known:
        return written
    key = fold(written)
    alike = [name for name in known if fold(name) == key]
    return alike[0] if key and len(alike) == 1 else written


def with_known_labels(step: Step, state: GameState) -> Step:
    known = state.labels.keys() | {player.name for player in state.players}
    single = [*_ONE_LABEL, *["value"] * (step.verb not in _VALUE_IS_NO_LABEL), *["to"] * (step.verb == "attach")]
    changes: dict[str, Any] = {field: known_as(value, known) for field in single if (value := getattr(step, field))}
    for field in _MANY_LABELS:
        if labels := getattr(step, field):
            changes[field] = tuple(_rejoined(labels, known))
    return replace(step, **changes)


def mentioned(step: Step) -> set[str]:
    """Every word of the step that might be a label."""
    singles = (step.value, step.to, *(getattr(step, field) for field in _ONE_LABEL))
    return set(filter(None, chain(singles, step.choose, *(getattr(step, field) for field in _MANY_LABELS))))


def _rejoined(pieces: Sequence[str], known: Collection[str]) -> Iterator[str]:
    """In a list without quotes, a name with a comma in it arrives in pieces."""
    start = 0
    while start < len(pieces):
        ends = range(start + 1, min(start + 1 + _MOST_COMMAS, len(pieces)) + 1)
        joined = ((known_as(", ".join(pieces[start:end]), known), end) for end in ends)
        label, start = next((found for found in joined if found[0] in known), (pieces[start], start + 1))
        yield label
