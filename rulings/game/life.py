"""Life (119) and poison (122.1f). Each function gives how much was really gained, lost or given."""

from math import prod

from rulings.game.multiplying import flag_for_player
from rulings.game.resolution import Resolution
from rulings.game.restrictions import concerns, forbids
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.oracle.ast.abilities import Replacement
from rulings.oracle.ast.interventions import MoreLife
from rulings.state.game import Happening


def gain_life(table: Table, player: str, amount: int) -> int:
    if amount <= 0 or forbids(table, "gain life", player):
        return 0
    more = [part for origin, part in table.in_force(MoreLife) if concerns(table.scope(origin), part, player)]
    amount = prod(part.times for part in more) * (amount + sum(part.plus for part in more))
    table.change_player(player, life=table.state.player(player).life + amount)
    announce(table, [Happening("gains life", player, player, amount=amount)])
    return amount


def lose_life(table: Table, player: str, amount: int, replaceable: bool = True) -> int:
    if amount <= 0 or forbids(table, "lose life", player):
        return 0
    before = table.state.player(player).life
    life = before - amount
    for origin, part in table.in_force(Replacement) if life <= 0 and replaceable else ():
        if part.event == "life to zero" and origin.controller == player:
            run = Resolution(table, origin)
            if part.condition is None or run.scope.holds(part.condition):
                table.note(f"{run.name} replaces {table.name(player)}’s life total falling to {life}.", "614.1a")
                run.follow(part.instructions)
                return max(0, before - table.state.player(player).life)
    table.change_player(player, life=life)
    announce(table, [Happening("loses life", player, player, amount=amount)])
    return amount


def give_poison(table: Table, player: str, amount: int) -> int:
    if not amount or forbids(table, "get poison", player):
        return 0
    flag_for_player(table, player)
    table.change_player(player, poison=table.state.player(player).poison + amount)
    return amount
