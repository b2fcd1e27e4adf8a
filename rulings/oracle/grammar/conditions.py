"""Conditions on the game as it is now."""

from collections.abc import Callable

from rulings.oracle.ast.amounts import (
    And,
    Compare,
    Count,
    Distinct,
    Is,
    Life,
    ManaSpent,
    Not,
    Or,
    PartySize,
    SomePlayer,
    StatOf,
    TimeIs,
    TurnOf,
    WasCast,
)  # fmt: skip
from rulings.oracle.ast.base import Amount, Comparison, Condition, Objects, Players, Test
from rulings.oracle.ast.selectors import (
    AllOf,
    ControlledBy,
    Each,
    Everyone,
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
    Together,
    You,
)  # fmt: skip
from rulings.oracle.grammar.amounts import cards_in
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.qualifiers import narrowed, placed
from rulings.oracle.grammar.rules import CONDITION, DURING, Noun, both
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
    "it is your turn": TurnOf(),
    "it is not your turn": Not(TurnOf()),
    "it is an opponent 's turn": TurnOf(Opponents()),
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
STATE.table({
    "entered [the battlefield] this turn": HasStatus("entered this turn"),
    "did not enter [the battlefield] this turn": Non(HasStatus("entered this turn")),
    "[has] attacked this turn": HasStatus("attacked this turn"),
    "(did not attack | has not attacked) this turn": Non(HasStatus("attacked this turn")),
    "(was | has been) dealt damage this turn": HasStatus("damaged"),
})  # fmt: skip
FACT.add("<some> <state>", Is)
FACT.add("<some> <state> and <state>", lambda objects, one, two: Is(objects, AllOf((one, two))))
FACT.add("<some> <state> or <state>", lambda objects, one, two: Or((Is(objects, one), Is(objects, two))), weak=1)
FACT.add("there (is | are) <there are> <noun>", lambda bounds, noun: there_are(bounds, noun.objects))
FACT.add(
    "there (is | are) <there are> <counted>",
    lambda bounds, amount: None if isinstance(amount, Count) else Compare(amount, *bounds),
)
FACT.add(
    "<amount> (is | was) <bound>", lambda amount, bounds: None if isinstance(amount, int) else Compare(amount, *bounds)
)
FACT.add("<group> have total <stat> <bound>", lambda group, stat, bounds: Compare(StatOf(stat, group), *bounds))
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
FACT.add("no <noun> (is | are) on the battlefield", lambda noun: there_are(("==", 0), noun.objects))
FACT.add("(<this> | <own it>) was cast | you cast (<this> | <own it>)", lambda _: WasCast())
FACT.add("(<this> | <own it>) was not cast | you did not cast (<this> | <own it>)", lambda _: Not(WasCast()))
FACT.add("(<this> | <own it>) was <cast way>", lambda _, way: WasCast(way))
FACT.add("(<this> | <own it>) was not <cast way>", lambda _, way: Not(WasCast(way)))
FACT.add("(<this> 's | <own its>) <keyword name> cost was paid", lambda _, way: WasCast(way))
FACT.add("(<this> | <own it>) escaped", lambda _: WasCast("escape"))
FACT.add(
    "<how many> <color> mana was spent to cast (<this> | <own it>)",
    lambda bounds, color, _: Compare(ManaSpent(color), *bounds),
)
_WAY: Rule[str] = Rule("cast way")
_WAY.table({"kicked": "kicker", "bargained": "bargain", "foretold": "foretell"})
_OWN_ITS: Rule[bool] = Rule("own its")
_OWN_ITS.means("its", True)


@FACT.reads("<mana> was spent to cast (<this> | <own it>)")
def _spent(mana: str, _: object) -> Condition | None:
    letters = mana.replace("{", "").replace("}", "")
    return Compare(ManaSpent(letters[0]), ">=", len(letters)) if len(set(letters)) == 1 and letters.isalpha() else None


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


_CONTROLLED.add("<there are> <noun>", lambda bounds, noun: there_are(bounds, _controlled(noun)))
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
HOLDS.means("have a full party", Compare(PartySize(), "==", 4))


@HOLDS.reads("(has | have) <there are> <noun> in [your | their] <owned zone>")
def _has_cards(bounds: Bounds, noun: Noun, zone: str) -> Condition | None:
    counted = cards_in(Actor(), zone)
    assert isinstance(counted, Count) and isinstance(counted.objects, Each)
    return _in_place(bounds, noun, counted.objects)
