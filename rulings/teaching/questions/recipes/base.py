"""A recipe composes boards of one shape, and says what can be asked about them."""

from collections.abc import Callable

from msgspec import Struct

from rulings.teaching.questions.question import LEVELS, Level
from rulings.teaching.questions.table import Table

Compose = Callable[[Table], str]  # returns the label of the object to ask about


class Recipe(Struct, frozen=True):
    skill: str
    kinds: tuple[str, ...]
    levels: tuple[Level, ...]
    compose: Compose


def recipe(skill: str, kinds: str, least: Level = "beginner") -> Callable[[Compose], Recipe]:
    """A kind that is named twice is asked twice as often."""
    return lambda compose: Recipe(skill, tuple(kinds.split()), LEVELS[LEVELS.index(least) :], compose)
