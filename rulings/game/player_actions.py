"""What an instruction has players do: gain and lose life, draw, discard and mill."""

from rulings.game import unknown_cards
from rulings.game.life import gain_life, give_poison, lose_game, lose_life
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.game.zones import move
from rulings.oracle.ast.instructions import Move, PlayerAction
from rulings.oracle.ast.selectors import Each, OwnedBy, Pick, ThatPlayer, TopCards
from rulings.state.game import Happening
from rulings.state.objects import Ref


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
        return draw(table, player, amount)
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


def draw(table: Table, player: str, amount: int) -> int:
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
