"""Layer 3: text (612)."""

from msgspec.structs import replace

from rulings.layers.fixed import GainText
from rulings.layers.types import with_land_abilities
from rulings.oracle.ast.changes import ReplaceWord
from rulings.oracle.rewording import replace_word
from rulings.state.characteristics import Characteristics, Held


def change_word(change: ReplaceWord, values: Characteristics) -> Characteristics:
    """The rules text and the type line change; names and granted abilities don't (612.2, 612.3)."""
    abilities = tuple(
        replace(held, ability=replace_word(held.ability, change.old, change.new)) if held.origin == "text" else held
        for held in values.abilities
    )
    subtypes = tuple(dict.fromkeys(change.new if word == change.old else word for word in values.subtypes))
    return with_land_abilities(replace(values, abilities=abilities, subtypes=subtypes))


def gain_text(change: GainText, values: Characteristics, timestamp: int) -> Characteristics:
    """612.5, 612.6."""
    text = [held.ability for held in change.values.abilities if held.origin == "text"]
    abilities = tuple(Held(ability, ("gained", slot), timestamp=timestamp) for slot, ability in enumerate(text))
    rest = change.values if change.full else values
    return with_land_abilities(replace(rest, abilities=abilities, controller=values.controller))
