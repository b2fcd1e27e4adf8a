"""Amounts that are the difference of two others."""

from rulings.oracle.ast.amounts import Arithmetic, Compare, StatOf
from rulings.oracle.ast.base import Amount, Condition, Objects, Quantity
from rulings.oracle.ast.instructions import ForEach, If, Instructions
from rulings.oracle.ast.selectors import CANDIDATE, Bound, Stat
from rulings.oracle.grammar.amounts import SIMPLE
from rulings.oracle.grammar.rules import SENTENCE, Noun
from rulings.oracle.parser import Span
from rulings.oracle.pending import Mention
from rulings.oracle.trees import contains, find, substitute


class _TheDifference(Quantity, frozen=True):
    """Stands in until the sentence says what was compared."""


def _between(one: Amount, two: Amount) -> Amount:
    return Arithmetic("-", Arithmetic("max", one, two), Arithmetic("min", one, two))


SIMPLE.means("the difference", _TheDifference())
SIMPLE.add("the difference between <simple amount> and <simple amount>", _between)
SIMPLE.add(
    "the difference between <its> power and [its] toughness",
    lambda objects: _between(StatOf("power", objects), StatOf("toughness", objects)),
)


@SIMPLE.reads("the difference between <its> <stat>")
def _spread(objects: Objects, stat: Stat) -> Amount | None:
    is_plural = getattr(objects, "plural", False)
    return _between(StatOf(stat, objects, "greatest"), StatOf(stat, objects, "least")) if is_plural else None


def with_the_difference(then: Instructions, comparing: object) -> Instructions | None:
    """The instructions with "the difference" as that of the one comparison, if they speak of it."""
    compared = find(comparing, Compare)
    if len(compared) != 1 or not contains(then, _TheDifference):
        return None
    return substitute(then, _TheDifference(), _between(compared[0].left, compared[0].right))


@SENTENCE.reads("if <condition> , <sentence>", weak=-1)
def _if_they_differ(condition: Condition, then: Instructions) -> Instructions | None:
    filled = with_the_difference(then, condition)
    return (If(condition, filled),) if filled else None


@SENTENCE.reads("for each <noun> , <sentence>", span=True, weak=-1)
def _for_each_that_differs(span: Span, noun: Noun, then: Instructions) -> Instructions | None:
    filled = with_the_difference(then, substitute(noun.test, CANDIDATE, Bound("each")))
    return (ForEach(Mention(noun.objects, span.start, noun.kinds), filled),) if filled and noun.objects else None
