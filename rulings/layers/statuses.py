"""What each `Status` word asks of an object: of its characteristics, or of the object itself."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rulings.layers.nodes import is_mana_ability
from rulings.oracle.words import PERMANENT_TYPES
from rulings.state.characteristics import Characteristics
from rulings.state.objects import GameObject

if TYPE_CHECKING:
    from rulings.layers.view import View


def _attachments(obj: GameObject, view: "View", subtype: str) -> list[Characteristics]:
    attached = (other for other in view.in_zone("battlefield") if view.object(other).attached_to == obj.id)
    return [view.of(other) for other in attached if view.of(other).is_a(subtype)]


def _modified(obj: GameObject, view: "View") -> bool:
    """700.9."""
    own_aura = any(aura.controller == view.of(obj.id).controller for aura in _attachments(obj, view, "Aura"))
    return bool(obj.count(None) or own_aura or _attachments(obj, view, "Equipment"))


def _this_turn(event: str, obj: GameObject, view: "View") -> bool:
    return any(past.event == event and past.subject == obj.id for past in view.state.this_turn)


def _attackers(view: "View") -> int:
    return sum(view.object(other).attacking for other in view.in_zone("battlefield"))


def target_count(obj: GameObject) -> int:
    return sum(map(len, obj.casting.bindings.targets)) if obj.casting else 0


def _double_faced(obj: GameObject) -> bool:
    return len(obj.components) == 1 and len(obj.base.faces) > 1  # 730.2i


def _has_adventure(obj: GameObject, view: "View") -> bool:
    """715.2a."""
    if obj.face_down:
        return False
    if obj.id in view.layer_one or obj.base.kind in ("token", "copy"):
        original = view.copiable(obj.id).normal.name  # 715.2b: a copy has one if the card of that name has
        cards = (part.card for thing in view.things() for part in thing.components)
        card = next((card for card in cards if card and card.faces[0].name == original), None)
    else:
        card = obj.base.card
    return card is not None and any("Adventure" in face.type_line for face in card.faces)


BY_VALUES: dict[str, Callable[[Characteristics], bool]] = {
    "historic": lambda values: any(map(values.is_a, ("Artifact", "Legendary", "Saga"))),  # 700.6
    "permanent": lambda values: any(word in PERMANENT_TYPES for word in values.types),
    "X in cost": lambda values: "{X}" in values.mana_cost,
    "mana ability": lambda values: any(is_mana_ability(held.ability) for held in values.abilities),
    "named": lambda values: values.name is not None or values.creature_names,
    "no abilities": lambda values: not values.abilities,
}
BY_OBJECT: dict[str, Callable[[GameObject, "View"], bool]] = {
    "tapped": lambda obj, _: obj.tapped,
    "flipped": lambda obj, _: obj.flipped,
    "face down": lambda obj, _: obj.face_down is not None,
    "attacking": lambda obj, _: obj.attacking,
    "attacking alone": lambda obj, view: obj.attacking and _attackers(view) == 1,
    "blocking": lambda obj, _: bool(obj.blocking),
    "blocked": lambda obj, view: obj.attacking and _this_turn("becomes blocked", obj, view),  # 509.1h
    "token": lambda obj, _: obj.token,
    "commander": lambda obj, _: any(part.commander for part in obj.components),
    "enchanted": lambda obj, view: bool(_attachments(obj, view, "Aura")),
    "equipped": lambda obj, view: bool(_attachments(obj, view, "Equipment")),
    "modified": _modified,
    "paired": lambda obj, view: any(other in view.values for other in obj.links.get("paired", ())),
    "transformed": lambda obj, _: _double_faced(obj) and obj.base.back_up,
    "new since your last upkeep": lambda obj, _: obj.turns_controlled <= 1,  # 702.30a
    "double-faced": lambda obj, _: _double_faced(obj),
    "adventure": _has_adventure,
    "copy of a spell": lambda obj, _: obj.base.kind == "copy" and bool(obj.casting and not obj.casting.cast_from),
    "yet to leave": lambda obj, view: obj.zone == "battlefield" and obj.id in view.state.objects,
    "single target": lambda obj, _: target_count(obj) == 1,
    "entered this turn": lambda obj, view: obj.entered_turn == view.state.turn,
    "attacked this turn": lambda obj, view: _this_turn("attacks", obj, view),
}


def functions(obj: GameObject) -> bool:
    """Whether abilities that work only on the battlefield, or on an emblem, work for it (113.6)."""
    return (obj.zone == "battlefield" and not obj.phased_out) or obj.base.kind == "emblem"
