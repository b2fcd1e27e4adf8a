"""Rooms (709.5): a permanent has the name, mana cost and text of its unlocked halves only."""

from collections.abc import Iterable

from msgspec.structs import replace

from rulings.cards import Face
from rulings.layers.printed import characteristics_of, combined
from rulings.state.characteristics import Characteristics, Copiable
from rulings.state.game import Happening
from rulings.state.objects import GameObject

_UNLOCKED = ("left half unlocked", "right half unlocked")


def doors(thing: GameObject) -> tuple[Face, ...]:
    card = thing.base.card
    return card.faces[:2] if card and card.layout == "split" and "Room" in thing.base.faces[0].normal.subtypes else ()


def unlock_texts(thing: GameObject) -> dict[str, int]:
    """The special actions that would unlock a door (709.5e), each with that door's number."""
    shut = [] if thing.face_down else [at for at in range(len(doors(thing))) if _UNLOCKED[at] not in thing.designations]
    return {f"{doors(thing)[at].mana_cost}: Unlock {doors(thing)[at].name}.": at for at in shut}


def unlocked(thing: GameObject, more: Iterable[int] = ()) -> GameObject:
    """The Room with these doors unlocked as well. Anything else is left as it is."""
    if not doors(thing):
        return thing
    designations = thing.designations | {_UNLOCKED[at] for at in more}
    halves = [
        characteristics_of(face) for face, mark in zip(doors(thing), _UNLOCKED, strict=True) if mark in designations
    ]
    values = Copiable(combined(halves)) if halves else locked(thing.base.faces[0])
    return replace(thing, designations=designations, values=values)


def locked(room: Copiable) -> Copiable:
    """All that a Room has with both doors locked: its shared type line."""
    whole = room.normal
    return Copiable(Characteristics(supertypes=whole.supertypes, types=whole.types, subtypes=whole.subtypes))


def unlockings(thing: GameObject, before: frozenset[str] = frozenset()) -> list[Happening]:
    """709.5h-i: an event for each door that has just been unlocked, with its name as the second party."""
    opened = [
        face.name for face, mark in zip(doors(thing), _UNLOCKED, strict=False) if mark in thing.designations - before
    ]
    fully = thing.designations.issuperset(_UNLOCKED)
    return [
        Happening(
            "unlocks", thing.last_controller, thing.id, name, detail="fully" if fully and name == opened[-1] else ""
        )
        for name in opened
    ]
