"""The state after a step as JSON data (docs/board-format.md)."""

from collections.abc import Iterable
from typing import Any

from rulings.boards.running import StepResult
from rulings.game.inspect import could_produce, hand_size, turn_up_costs
from rulings.layers.size import shown_size
from rulings.layers.view import View
from rulings.oracle.words import COLORS
from rulings.state.characteristics import Characteristics
from rulings.state.objects import GameObject, Ref

Json = dict[str, Any]


def state_data(result: StepResult, labels: Iterable[str] | None = None) -> Json:
    """Everything about the table after a step. With `labels`, only those objects are described."""
    state, refusal = result.state, result.refused
    wanted = state.labels if labels is None else [label for label in labels if label in state.labels]
    return {
        "refused": refusal and {"rule": refusal.rule, "reason": refusal.reason},
        "error": result.error,
        "triggered": list(result.triggered),
        "unmodelled": [{"card": flag.card, "text": flag.text, "kind": flag.kind} for flag in result.flags],
        "players": {
            player.name: {"life": player.life, "hand": hand_size(state, player.name), "lost": player.lost}
            for player in state.players
        },
        "objects": {
            label: object_data(result.view, state.labels[label])
            for label in wanted
            if result.view.knows(state.labels[label])
        },
    }


def object_data(view: View, object_id: int) -> Json:
    thing, values = view.object(object_id), view.of(object_id)
    present = object_id in view.state.objects
    on_battlefield = present and thing.zone == "battlefield"
    data = {
        "zone": thing.zone if present else "gone",
        "owner": thing.owner,
        "controller": values.controller or thing.controller,
        **_characteristics(values, thing.zone == "battlefield"),
        "mana_value": view.mana_value(object_id),
        "copiable": _characteristics(view.copiable(object_id).shown(thing.flipped), on_battlefield),
        "token": thing.token,
        "tapped": thing.tapped,
        "flipped": thing.flipped,
        "face_down": thing.face_down is not None,
        "phased_out": thing.phased_out,
        "attacking": thing.attacking,
        "face": "back" if thing.components[0].back_up else "front",
        "counters": {counter.kind: thing.count(counter.kind) for counter in thing.counters if counter.count},
        "damage": thing.damage,
        "attached_to": None if thing.attached_to is None else _label(view, thing.attached_to),
        "chosen": [COLORS.get(it.value, it.value) if it.kind == "color" else it.value for it in thing.choices],
        "turn_up": list(turn_up_costs(view, object_id)) if on_battlefield and thing.face_down else [],
        "produces": could_produce(view, object_id) if on_battlefield else "",
    }
    return data | _stack_data(view, thing) if data["zone"] == "stack" else data


def _characteristics(values: Characteristics, on_battlefield: bool) -> Json:
    power, toughness = shown_size(values, on_battlefield)
    return {
        "name": values.name,
        "mana_cost": values.mana_cost,
        "mana_value": values.mana_value,
        "colors": values.colors,
        "supertypes": list(values.supertypes),
        "types": list(values.types),
        "subtypes": list(values.subtypes),
        "power": power,
        "toughness": toughness,
        "loyalty": values.loyalty,
        "abilities": [held.ability.text for held in values.abilities],
    }


def _stack_data(view: View, thing: GameObject) -> Json:
    casting = thing.casting
    if casting is None:
        return {"x": 0, "modes": [], "targets": [], "cost": ""}
    return {
        "x": casting.bindings.x,
        "modes": list(casting.modes),
        "targets": [_label(view, target) for group in casting.bindings.targets for target in group],
        "cost": casting.total_cost,
    }


def _label(view: View, ref: Ref) -> str:
    return ref if isinstance(ref, str) else view.object(ref).label
