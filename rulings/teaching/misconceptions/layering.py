"""Misconceptions about which layer an effect is in."""

from collections.abc import Hashable

from rulings.state.ruleset import EffectOrigin, Kind, Layer, Ruleset
from rulings.teaching.misconceptions.base import Misconception, Topics

_ONLY = Layer("all", "Everything", "613.1")
_LAST = Layer("last", "Afterwards", "613.1")


class AcrossLayers(Misconception):
    key = "dependency-across-layers"
    title = "Dependency works between layers"
    by = "letting an effect wait for one in another layer"
    truth = "an effect can depend only on one in its own layer or sublayer; otherwise the lower layer simply goes first"
    rule = "613.8a"
    lesson = "running-the-dependency-test"
    topics: Topics = ("dependency",)
    layers = (*Ruleset.layers[:2], _ONLY)

    def layer_of(self, kind: Kind, origin: EffectOrigin) -> str:
        return super().layer_of(kind, origin) if kind in ("copy", "face down") else _ONLY.key


class OrderPlayed(AcrossLayers):
    key = "order-played"
    title = "Everything applies in the order played"
    by = "applying effects in the order they were played"
    truth = "the layers come first, and timestamps only settle the order within one layer or sublayer"
    rule = "613.1"
    lesson = "the-order-of-the-layers"
    topics = ("values", "order")

    def may_depend(self, origin: EffectOrigin, other: EffectOrigin) -> bool:
        return False


class _Misfiled(Misconception):
    """Changes of one kind, and perhaps of one origin, are put in another layer."""

    kind: Kind
    origins: tuple[EffectOrigin, ...] = ("defining", "static", "resolved", "counter", "rule")
    into: str
    topics: Topics = ("values", "layers", "order")

    def layer_of(self, kind: Kind, origin: EffectOrigin) -> str:
        return self.into if kind == self.kind and origin in self.origins else super().layer_of(kind, origin)


class SetErasesBonus(_Misfiled):
    key = "set-erases-bonus"
    title = "Setting a size wipes out earlier bonuses"
    by = "putting bonuses and counters in with the effects that set a size, so that a later one wipes them out"
    truth = "setting (7b) always comes before modifying (7c), whichever was played first"
    rule = "613.4"
    lesson = "layer-seven-sizes"
    kind, into = "modify size", "7b"


class SwitchWhenPlayed(_Misfiled):
    key = "switch-when-played"
    title = "A switch happens when it is played"
    by = "switching when the switch was played, and adding later bonuses afterwards"
    truth = "switching (7d) comes last, so even a later bonus is added first and then switched"
    rule = "613.4d"
    lesson = "layer-seven-switches"
    kind, into = "switch", "7c"


class BaseIsDefinition(_Misfiled):
    key = "base-is-a-definition"
    title = "Base power and toughness is set in layer 7a"
    by = "treating an effect that sets a size as a characteristic-defining ability"
    truth = "7a is only for a creature's own defining ability; every other effect that sets a size is in 7b"
    rule = "613.4b"
    lesson = "defined-or-modified"
    topics = ("layers",)
    kind, into = "set size", "7a"


class ColorWithAbilities(_Misfiled):
    key = "color-with-abilities"
    title = "Colors and abilities share a layer"
    by = "changing colors in the same layer as abilities, as the rules once did"
    truth = "color has layer 5 to itself, before any ability is added or removed"
    rule = "613.1e"
    lesson = "layer-five-colors"
    kind, into = "color", "6"


class TypesAreText(_Misfiled):
    key = "types-are-text"
    title = "Changing a type is a text change"
    by = "treating a change of type as a change of text"
    truth = "layer 3 is only for effects that say they change text; types change in layer 4"
    rule = "613.1d"
    lesson = "layer-four-types"
    topics = ("layers",)
    kind, into = "type", "3"


class AbilitiesAreText(_Misfiled):
    key = "abilities-are-text"
    title = "Gaining or losing an ability rewrites the card"
    by = "treating a gained or lost ability as a change to the card's text"
    truth = "abilities are added and removed in layer 6, after types and colors have been settled"
    rule = "613.1f"
    lesson = "layer-six-abilities"
    topics = ("layers", "order")
    kind, into = "ability", "3"


class _Unseen(_Misfiled):
    """Changes of one kind come after everything else, so that no other effect sees them."""

    layers = (*Ruleset.layers, _LAST)
    into = _LAST.key
    topics = ("values",)


class ControlUnseen(_Unseen):
    key = "control-unseen"
    title = "Effects go by the original controller"
    by = "working out “you control” as it was before control changed"
    truth = "control changes in layer 2, and every later effect sees the new controller"
    rule = "613.1b"
    lesson = "layer-two-control"
    kind = "control"


class TextUnseen(_Unseen):
    key = "text-unseen"
    title = "An effect keeps the words it started with"
    by = "applying the effect with the words that are printed on the card"
    truth = "text changes in layer 3, so an ability applies in later layers with its new words"
    rule = "613.1c"
    lesson = "layer-three-text"
    kind = "text"


class TypesUnseen(_Unseen):
    key = "types-unseen"
    title = "Effects go by the printed types"
    by = "letting other effects go by the printed types"
    truth = "types change in layer 4, and every later effect sees the new ones"
    rule = "613.1d"
    lesson = "who-gets-the-bonus"
    kind = "type"


class ColorsUnseen(_Unseen):
    key = "colors-unseen"
    title = "Effects go by the printed colors"
    by = "letting other effects go by the printed colors"
    truth = "colors change in layer 5, and every later effect sees the new ones"
    rule = "613.1e"
    lesson = "layer-five-colors"
    kind = "color"


class AbilitiesUnseen(_Unseen):
    key = "abilities-unseen"
    title = "Effects go by the printed abilities"
    by = "letting other effects go by the printed abilities"
    truth = "abilities change in layer 6, before any power or toughness is worked out"
    rule = "613.1f"
    lesson = "who-gets-the-bonus"
    kind = "ability"


class BaseIsFinal(_Unseen):
    key = "base-is-final"
    title = "A set size is the final size"
    by = "taking the size that an effect sets as the last word"
    truth = "setting a size (7b) only gives a starting point; bonuses, counters and switches still apply on top"
    rule = "613.4"
    lesson = "layer-seven-sizes"
    kind, origins = "set size", ("static", "resolved")


class DefinitionWins(_Misfiled):
    key = "definition-wins"
    title = "A defining ability beats an effect that sets a size"
    by = "letting the creature's own defining ability have its say after an effect has set its size"
    truth = "a defining ability applies first of all (7a), so any effect that sets a size (7b) overwrites it"
    rule = "613.4a"
    lesson = "stars-in-the-corner"
    kind, into = "set size", "7b"

    def rank(self, key: Hashable, origin: EffectOrigin, timestamp: int) -> tuple[int, ...]:
        return (origin == "defining", timestamp)
