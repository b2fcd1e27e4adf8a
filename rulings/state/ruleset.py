"""The rules in force: which layer each kind of change is in, and a few policies.

An edition or a misconception is a subclass that substitutes one or two of them.
"""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from rulings.state.characteristics import Characteristics, Copiable
from rulings.state.objects import GameObject

if TYPE_CHECKING:
    from rulings.state.game import GameState

Kind = Literal["copy", "face down", "control", "text", "type", "color", "ability", "set size", "modify size", "switch"]
EffectOrigin = Literal["defining", "static", "resolved", "counter", "rule"]


class Layer(Struct, frozen=True):
    key: str
    title: str
    rule: str


class Ruleset:
    """The Comprehensive Rules of today."""

    key = "current"
    title = "Comprehensive Rules of August 2026"
    layers: tuple[Layer, ...] = (
        Layer("1a", "Copy", "613.2a"),
        Layer("1b", "Face down", "613.2b"),
        Layer("2", "Control", "613.1b"),
        Layer("3", "Text", "613.1c"),
        Layer("4", "Type", "613.1d"),
        Layer("5", "Color", "613.1e"),
        Layer("6", "Abilities", "613.1f"),
        Layer("7a", "Define size", "613.4a"),
        Layer("7b", "Set size", "613.4b"),
        Layer("7c", "Modify size", "613.4c"),
        Layer("7d", "Switch", "613.4d"),
    )
    spell_copies_are_cast = False  # 707.10

    def layer_of(self, kind: Kind, origin: EffectOrigin) -> str:
        return "7a" if kind == "set size" and origin == "defining" else _LAYERS[kind]

    def rank(self, key: Hashable, origin: EffectOrigin, timestamp: int) -> tuple[int, ...]:
        """Where the effect with this key comes within a layer, before dependency (613.3)."""
        return (origin != "defining", timestamp)

    def may_depend(self, origin: EffectOrigin, other: EffectOrigin) -> bool:
        return (origin == "defining") == (other == "defining")  # 613.8a

    def heeds(self, key: Hashable) -> bool:
        """Whether the static ability's effect with this key counts at all."""
        return True

    def copied(
        self, copiable: Copiable, current: Characteristics, original: GameObject, state: "GameState"
    ) -> Copiable:
        """What a copy takes from its original (707.2)."""
        return copiable

    def as_seen(self, state: "GameState") -> "GameState":
        """The state that the layers work from."""
        return state

    def cite(self, rule: str) -> str:
        """This edition's number for one of today's rules."""
        return rule


class Ruleset2008(Ruleset):
    """The six layers of old rule 418.5. Everything outside that rule stays as it is today."""

    key = "2008"
    title = "layer order of October 2008 (rule 418.5)"
    layers = (
        Layer("1a", "Copy", "2008:418.5a"),
        Layer("1b", "Face down", "2008:418.5a"),
        Layer("2", "Control", "2008:418.5a"),
        Layer("3", "Text", "2008:418.5a"),
        Layer("4", "Type", "2008:418.5a"),
        Layer("5", "Color and abilities", "2008:418.5a"),
        Layer("6a", "Define size", "2008:418.5a"),
        Layer("6b", "Set size, resolved bonuses", "2008:418.5a"),
        Layer("6c", "Counters", "2008:418.5a"),
        Layer("6d", "Static bonuses", "2008:418.5a"),
        Layer("6e", "Switch", "2008:418.5i"),
    )

    def layer_of(self, kind: Kind, origin: EffectOrigin) -> str:
        today = super().layer_of(kind, origin)
        if today == "7c":
            return {"counter": "6c", "resolved": "6b"}.get(origin, "6d")
        return {"6": "5", "7a": "6a", "7b": "6b", "7d": "6e"}.get(today, today)

    def may_depend(self, origin: EffectOrigin, other: EffectOrigin) -> bool:
        return "defining" not in (origin, other)  # 418.5c

    def cite(self, rule: str) -> str:
        return _RULES_2008.get(rule, rule)


_LAYERS: dict[Kind, str] = {
    "copy": "1a", "face down": "1b", "control": "2", "text": "3", "type": "4", "color": "5", "ability": "6",
    "set size": "7b", "modify size": "7c", "switch": "7d",
}  # fmt: skip
_RULES_2008 = {
    "613.3": "2008:418.5a", "613.6": "2008:418.5b", "613.7": "2008:418.5e", "613.7a": "2008:418.5f",
    "613.7b": "2008:418.5g", "613.8a": "2008:418.5c", "613.8b": "2008:418.5d", "613.9": "2008:418.5h",
}  # fmt: skip

CURRENT = Ruleset()
EDITIONS = {rules.key: rules for rules in (CURRENT, Ruleset2008())}
