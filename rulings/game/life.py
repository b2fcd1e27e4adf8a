"""Life (119), poison, and losing the game (104.3)."""

from math import prod

from rulings.game.resolution import Resolution
from rulings.game.restrictions import concerns, forbids
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.game.zones import move
from rulings.oracle.ast.abilities import Replacement
from rulings.oracle.ast.changes import SetController
from rulings.oracle.ast.interventions import MoreLife
from rulings.state.effects import Effect
from rulings.state.game import Happening


def gain_life(table: Table, player: str, amount: int) -> None:
    if amount > 0 and not forbids(table, "gain life", player):
        more = [part for origin, part in table.in_force(MoreLife) if concerns(table.scope(origin), part, player)]
        amount = prod(part.times for part in more) * (amount + sum(part.plus for part in more))
        table.change_player(player, life=table.state.player(player).life + amount)
        announce(table, [Happening("gains life", player, player, amount=amount)])


def lose_life(table: Table, player: str, amount: int, replaceable: bool = True) -> None:
    if amount <= 0 or forbids(table, "lose life", player):
        return
    life = table.state.player(player).life - amount
    for origin, part in table.in_force(Replacement) if life <= 0 and replaceable else ():
        if part.event == "life to zero" and origin.controller == player:
            run = Resolution(table, origin)
            if part.condition is None or run.scope.holds(part.condition):
                table.note(f"{run.name} replaces {table.name(player)}’s life total falling to {life}.", "614.1a")
                run.follow(part.instructions)
                return
    table.change_player(player, life=life)
    announce(table, [Happening("loses life", player, player, amount=amount)])


def lose_game(table: Table, player: str, why: str, rule: str) -> bool:
    if table.state.player(player).lost or forbids(table, "lose the game", player):
        return False
    table.change_player(player, lost=True)
    table.note(f"{table.name(player)} {why}loses the game.", rule)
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


def give_poison(table: Table, player: str, amount: int) -> None:
    if not forbids(table, "get poison", player):
        table.change_player(player, poison=table.state.player(player).poison + amount)
