"""Costs, and static abilities about costs and casting."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import AdditionalCost, CastingWay, CostChange, Permission
from rulings.oracle.ast.actions import Require
from rulings.oracle.ast.amounts import Arithmetic, Compare, Count, Is, ThisTurn, X
from rulings.oracle.ast.base import Amount, Condition, Objects, Test
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.interventions import CrewBonus
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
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
from rulings.oracle.grammar.rules import COST, SENTENCE, STATIC, Noun, Parts, all_of, scaled, times
from rulings.oracle.mana import symbols
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Inert
from rulings.oracle.trees import find, substitute

_ONE: Rule[Instructions] = Rule("one cost")
_CHANGE: Rule[CostChange] = Rule("cost change")
_UNSHOWN = "mana is taken as paid, and an ability's total cost isn't shown"
_TARGETS = Count(Each(Satisfies(Is(This(), Targeting(Bound("candidate"))))))

_ONE.add("<mana> [or <mana>]", lambda cost, _: (do.PayMana(cost),))
_ONE.table({"{t}": (do.SetStatus(This(), "tap"),), "{q}": (do.SetStatus(This(), "untap"),)})
_ONE.add("+ <number>", lambda number: (do.PutCounters(This(), "loyalty", number),))
_ONE.add("- <number>", lambda number: (do.PutCounters(This(), "loyalty", times(-1, number)),))
_ONE.means("0", (do.PutCounters(This(), "loyalty", 0),))
_ONE.add("<payment>", lambda instructions: substitute(instructions, Actor(), You()))
COST.add("<one cost>")
COST.add("<cost> (, | and) <one cost>", lambda first, second: first + second)

_ONE.add("<mana> , {t} or <mana> , {t}", lambda mana, _: (do.PayMana(mana), do.SetStatus(This(), "tap")))

_ADDITIONAL = "as an additional cost to cast this spell ,"
STATIC.add(f"{_ADDITIONAL} <cost>", lambda cost: (AdditionalCost(cost),))
STATIC.add(
    f"{_ADDITIONAL} you may <cost>",
    lambda span, cost: (CastingWay("evidence" if "evidence" in span.words else "additional", cost),),
    span=True,
)
_RATHER = "rather than pay this spell 's mana cost"


@STATIC.reads(f"[if <condition> ,] (you may <cost> {_RATHER} | {_RATHER} , you may <cost>)")
def _alternative(condition: Condition | None, cost: Instructions) -> Parts:
    """118.9."""
    return (CastingWay("alternative", (*([Require(condition)] if condition else []), *cost), True),)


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
STATIC.add("<objects> <cost change>", lambda spells, change: (replace(change, spells=spells),))
STATIC.add(
    "<objects> <during> <cost change>",
    lambda spells, during, change: (replace(change, spells=spells, condition=during),),
)
STATIC.means(
    "this effect reduces only the amount of (colored | <color>) mana you pay", (Inert("that is how it is applied"),)
)


@SENTENCE.reads("<noun> this turn [that (is | are) <quality>] <cost change>")
def _this_turn(noun: Noun, quality: Test | None, change: CostChange) -> Instructions | None:
    """608.2h: an amount that hangs on the game would be fixed now, so only plain numbers will do."""
    spells = Each(all_of(noun.test, quality or AllOf()), ("stack",))
    lasting = do.Establish(replace(change, spells=spells), Duration("end of turn"))
    return (lasting,) if isinstance(change.generic, int) and not change.colored else None


@STATIC.reads("the <ordinal> <noun> each turn <cost change>")
def _nth_spell(place: int, noun: Noun, change: CostChange) -> Parts | None:
    earlier = Compare(ThisTurn("cast", You(), noun.test), "==", place - 1)
    yours = ControlledBy(You()) in find(noun.test, ControlledBy)
    return (replace(change, spells=Each(noun.test, ("stack",)), condition=earlier),) if yours else None


_ACTIVATING = "costs? <mana> (more | less) to activate [(for each | if) <anything> | , where x is <anything>]"
_NO_LOWER = "this effect can't reduce the mana in that cost to less than one mana"
SENTENCE.add(f"this ability {_ACTIVATING}", lambda span, *_: inert(span, _UNSHOWN), span=True, weak=-1)
STATIC.means(f"<abilities> {_ACTIVATING} | equip costs you pay cost <mana> less | {_NO_LOWER}", (Inert(_UNSHOWN),))
_ABILITIES: Rule[bool] = Rule("abilities")
_ABILITIES.means(
    "[<its>] (activated | <keyword name> | exhaust | power-up | boast) (ability | abilities) [<words>]", True
)
STATIC.means("you may pay <mana> rather than pay the (echo | equip | cycling) cost <words>", (Inert(_UNSHOWN),))

_CREWING: Rule[tuple[str, ...]] = Rule("crewing")
_CREWING.table({"crews vehicles": ("crew",), "saddles mounts and crews vehicles": ("crew", "saddle")})
STATIC.add(
    "<this> <crewing> as though its power were <number> greater", lambda _, verbs, plus: (CrewBonus(verbs, plus),)
)
STATIC.add("<this> <crewing> using its toughness rather than its power", lambda _, verbs: (CrewBonus(verbs, None),))

_PAYING: Rule[Instructions] = Rule("paying")
_PAYING.add("paying <mana>", lambda mana: (do.PayMana(mana),))
_PAYING.add("paying <number> life", lambda life: (do.PlayerAction("lose life", life),))
_PAYING.add("discarding <count> cards?", lambda count: (do.PlayerAction("discard", count),))
_PAYING.add("<paying> and <paying>", lambda first, second: first + second)


@STATIC.reads(
    "you may cast <this> from your graveyard by <paying> "
    "<=rather than paying its mana cost|in addition to paying its other costs>"
)
def _from_graveyard(_: Objects, cost: Instructions, how: str) -> Parts:
    return (CastingWay("graveyard", cost, how.startswith("rather"), "graveyard", implied=True),)


STATIC.add(
    "you may cast <this> from your graveyard using its <keyword name> ability",
    lambda _, way: (Permission("cast", Among(This()), "graveyard", way=way),),
)


@SENTENCE.reads("x is <anything>", span=True, weak=2)
def _x_in_cost(span: Span, _: Span) -> Instructions | None:
    only_in_mana = span.parser.span.words.count("x") == 1 and "{X}" in span.parser.text
    return inert(span, "mana is taken as paid") if only_in_mana else None
