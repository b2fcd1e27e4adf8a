"""The mana in a total cost (601.2f, 118.7)."""

from collections import Counter
from collections.abc import Iterable

from rulings.game.nodes import mentions
from rulings.game.resolution import Resolution
from rulings.game.table import MOST_OBJECTS, Table, is_among
from rulings.layers.scope import Scope
from rulings.oracle.ast.abilities import CostChange, MinimumCost
from rulings.oracle.ast.selectors import Bound, This
from rulings.oracle.mana import symbols
from rulings.state.effects import Origin

_PAID = Bound("paid")
_GENERIC = "1"


class TotalCost:
    """Some mana costs, with the increases and reductions that have been found so far."""

    def __init__(self, costs: Iterable[str], x: int | None = None) -> None:
        """With no value for X, it stays in the cost."""
        self._mana: Counter[str] = Counter()
        self._reductions: list[tuple[str, int, bool]] = []
        self.at_least = 0
        for symbol in (symbol for cost in costs for symbol in symbols(cost)):
            self.add(*((_GENERIC, x) if symbol == "X" and x is not None else (symbol, 1)))

    def add(self, symbol: str, times: int, colored_only: bool = False) -> None:
        """A negative number is a reduction, which waits until every increase is known."""
        if symbol.isdecimal():
            symbol, times = _GENERIC, times * int(symbol)
        if times < 0:
            self._reductions.append((symbol, -times, colored_only))
        else:
            self._mana[symbol] += times if symbol == _GENERIC else min(times, MOST_OBJECTS)

    def change(self, scope: Scope, part: CostChange) -> None:
        self.add(_GENERIC, scope.amount(part.generic))
        for symbol, times in part.colored:
            self.add(symbol, scope.amount(times), part.colored_only)
        for id_ in scope.objects(part.less_cost_of) if part.less_cost_of else ():
            for symbol in symbols(scope.view.of(id_).mana_cost):
                self.add(symbol, 0 if symbol == "X" else -1)

    def __str__(self) -> str:
        """Generic mana first."""
        mana = self._mana.copy()
        generic = mana.pop(_GENERIC, 0)
        for symbol, times, colored_only in self._reductions:
            left = times
            for kind in sorted(mana, key=len):
                if not set(kind.split("/")).isdisjoint(set(symbol.split("/")) - {"P"}):  # 118.7e-f
                    taken = min(left, mana[kind])
                    mana[kind], left = mana[kind] - taken, left - taken
            generic -= 0 if colored_only else left
        generic = max(0, generic, self.at_least - mana.total())
        unknown = "{X}" * mana.pop("X", 0)
        rest = "".join(f"{{{symbol}}}" for symbol in mana.elements())
        return unknown + (f"{{{generic}}}" if generic or not (rest or unknown) else "") + rest


def total_cost(table: Table, spell: int, costs: Iterable[str], x: int) -> TotalCost:
    """Locked in before anything is paid. An effect on "the next spell" is used up."""
    total = TotalCost(costs, x)
    for origin, part in table.in_force(CostChange, also=spell):
        if not mentions(part, _PAID) and _concerns(table, origin, part, spell):
            total.change(table.scope(origin).about(spell), part)
            table.spend_once(origin, part)
    for origin, minimum in table.in_force(MinimumCost):
        if minimum.condition is None or table.scope(origin).holds(minimum.condition):
            total.at_least = max(total.at_least, minimum.mana)
    return total


def reduce_by_what_was_paid(run: Resolution, total: TotalCost) -> None:
    """A spell's own reduction may depend on what pays the rest of its cost (702.119a)."""
    for _, part in run.table.values(run.source).parts(CostChange):
        if mentions(part, _PAID) and _concerns(run.table, run.origin, part, run.source):
            total.change(run.scope.about(run.source), part)


def _concerns(table: Table, origin: Origin, part: CostChange, spell: int) -> bool:
    scope = table.scope(origin)
    if (origin.source == spell and part.objects != This()) or not is_among(scope, spell, part.objects):
        return False
    return part.condition is None or scope.about(spell).holds(part.condition)
