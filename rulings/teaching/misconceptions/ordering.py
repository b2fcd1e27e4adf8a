"""Misconceptions about the order within a layer, and about which effects apply to what."""

from collections.abc import Collection, Hashable

from msgspec.structs import replace

from rulings.layers.evaluate import evaluate
from rulings.layers.trace import Entry
from rulings.layers.view import View
from rulings.oracle.ast.changes import RemoveAbilities, RemoveAllAbilities
from rulings.oracle.ast.selectors import Each
from rulings.state.effects import Effect
from rulings.state.game import GameState
from rulings.state.ruleset import CURRENT, EffectOrigin
from rulings.teaching.misconceptions.base import Misconception, overlaps
from rulings.teaching.traces import Traced


class OldestWins(Misconception):
    key = "oldest-wins"
    title = "The oldest effect wins"
    by = "letting the effect that came first have the last word"
    truth = "within a layer the oldest effect applies first, so the newest one overwrites it"
    rule = "613.7"
    lesson = "two-effects-one-layer"
    topics = ("values", "order")

    def rank(self, key: Hashable, origin: EffectOrigin, timestamp: int) -> tuple[int, ...]:
        return (origin != "defining", -timestamp)


class StaticsWin(Misconception):
    key = "statics-win"
    title = "A static ability keeps reapplying, so it wins"
    by = "letting a permanent's static ability override a spell or ability that resolved later"
    truth = "a static ability's effect has its permanent's timestamp, and a later effect overwrites it like any other"
    rule = "613.7a"
    lesson = "whose-timestamp"
    topics = ("values", "order")

    def rank(self, key: Hashable, origin: EffectOrigin, timestamp: int) -> tuple[int, ...]:
        return (origin != "defining", origin == "static", timestamp)


class AttachingKeepsTimestamp(Misconception):
    key = "attaching-keeps-timestamp"
    title = "Equipment keeps the timestamp it entered with"
    by = "dating an Equipment or Aura from when it entered the battlefield"
    truth = "an Equipment or Aura gets a new timestamp each time it becomes attached to something"
    rule = "613.7e"
    lesson = "moving-equipment"
    topics = ("values", "order")

    def as_seen(self, state: GameState) -> GameState:
        # Ids and timestamps come from one clock, so an object's id says when it arrived.
        attached = {it.id: replace(it, timestamp=it.id) for it in state.objects.values() if it.attached_to is not None}
        return replace(state, objects={**state.objects, **attached})


class LossAlwaysWins(Misconception):
    key = "loss-always-wins"
    title = "Losing an ability beats gaining it"
    by = "letting an effect that removes abilities beat one that adds them later"
    truth = "adding and removing share layer 6 and go by timestamp, so an ability gained later stays"
    rule = "613.9"
    lesson = "newer-than-humility"

    def __init__(self, removals: Collection[Hashable] = ()) -> None:
        self._removals = removals

    def about(self, truth: View) -> Misconception:
        # A rank holds in every layer, and this belief says nothing about who wins a clash of types or sizes.
        overwritten = {one.source.key for one, _ in overlaps(truth) if one.layer.key not in ("6", "7c")}
        removals = {entry.source.key for entry in Traced(truth).entries if _removes_abilities(entry)}
        return LossAlwaysWins(removals - overwritten)

    def rank(self, key: Hashable, origin: EffectOrigin, timestamp: int) -> tuple[int, ...]:
        return (origin != "defining", key in self._removals, timestamp)


class LossUndoesEffect(Misconception):
    key = "loss-undoes-effect"
    title = "Losing an ability undoes its effect"
    by = "dropping the whole effect of an ability that is removed in layer 6"
    truth = "an effect that has started to apply in an earlier layer stays, and carries on through the later ones"
    rule = "613.6"
    lesson = "magus-of-the-moon"

    def __init__(self, silenced: Collection[Hashable] = ()) -> None:
        self._silenced = silenced

    def about(self, truth: View) -> Misconception:
        statics = (entry.source for entry in Traced(truth).entries if entry.source.origin in ("static", "defining"))
        return LossUndoesEffect(
            {
                source.key
                for source in statics
                if source.object is not None
                and all(held.ability.text != source.text for held in truth.of(source.object).abilities)
            }
        )

    def heeds(self, key: Hashable) -> bool:
        return key not in self._silenced


class LateArrivals(Misconception):
    key = "late-arrivals"
    title = "A resolved effect catches late arrivals"
    by = "applying a resolved spell or ability to whatever fits its description now"
    truth = "a spell or ability fixes its set of objects as it resolves; nothing joins or leaves that set afterwards"
    rule = "611.2c"
    lesson = "already-resolved"

    def as_seen(self, state: GameState) -> GameState:
        if not any(isinstance(effect.selector, Each) for effect in state.effects):
            return state
        view = evaluate(replace(state, rules=CURRENT))
        return replace(state, effects=tuple(_reopened(effect, view) for effect in state.effects))


class EntersAsPrinted(Misconception):
    key = "enters-as-printed"
    title = "A permanent enters as printed, and changes afterwards"
    by = "letting the permanent enter as it is printed, with effects catching up a moment later"
    truth = "copy effects and other continuous effects apply from the moment it enters, before triggers are checked"
    rule = "603.6b"
    lesson = "jewel-thief-two-ways"
    topics = ("triggers",)

    def heeds(self, key: Hashable) -> bool:
        return False

    def as_seen(self, state: GameState) -> GameState:
        return replace(state, effects=())


def _removes_abilities(entry: Entry) -> bool:
    changes = (change for outcome in entry.outcomes for change in outcome.changes)
    return any(isinstance(change, RemoveAbilities | RemoveAllAbilities) for change in changes)


def _reopened(effect: Effect, view: View) -> Effect:
    if not isinstance(effect.selector, Each) or not effect.changes:
        return effect
    fitting = view.scope(effect.source, effect.controller, effect.bindings).objects(effect.selector)
    usual = next(iter(effect.changes.values()))
    return replace(effect, changes={one: effect.changes.get(one, usual) for one in fitting})
