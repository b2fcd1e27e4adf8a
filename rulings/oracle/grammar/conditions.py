"""Conditions on the game and its objects as they are now."""

from rulings.oracle.ast.amounts import (
    And,
    Compare,
    Count,
    Is,
    Not,
    Or,
    OverWords,
    StatOf,
    TimeIs,
    TurnOf,
)
from rulings.oracle.ast.base import Comparison, Condition, Objects, Test, Word
from rulings.oracle.ast.selectors import (
    AllOf,
    AttachedTo,
    Each,
    HasColor,
    HasStatus,
    Linked,
    Non,
    Opponents,
    OwnedBy,
    Shares,
    Targeting,
    This,
    Those,
    Together,
)
from rulings.oracle.grammar.qualifiers import narrowed, placed
from rulings.oracle.grammar.rules import CONDITION, DURING, Bounds, Noun, both, parity
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Mention, Naming, PlayerPronoun

FACT: Rule[Condition] = Rule("fact")  # a condition without "and" or "or"
STATE: Rule[Test] = Rule("state")  # what is said of an object: is tapped, has flying
HOLDS: Rule[Condition] = Rule("holds")  # what is said of `Actor`: controls a Swamp, has 5 or less life
THERE_ARE: Rule[Bounds] = Rule("there are")  # no, a, three or more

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
STATE.add("targets [<=only>] <aimed at>", lambda only, objects: Targeting(objects, bool(only)), weak=2)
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
def in_place(bounds: Bounds, noun: Noun, place: Each) -> Condition | None:
    there = placed(noun, place)
    return there_are(bounds, there.objects) if there else None


@FACT.reads("there (is | are) <there are> <noun> and <there are> <noun> in <place>")
def _both_in_place(first: Bounds, one: Noun, second: Bounds, two: Noun, place: Each) -> Condition | None:
    left, right = in_place(first, one, place), in_place(second, two, place)
    return both(left, right) if left and right else None


FACT.add("<place> has <there are> <noun> in it", lambda place, bounds, noun: in_place(bounds, noun, place), weak=1)
FACT.add("<there are> <noun> and <there are> <noun> are in <place>", _both_in_place)
FACT.add(
    "no cards are in that graveyard",
    lambda span: Not(Is(Each(OwnedBy(PlayerPronoun(span.start)), ("graveyard",)))),
    span=True,
)
FACT.add("no <noun> (is | are) <quality>", lambda noun, test: there_are(("==", 0), narrowed(noun, test).objects))


_COLOR: Rule[Word] = Rule("color option")
_COLOR.add("<color> | <chosen color>")
_MOST_COMMON = "<color option> is the most common color among <objects>"


def _most_common(color: Word, among: Objects, comparison: Comparison) -> Condition:
    own = Those(among, HasColor(color))
    return And((Is(own), Compare(Count(own), comparison, OverWords("color", among, color))))


FACT.add(f"{_MOST_COMMON} or is tied for most common", lambda color, among: _most_common(color, among, ">="))
FACT.add(f"{_MOST_COMMON} but is not tied for most common", lambda color, among: _most_common(color, among, ">"))
FACT.add(
    "<color option> is not the most common color among <objects> or is tied for most common",
    lambda color, among: Not(_most_common(color, among, ">")),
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
FACT.add("it is <whose> turn", TurnOf)
FACT.add("it is not <whose> turn", lambda whose: Not(TurnOf(whose)))
FACT.add("any of <reference> <state>", Is)


@FACT.reads("<this> is paired with another creature", span=True)
def _paired(span: Span, this: Objects) -> Condition:
    """702.95. "Both creatures" are then the pair."""
    pair = Mention(Together((This(), Linked("paired"))), span.end - 0.5, ("creature",), True)
    return And((Is(this, HasStatus("paired")), Naming(pair)))
