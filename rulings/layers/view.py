"""A game state together with every object's characteristics."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from rulings.layers.copiable import printed_values
from rulings.layers.scope import Scope
from rulings.layers.size import shown_size
from rulings.layers.trace import Trace
from rulings.oracle.ast.base import Zone
from rulings.oracle.mana import mana_value
from rulings.state.characteristics import Characteristics, Copiable, Held
from rulings.state.flags import Flag
from rulings.state.game import GameState
from rulings.state.objects import Bindings, GameObject

_UNBOUND = Bindings()


@dataclass(slots=True, eq=False)
class View:
    """While the layers are being applied, the values are those reached so far."""

    state: GameState
    values: dict[int, Characteristics]
    layer_one: Mapping[int, Copiable]  # only for the objects that layer 1 changed
    worded: Mapping[int, Characteristics] = field(default_factory=dict)  # as layer 3 leaves them
    base: Mapping[int, Characteristics] = field(default_factory=dict)  # before sizes are modified (208.4b)
    flags: list[Flag] = field(default_factory=list)
    trace: Trace | None = None
    entering: int | None = None  # a permanent that is only being imagined on the battlefield (614.12)
    _zones: dict[Zone, list[int]] = field(default_factory=dict)

    def object(self, object_id: int) -> GameObject:
        """The object, or its last known information (608.2h); likewise `of` and `copiable`."""
        return self.state.objects.get(object_id) or self.state.last_known[object_id].object

    def of(self, object_id: int) -> Characteristics:
        return self.values.get(object_id) or self.state.last_known[object_id].values

    def as_worded(self, object_id: int) -> Characteristics:
        """Its values after copy, control and text-changing effects, and before any other."""
        return self.worded.get(object_id) or self.of(object_id)

    def before_modifying(self, object_id: int) -> Characteristics | None:
        """Its values before anything modified its size, if they were noted (208.4b)."""
        last = None if object_id in self.values else self.state.last_known.get(object_id)
        return last.base if last else self.base.get(object_id)

    def copiable(self, object_id: int) -> Copiable:
        if object_id not in self.state.objects:
            return self.state.last_known[object_id].copiable
        return self.layer_one.get(object_id) or printed_values(self.state.objects[object_id])

    def things(self) -> Iterator[GameObject]:
        """Every object that there is or has been."""
        yield from self.state.objects.values()
        yield from (last.object for last in self.state.last_known.values())

    def knows(self, object_id: int) -> bool:
        return object_id in self.values or object_id in self.state.last_known

    def size(self, object_id: int) -> tuple[int, int] | tuple[None, None]:
        return shown_size(self.of(object_id), self.object(object_id).zone == "battlefield")

    def mana_value(self, object_id: int) -> int:
        obj, values = self.object(object_id), self.of(object_id)
        if obj.zone == "stack" and obj.casting and "{X}" in values.mana_cost:  # 202.3e
            return mana_value(values.mana_cost, obj.casting.bindings.x)
        return values.mana_value

    def in_zone(self, zone: Zone) -> list[int]:
        """The cards, permanents and spells there. Phased-out permanents are treated as not existing (702.26b)."""
        if zone not in self._zones:
            uncounted = ("ability", "emblem") if zone == "battlefield" else ("ability", "emblem", "token")  # 111.6
            self._zones[zone] = [
                obj.id
                for obj in self.state.objects.values()
                if obj.zone == zone and not obj.phased_out and obj.components[0].kind not in uncounted
            ]
        return self._zones[zone]

    def scope(
        self, source: int | None, controller: str, bindings: Bindings = _UNBOUND, held: Held | None = None
    ) -> Scope:
        return Scope(self, source, controller, bindings, held)

    def supposing(self, changed: Mapping[int, Characteristics]) -> "View":
        """The same state with some objects' values otherwise."""
        return replace(self, values={**self.values, **changed})

    def as_it_stands(self) -> "View":
        """For amounts and conditions, which don't count a permanent that has yet to enter."""
        if self.entering is None:
            return self
        return replace(
            self, _zones={"battlefield": [one for one in self.in_zone("battlefield") if one != self.entering]}
        )

    def flag(self, flag: Flag) -> None:
        if flag not in self.flags:
            self.flags.append(flag)
