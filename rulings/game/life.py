"""Life (119), losing the game, and what players do with their hands and libraries."""

from math import prod

from rulings.game import unknown_cards
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import concerns, forbids
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.game.zones import move
from rulings.oracle.ast.abilities import Replacement
from rulings.oracle.ast.changes import SetController
from rulings.oracle.ast.instructions import Move, PlayerAction
from rulings.oracle.ast.interventions import MoreLife
from rulings.oracle.ast.selectors import Each, OwnedBy, Pick, ThatPlayer, TopCards
from rulings.state.effects import Effect
from rulings.state.game import Happening
from rulings.state.objects import Ref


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


@perform.register
def _player_action(instruction: PlayerAction, run: Resolution) -> bool | None:
    did, results, total = False, list[Ref](), 0
    outer = run.role("player")
    for player in run.scope.players(instruction.players):
        run.bind("player", outer or (player,))
        amount = run.amount(instruction.amount)
        run.bind("player", (player,))
        done = _act(run, instruction.action, player, amount)
        did, total = did or done > 0, total + done
        results += run.role("result")
    run.bind("player", outer)
    if instruction.action in ("discard", "mill"):
        run.bind("result", results)
    if instruction.action == "set life":
        return None
    run.measure(total)
    return did


def _act(run: Resolution, action: str, player: str, amount: int) -> int:
    table = run.table
    life = table.state.player(player).life
    if action == "draw":
        return _draw(table, player, amount)
    if action in ("discard", "mill"):
        hand = Pick(Each(OwnedBy(ThatPlayer()), ("hand",)), amount)
        top = TopCards("library", ThatPlayer(), amount)
        run.follow((Move(hand, "graveyard", "discard") if action == "discard" else Move(top, "graveyard", "mill"),))
        return len(run.role("result"))
    if action == "lose the game":
        return lose_game(table, player, "", "104.3e")
    if action == "win the game":
        others = [] if forbids(table, action, player) else [name for name in table.players if name != player]
        for name in others:
            table.change_player(name, lost=True)
        return len(others)
    if action == "get poison":
        give_poison(table, player, amount)
        return amount
    if action == "lose life" and run.paying and amount > life:
        raise RefusedError("119.4", f"{table.name(player)} has {life} life, and can’t pay {amount}.")
    change = {"gain life": amount, "lose life": -amount, "set life": amount - life}[action]  # 119.5
    gain_life(table, player, change)
    lose_life(table, player, -change, replaceable=action != "set life")
    return amount


def _draw(table: Table, player: str, amount: int) -> int:
    known = unknown_cards.cards_in(table.state, player, "library")[:amount]
    move(table, known, "hand")
    unknown = min(amount - len(known), table.state.player(player).library)
    unknown_cards.adjust(table, player, "library", -unknown)
    unknown_cards.adjust(table, player, "hand", unknown)
    drawn = len(known) + unknown
    announce(table, [Happening("draws", player, player)] * drawn)
    if drawn < amount:
        lose_game(table, player, "can’t draw from an empty library, and ", "704.5b")
    return drawn
