"""Losing the game (104.3), and leaving it (800.4)."""

from rulings.game.restrictions import forbids
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.game.zones import move
from rulings.oracle.ast.changes import SetController
from rulings.state.effects import Effect
from rulings.state.game import Happening


def lose_game(table: Table, player: str, why: str, rule: str) -> bool:
    if table.state.player(player).lost or forbids(table, "lose the game", player):
        return False
    table.change_player(player, lost=True)
    table.note(f"{table.name(player)} {why}loses the game.", rule)
    announce(table, [Happening("loses game", player, player)])
    if sum(not other.lost for other in table.state.players) > 1:
        _leave_game(table, player)
    return True


def _leave_game(table: Table, player: str) -> None:
    """800.4a: the others play on without that player's objects."""
    if owned := [id_ for id_, thing in table.state.objects.items() if thing.owner == player and thing.zone != "gone"]:
        table.note(f"What {table.name(player)} owns leaves the game.", "800.4a")
        move(table, owned, "gone")
    table.update(effects=tuple(e for e in table.state.effects if not (e.controller == player and _gives_control(e))))
    move(table, [thing.id for thing in table.permanents() if table.controller(thing.id) == player], "exile")


def _gives_control(effect: Effect) -> bool:
    return any(isinstance(change, SetController) for changes in effect.changes.values() for change in changes)
