"""Replacement effects that change how many counters or tokens there are (614.1a)."""

from rulings.game.ordering import first_of
from rulings.game.table import Table, is_among
from rulings.layers.selecting import with_role
from rulings.oracle.ast.abilities import Multiplier


def multiplied(
    table: Table,
    what: str,
    id_: int,
    amount: int,
    kind: str | None = None,
    as_cost: bool = False,
    by: str | None = None,
) -> int:
    """How many there really are. Unless the step says otherwise, additions go first, which gives the most.

    Counters are put on `by` a player, who is otherwise the permanent's controller (122.6a).
    """
    effects = [
        (origin, (part.times, part.plus))
        for origin, part in table.in_force(Multiplier)
        if part.what == what
        and part.kind in (None, kind)
        and not (as_cost and part.effects_only)
        and (
            part.subject is None
            or is_among(with_role(table.scope(origin), "player", by or table.controller(id_)), id_, part.subject)
        )
    ]
    effects.sort(key=lambda effect: effect[1][0] != 1)
    while effects and amount > 0:
        effect = first_of(table, id_, effects)
        effects.remove(effect)
        times, plus = effect[1]
        amount = amount * times + plus
    return amount


def flag_for_player(table: Table, player: str) -> None:
    """A player's counters aren't multiplied, so an effect that may do so is flagged as they get some."""
    for origin, part in table.in_force(Multiplier):
        if part.what == "counters" and part.subject and is_among(table.scope(origin), player, part.subject):
            table.flag(origin)
