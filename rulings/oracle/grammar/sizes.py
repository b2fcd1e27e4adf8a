"""Sentences whose subject is power and toughness: defining, setting, switching, doubling (613.4)."""

from rulings.oracle.ast.amounts import Did, Life, StatOf, ThatMuch
from rulings.oracle.ast.base import Amount, Objects, Players, WordsOf
from rulings.oracle.ast.changes import Duration, ModifySize, SetSize, SetTypes, SwitchSize
from rulings.oracle.ast.instructions import If, Instructions, NoteAmount, PlayerAction
from rulings.oracle.ast.selectors import AFFECTED
from rulings.oracle.grammar.descriptions import FEATURE, stamped
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.rules import ACTION, CLAUSE, PREDICATE, STATIC, Changes, times
from rulings.oracle.grammar.statics import static
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Options
from rulings.oracle.trees import substitute

Sized = tuple[Objects, Changes]
Pair = tuple[Amount, Amount]
SIZED: Rule[Sized] = Rule("sized")  # its power and toughness are each equal to ...
_WHOSE: Rule[tuple[Objects, str]] = Rule("whose size")  # and which of the two numbers
_VALUES: Rule[Pair] = Rule("size values")
_STATS = "<=power|toughness|power and toughness|power and base toughness>"
_BECOME = "(is | are | becomes?)"

_WHOSE.add(f"<its> [base] {_STATS}", lambda objects, stats: (objects, stats))
_WHOSE.add(f"<group> 's [base] {_STATS}", lambda objects, stats: (objects, stats), weak=1)
_WHOSE.add(f"the [base] {_STATS} of <objects>", lambda stats, objects: (objects, stats))
_VALUES.add("<size>")
_VALUES.add("<its> [base] power and toughness", lambda other: (StatOf("power", other), StatOf("toughness", other)))
_VALUES.add(
    "the power and toughness of <reference>", lambda other: (StatOf("power", other), StatOf("toughness", other))
)
FEATURE.add("base power and toughness equal to <size values>", lambda values: (SetSize(*values),))


def _to_amount(whose: tuple[Objects, str], amount: Amount) -> Sized:
    objects, stats = whose
    return objects, (SetSize(amount if "power" in stats else None, amount if "toughness" in stats else None),)


def _to_values(whose: tuple[Objects, str], values: Pair) -> Sized | None:
    return (whose[0], (SetSize(*values),)) if " and " in whose[1] else None


SIZED.add(f"<whose size> [each] {_BECOME} [each] [equal to] <amount>", _to_amount)
SIZED.add(f"<whose size> {_BECOME} [equal to] <size values>", _to_values)


@SIZED.reads(f"<whose size> {_BECOME} <size> or <size>", span=True)
def _either(span: Span, whose: tuple[Objects, str], *sizes: Pair) -> Sized:
    branches = ((f"{power}/{toughness}", stamped(span, SetSize(power, toughness))) for power, toughness in sizes)
    return whose[0], (Options(tuple(branches)),)


@SIZED.reads(f"<sized> [,] and (its | his | her | their) [base] toughness {_BECOME} [equal to] <amount>")
def _and_toughness(sized: Sized, toughness: Amount) -> Sized | None:
    """ "That number" is the power."""
    objects, (size,) = sized
    if not isinstance(size, SetSize) or size.power is None or size.toughness is not None:
        return None
    return objects, (SetSize(size.power, substitute(toughness, ThatMuch(), size.power)),)


PREDICATE.means("(has | have) (its | their) power and toughness switched", (SwitchSize(),))
SIZED.add(
    f"<whose size> {_BECOME} switched", lambda whose: (whose[0], (SwitchSize(),)) if " and " in whose[1] else None
)


def _sets(span: Span, sized: Sized | None, duration: Duration | None) -> Instructions | None:
    return applying(sized[0], stamped(span, *sized[1]), duration) if sized else None


STATIC.add("<sized>", lambda span, sized: static(sized[0], stamped(span, *sized[1])), span=True)
CLAUSE.add(
    "<sized> [<duration>]",
    lambda span, sized, duration: _sets(span, sized, duration) if {"become", "becomes"} & set(span.words) else None,
    span=True,
)
ACTION.add("have <sized> [<duration>]", _sets, span=True)
ACTION.add(
    "change <whose size> to <amount> [<duration>]",
    lambda span, whose, amount, duration: _sets(span, _to_amount(whose, amount), duration),
    span=True,
)
ACTION.add(
    "change <whose size> to <size values> [<duration>]",
    lambda span, whose, values, duration: _sets(span, _to_values(whose, values), duration),
    span=True,
)


@ACTION.reads("switch <whose size> [<duration>]", span=True)
def _switch(span: Span, whose: tuple[Objects, str], duration: Duration | None) -> Instructions | None:
    return applying(whose[0], stamped(span, SwitchSize()), duration) if " and " in whose[1] else None


@ACTION.reads("<=double|triple> <whose size> [<duration>]", span=True)
def _multiply(span: Span, how: str, whose: tuple[Objects, str], duration: Duration | None) -> Instructions:
    """701.10b, 701.11b: it gets +X, where X is what it has now."""
    objects, stats = whose
    factor = 1 if how == "double" else 2
    power = times(factor, StatOf("power", AFFECTED)) if "power" in stats else 0
    toughness = times(factor, StatOf("toughness", AFFECTED)) if "toughness" in stats else 0
    return applying(objects, stamped(span, ModifySize(power, toughness)), duration)


@ACTION.reads("exchange <whose> life total with <whose size>", span=True)
def _exchange_with_life(span: Span, player: Players, whose: tuple[Objects, str]) -> Instructions | None:
    """701.12g. Nothing happens if the creature is gone (701.12a)."""
    objects, stats = whose
    if " and " in stats:
        return None
    old = NoteAmount(StatOf("power" if stats == "power" else "toughness", objects))
    effect = applying(objects, stamped(span, *_to_amount(whose, Life(player))[1]), None)
    return (old, *effect, If(Did(), (PlayerAction("set life", ThatMuch(), player),)))


ACTION.add(
    "have <whose> life total become <amount>", lambda player, amount: (PlayerAction("set life", amount, player),)
)


@ACTION.reads("exchange <its> power and the power of <reference> [<duration>]", span=True)
def _exchange_powers(span: Span, one: Objects, two: Objects, duration: Duration | None) -> Instructions:
    first = applying(one, stamped(span, SetSize(StatOf("power", two), None)), duration)
    second = applying(two, stamped(span, SetSize(ThatMuch(), None)), duration)
    return (NoteAmount(StatOf("power", one)), *first, If(Did(), second))


@FEATURE.reads("the power , toughness , and creature types of <reference>")
def _size_and_types(other: Objects) -> Changes:
    return SetSize(StatOf("power", other), StatOf("toughness", other)), SetTypes((WordsOf("creature type", other),))
