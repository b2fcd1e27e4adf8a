"""Ways of casting a spell that change its own text (612.1): overload and cleave."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Ability, CastingWay, SpellText
from rulings.oracle.ast.instructions import Script
from rulings.oracle.trees import find, rewrite

_REWORDINGS: dict[str, Callable[[str], str]] = {
    "overload": lambda text: re.sub(
        r"\b([Tt])arget\b", lambda word: "Each" if word[1] == "T" else "each", text
    ),  # 702.96b
    "cleave": lambda text: re.sub(r" ?\[[^]]*\]", "", text),  # 702.148a
}


def with_variants(abilities: tuple[Ability, ...], read: Callable[[str], tuple[Ability, ...]]) -> tuple[Ability, ...]:
    """Gives each such way its script, read from the changed text."""
    if not any(ability.keyword in _REWORDINGS for ability in abilities):
        return abilities
    text = " ".join(each.text for each in abilities if not each.keyword and find(each.parts, SpellText))

    def scripted(way: CastingWay) -> CastingWay:
        if way.way not in _REWORDINGS:
            return way
        parts = [part for each in read(_REWORDINGS[way.way](text)) for part in find(each.parts, SpellText)]
        return replace(way, script=parts[0].script if parts else Script())

    return tuple(replace(each, parts=rewrite(each.parts, CastingWay, scripted)) for each in abilities)
