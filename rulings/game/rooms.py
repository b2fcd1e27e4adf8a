"""Rooms (709.5): a permanent has the name, mana cost and text of its unlocked halves only."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.state.characteristics import UNLOCKED, Characteristics
from rulings.state.game import Happening
from rulings.state.objects import GameObject


def doors(thing: GameObject) -> tuple[Characteristics, ...]:
    """Its own two halves, if it is a Room."""
    return thing.base.faces[0].doors[1:3]


def _doors_now(table: Table, id_: int) -> tuple[Characteristics, ...]:
    """709.5: they are copiable."""
    return table.view.copiable(id_).doors[1:3] if table.is_permanent(id_) else ()


def unlock_texts(table: Table, id_: int) -> dict[str, int]:
    """The special actions that would unlock a door (709.5e), each with that door's number."""
    shut = [(at, door) for at, door in enumerate(_doors_now(table, id_)) if UNLOCKED[at] not in table[id_].designations]
    return {f"{door.mana_cost}: Unlock {door.name}.": at for at, door in shut}


def unlocked(thing: GameObject, more: Iterable[int] = ()) -> GameObject:
    """The object with these doors unlocked as well."""
    designations = thing.designations | {UNLOCKED[at] for at in more}
    values = thing.base.faces[0].as_unlocked(designations) if doors(thing) else thing.values
    return replace(thing, designations=designations, values=values)


def unlock(table: Table, id_: int, door: int) -> None:
    table.store(unlocked(table[id_], [door]))
    announce(table, _unlockings(table[id_], _doors_now(table, id_)[door : door + 1]))


def unlockings(thing: GameObject) -> list[Happening]:
    """The events for the doors that are unlocked as it enters."""
    return _unlockings(
        thing, [door for door, mark in zip(doors(thing), UNLOCKED, strict=False) if mark in thing.designations]
    )


def _unlockings(thing: GameObject, halves: Sequence[Characteristics]) -> list[Happening]:
    """709.5h-i: an event for each door that has just been unlocked, with its name as the second party."""
    opened = [half.name for half in halves]
    fully = thing.designations.issuperset(UNLOCKED)
    return [
        Happening(
            "unlocks", thing.last_controller, thing.id, name, detail="fully" if fully and name == opened[-1] else ""
        )
        for name in opened
    ]
