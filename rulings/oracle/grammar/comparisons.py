"""Conditions that set the characteristics of several objects side by side."""

from rulings.oracle.ast.amounts import Compare, Count, OverWords, StatOf
from rulings.oracle.ast.base import Condition, MostCommon, WordKind
from rulings.oracle.ast.selectors import HasColor
from rulings.oracle.grammar.conditions import FACT, STATE
from rulings.oracle.parser import Span
from rulings.oracle.pending import Pronoun

FACT.add(
    "<its> <stat> is <comparison> <reference> 's",
    lambda one, stat, comparison, two: Compare(StatOf(stat, one), comparison, StatOf(stat, two)),
)
STATE.add(
    "shares a color with the most common color among <objects> or a color tied for most common",
    lambda among: HasColor(MostCommon("color", among)),
)


@FACT.reads("they all share (a | an) <word kind>", span=True)
def _all_share(span: Span, kind: WordKind) -> Condition:
    them = Pronoun(span.start, "permanent", plural=True)  # with a noun, it is all of them and not each in turn
    return Compare(OverWords(kind, them), "==", Count(them))
