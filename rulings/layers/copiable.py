"""Layer 1: copy effects, merges and sizes set on entering (1a), then being face down (1b)."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec.structs import replace

from rulings.layers.applying import apply_as_text
from rulings.layers.kinds import TurnFaceDown
from rulings.layers.printed import face_down_values
from rulings.layers.trace import Entry, Outcome, Source
from rulings.oracle.ast.base import Change
from rulings.state.characteristics import Characteristics, Copiable, Held
from rulings.state.effects import Effect, Merge, TakeValues
from rulings.state.game import GameState
from rulings.state.objects import GameObject


def printed_values(obj: GameObject) -> Copiable:
    if obj.values:
        return obj.values
    base = obj.base
    if base.face_down and not obj.face_down:
        return _blank()
    return base.up_face


@lru_cache(maxsize=8192)
def as_shown(copiable: Copiable, flipped: bool, controller: str) -> Characteristics:
    return replace(copiable.shown(flipped), controller=controller)


def layer_one(state: GameState, entries: list[Entry] | None = None) -> dict[int, Copiable]:
    """The copiable values of the objects that layer 1 changes."""
    values: dict[int, Copiable] = {}
    for effect in sorted(state.effects, key=lambda e: state.rules.rank(e.timestamp, "resolved", e.timestamp)):
        outcomes = []
        for object_id, changes in effect.changes.items():
            obj, copiable_changes = state.objects.get(object_id), _copiable_changes(effect, changes)
            if obj and copiable_changes and not _stays_hidden(state, obj, effect):
                before = values.get(object_id) or printed_values(obj)
                values[object_id] = _apply(copiable_changes, before, obj, effect.timestamp)
                outcomes.append(_outcome(obj, copiable_changes, before, values[object_id]))
        if outcomes and entries is not None:
            source = Source(effect.timestamp, effect.source, effect.name, effect.text, "resolved", effect.timestamp)
            phrases = tuple(dict.fromkeys(change.phrase for change in outcomes[0].changes if change.phrase))
            entries.append(Entry(state.rules.layers[0], source, phrases, tuple(outcomes)))
    if entries is not None and len(entries) > 1:
        entries[:] = [replace(entry, order="timestamp") for entry in entries]
    for obj in state.objects.values():
        if obj.face_down:
            before = values.get(obj.id) or printed_values(obj)
            values[obj.id] = Copiable(obj.face_down.values)
            if entries is not None:
                source = Source(("face down", obj.id), obj.id, "Being face down", "", "rule", obj.timestamp)
                outcome = _outcome(obj, (TurnFaceDown(),), before, values[obj.id])
                entries.append(Entry(state.rules.layers[1], source, (), (outcome,)))
    return values


def each_half(copiable: Copiable, change: Callable[[Characteristics], Characteristics]) -> Copiable:
    flipped = change(copiable.flipped) if copiable.flipped else None
    return Copiable(change(copiable.normal), flipped, copiable.prepare_spell, tuple(map(change, copiable.doors)))


@lru_cache(maxsize=2048)
def supplied_at(timestamp: int, values: Characteristics) -> Characteristics:
    """The same values, with their abilities as supplied by an effect with this timestamp (613.7a)."""
    abilities = tuple(
        Held(held.ability, slot, "text", timestamp, held.granter) if held.origin != "land type" else held
        for slot, held in enumerate(values.abilities)
    )
    return replace(values, abilities=abilities)


def _copiable_changes(effect: Effect, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    return changes if effect.copiable else tuple(one for one in changes if isinstance(one, TakeValues | Merge))


def _apply(changes: tuple[Change, ...], values: Copiable, obj: GameObject, timestamp: int) -> Copiable:
    for change in changes:
        if isinstance(change, TakeValues):
            values = each_half(change.values.as_unlocked(obj.designations), partial(supplied_at, timestamp))
        elif isinstance(change, Merge):
            values = _merged(values, obj, change, timestamp)
    others = tuple(change for change in changes if not isinstance(change, TakeValues | Merge))
    return each_half(values, lambda half: apply_as_text(others, half, timestamp)) if others else values


def _merged(values: Copiable, obj: GameObject, merge: Merge, timestamp: int) -> Copiable:
    """702.140e: the top card's characteristics, with every card's abilities."""
    component = next((part for part in obj.components if part.label == merge.component), None)
    if component is None:
        return values
    joining = _blank() if component.face_down and not obj.face_down else component.up_face
    joining = each_half(joining, partial(supplied_at, timestamp))
    top, under = (joining, values) if merge.over else (values, joining)

    def pile(flipped: bool) -> Characteristics:
        upper = top.shown(flipped)
        inherited = tuple(held for held in under.shown(flipped).abilities if held.origin == "text")
        return replace(upper, abilities=upper.abilities + inherited)

    return Copiable(pile(False), pile(True) if top.flipped or under.flipped else None, top.prepare_spell)  # 730.2h


def _stays_hidden(state: GameState, obj: GameObject, effect: Effect) -> bool:
    """In a face-up pile, a face-down card gives nothing, whatever it was copying before the merge (708.10, 730.2e)."""
    if obj.face_down or not obj.base.face_down:
        return False
    merges = [
        other.timestamp
        for other in state.effects
        if any(isinstance(change, Merge) for change in other.changes.get(obj.id, ()))
    ]
    return bool(merges) and effect.timestamp < min(merges)


def _blank() -> Copiable:
    return Copiable(face_down_values("effect"))


def _outcome(obj: GameObject, changes: tuple[Change, ...], before: Copiable, after: Copiable) -> Outcome:
    shown = [as_shown(values, obj.flipped, obj.controller) for values in (before, after)]
    return Outcome(obj.id, changes, *shown)
