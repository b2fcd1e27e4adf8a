"""The Seven Layers engine. These names are its whole offered API (docs/python-api.md); all else is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulings.api import Ruling, rule
    from rulings.boards.board import BoardError
    from rulings.cards import CardDataError, load_cards

__all__ = ["BoardError", "CardDataError", "Ruling", "load_cards", "rule"]

_HOMES = {"BoardError": "boards.board", "CardDataError": "cards", "load_cards": "cards", "Ruling": "api", "rule": "api"}


def __getattr__(name: str) -> object:
    """Imported on first use, so that importing one small package doesn't load the whole engine."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
