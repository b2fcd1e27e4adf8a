"""What every misconception has, beside the policy that it gets wrong."""

from typing import Literal

from rulings.layers.view import View
from rulings.state.ruleset import Ruleset

Topic = Literal["values", "layers", "order", "dependency", "triggers", "turning up"]
Topics = tuple[Topic, ...]


class Misconception(Ruleset):
    """Rules that people really play by. `title` states the belief; `by` and `truth` make the diagnosis."""

    by: str  # follows "You'd get 1/1 by"
    truth: str  # follows "But"
    rule: str
    lesson: str  # the slug of a bundled lesson
    topics: Topics = ("values",)  # the questions to which it offers an answer
    replays = False  # it acts while steps are taken, not only in the layers

    def about(self, truth: View) -> "Misconception":
        """The misconception as it applies to one board, given that board's true trace."""
        return self
