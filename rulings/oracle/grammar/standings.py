"""Conditions on players: what they control, hold and have."""

from collections.abc import Callable

from rulings.oracle.ast.amounts import (
    And,
    Arithmetic,
    Compare,
    Count,
    CountPlayers,
    Distinct,
    Is,
    Life,
    Not,
    Or,
    OverPlayers,
    OverWords,
    PartySize,
    Poison,
    SomePlayer,
    StatOf,
)
from rulings.oracle.ast.base import Amount, Comparison, Condition, Objects, Players, Zone
from rulings.oracle.ast.selectors import (
    AllOf,
    ControlledBy,
    Each,
    Everyone,
    HasName,
    HasStatus,
    Opponents,
    OwnedBy,
    Pick,
    PlayersWhere,
    ThatPlayer,
    This,
    Together,
    You,
)
from rulings.oracle.grammar.amounts import cards_in
from rulings.oracle.grammar.conditions import FACT, HOLDS, in_place, there_are
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.qualifiers import narrowed
from rulings.oracle.grammar.rules import Bounds, Noun, all_of, both
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, Naming
from rulings.oracle.trees import substitute

_CONTROLLED: Rule[Condition] = Rule("controlled")
_MEASURE: Rule[Amount] = Rule("measure")  # of `Actor`
_SEVERAL = (Opponents(), Everyone())


def _some(players: Players, condition: Condition) -> Condition:
    return SomePlayer(players, substitute(condition, Actor(), ThatPlayer()))


@FACT.reads("<players> <holds>", span=True)
def _of_players(span: Span, players: Players, condition: Condition) -> Condition:
    """ "An opponent controls two lands" needs one opponent with both; "your opponents" are taken together."""
    if players not in _SEVERAL or span.words[0] in ("your", "players"):
        return substitute(condition, Actor(), players)
    return Not(_some(players, Not(condition))) if span.words[0] in ("each", "all") else _some(players, condition)


FACT.add("no <player kind> <holds>", lambda players, condition: Not(_some(players, condition)))
HOLDS.add("<holds> and <holds>", both, weak=1)
HOLDS.add("<holds> or <holds>", lambda *each: Or(each), weak=1)


# What they control
def _controlled(noun: Noun) -> Objects | None:
    return narrowed(noun, ControlledBy(Actor())).objects


@_CONTROLLED.reads("<there are> <noun>", span=True)
def _so_many(span: Span, bounds: Bounds, noun: Noun) -> Condition | None:
    """After "exactly one creature", "that creature" is the one."""
    objects = _controlled(noun)
    condition = there_are(bounds, objects)
    if condition and objects and bounds == ("==", 1):
        return And((condition, Naming(Mention(objects, span.start, noun.kinds))))
    return condition


def _compare(noun: Noun, measure: Callable[[Objects], Amount], bounds: Bounds) -> Condition | None:
    objects = _controlled(noun)
    return Compare(measure(objects), *bounds) if objects else None


_CONTROLLED.add("another <noun>", lambda span, noun: there_are((">=", 1), _controlled(another(span, noun))), span=True)
_CONTROLLED.add("<reference>", lambda objects: Is(objects, ControlledBy(Actor())))
_CONTROLLED.add("the <noun>", lambda noun: there_are((">=", 1), _controlled(noun)), weak=1)
_CONTROLLED.means("your commander", Is(Each(AllOf((HasStatus("commander"), OwnedBy(Actor()), ControlledBy(Actor()))))))
_CONTROLLED.add(
    "<noun> with total <stat> <bound>",
    lambda noun, stat, bounds: _compare(noun, lambda them: StatOf(stat, them), bounds),
)
_CONTROLLED.add(
    "<there are> <noun> with different <stat>",
    lambda bounds, noun, stat: _compare(noun, lambda them: StatOf(stat, them, "distinct"), bounds),
)
_CONTROLLED.add(
    "<there are> <noun> with different names",
    lambda bounds, noun: _compare(noun, lambda them: Distinct("card name", them), bounds),
)
_CONTROLLED.add(
    "<there are> <noun> that share a <word kind>",
    lambda bounds, noun, kind: _compare(noun, lambda them: OverWords(kind, them), bounds),
)
_CONTROLLED.add(
    "<noun> named <name> and <name>",
    lambda noun, *names: (
        And(tuple(Is(Each(all_of(noun.test, HasName(name), ControlledBy(Actor())))) for name in names))
        if noun.plural
        else None
    ),
)
HOLDS.add("controls? <controlled>")
HOLDS.add("(do | does) not control <controlled>", Not)
HOLDS.add("controls? <controlled> (| , <controlled> ,) and <controlled>", lambda *each: And(each))
HOLDS.add("controls? <controlled> (| , <controlled> ,) (or | and/or) <controlled>", lambda *each: Or(each))
HOLDS.add("owns? <there are> <noun>", lambda bounds, noun: there_are(bounds, narrowed(noun, OwnedBy(Actor())).objects))
HOLDS.means("have a full party", Compare(PartySize(), "==", 4))


@FACT.reads("you both own and control <this> and (a | an) <noun>", span=True)
def _meld_pair(span: Span, this: Objects, noun: Noun) -> Condition | None:
    """712.4a. "Them" is then this and one such partner."""
    yours = AllOf((OwnedBy(You()), ControlledBy(You())))
    partners = narrowed(noun, yours).objects
    if partners is None:
        return None
    pair = Together((This(), Pick(partners)))
    return And((Is(this, yours), Is(partners), Naming(Mention(pair, span.end - 0.5, (), True))))


# What they have
@HOLDS.reads("(has | have) <there are> <noun> in [your | their] <owned zone>")
def _has_cards(bounds: Bounds, noun: Noun, zone: Zone) -> Condition | None:
    return in_place(bounds, noun, Each(OwnedBy(Actor()), (zone,)))


@FACT.reads("(a | any) <owned zone> has <there are> <noun> in it")
def _zone_has(zone: Zone, bounds: Bounds, noun: Noun) -> Condition | None:
    holds = _has_cards(bounds, noun, zone)
    return _some(Everyone(), holds) if holds else None


FACT.add("an opponent 's life total is <bound>", lambda bounds: _some(Opponents(), Compare(Life(Actor()), *bounds)))
HOLDS.add("(has | have) <how many> life", lambda bounds: Compare(Life(Actor()), *bounds))
HOLDS.add(
    "(has | have) at least <number> life more than <simple amount>",
    lambda more, amount: Compare(Life(Actor()), ">=", Arithmetic("+", amount, more)),
)
HOLDS.means(
    "(has | have) the most life or (is | are) tied for most life",
    Compare(Life(Actor()), "==", Life(Everyone(), "greatest")),
)
HOLDS.add("(has | have) <there are> poison counters?", lambda bounds: Compare(Poison(Actor()), *bounds))
HOLDS.means("(is | are) poisoned", Compare(Poison(Actor()), ">=", 1))

_MEASURE.table({"life": Life(Actor()), "cards in hand": cards_in(Actor(), "hand")})
_MEASURE.add(
    "<noun>", lambda noun: Count(objects) if "card" not in noun.kinds and (objects := _controlled(noun)) else None
)


@HOLDS.reads("(has | have | controls?) <=more|fewer|less> <measure> than <players> [do | does]", span=True)
def _more_than(span: Span, way: str, measure: Amount, rivals: Players) -> Condition:
    """Than an opponent, or than each."""
    comparison: Comparison = ">" if way == "more" else "<"
    if rivals not in _SEVERAL:
        return Compare(measure, comparison, substitute(measure, Actor(), rivals))
    theirs = substitute(measure, Actor(), ThatPlayer())
    if span.words[-3:] == ["each", "other", "player"]:  # other than whoever is meant, who need not be you
        best = OverPlayers(Everyone(), theirs, "greatest" if way == "more" else "least")
        alone = Compare(CountPlayers(PlayersWhere(Everyone(), Compare(theirs, "==", best))), "==", 1)
        return And((Compare(measure, "==", best), alone))
    hardest = (way == "more") == ("each" in span.words)
    return Compare(measure, comparison, OverPlayers(rivals, theirs, "greatest" if hardest else "least"))
