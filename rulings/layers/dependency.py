"""613.8a, by trial: apply the other effect to the board as it stands, and see what that does to this one."""

from collections.abc import Sequence

from rulings.allowance import check_allowance
from rulings.layers import aspects
from rulings.layers.effects import Continuous, Plan, StaticEffect
from rulings.layers.fixing import is_constant
from rulings.layers.trace import Dependency
from rulings.layers.view import View
from rulings.oracle.ast.selectors import Each
from rulings.state.characteristics import Characteristics

Altered = dict[int, Characteristics]


class Trials:
    """The trials of one moment in one layer. After each effect is applied they start afresh (613.8c)."""

    def __init__(self, view: View, layer: str, pending: Sequence[Continuous], skip: bool) -> None:
        self.view, self.layer, self.pending, self.skip = view, layer, pending, skip
        self._plans: dict[Continuous, Plan] = {}
        self._results: dict[Continuous, Altered] = {}
        self._found: dict[Continuous, dict[Continuous, Dependency]] = {}

    def plan(self, effect: Continuous) -> Plan:
        if effect not in self._plans:
            self._plans[effect] = effect.plan(self.view, self.layer)
        return self._plans[effect]

    def results(self, effect: Continuous) -> Altered:
        if effect not in self._results:
            self._results[effect] = effect.results(self.view, self.plan(effect))
        return self._results[effect]

    def dependencies(self, effect: Continuous) -> dict[Continuous, Dependency]:
        """The pending effects that this one depends on. One with fixed objects and changes has none."""
        if not isinstance(effect, StaticEffect) or effect.ended:
            return {}
        if effect not in self._found:
            check_allowance()
            may_depend, origin = self.view.state.rules.may_depend, effect.source.origin
            others = [one for one in self.pending if one is not effect and may_depend(origin, one.source.origin)]
            reads = self._reads(effect)
            self._found[effect] = {other: found for other in others if (found := self._try(effect, other, reads))}
        return self._found[effect]

    def _reads(self, effect: StaticEffect) -> aspects.Aspects:
        if not self.skip:
            return aspects.EVERYTHING
        static, changes = effect.static, effect.parts[self.layer]
        return aspects.reads((changes,) if effect.locked is not None else (changes, static.objects, static.condition))

    def _try(self, effect: StaticEffect, other: Continuous, reads: aspects.Aspects) -> Dependency | None:
        changes = other.parts[self.layer]
        exposed = effect.locked is None and (not self.skip or aspects.can_remove_abilities(changes))  # 613.6
        if exposed and effect.object_id in self.plan(other):
            held = effect.held_in(self.results(other).get(effect.object_id) or self.view.values[effect.object_id])
            if held is None or held.ability != effect.held.ability:
                return Dependency(effect.source, other.source, "text" if held else "existence", (effect.object_id,))
        if reads.isdisjoint(aspects.writes(changes)) or not (altered := self.results(other)):
            return None
        now = self.plan(effect)
        if self.skip and (differing := self._quick_difference(effect, now, altered)) is not None:
            return Dependency(effect.source, other.source, "what it applies to", differing) if differing else None
        then = effect.plan(self.view.supposing(altered), self.layer)
        if now.keys() != then.keys():
            return Dependency(
                effect.source, other.source, "what it applies to", tuple(sorted(now.keys() ^ then.keys()))
            )
        differing = tuple(one for one in now if now[one] != then[one])
        return Dependency(effect.source, other.source, "what it does", differing) if differing else None

    def _quick_difference(self, effect: StaticEffect, now: Plan, altered: Altered) -> tuple[int, ...] | None:
        """Where only the altered objects can join or leave the effect's set, test just those. Otherwise None."""
        each, source = effect.static.objects, self.view.of(effect.object_id)
        if effect.object_id == self.view.entering:
            return None
        if not isinstance(each, Each) or effect.static.condition or not aspects.is_local(each.test):
            return None
        if altered.get(effect.object_id, source).controller != source.controller:
            return None
        if effect.locked is not None or not is_constant(effect.parts[self.layer]):
            return None
        passes = effect.scope(self.view).predicate(each.test)
        differing = [one for one, values in altered.items() if passes(one, values) != (one in now)]
        eligible = {one for zone in each.zones for one in self.view.in_zone(zone)} if differing else set()
        return tuple(sorted(eligible.intersection(differing)))
