"""The shapes of board that test each skill. They name roles, never cards."""

from rulings.teaching.questions.recipes import copies, layers, ordering
from rulings.teaching.questions.recipes.base import Recipe

RECIPES = tuple(it for module in (layers, ordering, copies) for it in vars(module).values() if isinstance(it, Recipe))
