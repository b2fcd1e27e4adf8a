"""Keywords that depend on the rest of their card's text: overload, cleave, awaken and backup."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Ability, CastingWay, SpellText, Triggered
from rulings.oracle.ast.base import Part
from rulings.oracle.ast.changes import AddAbilities
from rulings.oracle.ast.instructions import Later, May, Script, Trigger
from rulings.oracle.ast.interventions import AsItAttacks
from rulings.oracle.ast.selectors import This
from rulings.oracle.trees import find, rewrite

_AWAKEN = (
    "%s Put %s +1/+1 counters on target land you control. That land becomes a 0/0 Elemental creature with haste. "
    "It's still a land."
)
_REWORDINGS: dict[str, Callable[[str, Ability], str]] = {
    "overload": lambda text, _: text.replace("Target ", "Each ").replace("target ", "each "),  # 702.96b
    "cleave": lambda text, _: re.sub(r" ?\[[^]]*\]", "", text),  # 702.148a
    "awaken": lambda text, awaken: _AWAKEN % (text, awaken.argument.partition("—")[0]),  # 702.113a
}


def with_variants(abilities: tuple[Ability, ...], read: Callable[[str], tuple[Ability, ...]]) -> tuple[Ability, ...]:
    """Gives each such way of casting its script, read from the changed text (612.1)."""

    def completed(at: int, ability: Ability) -> Ability:
        if ability.keyword == "backup":  # 702.165a
            below = tuple(each for each in abilities[at + 1 :] if each.keyword != "backup")
            return replace(ability, parts=rewrite(ability.parts, AddAbilities, lambda a: replace(a, abilities=below)))
        if ability.keyword not in _REWORDINGS:
            return replace(ability, parts=tuple(new for part in ability.parts for new in _with_exert_trigger(part)))
        text = " ".join(each.text for each in abilities if not each.keyword and find(each.parts, SpellText))
        reworded = read(_REWORDINGS[ability.keyword](text, ability))
        script = next((part.script for each in reworded for part in find(each.parts, SpellText)), Script())
        return replace(ability, parts=rewrite(ability.parts, CastingWay, lambda way: replace(way, script=script)))

    return tuple(completed(at, ability) for at, ability in enumerate(abilities))


def _with_exert_trigger(part: Part) -> tuple[Part, ...]:
    """701.43d: "when you do" after exerting is a linked triggered ability, which a step can also take for granted."""
    match part:
        case AsItAttacks(instructions=(May() as exert, Later(trigger=None, script=script))):
            return AsItAttacks((exert,)), Triggered((Trigger("exerted", This()),), script)
    return (part,)
