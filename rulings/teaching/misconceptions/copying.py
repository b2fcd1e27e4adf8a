"""Misconceptions about what a copy gets, and how it stands to its original afterwards."""

from collections.abc import Callable

from msgspec.structs import replace

from rulings.layers.copiable import layer_one, printed_values
from rulings.oracle.ast.base import Change
from rulings.state.characteristics import Characteristics, Copiable
from rulings.state.effects import TakeValues
from rulings.state.game import GameState
from rulings.state.objects import GameObject
from rulings.state.ruleset import CURRENT
from rulings.teaching.misconceptions.base import Misconception


class _Copying(Misconception):
    replays = True


class CopySeesEverything(_Copying):
    key = "copy-sees-everything"
    title = "A copy gets everything that has happened to the original"
    by = "copying the original as it stands, with its counters and the effects on it"
    truth = "a copy gets only the copiable values: the printed card, as changed in layer 1"
    rule = "707.2"
    lesson = "what-a-copy-gets"
    topics = ("values", "triggers")

    def copied(self, copiable: Copiable, current: Characteristics, original: GameObject, state: GameState) -> Copiable:
        return Copiable(current)


class CopyReadsTheCard(_Copying):
    key = "copy-reads-the-card"
    title = "A copy gets only what is printed on the card"
    by = "copying what is printed on the original's card"
    truth = "a copy gets the original as layer 1 leaves it: copying something else, merged, prototyped or face down"
    rule = "707.2"
    lesson = "where-copying-fits"

    def copied(self, copiable: Copiable, current: Characteristics, original: GameObject, state: GameState) -> Copiable:
        top = original.components[0]
        return top.up_face if top.card else copiable


class ExceptionsAreLost(_Copying):
    key = "exceptions-are-lost"
    title = "A copy of a copy loses the exceptions"
    by = "leaving the first copy's “except” behind when that copy is copied"
    truth = "an exception becomes part of the copiable values, so a copy of the copy gets it too"
    rule = "707.9"
    lesson = "glasspool-mimic-copied"

    def copied(self, copiable: Copiable, current: Characteristics, original: GameObject, state: GameState) -> Copiable:
        taken = copy_effect_on(state, original.id)
        return (_copiable_now(state, taken.original) if taken and taken.exceptions else None) or copiable


class CopyGetsFrontFace(_Copying):
    key = "copy-gets-front-face"
    title = "A copy gets the front face"
    by = "copying the front face of the double-faced card"
    truth = "a copy gets the face that is up when it is made"
    rule = "707.8"
    lesson = "mirror-image-and-the-werewolf"

    def copied(self, copiable: Copiable, current: Characteristics, original: GameObject, state: GameState) -> Copiable:
        return original.base.faces[0] if original.base.back_up else copiable


class CopyTakesStatus(Misconception):
    key = "copy-takes-status"
    title = "A copy takes its original's status"
    by = "making the copy flipped or face down because its original is"
    truth = "status belongs to each permanent and is never copied"
    rule = "707.2"
    lesson = "status-and-copies"
    topics = ("values", "turning up")
    replays = True

    def copied(self, copiable: Copiable, current: Characteristics, original: GameObject, state: GameState) -> Copiable:
        return Copiable(copiable.shown(original.flipped))

    def as_seen(self, state: GameState) -> GameState:
        objects = dict(state.objects)

        def hidden_too(copy: int, taken: TakeValues) -> TakeValues:
            original = state.objects.get(taken.original)
            if not (original and original.face_down and copy in objects) or original.id == copy:
                return taken
            objects[copy] = replace(objects[copy], face_down=original.face_down)
            return replace(taken, values=printed_values(original), original=copy)

        return replace(_retaken(state, hidden_too), objects=objects)


class CopyFollowsOriginal(Misconception):
    key = "copy-follows-original"
    title = "A copy changes along with its original"
    by = "letting the copy follow when its original transforms, turns over or becomes something else"
    truth = "the values are fixed when the copy is made, and nothing that happens to the original matters afterwards"
    rule = "707.2b"
    lesson = "when-the-original-changes"

    def as_seen(self, state: GameState) -> GameState:
        def refreshed(copy: int, taken: TakeValues) -> TakeValues:
            now = None if taken.exceptions else _copiable_now(state, taken.original)
            return replace(taken, values=now) if now else taken

        return _retaken(state, refreshed)


class SpellCopiesAreCast(Misconception):
    key = "spell-copies-are-cast"
    title = "A spell's copy was cast and paid for"
    by = "treating the copy as a spell that was cast, with the same mana spent on it"
    truth = "a copy is created on the stack: nobody casts it, and no mana is spent on it"
    rule = "707.10"
    lesson = "opt-and-young-pyromancer"
    topics = ("values", "triggers")
    replays = True
    spell_copies_are_cast = True


def copy_effect_on(state: GameState, object_id: int) -> TakeValues | None:
    """The latest copy effect on an object."""
    changes = (change for effect in reversed(state.effects) for change in effect.changes.get(object_id, ()))
    return next((change for change in changes if isinstance(change, TakeValues)), None)


def _copiable_now(state: GameState, object_id: int) -> Copiable | None:
    found = state.objects.get(object_id)
    return (layer_one(replace(state, rules=CURRENT)).get(object_id) or printed_values(found)) if found else None


def _retaken(state: GameState, retake: Callable[[int, TakeValues], TakeValues]) -> GameState:
    def each(copy: int, changes: tuple[Change, ...]) -> tuple[Change, ...]:
        return tuple(retake(copy, change) if isinstance(change, TakeValues) else change for change in changes)

    effects = (replace(it, changes={one: each(one, own) for one, own in it.changes.items()}) for it in state.effects)
    return replace(state, effects=tuple(effects))
