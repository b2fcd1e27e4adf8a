"""What players and abilities do, as far as other abilities look out for it."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulings.game.mana import taps_for_mana
from rulings.game.resolution import Resolution, perform
from rulings.game.table import Table
from rulings.game.triggers import announce, listeners
from rulings.oracle.ast.abilities import Activated
from rulings.oracle.ast.base import Event
from rulings.oracle.ast.instructions.triggers import HAUNTED, Happen
from rulings.oracle.mana import mana_value
from rulings.state.characteristics import Characteristics, Copiable
from rulings.state.game import Happening, LastKnown
from rulings.state.objects import Casting, Component, GameObject, Ref

Targets = tuple[tuple[Ref, ...], ...]
_KEYWORD_EVENTS: dict[str | None, Event] = {
    "evolve": "evolves", "exploit": "exploits", "crew": "becomes crewed", "mentor": "mentors", "training": "trains",
}  # fmt: skip


def announce_cast(table: Table, player: str, spell: int) -> None:
    """601.2i."""
    casting = table[spell].casting or Casting()
    spent = mana_value(casting.mana_spent)
    spending = [Happening("spends mana", player, player, amount=spent)] if spent else []
    announce(table, [Happening("cast", player, spell), *spending, *crimes(table, player, casting.bindings.targets)])


def announce_ability(table: Table, player: str, casting: Casting, targets: Targets, id_: int | None = None) -> None:
    """602.2, 603.3. An ability with no id resolves at once, and is remembered as if it had been on the stack."""
    activation = []
    if isinstance(casting.part, Activated) and casting.ability:
        id_ = id_ or remember_ability(table, player, casting)
        activation = [Happening("activates", player, id_, casting.source, detail=casting.ability.ability.text)]
    announce(table, [*activation, *crimes(table, player, targets)])


def remember_ability(table: Table, player: str, casting: Casting) -> int:
    """Gives an ability that resolves at once the id that it would have had on the stack."""
    id_, values = table.tick(), Characteristics(controller=player)
    component = Component("", player, (Copiable(values),), kind="ability")
    ability = GameObject(id_, "", "stack", (component,), player, id_, casting=casting)
    table.record(last_known={**table.state.last_known, id_: LastKnown(ability, values, component.up_face)})
    return id_


def crimes(table: Table, player: str, targets: Targets) -> list[Happening]:
    """700.13."""
    refs = [ref for group in targets for ref in group]
    objects = [ref for ref in refs if isinstance(ref, int) and table[ref].zone in ("battlefield", "stack", "graveyard")]
    wronged = {*map(table.controller, objects), *(ref for ref in refs if isinstance(ref, str))}
    return [Happening("commits crime", player, player)] if wronged - {player} else []


@contextmanager
def resolving(run: Resolution) -> Iterator[None]:
    """Surrounds an ability's instructions. It counts as having resolved from their start."""
    table, ability = run.table, run.origin.held.ability
    resolution = Happening("resolves", run.controller, other=run.source, detail=ability.text)
    table.record(this_turn=(*table.state.this_turn, resolution))
    event = _KEYWORD_EVENTS.get(ability.keyword) if table.exists(run.source) else None
    earlier = listeners(table, (event,)) if event else []  # a creature may exploit itself
    yield
    if event and (run.bindings.did or event in ("becomes crewed", "mentors")):  # 702.100b, 110b, 122e, 134c, 149c
        others = [*(ref for group in run.bindings.targets for ref in group), *run.role("moved")]
        announce(table, [Happening(event, run.controller, run.source, others[-1] if others else None)], earlier)
    for card in run.present(run.role("result")) if ability.keyword == "haunt" else ():
        if table[card].zone == "exile":
            table.link(card, HAUNTED.link, run.present(run.bindings.targets[0]))
    if run.mana and not taps_for_mana(ability):  # that is an event of its own, which effects may replace
        announce(table, [Happening("adds mana", run.controller, run.source, amount=len(run.mana), detail=run.mana)])


@perform.register
def _happen(instruction: Happen, run: Resolution) -> None:
    amount, scope = run.amount(instruction.amount), run.scope
    happenings = [
        Happening(instruction.event, player, subject, other, amount)
        for player in scope.players(instruction.players)
        for subject in (scope.refs(instruction.subject) if instruction.subject else [player])
        for other in (scope.refs(instruction.other) if instruction.other else [None])
    ]
    announce(run.table, happenings if amount else [])
