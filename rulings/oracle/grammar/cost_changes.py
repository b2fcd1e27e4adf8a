"""Spells and abilities that cost more or less (601.2f)."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import (
    UNCOUNTED_COST,
    ActivationCost,
    CostChange,
    MinimumCost,
    TargetCount,
    TurnUpCostChange,
)
from rulings.oracle.ast.amounts import Arithmetic, Compare, Count, Is, ThatMuch, ThisTurn, TurnOf, WasCast, X
from rulings.oracle.ast.base import Amount, Quantity, Test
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
from rulings.oracle.grammar.rules import (
    CLAUSE,
    DEFINITION,
    SENTENCE,
    STATIC,
    STATIC_RIDER,
    Noun,
    Parts,
    all_of,
    both,
    scaled,
    times,
)
from rulings.oracle.mana import mana_value, symbols
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Inert, Rider
from rulings.oracle.trees import amend_last, contains, find

_CHANGE: Rule[CostChange] = Rule("cost change")


def _targeted(test: Test) -> Amount:
    """How many such permanents the spell being cast targets."""
    return Count(Each(all_of(test, Satisfies(Is(Bound("affected"), Targeting(Bound("candidate")))))))


def _by_how_much(mana: str, way: str, per: Amount | None = None) -> CostChange:
    each = scaled(1 if way == "more" else -1, per)
    generic = [X() if symbol == "X" else int(symbol) for symbol in symbols(mana) if _is_generic(symbol)]
    colored = tuple((symbol, each) for symbol in symbols(mana) if not _is_generic(symbol))
    return CostChange(This(), times(each, generic[0]) if generic else 0, colored=colored)


def _is_generic(symbol: str) -> bool:
    return symbol == "X" or (symbol.isdecimal() and len(symbol) < 10)


_CHANGE.add("costs? <mana> <=more|less> to cast [for each <per>]", _by_how_much)
_CHANGE.add(
    "costs? <mana> <=more> to cast for each target beyond the first",
    lambda mana, way: _by_how_much(mana, way, Arithmetic("max", Arithmetic("-", TargetCount(Bound("affected")), 1), 0)),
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
STATIC_RIDER.means(
    "this effect reduces only the amount of (colored | <color>) mana you pay",
    Rider(lambda earlier: amend_last(earlier, CostChange, lambda change: replace(change, colored_only=True))),
)
_CHANGE.add(
    "costs? <mana> <=more|less> to cast for each <noun> it targets",
    lambda mana, way, noun: _by_how_much(mana, way, _targeted(noun.test)) if noun.objects == Each(noun.test) else None,
)
STATIC.add(
    "each spell that would cost less than <number> mana to cast costs <number> mana to cast",
    lambda least, cost: (MinimumCost(cost),) if least == cost and isinstance(cost, int) else None,
)
STATIC.add("[all] morph costs cost <mana> <=more|less>", lambda *said: (TurnUpCostChange(_by_how_much(*said).generic),))
STATIC.add(
    "<=mana|activated> abilities of <objects> cost an additional <number> life to activate",
    lambda kind, objects, life: (ActivationCost(objects, (do.PlayerAction("lose life", life),), kind == "mana"),),
)


@STATIC.reads("<=flashback|dash|blitz|evoke|escape> costs you pay cost <mana> <=less> [for each <per>]")
def _by_way(way: str, mana: str, less: str, per: Amount | None) -> Parts:
    yours = Each(all_of(ControlledBy(You()), Satisfies(WasCast(way, Bound("candidate")))), ("stack",))
    return (replace(_by_how_much(mana, less, per), objects=yours),)


def _capped(earlier: Parts, mana: str) -> Parts | None:
    def capped(change: CostChange) -> CostChange | None:
        return None if change.colored else replace(change, generic=Arithmetic("max", change.generic, -mana_value(mana)))

    return amend_last(earlier, CostChange, capped)


STATIC_RIDER.add(
    "this effect can't reduce the amount of mana this spell costs by more than <mana>",
    lambda mana: Rider(_capped, (mana,)),
)


def _from_now(
    change: CostChange, kinds: tuple[Each, ...], duration: Duration, once: bool = False
) -> Instructions | None:
    """608.2h: an amount that hangs on the game is fixed now."""
    if contains(change.colored, Quantity) or Bound("affected") in find(change, Bound):
        return None
    noted = () if isinstance(change.generic, int) else (do.NoteAmount(change.generic),)
    change = replace(change, generic=ThatMuch()) if noted else change
    return *noted, *(do.Establish(replace(change, objects=each), duration, once) for each in kinds)


@CLAUSE.reads("<spells> this turn [that (is | are) <quality>] <cost change>")
def _this_turn(spells: Each, quality: Test | None, change: CostChange) -> Instructions | None:
    spells = replace(spells, test=all_of(spells.test, quality or AllOf()))
    return _from_now(change, (spells,), Duration("end of turn"))


SENTENCE.add("<duration> , <spells> <cost change>", lambda until, spells, change: _from_now(change, (spells,), until))
CLAUSE.add("<next spells> <cost change>", lambda awaited, change: _from_now(change, awaited[0], awaited[1], once=True))
DEFINITION.add("<definition> as this ability resolves")


@STATIC.reads("the <ordinal> <noun> <=each turn|during each of your turns> <cost change>")
def _nth_spell(place: int, noun: Noun, when: str, change: CostChange) -> Parts | None:
    earlier = both(
        None if when == "each turn" else TurnOf(), Compare(ThisTurn("cast", You(), noun.test), "==", place - 1)
    )
    yours = ControlledBy(You()) in find(noun.test, ControlledBy)
    return (replace(change, objects=Each(noun.test, ("stack",)), condition=earlier),) if yours else None


_ACTIVATING = "costs? <mana> (more | less) to activate [(for each | if) <anything> | , where x is <anything>]"
_NO_LOWER = "this effect can't reduce the mana in that cost to less than one mana"
SENTENCE.add(f"this ability {_ACTIVATING}", lambda span, *_: inert(span, UNCOUNTED_COST), span=True, weak=-1)
SENTENCE.add(
    "this ability costs <mana> less to activate , where x is <anything>",
    lambda span, *_: inert(span, UNCOUNTED_COST),
    span=True,
    weak=-2,
)
STATIC.means(f"the first <abilities> {_ACTIVATING}", (Inert(UNCOUNTED_COST),))
STATIC.means(
    f"<abilities> {_ACTIVATING} | equip costs you pay cost <mana> less | {_NO_LOWER}", (Inert(UNCOUNTED_COST),)
)
_ABILITIES: Rule[bool] = Rule("abilities")
_ABILITIES.means(
    "[<its>] (activated | <keyword name> | exhaust | power-up | boast) (ability | abilities) [<words>]", True
)
STATIC.means("you may pay <mana> rather than pay the (echo | equip | cycling) cost <words>", (Inert(UNCOUNTED_COST),))
