"""Misconceptions about what lies under a face-down permanent or a merged one."""

from collections.abc import Callable, Hashable, Mapping

from msgspec.structs import replace

from rulings.layers.copiable import printed_values
from rulings.state.characteristics import Copiable
from rulings.state.effects import Effect, Merge, TakeValues
from rulings.state.game import GameState
from rulings.state.objects import GameObject
from rulings.teaching.misconceptions.base import Misconception
from rulings.teaching.misconceptions.copying import copy_effect_on


class CopyShowsThrough(Misconception):
    key = "copy-shows-through"
    title = "A copy effect shows through face-down"
    by = "letting a copy effect show on a permanent that is face down"
    truth = "being face down (1b) comes after copy effects (1a), so the copy is hidden until it turns face up"
    rule = "708.10"
    lesson = "under-the-face-down-status"

    def as_seen(self, state: GameState) -> GameState:
        return _each_object(state, lambda it: replace(it, face_down=None) if copy_effect_on(state, it.id) else it)


class TurningOverForgets(Misconception):
    key = "turning-over-forgets"
    title = "Turning over wipes the slate clean"
    by = "dropping the counters and effects that it had before it was turned face up or face down"
    truth = "a permanent that turns over stays the same permanent, so its counters and effects still apply"
    rule = "708.8"
    lesson = "under-the-face-down-status"

    def as_seen(self, state: GameState) -> GameState:
        unattached = (it for it in state.objects.values() if it.attached_to is None)
        return _forgetting(state, {it.id: it.timestamp for it in unattached})  # 613.7f


class MorphIsOnTheCard(Misconception):
    key = "morph-is-on-the-card"
    title = "The morph cost is read off the card"
    by = "reading the morph cost off the card, whatever effects there are"
    truth = "what counts is the morph cost that the permanent would have if it were face up, with every effect applied"
    rule = "702.37e"
    lesson = "akroma-and-the-blade"
    topics = ("turning up",)

    def heeds(self, key: Hashable) -> bool:
        return False

    def as_seen(self, state: GameState) -> GameState:
        return replace(state, effects=())


class TurnsUpAsItWentDown(Misconception):
    key = "turns-up-as-it-went-down"
    title = "Only a creature cast with morph can use morph"
    by = "allowing morph only to a creature that was cast face down with it"
    truth = "any face-down permanent that would have morph face up can use it, however it came to be face down"
    rule = "702.37e"
    lesson = "under-the-face-down-status"
    topics = ("turning up",)

    def as_seen(self, state: GameState) -> GameState:
        def without_morph(it: GameObject) -> GameObject:
            if not it.face_down or it.face_down.how in ("morph", "disguise"):
                return it
            return replace(it, values=Copiable(replace(printed_values(it).normal, abilities=())))

        return _each_object(state, without_morph)


class TopCardOnly(Misconception):
    key = "top-card-only"
    title = "A pile has only the top card's abilities"
    by = "giving the merged creature only its top card's abilities"
    truth = "a merged creature has the abilities of every card in it; only the rest comes from the top one"
    rule = "702.140e"
    lesson = "how-mutate-works"
    topics = ("values", "triggers")
    replays = True

    def as_seen(self, state: GameState) -> GameState:
        def top_card(it: GameObject) -> GameObject:
            top = it.components[0]
            is_pile = len(it.components) > 1 and not it.values and not top.face_down
            return replace(it, values=top.up_face) if is_pile else it

        effects = tuple(it for it in state.effects if not any(_has(own, Merge) for own in it.changes.values()))
        return replace(_each_object(state, top_card), effects=effects)


class MergingForgets(Misconception):
    key = "merging-forgets"
    title = "Mutating makes a new creature"
    by = "dropping the counters and effects that the creature had before it mutated"
    truth = "a creature that mutates stays the same permanent, so its counters and effects still apply"
    rule = "730.2c"
    lesson = "how-mutate-works"

    def as_seen(self, state: GameState) -> GameState:
        merged = {one: it.timestamp for it in state.effects for one, own in it.changes.items() if _has(own, Merge)}
        return _forgetting(state, merged)


def _forgetting(state: GameState, since: Mapping[int, int]) -> GameState:
    """Without the counters and effects, other than those of layer 1, that objects had before these times."""

    def wiped(it: GameObject) -> GameObject:
        return replace(it, counters=tuple(one for one in it.counters if one.timestamp >= since.get(it.id, 0)))

    def trimmed(effect: Effect) -> Effect:
        recent = (one for one in effect.changes if effect.timestamp >= since.get(one, 0))
        copiable = (one for one, own in effect.changes.items() if effect.copiable or _has(own, Merge, TakeValues))
        return replace(effect, changes={one: effect.changes[one] for one in (*recent, *copiable)})

    return replace(_each_object(state, wiped), effects=tuple(map(trimmed, state.effects)))


def _has(changes: tuple[object, ...], *kinds: type) -> bool:
    return any(isinstance(change, kinds) for change in changes)


def _each_object(state: GameState, change: Callable[[GameObject], GameObject]) -> GameState:
    return replace(state, objects={object_id: change(it) for object_id, it in state.objects.items()})
