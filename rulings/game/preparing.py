"""Prepared permanents, and the copies of their prepare spells that wait in exile (722.3)."""

from msgspec.structs import replace

from rulings.cards import fold
from rulings.game.table import Table
from rulings.game.zones import arrive, new_object
from rulings.state.characteristics import Copiable
from rulings.state.objects import Component, GameObject

PREPARED = "prepared"
PREPARE_COPY = "prepare spell"
_LINK = "prepared by"


def preparer(thing: GameObject) -> int | None:
    """The permanent whose prepare spell this is a copy of, while it waits to be cast."""
    return thing.links[_LINK][0] if thing.zone == "exile" and PREPARE_COPY in thing.designations else None


def prepared_copy(table: Table, permanent: int) -> int | None:
    if PREPARED not in table[permanent].designations:
        return None
    return next((thing.id for thing in table.state.objects.values() if preparer(thing) == permanent), None)


def prepared_copy_named(table: Table, name: str) -> int | None:
    """A waiting copy of the spell of that name; the step's player's, if it has one."""
    copies = [thing for thing in table.state.objects.values() if thing.designations and preparer(thing)]
    named = [thing for thing in copies if fold(table.name(thing.id)) == fold(name)]
    return next((thing.id for thing in named if table.step.player in (None, thing.owner)), None)


def follow_prepared(table: Table) -> bool:
    """Makes each copy that is due, and ends each that is over. Says whether anything changed."""
    before = table.state
    marked = [thing for thing in before.objects.values() if thing.designations]
    ready = [thing.id for thing in marked if PREPARED in thing.designations and table.is_permanent(thing.id)]
    copies = {permanent: thing for thing in marked if (permanent := preparer(thing))}
    table.store(*(replace(thing, zone="gone") for permanent, thing in copies.items() if permanent not in ready))
    for permanent in ready:
        if permanent not in copies:
            _make_copy(table, permanent)
    return table.state is not before


def _make_copy(table: Table, permanent: int) -> None:
    spell = table.view.copiable(permanent).prepare_spell
    if spell is None:
        table.designate(permanent, PREPARED, given=False)
        table.note(f"{table.name(permanent)} has no prepare spell, so it can’t be prepared.", "722.3a", permanent)
        return
    table.make_room(1)
    label = table.created_label(f"Copy of {spell.name}")
    copy = new_object(table, Component(label, table.controller(permanent), (Copiable(spell),), kind="copy"), "exile")
    arrive(table, [replace(copy, designations=frozenset({PREPARE_COPY}), links={_LINK: (permanent,)})])
    table.note(f"{table.name(permanent)} is prepared, so a copy of {spell.name} waits in exile.", "722.3c", permanent)
