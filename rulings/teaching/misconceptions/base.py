"""What every misconception has, beside the policy that it gets wrong."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal

from rulings.layers.trace import Entry, Source
from rulings.layers.view import View
from rulings.state.ruleset import Ruleset
from rulings.teaching.traces import Traced, in_layer_one

Topic = Literal["values", "layers", "order", "dependency", "triggers", "turning up"]
Topics = tuple[Topic, ...]
Dependencies = list[tuple[Source, Source]]  # each an effect, and the one that it depends on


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

    def dependencies(self, view: View) -> Dependencies:
        """Those that its holder would name, given a board as traced under it."""
        return dependencies_in(view)


def dependencies_in(view: View) -> Dependencies:
    return [(it.effect, it.on) for _, it in view.trace.dependencies] if view.trace else []


def overlaps(view: View) -> Iterator[tuple[Entry, Entry]]:
    """Each two effects that change the same object in one layer after the first, in the order that they do so."""
    for one, later in combinations(Traced(view).entries, 2):
        shared = {it.object for it in one.outcomes} & {it.object for it in later.outcomes}
        if shared and one.layer == later.layer and one.source.key != later.source.key and not in_layer_one(one):
            yield one, later
