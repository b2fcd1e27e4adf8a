"""What a player does in putting a spell or an ability on the stack, as far as other abilities look out for it."""

from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.oracle.ast.abilities import Activated
from rulings.oracle.mana import mana_value
from rulings.state.characteristics import Characteristics, Copiable
from rulings.state.effects import Origin
from rulings.state.game import Happening, LastKnown
from rulings.state.objects import Casting, Component, GameObject, Ref

Targets = tuple[tuple[Ref, ...], ...]


def announce_cast(table: Table, player: str, spell: int) -> None:
    """601.2i."""
    casting = table[spell].casting or Casting()
    spent = mana_value(casting.mana_spent)
    spending = [Happening("spends mana", player, player, amount=spent)] if spent else []
    announce(table, [Happening("cast", player, spell), *spending, *crimes(table, player, casting.bindings.targets)])


def announce_ability(table: Table, player: str, casting: Casting, targets: Targets, id_: int | None = None) -> None:
    """602.2, 603.3. An ability with no id resolves at once, and is remembered as if it had been on the stack."""
    activation = []
    if isinstance(casting.part, Activated):
        activation = [Happening("activates", player, id_ or _remember(table, player, casting), casting.source)]
    announce(table, [*activation, *crimes(table, player, targets)])


def _remember(table: Table, player: str, casting: Casting) -> int:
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


def record_resolution(table: Table, origin: Origin) -> None:
    """Nothing triggers on this, and no static ability counts it."""
    happening = Happening("resolves", origin.controller, origin.source, detail=origin.held.ability.text)
    table.record(this_turn=(*table.state.this_turn, happening))
