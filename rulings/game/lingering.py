"""A static ability's effect that goes on after its source has left the battlefield."""

from collections.abc import Iterable

from rulings.game.table import Table
from rulings.oracle.ast.abilities import Static
from rulings.oracle.ast.changes import Continues
from rulings.state.effects import Origin, Standing
from rulings.state.game import LastKnown


def linger(table: Table, left: Iterable[LastKnown]) -> None:
    """For objects that have just changed zones."""
    lingering = [
        Standing(Origin(last.object.id, last.values.controller, held), part, continues.duration, table.state.turn)
        for last in left
        if last.object.zone == "battlefield"
        for held, continues in last.values.parts(Continues)
        for part in held.ability.parts
        if isinstance(part, Static)
    ]
    if lingering:
        table.update(standing=(*table.state.standing, *lingering))
