"""What an instruction has players do: gain and lose life, draw, discard and mill."""

import copy

from rulings.game.drawing import draw
from rulings.game.life import gain_life, give_poison, lose_life
from rulings.game.loops import fork, join, join_players
from rulings.game.losing import lose_game
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.steps import RefusedError
from rulings.oracle.ast.instructions import Move, PlayerAction
from rulings.oracle.ast.selectors import Each, Everyone, Opponents, OwnedBy, Pick, PlayersWhere, ThatPlayer, TopCards


@perform.register
def _player_action(instruction: PlayerAction, run: Resolution) -> bool | None:
    """Each player's amount is worked out before anyone acts (608.2f)."""
    players = run.scope.players(instruction.players)
    of_a_group = isinstance(instruction.players, Everyone | Opponents | PlayersWhere)
    branches = {player: fork(run, "player", player) for player in players}
    amounts = {
        player: _asked(run, branch, of_a_group).amount(instruction.amount) for player, branch in branches.items()
    }
    for player, branch in branches.items():
        done = _act(branch, instruction.action, player, amounts[player])
        branch.set(did=done >= max(1, amounts[player] if instruction.action == "discard" else 1))
        if instruction.action != "set life":
            branch.measure(done)
    if of_a_group:
        join_players(run, branches)
    elif branches or instruction.action in ("discard", "mill"):
        join(run, list(branches.values()))
    if not branches and instruction.action != "set life":
        run.measure(0)
    return None if instruction.action == "set life" else any(branch.bindings.did for branch in branches.values())


def _asked(run: Resolution, branch: Resolution, of_a_group: bool) -> Resolution:
    """In an amount, "that player" is whoever was spoken of before, if anyone was."""
    asked = copy.copy(branch if of_a_group else run)
    asked.bind("player", run.role("player") or branch.role("player"))
    return asked


def _act(run: Resolution, action: str, player: str, amount: int) -> int:
    table = run.table
    life = table.state.player(player).life
    if action == "draw":
        return draw(table, player, amount)
    if action in ("discard", "mill"):
        hand = Pick(Each(OwnedBy(ThatPlayer()), ("hand",)), amount)
        top = TopCards("library", ThatPlayer(), amount)
        run.follow((Move(hand, "graveyard", "discard") if action == "discard" else Move(top, "graveyard", "mill"),))
        return len(run.role("result"))
    if action == "lose poison":
        lost = min(amount, table.state.player(player).poison)
        table.change_player(player, poison=table.state.player(player).poison - lost)
        return lost
    if action == "lose the game":
        return lose_game(table, player, "", "104.3e")
    if action == "win the game":
        others = [] if forbids(table, action, player) else [name for name in table.players if name != player]
        for name in others:
            table.change_player(name, lost=True)
        return len(others)
    if action == "get poison":
        return give_poison(table, player, amount)
    if action == "lose life" and run.paying and amount > life:
        raise RefusedError("119.4", f"{table.name(player)} has {life} life, and can’t pay {amount}.")
    change = {"gain life": amount, "lose life": -amount, "set life": amount - life}[action]  # 119.5
    return gain_life(table, player, change) + lose_life(table, player, -change, replaceable=action != "set life")
