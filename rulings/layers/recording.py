"""Writing the trace while the layers are applied."""

from collections.abc import Hashable, Mapping
from typing import Literal

from rulings.layers.dependency import Trials
from rulings.layers.effects import Continuous, StaticEffect
from rulings.layers.ordering import awaited_by
from rulings.layers.trace import Dependency, Entry, Outcome, Trace
from rulings.state.characteristics import Characteristics
from rulings.state.ruleset import Layer

Pair = tuple[str, Hashable, Hashable]


class Recorder:
    def __init__(self, printed: Mapping[int, Characteristics], entries: list[Entry]) -> None:
        self.printed, self.entries = printed, entries
        self._dependencies: dict[Pair, tuple[Layer, Dependency]] = {}
        self._waits: dict[tuple[str, Continuous], dict[Hashable, Dependency]] = {}
        self._looped: set[tuple[str, Continuous]] = set()

    def trace(self) -> Trace:
        return Trace(self.printed, tuple(self.entries), tuple(self._dependencies.values()))

    def record(self, layer: Layer, effect: Continuous, trials: Trials) -> None:
        """Note the effect's turn, just before it is applied."""
        ahead_of = self._note_waits(layer, effect, trials)
        view, plan, results = trials.view, trials.plan(effect), trials.results(effect)
        static = effect if isinstance(effect, StaticEffect) else None
        if static and static.locked == ():
            return  # its first layer has said that it does nothing
        outcomes = tuple(
            Outcome(one, changes, view.values[one], results.get(one, view.values[one])) for one, changes in plan.items()
        )
        self.entries.append(
            Entry(
                layer,
                effect.source,
                tuple(dict.fromkeys(change.phrase for change in effect.parts[layer.key] if change.phrase)),
                outcomes,
                self._order(layer, effect, trials),
                tuple(self._waits.get((layer.key, effect), {}).values()),
                ahead_of,
                None if plan else _why_skipped(static, trials),
                static.removed_by if static else None,
                static.began_in if static else None,
            )
        )

    def _note_waits(self, layer: Layer, effect: Continuous, trials: Trials) -> tuple[Dependency, ...]:
        for pending in trials.pending:
            for found in trials.dependencies(pending).values():
                self._dependencies.setdefault((layer.key, found.effect.key, found.on.key), (layer, found))
        passed_over = trials.pending[: trials.pending.index(effect)]
        loop = awaited_by(effect, trials)
        self._looped.update((layer.key, member) for member in loop)
        for waiting in (*passed_over, *loop):
            waits = self._waits.setdefault((layer.key, waiting), {})
            waits.update((found.on.key, found) for found in trials.dependencies(waiting).values())
        return tuple(wait for older in passed_over if (wait := trials.dependencies(older).get(effect)))

    def _order(
        self, layer: Layer, effect: Continuous, trials: Trials
    ) -> Literal["only", "defining", "timestamp", "waited", "loop"]:
        if (layer.key, effect) in self._looped:
            return "loop"
        if (layer.key, effect) in self._waits:
            return "waited"
        if effect.source.origin == "defining":
            return "defining"
        alone = len(trials.pending) == 1 and not (self.entries and self.entries[-1].layer == layer)
        return "only" if alone else "timestamp"


def _why_skipped(
    static: StaticEffect | None, trials: Trials
) -> Literal["ability removed", "condition false", "nothing to affect"]:
    if static and static.ended:
        return "ability removed"
    return "condition false" if static and static.condition_fails(trials.view) else "nothing to affect"
