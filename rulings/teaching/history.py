"""One object's way through the layers, whole or a characteristic at a time."""

from rulings.layers.view import View
from rulings.teaching.differences import change_phrase
from rulings.teaching.english import capital, listed, sentence
from rulings.teaching.fine_points import turning_remark
from rulings.teaching.misses import misses, turning_points, unmet_changes
from rulings.teaching.results import Field, FieldChange, HistoryRow, Remark
from rulings.teaching.traces import Traced
from rulings.teaching.turn_order import why_not
from rulings.teaching.words import (
    ability_phrase,
    ability_texts,
    describe,
    field_changes,
    field_text,
    lacks,
    printed_size,
)


def history(view: View, object_id: int) -> list[HistoryRow]:
    traced = Traced(view)
    printed = traced.trace.printed.get(object_id) or view.of(object_id)
    origin = "Printed" if view.object(object_id).base.kind == "card" else "As created"
    rows = [
        HistoryRow(
            None, None, origin, sentence(f"It starts as {describe(printed, size=printed_size(printed))}"), (), printed
        )
    ]
    for index, entry, outcome in traced.touching(object_id):
        source = capital(traced.names.source(entry.source))
        defining = entry.source.origin == "defining"
        text = sentence(f"It {change_phrase(outcome.before, outcome.after, printed=defining)}")
        fields = field_changes(outcome.before, outcome.after, defining)
        rows.append(HistoryRow(index, entry.layer, source, text, fields, outcome.after))
    return rows


def why_is_it(view: View, object_id: int, field: Field) -> list[Remark]:
    """Where a characteristic began, each effect that changed it, and any that might have but didn't."""
    traced = Traced(view)
    first, *rows = history(view, object_id)
    remarks = [traced.remark(_beginning(view, object_id, first, field), "613.1")]
    for row in rows:
        for change in row.fields:
            if change.field == field and row.layer:
                source = traced.entries[row.entry or 0].source
                deed = _deed(change, by_several=traced.names.is_plural(source))
                text = f"In layer {row.layer.key}, {traced.names.source(source)} {deed}"
                remarks.append(traced.remark(text, row.layer.rule, entry=row.entry))
    if len(remarks) == 1:
        remarks.append(traced.remark("No effect changes it"))
    if field == "size" and traced.shown(object_id).power is None:
        remarks.append(traced.remark("Only a creature has power and toughness on the battlefield", "208.3"))
    return remarks + _near_misses(traced, object_id, field)


def _deed(change: FieldChange, by_several: bool) -> str:
    ending = "" if by_several else "s"
    if change.field == "abilities":
        parts = (("remove", change.lost), ("add", change.gained))
        return " and ".join(f"{verb}{ending} {ability_phrase(texts)}" for verb, texts in parts if texts)
    if change.was_absent:
        return f"set{ending} it to {change.new}"
    if change.is_absent:
        return f"take{ending} it away"
    what = "its controller" if change.field == "controller" else "it"
    return f"change{ending} {what} from {change.old} to {change.new}"


def _beginning(view: View, object_id: int, printed: HistoryRow, field: Field) -> str:
    if field == "controller":
        return f"It starts under {field_text(printed.values, field)}'s control"
    start = "The card is printed" if view.object(object_id).base.kind == "card" else "It was created"
    text = (printed_size(printed.values) if field == "size" else "") or field_text(printed.values, field)
    is_absent = lacks(printed.values, field)
    match field:
        case "abilities":
            return f"{start} with {ability_phrase(ability_texts(printed.values)) or 'no abilities'}"
        case "name" | "colors" | "types" | "size" if not is_absent:
            return f"{start} as {text}"
    return f"{start} with {'no ' + field.replace('_', ' ') if is_absent else text}"


def _near_misses(traced: Traced, object_id: int, field: Field) -> list[Remark]:
    rules = traced.view.state.rules
    layers = {
        "types": {rules.layer_of("type", "static")},
        "colors": {rules.layer_of("color", "static")},
        "abilities": {rules.layer_of("ability", "static")},
        "size": {layer.key for layer in rules.layers if layer.key >= rules.layer_of("set size", "defining")},
    }.get(field, set())
    remarks = []
    for index, entry in enumerate(traced.entries):
        for (at, fits), objects in turning_points(traced, index).items() if entry.layer.key in layers else ():
            if object_id in objects and not fits:
                remarks.append(turning_remark(traced, index, at, fits, [object_id]))
        if entry.layer.key in layers and any(
            object_id in miss.objects for miss in misses(traced, unmet_changes(traced, entry))
        ):
            effect = traced.names.effect(entry.source)
            if entry.skipped != "nothing to affect" and (reason := why_not(traced, index)):
                remarks.append(Remark(f"{capital(effect)} doesn't apply. {reason.text}", reason.rules, index))
            elif entry.source.origin == "resolved":
                text = f"{effect} doesn't apply to it: it didn't fit, or wasn't there, when that resolved"
                remarks.append(traced.remark(text, "611.2c", entry=index))
            else:
                text = f"{effect} doesn't apply to it: it didn't yet fit the description when that effect began"
                remarks.append(traced.remark(text, "613.6" if entry.began_in else "613.1", entry=index))
                remarks += _why_it_did_not_wait(traced, index, object_id)
    return remarks


def _why_it_did_not_wait(traced: Traced, index: int, object_id: int) -> list[Remark]:
    """For an effect that missed the object because others in its layer reached it later."""
    entry, names = traced.entries[index], traced.names
    later = [it.source for at, it, _ in traced.touching(object_id) if at > index and it.layer == entry.layer]
    if not later or entry.began_in or entry.order == "loop" or entry.source.origin == "defining":
        return []
    others = listed(dict.fromkeys(map(names.other_effect, later)), "or")
    text = (
        f"{names.effect(entry.source)} didn't wait for {others}. Dependency is tested one effect at a time, on the "
        f"board as it stands, and at that moment {'no one of them' if len(later) > 1 else 'that effect'} would"
        f"{'' if len(later) > 1 else ' not'} have changed what it applies to"
    )
    return [traced.remark(text, "613.8a", "613.8c", entry=index)]
