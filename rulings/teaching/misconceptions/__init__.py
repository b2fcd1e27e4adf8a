"""Classic misunderstandings of the rules, each as a ruleset that gives the wrong answer that real people give."""

from collections.abc import Iterator

from rulings.teaching.misconceptions import copying, depending, hidden, layering, ordering
from rulings.teaching.misconceptions.base import Misconception


def _defined() -> Iterator[Misconception]:
    for module in (layering, ordering, depending, copying, hidden):
        for found in vars(module).values():
            if isinstance(found, type) and issubclass(found, Misconception) and "key" in vars(found):
                yield found()


MISCONCEPTIONS = {misconception.key: misconception for misconception in _defined()}

__all__ = ["MISCONCEPTIONS", "Misconception"]
