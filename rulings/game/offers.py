"""The steps that could come next, for a builder to offer."""

from collections.abc import Iterator

from rulings.game.attaching import ATTACHMENTS
from rulings.game.combat import cannot_attack, cannot_block
from rulings.game.face_down import has_double_faced_part, turn_up_ways
from rulings.game.preparing import prepared_copy, preparer
from rulings.game.preventing import can_be_damaged
from rulings.game.special_actions import special_actions
from rulings.game.steps import Offer, Step
from rulings.game.table import Table
from rulings.game.transforming import can_turn_over
from rulings.game.triggering import triggerings_of
from rulings.game.verbs import ZONES
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Activated
from rulings.state.objects import GameObject

_DESTINATIONS = {
    "battlefield": "Put onto the battlefield", "graveyard": "Put into the graveyard", "hand": "Return to hand",
    "exile": "Exile", "command": "Put into the command zone", "library": "Put on top of the library",
}  # fmt: skip


def offers(view: View, label: str | None = None) -> list[Offer]:
    """An object's, a player's, or with no label the table's."""
    table = Table(view.state, view)
    if label is None:
        return list(_for_table(table))
    ref = table.look_up(label)
    if isinstance(ref, str):
        return [
            Offer("Set life or hand size", Step("set", ref)),
            Offer("Deal damage", Step("damage", ref)),
        ]
    if ref is None:
        return []
    thing = table[ref]
    if thing.phased_out:
        return [Offer("Phase in", Step("phase_in", thing.label), "status")]
    found = [*_abilities(table, thing)]
    if table.exists(ref):
        found += [*(_for_permanent if thing.zone == "battlefield" else _for_card)(table, thing), *_moves(thing)]
    return found


def _for_table(table: Table) -> Iterator[Offer]:
    yield Offer("End the turn", Step("end_turn", "1"), "table")
    for time in ("day", "night"):
        if time != table.state.time:
            yield Offer(f"It becomes {time}", Step("time", time), "table")
    for fact, numeric in dict.fromkeys((flag.fact, flag.numeric) for flag in table.view.flags if flag.fact):
        yield Offer(f"Say how many: {fact}" if numeric else f"Assume: {fact}", Step("assume", fact, amount=1), "table")


def _abilities(table: Table, thing: GameObject) -> Iterator[Offer]:
    """Abilities that have triggered come first."""
    texts: dict[str, bool] = {}
    for each in triggerings_of(table, thing.id):
        if each.waiting or thing.zone in each.part.zones or thing.base.kind == "emblem":
            texts.setdefault(each.origin.held.ability.text, each.waiting)
    for text, waiting in texts.items():
        yield Offer(
            f"{'Resolve' if waiting else 'Trigger'}: {text}", Step("trigger", thing.label, ability=text), "ability"
        )
    usable = [held.ability.text for held, part in table.values(thing.id).parts(Activated) if thing.zone in part.zones]
    for text in dict.fromkeys([*usable, *special_actions(table, thing.id)]):
        kind = "Activate" if text in usable else "Special action"
        yield Offer(f"{kind}: {text}", Step("activate", thing.label, ability=text), "ability")


def _for_card(table: Table, thing: GameObject) -> Iterator[Offer]:
    if thing.zone == "stack":
        yield Offer("Resolve", Step("resolve", thing.label))
    elif preparer(thing):
        yield Offer("Cast", Step("cast", thing.label))
    elif thing.base.card:
        faces = [face.normal for face in thing.base.faces]
        if any("Land" in face.types for face in faces[: 1 + (thing.base.card.layout == "modal_dfc")]):
            yield Offer("Play", Step("play", thing.label))
        if any("Land" not in face.types or face.has("morph") or face.has("disguise") for face in faces):
            yield Offer("Cast", Step("cast", thing.label))


def _for_permanent(table: Table, thing: GameObject) -> Iterator[Offer]:
    label, values = thing.label, table.values(thing.id)
    for way in turn_up_ways(table, thing.id):
        yield Offer(f"Turn face up for {way.cost} ({way.name})", Step("turn_up", label, pay=way.pay))
    if copy := prepared_copy(table, thing.id):
        yield Offer(f"Cast {table.name(copy)}", Step("cast", label))
    if not cannot_attack(table, thing.id):
        yield Offer("Attack", Step("attack", group=(label,)))
    for attacker in table.permanents():
        if attacker.attacking and not cannot_block(table, thing.id, attacker.id):
            yield Offer(f"Block {table.name(attacker.id)}", Step("block", group=(label,), attacker=attacker.label))
    if any(kind in values.subtypes for kind in ATTACHMENTS):
        yield Offer("Attach to something else" if thing.attached_to else "Attach", Step("attach", label))
    yield Offer("Add or remove counters", Step("counters", label))
    if can_be_damaged(table, thing.id):
        yield Offer("Deal damage to it", Step("damage", label))
    yield Offer("Untap" if thing.tapped else "Tap", Step("untap" if thing.tapped else "tap", label), "status")
    if thing.face_down:
        yield Offer("Turn face up by an effect", Step("turn_up", label, pay="nothing"), "status")
    elif not has_double_faced_part(thing):
        yield Offer("Turn face down", Step("turn_down", label), "status")
    if can_turn_over(thing):
        yield Offer("Transform", Step("transform", label), "status")
    if not thing.flipped:
        flips = table.view.copiable(thing.id).flipped
        yield Offer("Flip" if flips else "Give it the flipped status", Step("flip", label), "status")
    yield Offer("Phase out", Step("phase_out", label), "status")


def _moves(thing: GameObject) -> Iterator[Offer]:
    if thing.base.kind in ("ability", "emblem"):
        return
    is_spell = thing.base.faces[0].normal.is_instant_or_sorcery or thing.base.kind == "copy"
    for zone in ZONES:
        if (
            zone != thing.zone
            and not (zone == "battlefield" and is_spell)
            and (zone != "command" or thing.base.commander)
        ):
            yield Offer(_DESTINATIONS[zone], Step("move", thing.label, to=zone), "zone")
