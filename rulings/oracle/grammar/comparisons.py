"""Conditions about several objects or several qualities at once, and about what a permanent remembers."""

from rulings.oracle.ast.amounts import (
    And,
    Compare,
    Count,
    Is,
    Not,
    OverWords,
    PlayersLost,
    SomePlayer,
    StatOf,
    TurnOf,
    Untracked,
)
from rulings.oracle.ast.base import Condition, MostCommon, Objects, WordKind, Zone
from rulings.oracle.ast.selectors import (
    ControlledBy,
    Each,
    Everyone,
    HasColor,
    HasName,
    Linked,
    Non,
    OwnedBy,
    ThatPlayer,
    Those,
)
from rulings.oracle.grammar.conditions import FACT, HOLDS, STATE, in_place
from rulings.oracle.grammar.qualifiers import yours_as_cast
from rulings.oracle.grammar.rules import DURING, Bounds, Noun, all_of
from rulings.oracle.parser import Span
from rulings.oracle.pending import Actor, Mention, Pronoun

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
HOLDS.add(
    "controls? <noun> named <name> , <name> , and <name>",
    lambda noun, *names: And(
        tuple(Is(Each(all_of(noun.test, HasName(name), ControlledBy(Actor())))) for name in names)
    ),
    weak=-1,
)


@FACT.reads("<reference> is paired with a <noun>", span=True)
def _paired_with(span: Span, one: Objects, noun: Noun) -> Condition:
    """Later words may go on about the partner."""
    return Is(Mention(Those(Linked("paired", one), noun.test), span.end - 0.5, noun.kinds))


@FACT.reads("there (is | are) <there are> <noun> in a single <owned zone>", weak=-1)
def _in_a_single(bounds: Bounds, noun: Noun, zone: Zone) -> Condition | None:
    theirs = in_place(bounds, noun, Each(OwnedBy(ThatPlayer()), (zone,)))
    return SomePlayer(Everyone(), theirs) if theirs else None
