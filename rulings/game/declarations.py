"""Attackers are declared all at once (508.1), and so are blockers (509.1), however many steps a board takes over it."""

from collections.abc import Sequence

from rulings.game.nodes import mentions
from rulings.game.table import Table
from rulings.game.triggers import Firing, due, fire
from rulings.oracle.ast.amounts import ThatMuch
from rulings.oracle.ast.base import Event
from rulings.oracle.ast.selectors import Bound
from rulings.state.game import Happening

_PARTIES = (Bound("event"), Bound("event other"))


class Declaration:
    """Made before a step's creatures join those that are declared already."""

    def __init__(self, table: Table, *events: Event) -> None:
        self._table = table
        self._so_far = [each for each in table.state.this_combat() if each.event in events][::-1]
        self._fired = due(table, self._so_far) if self._so_far else []

    def add(self, happenings: Sequence[Happening]) -> None:
        """Triggers what the whole declaration does and the earlier part didn't."""
        table, whole = self._table, [*self._so_far, *happenings]
        table.update(this_turn=(*table.state.this_turn, *happenings))
        new = due(table, whole)
        for old in self._fired:
            same = next((each for each in new if _includes(each, old)), None)
            if same:
                new.remove(same)
            if same is None or _is_outdated(old, same):
                source = old.fired.source
                text = f"{table.name(source)} triggered without these creatures. Declare them all in one step."
                table.presume(source, text)
        fire(table, new, whole)


def _parties(firing: Firing, party: Bound) -> set[object]:
    return set(firing.fired.bindings.roles.get(party.role, ()))


def _includes(new: Firing, old: Firing) -> bool:
    return new.ability == old.ability and all(_parties(old, each) <= _parties(new, each) for each in _PARTIES)


def _is_outdated(old: Firing, new: Firing) -> bool:
    """Whether the ability speaks of something that the further creatures change."""
    script = old.ability.part.script
    if old.fired.bindings.that_much != new.fired.bindings.that_much and mentions(script, ThatMuch):
        return True
    return any(_parties(old, each) != _parties(new, each) and mentions(script, each) for each in _PARTIES)
