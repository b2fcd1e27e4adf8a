"""Paying with creatures' total power, as for crew (702.122a) and saddle."""

from collections.abc import Sequence

from rulings.game.restrictions import forbids
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.oracle.ast.interventions import CrewBonus


def total_power(table: Table, ids: Sequence[int], keyword: str | None) -> int:
    for id_ in ids:
        if keyword == "crew" and forbids(table, "crew", id_):
            raise RefusedError("101.2", f"{table.name(id_)} can’t crew Vehicles.")
    return sum(_power(table, id_, keyword) for id_ in ids)


def _power(table: Table, id_: int, keyword: str | None) -> int:
    power, toughness = table.view.size(id_)
    bonuses = [part.plus for _, part in table.values(id_).parts(CrewBonus) if keyword in part.keywords]
    return ((toughness if None in bonuses else power) or 0) + sum(plus or 0 for plus in bonuses)
