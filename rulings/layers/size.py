"""Layer 7: power and toughness."""

from msgspec.structs import replace

from rulings.layers.fixed import fixed_number
from rulings.oracle.ast.changes import ModifySize, SetSize, SwitchSize
from rulings.state.characteristics import Characteristics

SizeChange = SetSize | ModifySize | SwitchSize


def change_size(change: SizeChange, values: Characteristics) -> Characteristics:
    if isinstance(change, SwitchSize):
        return replace(values, power=values.toughness, toughness=values.power)
    power, toughness = fixed_number(change.power), fixed_number(change.toughness)
    if isinstance(change, SetSize):
        return replace(
            values,
            power=values.power if power is None else power,
            toughness=values.toughness if toughness is None else toughness,
        )
    if values.power is None and "Creature" not in values.types:
        return values  # 208.3a
    return replace(
        values, power=(values.power or 0) + (power or 0), toughness=(values.toughness or 0) + (toughness or 0)
    )


def shown_size(values: Characteristics, on_battlefield: bool) -> tuple[int, int] | tuple[None, None]:
    """208.3, 208.5."""
    if "Creature" in values.types or (not on_battlefield and values.power is not None):
        return values.power or 0, values.toughness or 0
    return None, None
