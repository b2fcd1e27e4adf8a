"""The stepper's tools: questions about one object, about two effects, and about the order of play."""

from functools import cached_property
from typing import get_args

from msgspec import Struct

from lessons.sandbox.drawing import Drawn, draw_printed, draw_values
from lessons.sandbox.places import Place
from lessons.sandbox.runs import run_of
from lessons.sandbox.stops import Stop, Walk
from lessons.sandbox.studies import Study
from lessons.sandbox.tables import Row, Table
from rulings.state.objects import GameObject
from rulings.state.ruleset import Ruleset
from rulings.teaching.copies import clone_report, turn_up_report
from rulings.teaching.dependence import dependency_report
from rulings.teaching.history import history, why_is_it
from rulings.teaching.results import (
    CloneReport,
    DependencyReport,
    Field,
    HistoryRow,
    Ordering,
    OrderReport,
    Remark,
    TurnUpReport,
)

_ASKABLE: dict[Field, str] = {
    "size": "Power and toughness", "types": "Types", "colors": "Colors", "abilities": "Abilities",
    "controller": "Controller", "name": "Name", "mana_cost": "Mana cost",
}  # fmt: skip


class Focus:
    """One object, with everything that can be asked about it."""

    fields = _ASKABLE

    def __init__(self, walk: Walk, found: GameObject, why: str) -> None:
        self.walk, self.object = walk, found
        self.name = walk.names.of(found.id)
        self.field: Field | None = next((field for field in get_args(Field) if field == why), None)

    @property
    def card(self) -> Drawn:
        view, key = self.walk.view, self.object.id
        return Table(view).draw(self.object, view.values[key], self.walk.trace.printed[key], final=True)

    @property
    def pictured(self) -> list[Drawn]:
        """The real cards' pictures, on a site that shows them."""
        faces = (face for part in self.object.components if part.card for face in draw_printed(part.card))
        return [face for face in faces if face.image]

    @property
    def history(self) -> list[HistoryRow]:
        return list(history(self.walk.view, self.object.id))

    @property
    def reasons(self) -> list[Remark]:
        return list(why_is_it(self.walk.view, self.object.id, self.field)) if self.field else []

    @cached_property
    def clone(self) -> CloneReport:
        return clone_report(self.walk.view, self.object.id)

    @cached_property
    def turn_up(self) -> TurnUpReport:
        return turn_up_report(self.walk.view, self.object.id)


class Pairing:
    """Two effects, and whether each depends on the other."""

    def __init__(self, walk: Walk, place: Place) -> None:
        self.walk = walk
        self.choices = [stop for stop in walk.stops if stop.entry]
        by_key = {stop.key: stop for stop in self.choices}
        usual = self._most_telling()
        self.pair = [by_key.get(place.get(name), stop) for name, stop in zip("ab", usual, strict=False)]

    @property
    def reports(self) -> list[tuple[Stop, Stop, DependencyReport]]:
        if len(self.pair) < 2 or self.pair[0] == self.pair[1]:
            return []
        return [
            (one, other, dependency_report(self.walk.view, one.applied - 1, other.applied - 1))
            for one, other in (self.pair, self.pair[::-1])
        ]

    def _most_telling(self) -> list[Stop]:
        """A pair with a dependency if there is one, or else two of one layer."""
        for layer, dependency in self.walk.trace.dependencies:
            stops = {stop.entry.source.key: stop for stop in self.walk.in_layer(layer) if stop.entry}
            if dependency.effect.key in stops and dependency.on.key in stops:
                return [stops[dependency.effect.key], stops[dependency.on.key]]
        layers = (self.walk.in_layer(layer) for layer in self.walk.view.state.rules.layers)
        return next((stops for stops in layers if len(stops) > 1), self.choices)[:2]


class Side(Struct, frozen=True):
    number: int
    ordering: Ordering
    rows: list[Row]


class Comparison:
    """The distinct results of reordering a board, and two of them side by side."""

    def __init__(self, report: OrderReport, rules: Ruleset, place: Place) -> None:
        self.report, self.rules = report, rules
        count = len(report.orderings)
        self.numbers = [place.number(name, 1, count) or usual for name, usual in (("a", 1), ("b", 2))] * (count > 1)

    @property
    def sides(self) -> list[Side]:
        """Each order with the cards that it leaves otherwise than the other does."""
        orderings = [self.report.orderings[number - 1] for number in self.numbers]
        walks = [Study(run_of(ordering.board, self.rules)).walk for ordering in orderings]
        looks = [
            {
                it.label: (it.zone, draw_values(walk.view.of(it.id)), walk.view.of(it.id).controller)
                for it in walk.view.state.objects.values()
            }
            for walk in walks
        ]
        differing = {label for label, _ in looks[0].items() ^ looks[1].items()}
        return [
            Side(
                number,
                ordering,
                Table(walk.view, only=differing).by_zone(walk.view.values, walk.trace.printed, final=True),
            )
            for number, ordering, walk in zip(self.numbers, orderings, walks, strict=True)
        ]

    @property
    def differences(self) -> list[tuple[str, str, str]]:
        one, other = (self.report.orderings[number - 1].results for number in self.numbers)
        return [(who, left, right) for (who, left), (_, right) in zip(one, other, strict=True) if left != right]
