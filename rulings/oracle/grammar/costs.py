"""Costs, and static abilities about costs and casting."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import AdditionalCost, CastingWay, CostChange
from rulings.oracle.ast.actions import Require
from rulings.oracle.ast.amounts import Arithmetic, Compare, Count, Is, ThisTurn, X
from rulings.oracle.ast.base import Amount, Condition
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import Bound, ControlledBy, Each, Satisfies, Targeting, This, You
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.rules import COST, SENTENCE, STATIC, Noun, Parts, scaled, times
from rulings.oracle.mana import symbols
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Inert
from rulings.oracle.trees import find, substitute

_ONE: Rule[Instructions] = Rule("one cost")
_CHANGE: Rule[Amount] = Rule("cost change")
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
def _generic(mana: str, way: str, per: Amount | None) -> Amount | None:
    generic = "".join(symbols(mana))
    if not generic.isdecimal() and generic != "X":
        return None
    return scaled(times(1 if way == "more" else -1, X() if generic == "X" else int(generic)), per)


_CHANGE.add(
    "costs? <mana> <=more> to cast for each target beyond the first",
    lambda mana, way: _generic(mana, way, Arithmetic("max", Arithmetic("-", _TARGETS, 1), 0)),
)
STATIC.add("<objects> <cost change>", lambda spells, generic: (CostChange(spells, generic),))
SENTENCE.add(
    "<noun> this turn <cost change>",
    lambda noun, generic: (
        (do.Establish(CostChange(noun.objects, generic), Duration("end of turn")),) if noun.objects else None
    ),
)


@STATIC.reads("the <ordinal> <noun> each turn <cost change>")
def _nth_spell(place: int, noun: Noun, generic: Amount) -> Parts | None:
    earlier = Compare(ThisTurn("cast", You(), noun.test), "==", place - 1)
    yours = ControlledBy(You()) in find(noun.test, ControlledBy)
    return (CostChange(Each(noun.test, ("stack",)), generic, earlier),) if yours else None


_ACTIVATING = "costs? <mana> (more | less) to activate [for each <per> | if <condition>] [<definition>]"
_NO_LOWER = "this effect can't reduce the mana in that cost to less than one mana"
SENTENCE.add(f"this ability {_ACTIVATING}", lambda span, *_: inert(span, _UNSHOWN), span=True)
STATIC.means(f"<abilities> {_ACTIVATING} | equip costs you pay cost <mana> less | {_NO_LOWER}", (Inert(_UNSHOWN),))
_ABILITIES: Rule[bool] = Rule("abilities")
_ABILITIES.means(
    "[<its>] (activated | <keyword name> | exhaust | power-up | boast) (ability | abilities) [<words>]", True
)
