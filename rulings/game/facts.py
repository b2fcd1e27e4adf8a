"""Facts that the board tracks only by name: those that a step assumes, and those that an effect settles."""

from collections.abc import Container, Iterable, Mapping, Sequence

from msgspec.structs import replace

from rulings.game.multiplying import flag_for_player
from rulings.game.resolution import Resolution, perform
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.oracle.ast.actions import SetFact
from rulings.oracle.ast.interventions import BLESSING, MONARCH, PERMANENTS_TO_ASCEND
from rulings.oracle.grammar.untracked import is_about_this_turn
from rulings.state.game import Happening


def take_assume(table: Table) -> None:
    step = table.step
    if any(flag.fact == step.value and flag.numeric for flag in table.view.flags):
        table.ask.offer_entry("amount", step.value[:1].upper() + step.value[1:], "number")
    state, fact = table.state, step.value
    table.update(
        players=tuple(replace(player, facts=_without(player.facts, {fact})) for player in state.players),
        facts={**state.facts, fact: 1 if step.amount is None else step.amount},
        passing_facts=state.passing_facts | {fact} if is_about_this_turn(fact) else state.passing_facts,
    )


def forget_the_turn(table: Table) -> None:
    if passing := table.state.passing_facts:
        table.update(facts=_without(table.state.facts, passing), passing_facts=frozenset())


def _without(facts: Mapping[str, int], stale: Container[str]) -> dict[str, int]:
    return {fact: amount for fact, amount in facts.items() if fact not in stale}


def set_time(table: Table, time: str) -> None:
    """731.1."""
    before = table.state.time
    table.update(time=time)
    announce(table, [Happening("time changes", table.state.active)] if before not in (None, time) else [])


def _known(table: Table, player: str, fact: str) -> int | None:
    return table.state.player(player).facts.get(fact, table.state.facts.get(fact))


def _settle(table: Table, player: str, fact: str, amount: int) -> None:
    table.change_player(player, facts={**table.state.player(player).facts, fact: amount})


@perform.register
def _set_fact(instruction: SetFact, run: Resolution) -> bool:
    table, fact, amount = run.table, instruction.fact, run.scope.amount(instruction.amount)
    players = run.scope.players(instruction.players)
    crowned = [player for player in players if fact == MONARCH and not table.state.player(player).facts.get(fact)]
    for player in table.players:
        if player in players:
            if instruction.adds:
                flag_for_player(table, player)
            _settle(table, player, fact, max(0, amount + instruction.adds * (_known(table, player, fact) or 0)))
        elif instruction.sole and players:
            _settle(table, player, fact, 0)
    announce(table, [Happening("becomes monarch", player, player) for player in crowned])
    return bool(players)


def pass_the_crown(table: Table, gone: Sequence[str]) -> bool:
    """725.4: from a monarch who is among these players, who have left the game. Says whether there was one."""
    monarch = next((name for name in gone if table.state.player(name).facts.get(MONARCH)), None)
    if monarch is not None:
        active = table.state.active
        heir = table.next_player(active) if active in gone else active
        _settle(table, monarch, MONARCH, 0)
        _settle(table, heir, MONARCH, 1)
        table.note(f"{table.name(heir)} becomes the monarch.", "725.4")
        announce(table, [Happening("becomes monarch", heir, heir)])
    return monarch is not None


def ascend(table: Table, ids: Iterable[int]) -> bool:
    """702.131: for the controllers of these objects with ascend. Says whether anything changed."""
    before = table.state
    for player in dict.fromkeys(map(table.controller, ids)):
        enough = sum(table.controller(thing.id) == player for thing in table.permanents()) >= PERMANENTS_TO_ASCEND
        known = _known(table, player, BLESSING)
        if known is None or (enough and not known):
            _settle(table, player, BLESSING, int(enough))
            if enough:
                table.note(f"{table.name(player)} gets the city’s blessing.", "702.131b")
    return table.state is not before
