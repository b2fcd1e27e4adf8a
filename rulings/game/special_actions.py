"""The special actions (116.2) that a step takes as it would activate an ability."""

from collections.abc import Callable
from functools import partial

from rulings.game.costs import needs_x
from rulings.game.resolution import Resolution, perform
from rulings.game.rooms import unlock, unlock_texts
from rulings.game.table import Table
from rulings.oracle.ast.abilities import EndsEffect, FromHand
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions.spells import MayEndEffect
from rulings.state.effects import Origin, Standing


def special_actions(table: Table, id_: int) -> dict[str, Callable[[], None]]:
    """Those that concern this object, by their words."""
    doors = {text: partial(unlock, table, id_, door) for text, door in unlock_texts(table, id_).items()}
    endings = {
        f"Pay {part.cost} to end this effect.": partial(_end, table, origin, part)
        for origin, part in table.in_force(EndsEffect)
        if origin.source == id_ and any(effect.timestamp in part.effects for effect in table.state.effects)
    }
    in_hand = table.values(id_).parts(FromHand) if table[id_].zone == "hand" else ()
    asides = {held.ability.text: partial(_set_aside, table, table.origin(id_, held), part) for held, part in in_hand}
    return {**doors, **endings, **asides}


def _set_aside(table: Table, origin: Origin, part: FromHand) -> None:
    run = Resolution(table, origin)
    if needs_x(part.instructions):
        run.set(x=table.ask.x())
    run.follow(part.instructions)


def _end(table: Table, origin: Origin, part: EndsEffect) -> None:
    table.spend(origin, part)
    table.update(effects=tuple(effect for effect in table.state.effects if effect.timestamp not in part.effects))
    table.note(f"The effect of {table.name(origin.source)}’s ability is ended.", "116.2c", origin.source)


@perform.register
def _may_end_effect(instruction: MayEndEffect, run: Resolution) -> None:
    state = run.table.state
    taken = {stamp for _, part in run.table.in_force(EndsEffect) for stamp in part.effects}
    own = (
        each.timestamp
        for each in state.effects
        if (each.source, each.text) == (run.source, run.origin.held.ability.text)
    )
    part = EndsEffect(instruction.cost, tuple(stamp for stamp in own if stamp not in taken))
    run.table.record(standing=(*state.standing, Standing(run.origin, part, Duration(), state.turn)))
