"""Taking a step: from one game state to the next."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from rulings.cards import CardSource
from rulings.game import verbs
from rulings.game.activating import take_activate
from rulings.game.asking import Asker
from rulings.game.casting import take_cast, take_play
from rulings.game.combat import take_attack, take_block
from rulings.game.face_down import take_turn_up
from rulings.game.facts import take_assume
from rulings.game.rerouting import REPLACED
from rulings.game.restrictions import OBEYED, OF_PLAYERS
from rulings.game.state_based import settle
from rulings.game.steps import Note, Refusal, RefusedError, Step
from rulings.game.table import Table
from rulings.game.triggering import take_trigger
from rulings.game.turns import take_end_turn
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Replacement, Restriction
from rulings.oracle.ast.interventions import PlayerRestriction
from rulings.state.flags import Flag, Unsupported
from rulings.state.game import GameState, Player
from rulings.state.ruleset import CURRENT, Ruleset

_VERBS: dict[str, Callable[[Table], None]] = {
    "put": verbs.take_put, "play": take_play, "token": verbs.take_token, "cast": take_cast,
    "resolve": verbs.take_resolve, "activate": take_activate, "trigger": take_trigger, "effect": verbs.take_effect,
    "attach": verbs.take_attach, "counters": verbs.take_counters, "turn_up": take_turn_up, "move": verbs.take_move,
    "damage": verbs.take_damage, "attack": take_attack, "block": take_block, "set": verbs.take_set,
    "time": verbs.take_time, "end_turn": take_end_turn, "assume": take_assume,
    **dict.fromkeys(verbs.STATUS_VERBS, verbs.take_status),
}  # fmt: skip


class Outcome(Struct, frozen=True):
    state: GameState
    view: View
    refused: Refusal | None = None
    triggered: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    notes: tuple[Note, ...] = ()


def start(players: Sequence[str] = ("A", "B"), rules: Ruleset = CURRENT) -> GameState:
    return GameState(tuple(map(Player, players)), rules, active=players[0])


def take(state: GameState, step: Step, cards: CardSource, view: View | None = None) -> Outcome:
    """`view`, if given, is that of `state`. Raises StepError for a step that can't be understood."""
    table = Table(state, view, Asker(step), cards)
    try:
        play_out(table)
    except RefusedError as error:
        unchanged = Table(state, view)
        return Outcome(state, unchanged.view, error.refusal, flags=_flags(table, unchanged))
    except Unsupported:
        unchanged = Table(state, view)
        name = unchanged.name(ref) if (ref := unchanged.look_up(step.value)) else step.value
        unchanged.flags.append(Flag(name, f"This “{step.verb}” step couldn’t be played out.", "unmodelled"))
        return Outcome(state, unchanged.view, flags=_flags(table, unchanged))
    flags = _flags(table, table)
    return Outcome(table.state, table.view, None, tuple(table.triggered), flags, tuple(table.notes))


def play_out(table: Table) -> None:
    _VERBS[table.step.verb](table)
    if unused := table.ask.unused("retarget"):
        raise RefusedError("707.10c", f"Nothing here allows {table.name(table.find(unused[0]))} as a new target.")
    settle(table)


def _flags(during: Table, after: Table) -> tuple[Flag, ...]:
    for origin, restriction in after.in_force(Restriction):
        if restriction.cant not in OBEYED:
            after.flag(origin)
    for origin, of_players in after.in_force(PlayerRestriction):
        if of_players.cant not in OF_PLAYERS:
            after.flag(origin)
    for origin, replacement in after.in_force(Replacement):
        if replacement.event not in REPLACED:
            after.flag(origin)
    return tuple(dict.fromkeys([*during.all_flags(), *after.flags, *after.view.flags]))
