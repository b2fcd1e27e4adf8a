"""Numbers that depend on the game."""

from collections.abc import Iterable, Sequence
from functools import reduce

from rulings.oracle.ast.amounts import (
    Arithmetic,
    ChosenNumber,
    Compare,
    Count,
    CountersOn,
    CountPlayers,
    Devotion,
    Distinct,
    KeywordPoints,
    Life,
    ManaSpent,
    ManaSymbols,
    OverPlayers,
    OverWords,
    PartySize,
    PlayersLost,
    Poison,
    StatOf,
    ThatMuch,
    X,
)
from rulings.oracle.ast.base import ALL_ZONES, Amount, Comparison, Objects, Players, Quantity, Word, Zone
from rulings.oracle.ast.changes import MoreDevotion
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    AllOf,
    Each,
    Everyone,
    HasStatus,
    Linked,
    Opponents,
    OwnedBy,
    PlayersWhere,
    ThatPlayer,
    Those,
    You,
)
from rulings.oracle.grammar.rules import (
    AMOUNT,
    BOUND,
    DEFINITION,
    PER,
    RIDER,
    STATIC,
    Bounds,
    Parts,
    series,
    times,
    together,
)
from rulings.oracle.mana import symbols
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Define, Pronoun, Rider, Y
from rulings.oracle.trees import rewrite, substitute
from rulings.oracle.words import COLORS

COMPARISON: Rule[Comparison] = Rule("comparison")
HOW_MANY: Rule[Bounds] = Rule("how many")  # before a noun: three or more, exactly two, no
COUNTED: Rule[Amount] = Rule("counted")  # what follows "the number of" or "for each", in either number
SIMPLE: Rule[Amount] = Rule("simple amount")
_AMONG: Rule[Objects] = Rule("among")
_COLORS: Rule[tuple[Word, ...]] = Rule("devotion colors")
_SACRIFICED = Linked("sacrificed")

COMPARISON.table({
    "less than | fewer than": "<", "less than or equal to | equal to or less than | no more than": "<=",
    "equal to": "==", "greater than or equal to | equal to or greater than | at least": ">=",
    "greater than | more than": ">", "different from": "!=",
})  # fmt: skip
HOW_MANY.add("<number> or (more | greater)", lambda number: (">=", number))
HOW_MANY.add("<number> or (fewer | less)", lambda number: ("<=", number))
HOW_MANY.add("exactly <number>", lambda number: ("==", number))
HOW_MANY.add("<comparison> <number>", lambda comparison, number: (comparison, number))
BOUND.add("<how many>")
BOUND.add("<number> or higher", lambda number: (">=", number))
BOUND.add("<number>", lambda number: ("==", number))
BOUND.add("<comparison> <amount>", lambda comparison, amount: (comparison, amount))


def plus(left: Amount, right: Amount) -> Amount:
    return Arithmetic("+", left, right)


def total(amounts: Iterable[Amount]) -> Amount:
    return reduce(plus, amounts)


def _halved(amount: Amount, way: str) -> Amount:
    return Arithmetic("/ up" if way == "up" else "/ down", amount, 2)


def cards_in(players: Players, zone: Zone) -> Amount:
    return Count(Each(OwnedBy(players), (zone,)))


def _lots_spent(letters: Sequence[str], spell: Objects) -> Amount | None:
    """How many times over some mana of one colour was spent."""
    alike = len(set(letters)) == 1 and letters[0] in COLORS
    return Arithmetic("/ down", ManaSpent(letters[0], spell), len(letters)) if alike else None


_AMONG.add("<noun>", lambda noun: None if noun.plural is False else noun.objects)
_AMONG.add("<noun>", lambda noun: noun.objects if noun.plural is False else None, weak=1)  # it may be a name
_AMONG.add("<reference>", lambda objects: objects)
_AMONG.add(
    "<among> [,] (and | and/or) [each | all] <noun>",
    lambda first, noun: noun.objects and together(first, noun.objects),
    weak=1,
)
_AMONG.means("your commanders", Each(AllOf((HasStatus("commander"), OwnedBy(You()))), ALL_ZONES))
_AMONG.add("all <noun>", lambda noun: noun.objects)

COUNTED.add("<noun>", lambda noun: noun.objects and Count(noun.objects))
COUNTED.add("<counter> (on | among) <among>", CountersOn)
COUNTED.add("counters? (on | among) <among>", lambda objects: CountersOn(None, objects))
COUNTED.add("[different] <word kind> among <among>", Distinct)
COUNTED.add("(differently named) <noun>", lambda noun: noun.objects and Distinct("card name", noun.objects))
COUNTED.add("[different] <stat> among <among>", lambda stat, among: StatOf(stat, among, "distinct"))
COUNTED.add("of <its> <word kind>", lambda objects, kind: Distinct(kind, objects))
COUNTED.add("<word kind> <reference> (has | is)", Distinct)
COUNTED.add(
    "<word kind> , <word kind> , and <word kind> <reference> has",
    lambda *said: total(Distinct(kind, said[-1]) for kind in said[:-1]),
)
COUNTED.add("points? of <keyword name> <reference> has", KeywordPoints)
COUNTED.add("<noun> sacrificed as (it | <this>) entered", lambda noun, *_: Count(Those(_SACRIFICED, noun.test)))
COUNTED.add("<noun> (it | <this>) devoured", lambda noun, *_: Count(Those(_SACRIFICED, noun.test)))  # 702.82b
COUNTED.add("<color> mana symbols? in the mana costs? of <among>", lambda color, of: ManaSymbols((color,), of))
COUNTED.add("<color> mana symbols? in <its> mana cost", lambda color, of: ManaSymbols((color,), of))
COUNTED.add("unlocked doors? among <among>", lambda rooms: StatOf("unlocked doors", rooms))
COUNTED.add("times? <reference> has mutated", lambda objects: StatOf("times mutated", objects))
COUNTED.table({
    "opponents? [you have] | of your opponents": CountPlayers(Opponents()),
    "players? [in the game]": CountPlayers(Everyone()),
    "players? who (has | have) lost the game": PlayersLost(),
    "creatures? in your party": PartySize(),
})  # fmt: skip

COUNTED.add("poison counters? <players> (has | have)", Poison)
COUNTED.add("[different] kinds? of counters? (on | among) <among>", lambda among: Distinct("counter", among))
COUNTED.add(
    "<player kind> (who | that) <holds>",
    lambda players, condition: CountPlayers(PlayersWhere(players, substitute(condition, Actor(), ThatPlayer()))),
)
COUNTED.add(
    "<player kind> whose life total is <bound>",
    lambda players, bound: CountPlayers(PlayersWhere(players, Compare(Life(ThatPlayer()), *bound))),
)
COUNTED.add("<as announced>", Count)
COUNTED.add(
    "<mana> spent to cast <reference>",
    lambda mana, spell: _lots_spent(symbols(mana), spell),
)
COUNTED.add("<counted> and <counted>", plus, weak=2)

PER.add("<counted>")
PER.add("<per> [,] and [for] each <counted>", plus, weak=1)
PER.add("<counted> beyond the first", lambda amount: Arithmetic("max", Arithmetic("-", amount, 1), 0))
PER.add("<number> <counted>", lambda group, amount: Arithmetic("/ down", amount, group) if group != 1 else None)

_COLORS.add("<color>", lambda color: (color,))
_COLORS.add("<chosen color>", lambda color: (color,))
_COLORS.add("<color> and <color>", lambda *colors: colors)

SIMPLE.add("<number>")
SIMPLE.add("the [total] number of <counted>")
SIMPLE.add("<its> <stat>", lambda objects, stat: StatOf(stat, objects))
SIMPLE.add("the <stat> of <reference>", StatOf)
SIMPLE.add("the total <stat> of <among>", StatOf)
SIMPLE.add("<its> total <stat>", lambda objects, stat: StatOf(stat, objects))
SIMPLE.add("the (greatest | highest) <stat> (among | of) <among>", lambda stat, among: StatOf(stat, among, "greatest"))
SIMPLE.add(
    "the greatest <stat> of (a | an) <noun>", lambda stat, noun: noun.objects and StatOf(stat, noun.objects, "greatest")
)
SIMPLE.add("the (least | lowest) <stat> among <among>", lambda stat, among: StatOf(stat, among, "least"))
SIMPLE.add("<whose> life total", lambda whose: None if whose in (Opponents(), Everyone()) else Life(whose))
SIMPLE.add(
    "the highest life total among [all] (players | <=your opponents>)",
    lambda *who: Life(Opponents() if who else Everyone(), "greatest"),
)
SIMPLE.add("<whose> devotion to <devotion colors>", lambda whose, colors: Devotion(colors, whose))
_COMBINED = "combinations"
_DEVOTED: Rule[tuple[str, ...]] = Rule("devoted to")
_ALL_DEVOTED: Rule[tuple[str, ...]] = Rule("all devoted to")
_DEVOTED.table({"each color": tuple(COLORS), "each combination of colors": (_COMBINED,)})
_DEVOTED.add("<color>", lambda color: (color,))
series(_ALL_DEVOTED, "<devoted to>", "and to | and")


@STATIC.reads("your devotion to <all devoted to> is increased by <number>", span=True)
def _more_devotion(span: Span, to: tuple[str, ...], by: Amount) -> Parts | None:
    """ "To red and green" would be one combination."""
    if not isinstance(by, int) or (len(to) > 1 and "each" not in span.words and len(span.find("to")) < len(to)):
        return None
    colors = tuple(each for each in to if each != _COMBINED)
    return (MoreDevotion(by, colors, _COMBINED in to),)


SIMPLE.table({
    "that (much | many | amount | number) | the amount of life you gained": ThatMuch(),
    "the [last] chosen number": ChosenNumber(),
    "half (your | their) starting life total": 10,
    "(your | their) starting life total": 20,  # 103.4; boards start at 20
})  # fmt: skip

SIMPLE.add(
    "the greatest power (or | and/or) toughness among <among>",
    lambda among: Arithmetic("max", StatOf("power", among, "greatest"), StatOf("toughness", among, "greatest")),
)
SIMPLE.add(
    "the greatest number of <noun> that have a <word kind> in common",
    lambda noun, kind: noun.objects and OverWords(kind, noun.objects),
)


def _of_leader(amount: Amount, leader: OverPlayers) -> Amount | None:
    """Players may be tied, so it is only clear if it is the very number that they lead in."""
    return leader if amount == leader.amount else None


SIMPLE.add("the life total of <leader>", lambda leader: _of_leader(Life(ThatPlayer()), leader))
SIMPLE.add(
    "the number of cards in the <owned zone> of <leader>",
    lambda zone, leader: _of_leader(cards_in(ThatPlayer(), zone), leader),
)

AMOUNT.add("<simple amount>")
AMOUNT.add("twice <simple amount>", lambda amount: times(2, amount))
AMOUNT.add("<number> times <simple amount>", times)
AMOUNT.add(
    "<amount> plus [<=twice>] <simple amount>", lambda left, twice, right: plus(left, times(2 if twice else 1, right))
)
AMOUNT.add("<amount> minus <simple amount>", lambda left, right: Arithmetic("-", left, right))
AMOUNT.add("<number> (more | greater) than <simple amount>", plus)
AMOUNT.add("<number> less than <simple amount>", lambda less, amount: Arithmetic("-", amount, less))
AMOUNT.add("half [of] <simple amount> [,] rounded <=up|down>", _halved)


class _Half(Quantity, frozen=True):
    """Stands in until a later sentence says which way to round."""

    amount: Amount


def _rounded(earlier: Instructions, way: str) -> Instructions | None:
    rounded = rewrite(earlier, _Half, lambda half: _halved(half.amount, way))
    return rounded if rounded != earlier else None


AMOUNT.add("half [of] <simple amount>", _Half, weak=3)
RIDER.add("round <=up|down> each time", lambda way: Rider(_rounded, (way,)))

DEFINITION.add("[,] where x is <amount>", lambda amount: (Define(X(), amount),))


@DEFINITION.reads("[,] where x is <amount> [,] and y is <amount>")
def _two_letters(x: Amount, y: Amount) -> Instructions:
    """In "X is that card's power and Y is its toughness", both numbers are that card's."""
    if isinstance(x, StatOf) and isinstance(y, StatOf) and isinstance(y.of, Pronoun) and not y.of.kind:
        y = StatOf(y.stat, x.of)
    return Define(X(), x), Define(Y(), y)
