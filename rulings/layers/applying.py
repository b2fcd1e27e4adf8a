"""What one effect's fixed changes make of one object's values."""

from msgspec.structs import replace

from rulings.layers.abilities import AbilityChange, Grant, change_abilities
from rulings.layers.colors import change_colors
from rulings.layers.fixed import GainText, fixed_number
from rulings.layers.size import SizeChange, change_size
from rulings.layers.text import change_word, gain_text
from rulings.layers.types import TypeChange, change_types
from rulings.oracle.ast import changes as c
from rulings.oracle.ast.base import Change
from rulings.oracle.mana import colors_of, mana_value
from rulings.state.characteristics import Characteristics
from rulings.state.flags import Unsupported


def apply(changes: tuple[Change, ...], values: Characteristics, grant: Grant) -> Characteristics:
    types: list[TypeChange] = []
    abilities: list[AbilityChange] = []
    for change in changes:
        if isinstance(change, TypeChange):
            types.append(change)
    if types:
        values = change_types(types, values)
    for change in changes:
        if isinstance(change, AbilityChange):
            abilities.append(change)
        elif not isinstance(change, TypeChange):
            values = _apply_one(change, values, grant)
    return change_abilities(abilities, values, grant) if abilities else values


def apply_as_text(changes: tuple[Change, ...], values: Characteristics, timestamp: int = 0) -> Characteristics:
    """Changes to copiable values, whose abilities count as printed ones."""
    return apply(changes, values, Grant(timestamp=timestamp))


def _apply_one(change: Change, values: Characteristics, grant: Grant) -> Characteristics:
    if isinstance(change, SizeChange):
        return change_size(change, values)
    match change:
        case c.SetColors() | c.AddColors():
            return change_colors(change, values)
        case c.SetController(player=str(player)):
            return replace(values, controller=player)
        case c.ReplaceWord():
            return change_word(change, values)
        case c.SetName(name=str() | None as name):
            return replace(values, name=name, creature_names=False)  # 612.8
        case c.AddCreatureNames():
            return replace(values, creature_names=True)
        case GainText():
            return gain_text(change, values, grant.timestamp)
        case c.SetManaCost(cost=cost):  # 718.3b
            colors = colors_of(cost) or values.colors
            return replace(values, mana_cost=cost, mana_value=mana_value(cost), colors=colors)
        case c.SetLoyalty(loyalty=loyalty):
            return replace(values, loyalty=fixed_number(loyalty))
    raise Unsupported(type(change).__name__)
