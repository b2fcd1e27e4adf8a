"""Questions about a state that take the game's rules to answer."""

from functools import lru_cache

from rulings.game import face_down, mana
from rulings.game.face_down import TurnUpWay
from rulings.game.steps import Refusal
from rulings.game.table import Table
from rulings.game.unknown_cards import cards_in
from rulings.layers.view import View
from rulings.state.game import GameState
from rulings.state.objects import GameObject


@lru_cache(maxsize=2)
def _table(view: View) -> Table:
    """A view is asked about each of its objects in turn, and they can share the look-ups."""
    return Table(view.state, view)


def turn_up_costs(view: View, id_: int) -> tuple[str, ...]:
    if not view.object(id_).face_down:
        return ()
    return tuple(dict.fromkeys(way.cost for way in face_down.turn_up_ways(_table(view), id_)))


def turn_up_verdict(view: View, id_: int) -> list[TurnUpWay] | Refusal:
    """The ways in which its controller could turn a permanent face up now, or why there are none."""
    table = _table(view)
    status = view.object(id_).face_down
    pay = "mana_cost" if status and status.how in ("manifest", "cloak") else "morph"
    return face_down.turn_up_ways(table, id_) or face_down.why_not_up(table, id_, pay)


def could_produce(view: View, id_: int) -> str:
    """Letters of WUBRGC (106.7)."""
    return mana.could_produce(_table(view), id_)


def hand_size(state: GameState, player: str) -> int:
    return state.player(player).hand + len(cards_in(state, player, "hand"))


def labelled(state: GameState, label: str) -> GameObject | None:
    return state.objects.get(state.labels.get(label, 0))
