"""613.1: start from what is printed, and apply every continuous effect, layer by layer."""

from bisect import insort

from rulings.layers.copiable import as_shown, layer_one, printed_values
from rulings.layers.dependency import Trials
from rulings.layers.effects import Continuous, StaticEffect
from rulings.layers.gathering import Statics, fixed_effects
from rulings.layers.ordering import next_effect
from rulings.layers.recording import Recorder
from rulings.layers.trace import Entry
from rulings.layers.view import View
from rulings.state.flags import Flag
from rulings.state.game import GameState
from rulings.state.ruleset import Layer

MOST_GRANTED_EFFECTS = 5000  # in one layer: abilities that grant or borrow each other could multiply without end


def evaluate(state: GameState, trace: bool = False, skip_trials: bool = True, entering: int | None = None) -> View:
    """Every object's characteristics.

    `skip_trials=False` tries every pair of effects, and must give the same. `entering` names a permanent that has
    been put on the battlefield only to see what it would be there (614.12).
    """
    seen = state.rules.as_seen(state)
    entries: list[Entry] | None = [] if trace else None
    copiable = layer_one(seen, entries)
    values = {obj.id: as_shown(printed_values(obj), obj.flipped, obj.controller) for obj in seen.objects.values()}
    recorder = None if entries is None else Recorder(dict(values), entries)
    for object_id, changed in copiable.items():
        values[object_id] = as_shown(changed, seen.objects[object_id].flipped, seen.objects[object_id].controller)
    view = View(seen, values, copiable, entering=entering)
    fixed, statics = list(fixed_effects(view)), Statics(view)
    text_layer = state.rules.layer_of("text", "static")
    last_base_layer = state.rules.layer_of("set size", "static")
    for layer in state.rules.layers[2:]:
        if pending := [effect for effect in (*fixed, *statics.effects.values()) if layer.key in effect.parts]:
            _apply_layer(view, layer, pending, statics, recorder, skip_trials)
        if layer.key == text_layer:
            view.worded = dict(values)
        if layer.key == last_base_layer:
            view.base = dict(values)
    view.state, view.trace = state, recorder.trace() if recorder else None
    return view


def _apply_layer(
    view: View, layer: Layer, pending: list[Continuous], statics: Statics, recorder: Recorder | None, skip: bool
) -> None:
    def rank(effect: Continuous) -> tuple[int, ...]:
        return effect.rank(view.state.rules)

    pending.sort(key=rank)
    room = MOST_GRANTED_EFFECTS
    while pending:
        trials = Trials(view, layer.key, pending, skip)
        effect = next_effect(trials)
        if recorder:
            recorder.record(layer, effect, trials)
        results = trials.results(effect)
        if isinstance(effect, StaticEffect) and effect.locked is None and not effect.ended:
            effect.locked, effect.began_in = tuple(trials.plan(effect)), layer  # 613.6
        pending.remove(effect)
        reworded = [one for one, after in results.items() if after.abilities is not view.values[one].abilities]
        view.values.update(results)
        for new in (new for one in reworded for new in statics.notice(one, effect.source) if layer.key in new.parts):
            if (room := room - 1) < 0:
                view.flag(Flag(new.source.name, new.source.text))
            else:
                insort(pending, new, key=rank)
