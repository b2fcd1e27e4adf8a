"""Costs, and static abilities about costs and casting."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import AdditionalCost, CostChange, Permission
from rulings.oracle.ast.base import Amount, Objects
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import This, You
from rulings.oracle.grammar.rules import COST, STATIC, Parts, series, times
from rulings.oracle.mana import symbols
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor
from rulings.oracle.trees import substitute

_ONE: Rule[Instructions] = Rule("one cost")
_ONE.add("<mana>", lambda cost: (do.PayMana(cost),))
_ONE.table({"{t}": (do.SetStatus(This(), "tap"),), "{q}": (do.SetStatus(This(), "untap"),)})
_ONE.add(
    "<=+|-> <number>",
    lambda sign, number: (do.PutCounters(This(), "loyalty", times(-1 if sign == "-" else 1, number)),),
)
_ONE.means("0", (do.PutCounters(This(), "loyalty", 0),))
_ONE.add("<action>", lambda instructions: substitute(instructions, Actor(), You()))
series(COST, "<one cost>", ", | and")

STATIC.add("as an additional cost to cast this spell , <cost>", lambda cost: (AdditionalCost(cost),))


@STATIC.reads("<objects> costs? <mana> <=more|less> to cast [for each <per>]")
def _cost_change(spells: Objects, mana: str, way: str, per: Amount | None) -> Parts | None:
    generic = "".join(symbols(mana))
    if not generic.isdecimal():
        return None
    return (CostChange(spells, times(int(generic) * (1 if way == "more" else -1), 1 if per is None else per)),)


_FROM = "from <=the top of your library|your graveyard|your hand>"
STATIC.add(
    f"you may <=cast|play> <noun> {_FROM} [<=without paying their mana costs>]",
    lambda action, noun, zone, free: (Permission(action, noun.test, zone.split()[-1], bool(free)),),
)
