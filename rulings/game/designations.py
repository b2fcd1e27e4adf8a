"""Designations that effects give, such as monstrous or goaded, and the ending of those that don't last."""

from msgspec.structs import replace

from rulings.game.resolution import Resolution, perform
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.oracle.ast.instructions import Designate
from rulings.state.game import Happening
from rulings.state.objects import Term


@perform.register
def _designate(instruction: Designate, run: Resolution) -> bool:
    table, designation = run.table, instruction.designation
    ids = run.objects(instruction.objects, f"to become {designation}")
    new = [] if instruction.remove else [id_ for id_ in ids if designation not in table[id_].designations]
    term = Term(designation, run.controller if designation == "goaded" else None)  # 701.15a
    for id_ in ids:
        table.designate(id_, designation, given=not instruction.remove)
        if instruction.remove:
            table.change(id_, terms=frozenset(each for each in table[id_].terms if each.designation != designation))
        elif instruction.this_turn or term.player:
            table.change(id_, terms=table[id_].terms | {term})
    announce(table, [Happening("designated", table.controller(id_), id_, detail=designation) for id_ in new])
    return bool(ids)


def end_designations(table: Table, player: str | None = None) -> None:
    """Those that last until this player's next turn; with no player, until the end of the turn."""
    for thing in list(table.state.objects.values()):
        if over := {term for term in thing.terms if term.player == player}:
            left = thing.terms - over
            lost = {term.designation for term in over} - {term.designation for term in left}
            table.store(replace(thing, designations=thing.designations - lost, terms=left))
