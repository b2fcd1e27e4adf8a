"""Whose turn comes next: extra turns (500.7), extra combats (500.8), and what is skipped (614.10)."""

from rulings.game.delaying import end_all
from rulings.game.designations import end_designations
from rulings.game.resolution import Resolution, perform
from rulings.game.steps import StepError
from rulings.game.table import Table
from rulings.oracle.ast.turns import AddCombat, Period, SkipNext, Skipping, TakeExtraTurns

MOST_TURNS = 100
_NEXT_TURN = (
    "your next turn", "your next upkeep", "end of your next upkeep", "your next end step", "end of your next turn",
)  # fmt: skip


def next_turn(table: Table) -> str:
    """Moves on to the next turn that is really taken, and gives its player."""
    regular = table.state.regular or table.state.active
    while True:
        table.work()
        extra = bool(table.state.extra_turns)
        if extra:
            player = table.state.extra_turns[0]
            table.record(extra_turns=table.state.extra_turns[1:])
            if table.state.player(player).lost or skips(table, player, "extra turn"):
                continue
        else:
            player = regular = table.players[(table.players.index(regular) + 1) % len(table.players)]
            if table.state.player(player).lost and not all(each.lost for each in table.state.players):
                _miss_turn(table, player)
                continue
        if not skips(table, player, "turn"):
            table.record(regular=regular if extra else "")
            if extra:
                table.note(f"{table.name(player)} takes an extra turn.", "500.7")
            return player


def _miss_turn(table: Table, player: str) -> None:
    """800.4m: what waits for the next turn of a player who has left the game ends when it would have begun."""
    table.record(absent=table.state.absent | {player})
    end_designations(table, player)
    end_all(table, lambda duration, origin, *_: origin.controller == player and duration.until in _NEXT_TURN, "800.4m")


def skips(table: Table, player: str, period: Period) -> bool:
    """Whether the player skips what is about to begin. That uses up an effect that skips only the next one."""
    due = list(table.state.player(player).skips)
    always = any(
        part.period == period
        and player in scope.players(part.players)
        and (not part.condition or scope.holds(part.condition))
        for origin, part in table.in_force(Skipping)
        for scope in [table.scope(origin)]
    )
    if period in due:
        due.remove(period)
        table.change_player(player, skips=tuple(due))
    elif not always:
        return False
    table.note(f"{table.name(player)} skips their {period}.", "614.10")
    return True


def _how_many(run: Resolution, instruction: TakeExtraTurns | SkipNext) -> int:
    count = run.amount(instruction.count)
    if count > MOST_TURNS:
        raise StepError(f"An effect can add or skip at most {MOST_TURNS} turns.")
    return count


@perform.register
def _take_extra_turns(instruction: TakeExtraTurns, run: Resolution) -> bool:
    """500.7: the latest to be added is taken first."""
    added = [player for player in run.scope.players(instruction.players) for _ in range(_how_many(run, instruction))]
    run.table.record(extra_turns=(*reversed(added), *run.table.state.extra_turns))
    return bool(added)


@perform.register
def _skip_next(instruction: SkipNext, run: Resolution) -> bool:
    players = run.scope.players(instruction.players)
    for player in players:
        more = (instruction.period,) * _how_many(run, instruction)
        run.table.change_player(player, skips=(*run.table.state.player(player).skips, *more))
    return bool(players)


@perform.register
def _add_combat(_: AddCombat, run: Resolution) -> bool:
    run.table.record(extra_combats=run.table.state.extra_combats + 1)
    return True
