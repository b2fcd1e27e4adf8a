"""Conditions on what a spell or permanent remembers: what it devoured, exiled or is paired with (607)."""

from rulings.oracle.ast.amounts import (
    Is,
)
from rulings.oracle.ast.base import Condition, Objects
from rulings.oracle.ast.selectors import (
    Linked,
    Those,
)
from rulings.oracle.grammar.conditions import FACT
from rulings.oracle.grammar.qualifiers import yours_as_cast
from rulings.oracle.grammar.rules import Noun
from rulings.oracle.parser import Span
from rulings.oracle.pending import Mention

FACT.add("(it | <this>) devoured a creature", lambda *_: Is(Linked("sacrificed")))  # 702.82b
FACT.add(
    "you controlled (a | an) <noun> as you cast this spell",
    lambda noun: Is(objects) if (objects := yours_as_cast(noun)) else None,
)
FACT.add(
    "(a | an) <noun> is exiled with (it | <this>)",
    lambda noun, *_: Is(Linked("exiled"), noun.test) if "card" in noun.kinds else None,
)


@FACT.reads("<reference> is paired with a <noun>", span=True)
def _paired_with(span: Span, one: Objects, noun: Noun) -> Condition:
    """Later words may go on about the partner."""
    return Is(Mention(Those(Linked("paired", one), noun.test), span.end - 0.5, noun.kinds))
