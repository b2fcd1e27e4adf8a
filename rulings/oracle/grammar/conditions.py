"""Conditions on the game as it is now."""

from collections.abc import Callable

from rulings.oracle.ast.amounts import (
    And,
    Arithmetic,
    Compare,
    Count,
    Distinct,
    Is,
    Life,
    Not,
    Or,
    OverWords,
    PartySize,
    Poison,
    SomePlayer,
    StatOf,
    TimeIs,
    TurnOf,
)  # fmt: skip
from rulings.oracle.ast.base import Amount, Comparison, Condition, Objects, Players, Test, Word
from rulings.oracle.ast.selectors import (
    AllOf,
    AttachedTo,
    ControlledBy,
    Each,
    Everyone,
    HasColor,
    HasStatus,
    Linked,
    Non,
    Opponents,
    OwnedBy,
    Pick,
    Shares,
    Stat,
    ThatPlayer,
    This,
    Those,
    Together,
    You,
)  # fmt: skip
from rulings.oracle.grammar.amounts import cards_in
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.qualifiers import narrowed, placed
from rulings.oracle.grammar.rules import CONDITION, DURING, Noun, both, parity
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, Naming, PlayerPronoun
from rulings.oracle.trees import substitute

Bounds = tuple[Comparison, Amount]
FACT: Rule[Condition] = Rule("fact")  # a condition without "and" or "or"
STATE: Rule[Test] = Rule("state")  # what is said of an object: is tapped, has flying
HOLDS: Rule[Condition] = Rule("holds")  # what is said of `Actor`: controls a Swamp, has 5 or less life
THERE_ARE: Rule[Bounds] = Rule("there are")  # no, a, three or more
_CONTROLLED: Rule[Condition] = Rule("controlled")

CONDITION.add("<fact>")
CONDITION.add("<condition> [,] and [if] <fact>", both, weak=1)
CONDITION.add("<condition> [,] or [if] <fact>", lambda one, two: Or((one, two)), weak=1)
DURING.table({
    "during your turn | during each of your turns": TurnOf(),
    "during turns other than yours": Not(TurnOf()),
    "during (an | each) opponent 's turn | during your opponents 's turns": TurnOf(Opponents()),
})  # fmt: skip
FACT.table({
    "it is day": TimeIs("day"),
    "it is night": TimeIs("night"),
    "it is neither day nor night": Not(Or((TimeIs("day"), TimeIs("night")))),
})  # fmt: skip

THERE_ARE.add("<how many>")
THERE_ARE.add("<number>", lambda number: (">=", number))
THERE_ARE.table({"no": ("==", 0), "a | an | any": (">=", 1)})


def there_are(bounds: Bounds, objects: Objects | None) -> Condition | None:
    if objects is None:
        return None
    if bounds in ((">=", 1), ("==", 0)):
        return Is(objects) if bounds[1] else Not(Is(objects))
    return Compare(Count(objects), *bounds)


# Objects
STATE.add("(is | are | remains? | was | were) [still] <quality>")
STATE.add("(is | are | was | were) not <quality>", Non)
STATE.add("(has | have | had) <possession>")
STATE.add("(does | do | did) not have <possession>", Non)
STATE.add("shares (a | an) <word kind> with <some>", Shares)
FACT.add("<some> <state>", Is)
FACT.add("<some> <state> and <state>", lambda objects, one, two: Is(objects, AllOf((one, two))))
FACT.add("<some> <state> or <state>", lambda objects, one, two: Or((Is(objects, one), Is(objects, two))), weak=1)
FACT.add("there (is | are) <there are> <noun>", lambda bounds, noun: there_are(bounds, noun.objects))
FACT.add(
    "there (is | are) <there are> <counted>",
    lambda bounds, amount: None if isinstance(amount, Count) else Compare(amount, *bounds),
)
FACT.add(
    "<amount> (is | was | remains) <bound>",
    lambda amount, bounds: None if isinstance(amount, int) else Compare(amount, *bounds),
)
FACT.add("<objects> have total <stat> <bound>", lambda group, stat, bounds: Compare(StatOf(stat, group), *bounds))
FACT.add(
    "<how many> <noun> (is | are) <quality>", lambda bounds, noun, test: there_are(bounds, narrowed(noun, test).objects)
)


@FACT.reads("<there are> <noun> (is | are) in <place>")
def _in_place(bounds: Bounds, noun: Noun, place: Each) -> Condition | None:
    there = placed(noun, place)
    return there and there_are(bounds, there.objects)


@FACT.reads("there (is | are) <there are> <noun> and <there are> <noun> in <place>")
def _both_in_place(first: Bounds, one: Noun, second: Bounds, two: Noun, place: Each) -> Condition | None:
    left, right = _in_place(first, one, place), _in_place(second, two, place)
    return both(left, right) if left and right else None


FACT.add("<there are> <noun> and <there are> <noun> are in <place>", _both_in_place)
FACT.add(
    "no cards are in that graveyard",
    lambda span: Not(Is(Each(OwnedBy(PlayerPronoun(span.start)), ("graveyard",)))),
    span=True,
)
FACT.add("no <noun> (is | are) <quality>", lambda noun, test: there_are(("==", 0), narrowed(noun, test).objects))


@FACT.reads(
    "<color option> is the most common color among <objects> <=or is tied for most common|but is not tied for most common>"
)
def _most_common(color: Word, among: Objects, tie: str) -> Condition:
    own = Count(Those(among, HasColor(color)))
    return Compare(
        own,
        ">=" if tie.startswith("or") else ">",
        Arithmetic("max", OverWords("color", among, color), int(tie.startswith("or"))),
    )


_COLOR: Rule[Word] = Rule("color option")
_COLOR.add("<color> | <chosen color>")
FACT.add(
    "(a | any) <owned zone> has <there are> <noun> in it",
    lambda zone, bounds, noun: (
        (holds := _has_cards(bounds, noun, zone)) and SomePlayer(Everyone(), substitute(holds, Actor(), ThatPlayer()))
    ),
)
FACT.add(
    "an opponent 's life total is <bound>", lambda bounds: SomePlayer(Opponents(), Compare(Life(ThatPlayer()), *bounds))
)
FACT.add("<amount> is <=even|odd>", parity)
FACT.add(
    "<reference> has <=greater|lesser> <stat> than <reference>",
    lambda one, way, stat, two: Compare(StatOf(stat, one), ">" if way == "greater" else "<", StatOf(stat, two)),
)
FACT.add(
    "<reference> has greater power or toughness than <reference>",
    lambda one, two: Or(tuple(Compare(StatOf(stat, one), ">", StatOf(stat, two)) for stat in ("power", "toughness"))),
)
FACT.add(
    "<reference> is (enchanted | equipped) by <how many> <noun>",
    lambda host, bounds, noun: there_are(bounds, narrowed(noun, AttachedTo(host)).objects),
)
FACT.add("any of <reference> <state>", Is)


# Players
@FACT.reads("<players> <holds>", span=True)
def _of_players(span: Span, players: Players, condition: Condition) -> Condition:
    """ "An opponent controls two lands" needs one opponent with both; "your opponents" are taken together."""
    if players not in (Opponents(), Everyone()) or span.words[0] in ("your", "players"):
        return substitute(condition, Actor(), players)
    condition = substitute(condition, Actor(), ThatPlayer())
    return (
        Not(SomePlayer(players, Not(condition))) if span.words[0] in ("each", "all") else SomePlayer(players, condition)
    )


@FACT.reads("no <player kind> <holds>")
def _of_nobody(players: Players, condition: Condition) -> Condition:
    return Not(SomePlayer(players, substitute(condition, Actor(), ThatPlayer())))


def _controlled(noun: Noun, players: Players = Actor()) -> Objects | None:
    return narrowed(noun, ControlledBy(players)).objects


_CONTROLLED.add(
    "<there are> <noun>", lambda bounds, noun: None if bounds == ("==", 1) else there_are(bounds, _controlled(noun))
)
_CONTROLLED.add("another <noun>", lambda span, noun: there_are((">=", 1), _controlled(another(span, noun))), span=True)
_CONTROLLED.add("<reference>", lambda objects: Is(objects, ControlledBy(Actor())))
_CONTROLLED.add("the <noun>", lambda noun: noun.objects and Is(noun.objects, ControlledBy(Actor())), weak=1)
_CONTROLLED.means("your commander", Is(Each(AllOf((HasStatus("commander"), OwnedBy(Actor()), ControlledBy(Actor()))))))
_CONTROLLED.add(
    "<noun> with total <stat> <bound>",
    lambda noun, stat, bounds: noun.objects and Compare(StatOf(stat, _controlled(noun) or This()), *bounds),
)


@_CONTROLLED.reads("<there are> <noun> with different <stat>")
def _different(bounds: Bounds, noun: Noun, stat: Stat) -> Condition | None:
    objects = _controlled(noun)
    return objects and Compare(StatOf(stat, objects, "distinct"), *bounds)


@_CONTROLLED.reads("<there are> <noun> with different names")
def _differently_named(bounds: Bounds, noun: Noun) -> Condition | None:
    objects = _controlled(noun)
    return objects and Compare(Distinct("card name", objects), *bounds)


def compared(measure: Callable[[Players], Amount], more: str, rivals: Players, each: bool) -> Condition:
    """ "More creatures than an opponent", or than each."""
    comparison: Comparison = ">" if more == "more" else "<"
    if rivals not in (Opponents(), Everyone()):
        return Compare(measure(Actor()), comparison, measure(rivals))
    beats = Compare(measure(Actor()), comparison, measure(ThatPlayer()))
    return Not(SomePlayer(rivals, Not(beats))) if each else SomePlayer(rivals, beats)


@HOLDS.reads("controls? <=more|fewer> <noun> than <players> [do | does]", span=True)
def _controls_more(span: Span, more: str, noun: Noun, rivals: Players) -> Condition | None:
    if not noun.objects:
        return None
    return compared(lambda who: Count(_controlled(noun, who) or This()), more, rivals, "each" in span.words)


@FACT.reads("you both own and control <this> and (a | an) <noun>", span=True)
def _meld_pair(span: Span, this: Objects, noun: Noun) -> Condition | None:
    """712.4a. "Them" is then this and one such partner."""
    yours = AllOf((OwnedBy(You()), ControlledBy(You())))
    partners = narrowed(noun, yours).objects
    if partners is None:
        return None
    pair = Together((This(), Pick(partners)))
    return And((Is(this, yours), Is(partners), Naming(Mention(pair, span.end - 0.5, (), True))))


@FACT.reads("<this> is paired with another creature", span=True)
def _paired(span: Span, this: Objects) -> Condition:
    """702.95. "Both creatures" are then the pair."""
    pair = Mention(Together((This(), Linked("paired"))), span.end - 0.5, ("creature",), True)
    return And((Is(this, HasStatus("paired")), Naming(pair)))


HOLDS.add("controls? <controlled>")
HOLDS.add("(do | does) not control <controlled>", Not)
HOLDS.add("controls? <controlled> and <controlled>", both)
HOLDS.add("controls? <controlled> , <controlled> , and <controlled>", lambda *each: And(each))
HOLDS.add("controls? <controlled> (or | and/or) <controlled>", lambda *each: Or(each))
HOLDS.add("controls? <controlled> , <controlled> , or <controlled>", lambda *each: Or(each))
HOLDS.add("(has | have) <how many> life", lambda bounds: Compare(Life(Actor()), *bounds))
HOLDS.add(
    "(has | have) at least <number> life more than your starting life total",
    lambda number: Compare(Life(Actor()), ">=", 20 + number) if isinstance(number, int) else None,
)
HOLDS.add(
    "(has | have) <=more|less> life than <players>",
    lambda span, more, rivals: compared(Life, more, rivals, "each" in span.words),
    span=True,
)
HOLDS.add(
    "(has | have) <=more|fewer> cards in hand than <players>",
    lambda span, more, rivals: compared(lambda who: cards_in(who, "hand"), more, rivals, "each" in span.words),
    span=True,
)
HOLDS.means(
    "(has | have) the most life or (is | are) tied for most life",
    Compare(Life(Actor()), "==", Life(Everyone(), "greatest")),
)
HOLDS.add("(has | have) <there are> poison counters?", lambda bounds: Compare(Poison(Actor()), *bounds))
HOLDS.means("(is | are) poisoned", Compare(Poison(Actor()), ">=", 1))
HOLDS.add("owns? <there are> <noun>", lambda bounds, noun: there_are(bounds, narrowed(noun, OwnedBy(Actor())).objects))
HOLDS.add(
    "<holds> <=and|or> <holds>", lambda one, joint, two: both(one, two) if joint == "and" else Or((one, two)), weak=1
)
FACT.add("it is not <whose> turn", lambda whose: Not(TurnOf(whose)))
FACT.add("it is <whose> turn", TurnOf)


@_CONTROLLED.reads("exactly one <noun>", span=True)
def _just_one(span: Span, noun: Noun) -> Condition | None:
    """Afterwards, "that creature" is the one."""
    objects = _controlled(noun)
    return (
        And((Compare(Count(objects), "==", 1), Naming(Mention(objects, span.start, noun.kinds)))) if objects else None
    )


HOLDS.means("have a full party", Compare(PartySize(), "==", 4))


@HOLDS.reads("(has | have) <there are> <noun> in [your | their] <owned zone>")
def _has_cards(bounds: Bounds, noun: Noun, zone: str) -> Condition | None:
    counted = cards_in(Actor(), zone)
    assert isinstance(counted, Count) and isinstance(counted.objects, Each)
    return _in_place(bounds, noun, counted.objects)
