"""A permanent-to-be, and the ways in which it can be told to enter."""

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from rulings.game.resolution import Resolution
from rulings.game.rooms import unlocked
from rulings.game.table import Table
from rulings.game.zones import as_printed, new_object
from rulings.layers.printed import face_down_values
from rulings.oracle.ast.base import Change
from rulings.oracle.ast.instructions import Arrival
from rulings.state.objects import Component, FaceDown, GameObject, Ref


class Entry(Struct):
    """One permanent-to-be."""

    thing: GameObject
    was: tuple[int, ...] = ()  # the objects that it takes the place of
    counters: Mapping[str, int] = field(default_factory=dict)
    host: Ref | None = None
    host_given: bool = False  # the board says so, and state-based actions will be the judge
    host_named: bool = False  # an effect says what it enters attached to, even if that is gone (303.4i)
    changes: tuple[Change, ...] = ()
    run: Resolution | None = None


def entry_for(table: Table, component: Component, controller: str, was: tuple[int, ...] = ()) -> Entry:
    thing = new_object(table, as_printed(component), "gone", controller)
    thing = replace(thing, entered_turn=table.state.turn, last_controller=controller, summoning_sick=True)
    return Entry(unlocked(thing), was)


def turned_down(thing: GameObject, face_down: FaceDown) -> GameObject:
    components = tuple(replace(part, face_down=True) for part in thing.components)
    return replace(thing, face_down=face_down, components=components)


def back_up(thing: GameObject, back: bool = True) -> GameObject:
    return replace(thing, components=tuple(replace(p, back_up=back and len(p.faces) > 1) for p in thing.components))


def arriving(entry: Entry, arrival: Arrival, run: Resolution) -> Entry:
    """The entry, as an instruction has it enter."""
    thing = entry.thing
    if arrival.controller and (players := run.scope.players(arrival.controller)):
        thing = replace(thing, controller=players[0], last_controller=players[0])
    thing = replace(thing, tapped=arrival.tapped, attacking=arrival.attacking, flipped=arrival.flipped)
    if arrival.designation:
        thing = replace(thing, designations=thing.designations | {arrival.designation})
    if arrival.crafted:
        thing = replace(thing, links={"exiled": tuple(run.present(run.role("paid")))})  # 702.167c
    if arrival.transformed:
        thing = back_up(thing)
    if arrival.face_down:
        values = face_down_values(arrival.face_down, arrival.face_down_as)
        thing = turned_down(thing, FaceDown(arrival.face_down, values))
    if arrival.attached_to:
        entry.host = next(iter(run.recipients(arrival.attached_to, "to attach it to")), None)
        entry.host_named = True
    entry.counters = {kind: run.amount(amount) for kind, amount in arrival.counters}
    entry.thing, entry.changes, entry.run = thing, arrival.changes, run
    return entry
