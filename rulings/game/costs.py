"""Paying costs (118), and the mana in a spell's total cost (601.2f). Mana itself is taken as paid."""

from collections.abc import Iterable

from rulings.game.nodes import Tree, mentions, within
from rulings.game.resolution import NoPickError, Resolution, perform
from rulings.game.steps import RefusedError
from rulings.game.table import Table, is_among
from rulings.oracle.ast.abilities import CostChange
from rulings.oracle.ast.actions import Require
from rulings.oracle.ast.amounts import X
from rulings.oracle.ast.instructions import Instructions, PayMana
from rulings.oracle.ast.selectors import Bound, Pick, This
from rulings.oracle.mana import symbols


def pay(run: Resolution, cost: Instructions) -> None:
    """A part that needs other objects is taken as paid if the step names none."""
    run.paying = True
    try:
        for instruction in cost:
            try:
                run.follow((instruction,))
            except NoPickError:
                run.bind("unpaid", (run.source,))
                run.bind("result", ())
    finally:
        run.paying = False
    run.set(did=True)


def pay_to_use(run: Resolution, cost: Instructions, effect: Tree) -> None:
    """Pays for a spell, an ability or a special action."""
    table = run.table
    pay(run, cost)
    if run.role("unpaid") and mentions(effect, Bound("paid")):
        run.flag("What it does depends on what paid its cost, and “paying” names nothing.", played_out=False)
    unused = [table.find(entry) for entry in table.ask.unused("paying")]
    spare = [ref for ref in unused if ref != run.source]
    if spare and run.role("paid") and not table.flags and not mentions(effect, Pick):
        raise RefusedError("118.3", f"{table.name(spare[0])} can’t be used to pay the cost of {run.name}.")


def needs_x(cost: Instructions) -> bool:
    return mentions(cost, X) or any("X" in symbols(mana.cost) for mana in within(cost, PayMana))


def mana_in(cost: Instructions) -> str:
    return "".join(instruction.cost for instruction in cost if isinstance(instruction, PayMana))


def total_mana(costs: Iterable[str], x: int, change: int = 0) -> str:
    """The mana as one cost, generic first."""
    every = [symbol for cost in costs for symbol in symbols(cost)]
    generic = max(0, change + sum(x if s == "X" else int(s) for s in every if s == "X" or s.isdigit()))
    rest = "".join(f"{{{symbol}}}" for symbol in every if symbol != "X" and not symbol.isdigit())
    return (f"{{{generic}}}" if generic or not rest else "") + rest


def cost_change(table: Table, spell: int) -> int:
    total = 0
    for origin, part in table.in_force(CostChange, also=spell):
        if origin.source == spell and part.spells != This():
            continue
        scope = table.scope(origin)
        if is_among(scope, spell, part.spells) and (part.condition is None or scope.holds(part.condition)):
            total += scope.about(spell).amount(part.generic)
    return total


@perform.register
def _pay_mana(instruction: PayMana, run: Resolution) -> bool:
    if not run.paying and "X" in symbols(instruction.cost):
        run.set(x=run.table.ask.x())
    return True


@perform.register
def _require(instruction: Require, run: Resolution) -> bool:
    if not run.scope.holds(instruction.condition):
        raise RefusedError("118.3", f"The cost of {run.name} can’t be paid as things stand.")
    return True
