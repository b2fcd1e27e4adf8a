"""Finding a board's continuous effects: resolved ones, counters, rules, and static abilities as they come and go."""

import re
from collections.abc import Hashable, Iterator
from functools import lru_cache

from rulings.layers.effects import Changes, Continuous, StaticEffect, by_layer
from rulings.layers.kinds import KINDS
from rulings.layers.trace import Source
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Static, Unread
from rulings.oracle.ast.base import Change
from rulings.oracle.ast.changes import AddAbilities, ModifySize, SetTypes
from rulings.oracle.reader import read_abilities
from rulings.oracle.words import KEYWORD_COUNTERS
from rulings.state.characteristics import Characteristics, Held
from rulings.state.flags import Flag
from rulings.state.game import GameState
from rulings.state.objects import Counter, GameObject
from rulings.state.ruleset import EffectOrigin

_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")


def fixed_effects(view: View) -> Iterator[Continuous]:
    state = view.state
    for effect in state.effects:
        if not effect.copiable:
            source = Source(effect.timestamp, effect.source, effect.name, effect.text, "resolved", effect.timestamp)
            yield _fixed(source, {one: changes for one, changes in effect.changes.items() if one in view.values}, state)
    for obj in state.objects.values():
        for counter in obj.counters:
            if changes := _counter_changes(counter):
                text = f"{counter.count} {counter.kind} counter{'' if counter.count == 1 else 's'}"
                source = Source((obj.id, counter.kind), obj.id, text, text, "counter", counter.timestamp)
                yield _fixed(source, {obj.id: changes}, state)
        for designation in sorted(obj.designations) if obj.designations else ():
            if rule := _designation_changes(designation):
                source = Source((obj.id, designation), obj.id, f"Being {designation}", rule[0], "rule", obj.timestamp)
                yield _fixed(source, {obj.id: rule[1]}, state)


class Statics:
    """Every static ability's effect met so far. One whose ability is lost stays, so that the trace can say so."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.effects: dict[Hashable, StaticEffect] = {}
        self._on: dict[int, list[StaticEffect]] = {}
        for object_id, values in view.values.items():
            if _static_parts(values):
                self.notice(object_id, None)
        for standing in view.state.standing:  # effects that continue after their source has left
            if isinstance(standing.part, Static):
                held = standing.origin.held
                self._meet(
                    view.object(standing.origin.source), held, held.ability.parts.index(standing.part), standing.part
                )

    def notice(self, object_id: int, cause: Source | None) -> list[StaticEffect]:
        """Take in an object's abilities as they now stand, and return the effects that are new."""
        values = self.view.values[object_id]
        for effect in self._on.get(object_id, ()):
            if effect.removed_by is None and effect.held_in(values) is None:
                effect.removed_by = cause
        new = []
        for held, index, part in _static_parts(values):
            obj = self.view.state.objects[object_id]
            if not _functions(part, held, obj):
                continue
            if isinstance(part, Unread) or any(type(change) not in KINDS for change in part.changes):
                text = part.text if isinstance(part, Unread) else held.ability.text
                self.view.flag(Flag(values.name or obj.label, text))
            elif met := self._meet(obj, held, index, part):
                new.append(met)
        return new

    def _meet(self, obj: GameObject, held: Held, index: int, static: Static) -> StaticEffect | None:
        key, rules = (obj.id, held.timestamp, held.slot, index), self.view.state.rules
        known = self.effects.get(key)
        if (known and known.held is held) or not rules.heeds(key):
            return None
        origin: EffectOrigin = "defining" if static.defining and held.origin == "text" else "static"  # 604.3a
        name = self.view.of(obj.id).name or obj.label
        source = Source(key, obj.id, name, held.ability.text, origin, max(obj.timestamp, held.timestamp))  # 613.7a
        parts = by_layer(static.changes, origin, rules)
        if known:  # reworded in layer 3
            known.source, known.parts, known.held, known.static = source, parts, held, static
            return None
        effect = self.effects[key] = StaticEffect(source, parts, object_id=obj.id, held=held, static=static)
        self._on.setdefault(obj.id, []).append(effect)
        return effect


@lru_cache(maxsize=8192)
def _static_parts(values: Characteristics) -> tuple[tuple[Held, int, Static | Unread], ...]:
    return tuple(
        (held, index, part)
        for held in values.abilities
        for index, part in enumerate(held.ability.parts)
        if isinstance(part, Static | Unread)
    )


def _functions(part: Static | Unread, held: Held, obj: GameObject) -> bool:
    """113.6."""
    kind = obj.components[0].kind
    if obj.zone == "gone" or kind == "ability":
        return False
    if isinstance(part, Static) and part.defining:
        return held.origin == "text" or obj.zone == "battlefield"
    return kind == "emblem" or (obj.zone in part.zones and not obj.phased_out)


def _fixed(source: Source, changes: dict[int, Changes], state: GameState) -> Continuous:
    plans: dict[str, dict[int, Changes]] = {}
    for object_id, own in changes.items():
        for layer, part in by_layer(own, source.origin, state.rules).items():
            plans.setdefault(layer, {})[object_id] = part
    return Continuous(source, {layer: next(iter(plan.values())) for layer, plan in plans.items()}, plans)


@lru_cache(maxsize=1024)
def _counter_changes(counter: Counter) -> Changes:
    """122.1a-b."""
    if counter.count <= 0:
        return ()
    if size := _SIZE_COUNTER.fullmatch(counter.kind):
        return (ModifySize(int(size[1]) * counter.count, int(size[2]) * counter.count, phrase=counter.kind),)
    if counter.kind in KEYWORD_COUNTERS or counter.kind.startswith("hexproof from"):
        return (AddAbilities(read_abilities(counter.kind.capitalize()), phrase=counter.kind),)
    return ()


def _designation_changes(designation: str) -> tuple[str, tuple[Change, ...]] | None:
    match designation:
        case "bestowed":  # 702.103b
            aura = SetTypes(("Enchantment", "Aura"), phrase="is an Aura enchantment")
            enchant = AddAbilities(read_abilities("Enchant creature"), phrase="has enchant creature")
            return f"It {aura.phrase} and {enchant.phrase}.", (aura, enchant)
        case "suspected":  # 701.60c
            gained = AddAbilities(read_abilities("Menace\nThis creature can't block."), phrase="has menace")
            return f"It {gained.phrase} and can't block.", (gained,)
    return None
