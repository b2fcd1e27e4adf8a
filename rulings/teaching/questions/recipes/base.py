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

    @property
    def name(self) -> str:
        return self.compose.__name__


def recipe(skill: str, kinds: str, least: Level = "beginner", most: Level = "judge") -> Callable[[Compose], Recipe]:
    """A kind that is named twice is asked twice as often."""
    levels = LEVELS[LEVELS.index(least) : LEVELS.index(most) + 1]
    return lambda compose: Recipe(skill, tuple(kinds.split()), levels, compose)
