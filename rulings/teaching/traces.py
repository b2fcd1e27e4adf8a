"""A traced view with the look-ups that explanations keep needing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from rulings.layers.size import shown_size
from rulings.layers.trace import Dependency, Entry, Outcome, Source, Trace
from rulings.layers.view import View
from rulings.state.characteristics import Characteristics
from rulings.state.effects import Effect
from rulings.state.ruleset import EffectOrigin, Kind, Layer
from rulings.teaching.english import sentence
from rulings.teaching.names import Names
from rulings.teaching.results import FieldChange, Remark
from rulings.teaching.words import field_changes


class Traced:
    def __init__(self, view: View) -> None:
        if view.trace is None:
            raise ValueError("Explanations need a view that was evaluated with trace=True.")
        self.view = view
        self.trace: Trace = view.trace
        self.entries = self.trace.entries
        self.names = Names(view)

    def remark(self, text: str, *rules: str, entry: int | None = None) -> Remark:
        return Remark(sentence(text), self.cite(rules), entry)

    def cite(self, rules: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.view.state.rules.cite, rules)))

    def touching(self, object_id: int) -> Sequence[tuple[int, Entry, Outcome]]:
        """Each entry that applied to the object, with its index."""
        return self._by_object.get(object_id, ())

    def in_layer(self, layer: Layer) -> list[tuple[int, Entry]]:
        return [(index, entry) for index, entry in enumerate(self.entries) if entry.layer == layer]

    def holds(self, layer: Layer, kind: Kind, origin: EffectOrigin = "static") -> bool:
        """Whether changes of this kind belong to the layer, in the edition in force."""
        return layer.key == self.view.state.rules.layer_of(kind, origin)

    def dependency(self, layer: Layer, effect: Source, on: Source) -> Dependency | None:
        found = (it for at, it in self.trace.dependencies if at == layer and it.effect.key == effect.key)
        return next((it for it in found if it.on.key == on.key), None)

    def removal_layer(self, source: Source, before: int) -> Layer | None:
        """The layer in which an effect last took abilities away, before this entry."""
        for entry in reversed(self.entries[:before]):
            lost = (set(it.before.abilities) - set(it.after.abilities) for it in entry.outcomes)
            if entry.source.key == source.key and any(lost):
                return entry.layer
        return None

    def resolved(self, source: Source) -> Effect | None:
        """The effect that a spell or ability left behind, if that is what the source is."""
        effects = self.view.state.effects if source.origin == "resolved" else ()
        return next((effect for effect in effects if effect.timestamp == source.timestamp), None)

    def shown(self, object_id: int, values: Characteristics | None = None) -> Characteristics:
        """An object's final values, or others of its, with no size unless it is a creature (208.3)."""
        values = values or self.view.of(object_id)
        power, toughness = shown_size(values, self.view.object(object_id).zone == "battlefield")
        return (
            values
            if (power, toughness) == (values.power, values.toughness)
            else replace(values, power=power, toughness=toughness)
        )

    def differences(self, object_id: int) -> tuple[FieldChange, ...]:
        """How an object differs from its printed self."""
        printed = self.trace.printed.get(object_id)
        return field_changes(self.shown(object_id, printed), self.shown(object_id), printed=True) if printed else ()

    @cached_property
    def _by_object(self) -> dict[int, list[tuple[int, Entry, Outcome]]]:
        found = defaultdict(list)
        for index, entry in enumerate(self.entries):
            for outcome in entry.outcomes:
                found[outcome.object].append((index, entry, outcome))
        return found


def in_layer_one(entry: Entry) -> bool:
    return entry.layer.key in ("1a", "1b")
