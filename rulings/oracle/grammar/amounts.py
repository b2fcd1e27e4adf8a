"""Numbers that depend on the game."""

from rulings.oracle.ast.amounts import (
    Arithmetic,
    ChosenNumber,
    Count,
    CountersOn,
    CountPlayers,
    Distinct,
    Life,
    ManaSpent,
    ManaSymbols,
    PartySize,
    StatOf,
    ThatMuch,
    X,
)  # fmt: skip
from rulings.oracle.ast.base import Amount, Comparison, Objects, Players, Word
from rulings.oracle.ast.selectors import ControlledBy, Each, Everyone, Opponents, OwnedBy
from rulings.oracle.grammar.rules import AMOUNT, BOUND, DEFINITION, PER, times, together
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Define, Y

COMPARISON: Rule[Comparison] = Rule("comparison")
HOW_MANY: Rule[tuple[Comparison, Amount]] = Rule("how many")  # before a noun: three or more, exactly two, no
COUNTED: Rule[Amount] = Rule("counted")  # what follows "the number of" or "for each", in either number
SIMPLE: Rule[Amount] = Rule("simple amount")
_AMONG: Rule[Objects] = Rule("among")
_COLORS: Rule[tuple[Word, ...]] = Rule("devotion colors")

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
BOUND.add("<number>", lambda number: ("==", number))
BOUND.add("<comparison> <amount>", lambda comparison, amount: (comparison, amount))


def plus(left: Amount, right: Amount) -> Amount:
    return Arithmetic("+", left, right)


def cards_in(players: Players, zone: str) -> Amount:
    return Count(
        Each(OwnedBy(players), ("hand" if zone == "hand" else "library" if zone == "library" else "graveyard",))
    )


_AMONG.add("<noun>", lambda noun: noun.objects)
_AMONG.add("<reference>", lambda objects: objects)
_AMONG.add(
    "<among> [,] (and | and/or) [each | all] <noun>",
    lambda first, noun: noun.objects and together(first, noun.objects),
    weak=1,
)
_AMONG.add("all <noun>", lambda noun: noun.objects)

COUNTED.add("<noun>", lambda noun: noun.objects and Count(noun.objects))
COUNTED.add("<counter> on <among>", CountersOn)
COUNTED.add("counters? on <among>", lambda objects: CountersOn(None, objects))
COUNTED.add("[different] <word kind> among <among>", Distinct)
COUNTED.add("(differently named) <noun>", lambda noun: noun.objects and Distinct("card name", noun.objects))
COUNTED.add("different <stat> among <among>", lambda stat, among: StatOf(stat, among, "distinct"))
COUNTED.add("of <its> <word kind>", lambda objects, kind: Distinct(kind, objects))
COUNTED.add("<word kind> <reference> (has | is)", Distinct)
COUNTED.add("<color> mana symbols? in the mana costs? of <among>", lambda color, of: ManaSymbols((color,), of))
COUNTED.add("<color> mana symbols? in <its> mana cost", lambda color, of: ManaSymbols((color,), of))
COUNTED.add("times? <reference> has mutated", lambda objects: StatOf("times mutated", objects))
COUNTED.add("colors? of mana spent to cast (<this> | <own it>)", lambda _: ManaSpent("colors"))
COUNTED.table({
    "opponents? [you have] | of your opponents": CountPlayers(Opponents()),
    "players? [in the game]": CountPlayers(Everyone()),
    "creatures? in your party": PartySize(),
})  # fmt: skip
_OWN_IT: Rule[bool] = Rule("own it")
_OWN_IT.means("it", True)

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
SIMPLE.add("the (least | lowest) <stat> among <among>", lambda stat, among: StatOf(stat, among, "least"))
SIMPLE.add("<whose> life total", Life)
SIMPLE.add(
    "the highest life total among [all] (players | <=your opponents>)",
    lambda *who: Life(Opponents() if who else Everyone(), "greatest"),
)
SIMPLE.add(
    "<whose> devotion to <devotion colors>", lambda whose, colors: ManaSymbols(colors, Each(ControlledBy(whose)))
)
SIMPLE.add("the amount of mana spent to cast <this>", lambda _: ManaSpent())
SIMPLE.table({
    "that (much | many | amount | number)": ThatMuch(),
    "the [last] chosen number": ChosenNumber(),
    "your starting life total": 20,  # 103.4; boards start at 20
})  # fmt: skip

AMOUNT.add("<simple amount>")
AMOUNT.add("twice <simple amount>", lambda amount: times(2, amount))
AMOUNT.add("<number> times <simple amount>", times)
AMOUNT.add(
    "<amount> plus [<=twice>] <simple amount>", lambda left, twice, right: plus(left, times(2 if twice else 1, right))
)
AMOUNT.add("<amount> minus <simple amount>", lambda left, right: Arithmetic("-", left, right))
AMOUNT.add("<number> more than <simple amount>", plus)
AMOUNT.add(
    "half [of] <simple amount> [,] rounded <=up|down>",
    lambda amount, way: Arithmetic("/ up" if way == "up" else "/ down", amount, 2),
)

DEFINITION.add("[,] where x is <amount>", lambda amount: (Define(X(), amount),))
DEFINITION.add("[,] where x is <amount> [,] and y is <amount>", lambda x, y: (Define(X(), x), Define(Y(), y)))
