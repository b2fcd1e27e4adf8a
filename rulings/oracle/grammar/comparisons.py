"""Conditions about several objects or several qualities at once, and about what a permanent remembers."""

from rulings.oracle.ast.amounts import And, Compare, Count, Is, Not, OverWords, PlayersLost, StatOf, TurnOf, Untracked
from rulings.oracle.ast.base import Condition, MostCommon, WordKind
from rulings.oracle.ast.selectors import ControlledBy, HasColor, Linked, Non
from rulings.oracle.grammar.conditions import FACT, HOLDS, STATE
from rulings.oracle.grammar.qualifiers import yours_as_cast
from rulings.oracle.grammar.rules import DURING, Noun, all_of
from rulings.oracle.parser import Span
from rulings.oracle.pending import Actor, Pronoun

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


@HOLDS.reads("controls? each <noun>")
def _controls_each(noun: Noun) -> Condition | None:
    return Not(Is(noun.objects, Non(ControlledBy(Actor())))) if noun.objects else None


FACT.add("<some> is <adjective> , <adjective> , and <state>", lambda objects, *tests: Is(objects, all_of(*tests)))
FACT.add("<how many> players have lost the game", lambda bounds: Compare(PlayersLost(), *bounds))
FACT.add("(it | <this>) devoured a creature", lambda *_: Is(Linked("sacrificed")))  # 702.82b
FACT.add(
    "you controlled (a | an) <noun> as you cast this spell",
    lambda noun: Is(objects) if (objects := yours_as_cast(noun)) else None,
)
FACT.add(
    "(a | an) <noun> is exiled with (it | <this>)",
    lambda noun, *_: Is(Linked("exiled"), noun.test) if "card" in noun.kinds else None,
)
DURING.means("during your end step", And((TurnOf(), Untracked("it is the end step"))))
