"""Conditions about several objects or several qualities at once."""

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
)
from rulings.oracle.ast.base import Condition, MostCommon, Test, WordKind, Zone
from rulings.oracle.ast.selectors import (
    ControlledBy,
    Each,
    Everyone,
    HasColor,
    HasName,
    HasType,
    Non,
    OwnedBy,
    ThatPlayer,
)
from rulings.oracle.grammar.conditions import FACT, HOLDS, STATE, in_place
from rulings.oracle.grammar.rules import Bounds, Noun, all_of
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Pronoun

FACT.add(
    "<its> <stat> is <comparison> <reference> 's",
    lambda one, stat, comparison, two: Compare(StatOf(stat, one), comparison, StatOf(stat, two)),
)
_COMMONEST: Rule[MostCommon] = Rule("commonest")
_COMMONEST.add("the most common <word kind> among <objects>", MostCommon)
_TIED: Rule[WordKind] = Rule("tied for commonest")
_TIED.add("or (a | an) <word kind> [that is] tied for most common")


@STATE.reads("shares? (a | an) <word kind> with <commonest> <tied for commonest>")
def _shares_commonest(kind: WordKind, commonest: MostCommon, tied: WordKind) -> Test | None:
    if not kind == commonest.kind == tied:
        return None
    return HasColor(commonest) if kind == "color" else HasType(commonest) if kind.endswith("type") else None


@FACT.reads("they all share (a | an) <word kind>", span=True)
def _all_share(span: Span, kind: WordKind) -> Condition:
    them = Pronoun(span.start, "permanent", plural=True)  # with a noun, it is all of them and not each in turn
    return Compare(OverWords(kind, them), "==", Count(them))


@HOLDS.reads("controls? each <noun>")
def _controls_each(noun: Noun) -> Condition | None:
    return Not(Is(noun.objects, Non(ControlledBy(Actor())))) if noun.objects else None


FACT.add("<some> is <adjective> , <adjective> , and <state>", lambda objects, *tests: Is(objects, all_of(*tests)))
FACT.add("<how many> players have lost the game", lambda bounds: Compare(PlayersLost(), *bounds))
HOLDS.add(
    "controls? <noun> named <name> , <name> , and <name>",
    lambda noun, *names: And(
        tuple(Is(Each(all_of(noun.test, HasName(name), ControlledBy(Actor())))) for name in names)
    ),
    weak=-1,
)


@FACT.reads("there (is | are) <there are> <noun> in a single <owned zone>", weak=-1)
def _in_a_single(bounds: Bounds, noun: Noun, zone: Zone) -> Condition | None:
    theirs = in_place(bounds, noun, Each(OwnedBy(ThatPlayer()), (zone,)))
    return SomePlayer(Everyone(), theirs) if theirs else None
