"""Spells and abilities that cost more or less (601.2f)."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import CostChange
from rulings.oracle.ast.amounts import Arithmetic, Compare, Count, Is, ThisTurn, X
from rulings.oracle.ast.base import Amount, Test
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    AllOf,
    Bound,
    ControlledBy,
    ControllerOf,
    Each,
    Satisfies,
    Targeting,
    This,
    You,
)
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.rules import SENTENCE, STATIC, Noun, Parts, all_of, scaled, times
from rulings.oracle.mana import symbols
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Inert
from rulings.oracle.trees import find

_CHANGE: Rule[CostChange] = Rule("cost change")
_UNSHOWN = "mana is taken as paid, and an ability's total cost isn't shown"
_TARGETS = Count(Each(Satisfies(Is(This(), Targeting(Bound("candidate"))))))


@_CHANGE.reads("costs? <mana> <=more|less> to cast [for each <per>]")
def _by_how_much(mana: str, way: str, per: Amount | None) -> CostChange:
    each = scaled(1 if way == "more" else -1, per)
    generic = [X() if symbol == "X" else int(symbol) for symbol in symbols(mana) if _is_generic(symbol)]
    colored = tuple((symbol, each) for symbol in symbols(mana) if not _is_generic(symbol))
    return CostChange(This(), times(each, generic[0]) if generic else 0, colored=colored)


def _is_generic(symbol: str) -> bool:
    return symbol == "X" or (symbol.isdecimal() and len(symbol) < 10)


_CHANGE.add(
    "costs? <mana> <=more> to cast for each target beyond the first",
    lambda mana, way: _by_how_much(mana, way, Arithmetic("max", Arithmetic("-", _TARGETS, 1), 0)),
)
_CHANGE.add(
    "costs? <mana> <=more|less> to cast for each other <noun> (that player has | you have) cast this turn",
    lambda mana, way, noun: _by_how_much(mana, way, ThisTurn("cast", ControllerOf(Bound("affected")), noun.test)),
    weak=-1,
)
STATIC.add("<objects> <cost change>", lambda spells, change: (replace(change, objects=spells),))
STATIC.add(
    "<objects> <during> <cost change>",
    lambda spells, during, change: (replace(change, objects=spells, condition=during),),
)
STATIC.means(
    "this effect reduces only the amount of (colored | <color>) mana you pay", (Inert("that is how it is applied"),)
)


@SENTENCE.reads("<noun> this turn [that (is | are) <quality>] <cost change>")
def _this_turn(noun: Noun, quality: Test | None, change: CostChange) -> Instructions | None:
    """608.2h: an amount that hangs on the game would be fixed now, so only plain numbers will do."""
    spells = Each(all_of(noun.test, quality or AllOf()), ("stack",))
    lasting = do.Establish(replace(change, objects=spells), Duration("end of turn"))
    return (lasting,) if isinstance(change.generic, int) and not change.colored else None


@STATIC.reads("the <ordinal> <noun> each turn <cost change>")
def _nth_spell(place: int, noun: Noun, change: CostChange) -> Parts | None:
    earlier = Compare(ThisTurn("cast", You(), noun.test), "==", place - 1)
    yours = ControlledBy(You()) in find(noun.test, ControlledBy)
    return (replace(change, objects=Each(noun.test, ("stack",)), condition=earlier),) if yours else None


_ACTIVATING = "costs? <mana> (more | less) to activate [(for each | if) <anything> | , where x is <anything>]"
_NO_LOWER = "this effect can't reduce the mana in that cost to less than one mana"
SENTENCE.add(f"this ability {_ACTIVATING}", lambda span, *_: inert(span, _UNSHOWN), span=True, weak=-1)
STATIC.means(f"<abilities> {_ACTIVATING} | equip costs you pay cost <mana> less | {_NO_LOWER}", (Inert(_UNSHOWN),))
_ABILITIES: Rule[bool] = Rule("abilities")
_ABILITIES.means(
    "[<its>] (activated | <keyword name> | exhaust | power-up | boast) (ability | abilities) [<words>]", True
)
STATIC.means("you may pay <mana> rather than pay the (echo | equip | cycling) cost <words>", (Inert(_UNSHOWN),))
