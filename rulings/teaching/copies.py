"""Two questions for any permanent: what would a copy of it get, and can it be turned face up?"""

from collections.abc import Iterator

from msgspec.structs import replace

from rulings.game.inspect import turn_up_costs, turn_up_verdict
from rulings.game.steps import Refusal
from rulings.layers.copying import values_to_copy
from rulings.layers.evaluate import evaluate
from rulings.layers.view import View
from rulings.state.characteristics import Characteristics
from rulings.state.effects import Merge, TakeValues
from rulings.state.objects import GameObject
from rulings.teaching.differences import identity
from rulings.teaching.english import counted, listed, sentence
from rulings.teaching.results import CloneReport, CopyRow, Remark, TurnUpReport
from rulings.teaching.traces import Traced, in_layer_one
from rulings.teaching.words import LABELS, ability_phrase, ability_texts, field_changes, field_text, printed_size


def clone_report(view: View, object_id: int) -> CloneReport:
    traced = Traced(view)
    thing, current = view.object(object_id), traced.shown(object_id)
    copiable = values_to_copy(view, object_id).normal  # A copy arrives unflipped (110.5b).
    texts = {
        field: [field_text(copiable, field), field_text(current, field)] for field in LABELS if field != "controller"
    }
    texts["size"][0] = printed_size(copiable) or "none"
    rows = tuple(CopyRow(field, LABELS[field], *pair) for field, pair in texts.items() if pair != ["none", "none"])
    abilities = ability_phrase(ability_texts(copiable))
    summary = f"A copy of {traced.names.itself(object_id)} would be {identity(copiable)}"
    summary += f", with {abilities}" if abilities else ""
    behind = (*_later_effects(traced, object_id), *_not_characteristics(traced, thing))
    return CloneReport(sentence(summary), copiable, rows, tuple(_copiable_changes(traced, thing)), behind)


def _copiable_changes(traced: Traced, thing: GameObject) -> Iterator[Remark]:
    if thing.face_down:
        text = (
            "Its face-down values are its copiable values. The copy is face up, yet learns nothing of the card beneath"
        )
        yield traced.remark(text, "708.2", "707.2")
        return
    if thing.base.back_up:
        yield traced.remark(
            "Only the face that is up is copied. A copy can transform only if it is double-faced itself", "707.8"
        )
    for index, entry, outcome in traced.touching(thing.id):
        change = outcome.changes[0] if in_layer_one(entry) and outcome.changes else None
        if isinstance(change, TakeValues):
            including = ", along with what that effect's exception made of it" * bool(change.exceptions)
            yield traced.remark(f"What it has copied is copied in turn{including}", "707.3", "707.9", entry=index)
        elif isinstance(change, Merge):
            text = "The whole pile is copied: the top card, with the abilities of every card in it"
            yield traced.remark(text, "730.2a", "702.140e", entry=index)
        elif change:
            text = f"{traced.names.effect(entry.source)} applies in layer 1a, so its result is copied"
            yield traced.remark(text, "613.2a", "707.2", entry=index)


def _later_effects(traced: Traced, object_id: int) -> Iterator[Remark]:
    by_source: dict[object, list[tuple[int, str, list[str]]]] = {}
    for index, entry, outcome in traced.touching(object_id):
        fields = [
            "size" if change.field == "size" else change.label.lower()
            for change in field_changes(outcome.before, outcome.after)
        ]
        if fields and not in_layer_one(entry) and entry.source.origin != "counter":
            by_source.setdefault(entry.source.key, []).append((index, entry.layer.key, fields))
    for turns in by_source.values():
        index, source = turns[0][0], traced.entries[turns[0][0]].source
        what = listed(dict.fromkeys(field for *_, fields in turns for field in fields))
        layers = f"layer{'s' * (len(turns) > 1)} {listed(layer for _, layer, _ in turns)}"
        text = f"The change to its {what} from {traced.names.source(source)} is made in {layers}, too late to be copied"
        copied = (held.ability.text for held in traced.view.copiable(object_id).normal.abilities)
        if source.object == object_id and source.origin != "resolved" and source.text in copied:
            text += ". The copy gets the ability, though, and it works afresh there"
        yield traced.remark(text, "613.2c", "707.2", entry=index)


def _not_characteristics(traced: Traced, thing: GameObject) -> Iterator[Remark]:
    if thing.counters:
        counters = listed(counted(counter.count, f"{counter.kind} counter") for counter in thing.counters)
        yield traced.remark(f"Counters aren't copied, and it has {counters}", "707.2")
    statuses = [word for word, held in (("tapped", thing.tapped), ("flipped", thing.flipped)) if held]
    if statuses:
        halves = ". The copy gets both halves of a flip card, and starts unflipped" * thing.flipped
        yield traced.remark(f"Being {listed(statuses)} is status, which isn't copied{halves}", "707.2", "110.5")
    if thing.choices:
        yield traced.remark("Choices made for it aren't copied. A copy that enters makes its own", "707.6")
    if attached := [other.id for other in traced.view.state.objects.values() if other.attached_to == thing.id]:
        yield traced.remark(f"What is attached to it stays with it: {traced.names.group(attached)}", "707.2")
    if thing.token:
        yield traced.remark(
            "Being a token isn't a characteristic, so a card that copies it is still a card", "707.2", "111.1"
        )


def turn_up_report(view: View, object_id: int) -> TurnUpReport:
    thing = view.object(object_id)
    if not thing.face_down:
        return TurnUpReport(False, (), Remark("No: it is face up already.", ("110.5",)), None)
    verdict, underneath = turn_up_verdict(view, object_id), _face_up(view, thing)
    if isinstance(verdict, Refusal):
        return TurnUpReport(False, (), Remark(sentence(f"No. {sentence(verdict.reason)}"), (verdict.rule,)), underneath)
    costs = tuple(turn_up_costs(view, object_id))
    ways = listed((f"{way.cost} ({way.name})" for way in verdict), "or")
    text = f"Yes, for {ways}. It is a special action, so it doesn't use the stack and can't be responded to."
    return TurnUpReport(True, costs, Remark(text, (*dict.fromkeys(way.rule for way in verdict), "116.2b")), underneath)


def _face_up(view: View, thing: GameObject) -> Characteristics:
    parts = tuple(replace(part, face_down=False) for part in thing.components)
    objects = {**view.state.objects, thing.id: replace(thing, face_down=None, components=parts)}
    return evaluate(replace(view.state, objects=objects)).of(thing.id)
