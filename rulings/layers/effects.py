"""Continuous effects as the layers meet them, whatever made them."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from rulings.layers.abilities import Grant
from rulings.layers.applying import apply
from rulings.layers.kinds import kind_of
from rulings.layers.nodes import mentions_affected
from rulings.layers.scope import Scope
from rulings.layers.trace import Source
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Static
from rulings.oracle.ast.base import Change
from rulings.oracle.ast.selectors import This
from rulings.state.characteristics import Characteristics, Held
from rulings.state.flags import Flag, Unsupported
from rulings.state.ruleset import EffectOrigin, Layer, Ruleset

Changes = tuple[Change, ...]
Plan = Mapping[int, Changes]  # what an effect would do to each object that it would apply to


@lru_cache(maxsize=8192)
def by_layer(changes: Changes, origin: EffectOrigin, rules: Ruleset) -> dict[str, Changes]:
    """613.6: each part of an effect applies in its own layer."""
    layers: dict[str, Changes] = {}
    for change in changes:
        key = rules.layer_of(kind_of(change), origin)
        layers[key] = (*layers.get(key, ()), change)
    return layers


@dataclass(eq=False)
class Continuous:
    """An effect whose objects and changes are already fixed: a resolved one, a counter's, or a rule's."""

    source: Source
    parts: Mapping[str, Changes]  # by layer; where they differ from object to object, one object's
    plans: Mapping[str, Plan] = field(default_factory=dict)
    # By the ids of some values and changes, which each entry holds on to so that the ids stay theirs.
    _worked_out: dict[tuple[int, int], tuple[Characteristics, object]] = field(default_factory=dict, init=False)

    def rank(self, rules: Ruleset) -> tuple[int, ...]:
        return rules.rank(self.source.key, self.source.origin, self.source.timestamp)

    def plan(self, view: View, layer: str) -> Plan:
        return self.plans[layer]

    def results(self, view: View, plan: Plan) -> dict[int, Characteristics]:
        """The new values of the objects that the plan would alter. Alike objects and trials share the work."""
        grant = Grant(self.source.key, self.source.timestamp, self.source.object)
        worked_out, altered = self._worked_out, {}
        if len(worked_out) > 2 * len(plan):  # Most of it is about values that have changed since.
            worked_out.clear()
        for object_id, changes in plan.items():
            before = view.values[object_id]
            known = worked_out.get(key := (id(before), id(changes)))
            if known is None:
                after = apply(changes, before, grant)
                known = worked_out[key] = (before if after == before else after), (before, changes)
            if known[0] is not before:
                altered[object_id] = known[0]
        return altered


@dataclass(eq=False, kw_only=True)
class StaticEffect(Continuous):
    """The effect of a static ability, which is worked out afresh from the board (611.3a)."""

    object_id: int
    held: Held
    static: Static
    locked: tuple[int, ...] | None = None  # its objects, once it has started to apply (613.6)
    began_in: Layer | None = None
    removed_by: Source | None = None

    @property
    def ended(self) -> bool:
        return self.removed_by is not None and self.locked is None

    def rank(self, rules: Ruleset) -> tuple[int, ...]:
        return (*super().rank(rules), self.held.timestamp)  # 613.7a

    def held_in(self, values: Characteristics) -> Held | None:
        """Its ability among these values, perhaps reworded."""
        identity: tuple[Hashable, int] = (self.held.slot, self.held.timestamp)
        return next((held for held in values.abilities if (held.slot, held.timestamp) == identity), None)

    def scope(self, view: View) -> Scope:
        return view.scope(self.object_id, view.of(self.object_id).controller, held=self.held)

    def plan(self, view: View, layer: str) -> Plan:
        if self.ended:
            return {}
        scope, changes = self.scope(view.as_it_stands()), self.parts[layer]
        try:
            objects = self._objects(view, scope) if self.locked is None else self.locked
            if not objects:
                return {}
            if mentions_affected(changes):
                return {found: scope.fix(changes, found) for found in objects}
            return dict.fromkeys(objects, scope.fix(changes, None))
        except Unsupported:
            view.flag(Flag(self.source.name, self.source.text))
            return {}

    def condition_fails(self, view: View) -> bool:
        condition = self.static.condition
        try:
            return bool(condition and not mentions_affected(condition) and not self.scope(view).holds(condition))
        except Unsupported:
            return False

    def _objects(self, view: View, scope: Scope) -> tuple[int, ...]:
        objects, condition = view.state.objects, self.static.condition
        found = [one for one in self.scope(view).objects(self.static.objects) if one in objects]
        if self.object_id == view.entering:
            found = [one for one in found if one == view.entering]  # 614.12
        if self.static.objects != This():
            found = [one for one in found if not objects[one].phased_out]
        if condition is None or not found:
            return tuple(found)
        if mentions_affected(condition):
            return tuple(one for one in found if scope.about(one).holds(condition))
        return tuple(found) if scope.holds(condition) else ()
