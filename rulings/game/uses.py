"""What an ability remembers of its earlier uses: that there was one (602.5b), and the modes chosen."""

from rulings.game.resolution import Resolution, perform
from rulings.game.table import Table
from rulings.oracle.ast.instructions.spells import FirstResolution
from rulings.state.effects import Origin
from rulings.state.game import Use


def _use(table: Table, origin: Origin, modes: tuple[int, ...] = ()) -> Use:
    """An ability that a new effect supplies is a new ability, whatever it says."""
    return Use(origin.source, (origin.held.slot, origin.held.timestamp), table.state.turn, modes)


def earlier_uses(table: Table, origin: Origin) -> list[Use]:
    now = _use(table, origin)
    return [use for use in table.state.uses if (use.source, use.ability) == (now.source, now.ability)]


def record_use(table: Table, origin: Origin, modes: tuple[int, ...] = ()) -> None:
    table.record(uses=(*table.state.uses, _use(table, origin, modes)))


@perform.register
def _first_resolution(instruction: FirstResolution, run: Resolution) -> None:
    table, spell = run.table, (run.controller, run.name)
    if spell not in table.state.resolved_names:
        table.record(resolved_names=table.state.resolved_names | {spell})
        run.follow(instruction.instructions)
