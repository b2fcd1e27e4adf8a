"""Replacement effects that change how many counters or tokens there are (614.1a)."""

from rulings.game.ordering import first_of
from rulings.game.table import Table, is_among
from rulings.oracle.ast.abilities import Multiplier


def multiplied(table: Table, what: str, id_: int, amount: int, kind: str | None = None, as_cost: bool = False) -> int:
    """How many there really are. Unless the step says otherwise, additions go first, which gives the most."""
    effects = [
        (origin, (part.times, part.plus))
        for origin, part in table.in_force(Multiplier)
        if part.what == what
        and part.kind in (None, kind)
        and not (as_cost and part.effects_only)
        and (part.subject is None or is_among(table.scope(origin), id_, part.subject))
    ]
    effects.sort(key=lambda effect: effect[1][0] != 1)
    while effects and amount > 0:
        effect = first_of(table, id_, effects)
        effects.remove(effect)
        times, plus = effect[1]
        amount = amount * times + plus
    return amount
