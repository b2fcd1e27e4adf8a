"""Why one effect does, or doesn't, depend on another (613.8)."""

from rulings.layers.trace import Dependency, Entry
from rulings.layers.view import View
from rulings.teaching.english import capital, possessive
from rulings.teaching.results import DependencyReport, Remark
from rulings.teaching.traces import Traced


def because(traced: Traced, dependency: Dependency) -> str:
    """What the other effect does to the dependent one: "Blood Moon takes away Urborg's ability"."""
    names = traced.names
    other, own = names.source(dependency.on), names.source(dependency.effect)
    who = names.group([it for it in dependency.objects if it != dependency.effect.object])
    who = "it" if who == other else who or "itself" * bool(dependency.objects)
    match dependency.changes:
        case "existence":
            return f"{other} takes away {names.ability(dependency.effect)}"
        case "text":
            return f"{other} changes {possessive(own, 'text')}"
        case "what it applies to":
            return f"{other} changes " + (f"whether {own} applies to {who}" if who else f"what {own} applies to")
        case "what it does":
            return f"{other} changes what {own} does" + f" to {who}" * bool(who)


def dependency_report(view: View, entry: int, on: int) -> DependencyReport:
    """Whether the effect of one trace entry depends on that of another."""
    traced = Traced(view)
    one, other = traced.entries[entry], traced.entries[on]
    effect, other_effect = traced.names.effect(one.source), traced.names.other_effect(other.source)
    found = traced.dependency(one.layer, one.source, other.source) if one.layer == other.layer else None
    if not found:
        return DependencyReport(False, _why_not(traced, one, other, entry < on))
    text = f"{effect} depends on {other_effect}: they are in the same layer, and {because(traced, found)}."
    if one.order == other.order == "loop":
        text += " But the dependencies form a loop, so they are ignored and timestamps decide."
    elif other.source.timestamp < one.source.timestamp:
        text += " It is the newer of the two, so timestamps would have put it second anyway."
    else:
        text += " So it waits, although it is the older of the two."
    return DependencyReport(True, traced.remark(text, "613.8a", "613.8b", entry=entry))


def _why_not(traced: Traced, one: Entry, other: Entry, went_first: bool) -> Remark:
    effect, other_effect = traced.names.effect(one.source), traced.names.effect(other.source)
    if one.source.key == other.source.key:
        return traced.remark("These are parts of one effect, and an effect can't depend on itself", "613.6", "613.8a")
    if one.layer != other.layer:
        text = (
            f"{effect} applies here in layer {one.layer.key} and {other_effect} in layer {other.layer.key}. "
            "Dependency exists only within one layer or sublayer; between layers, the lower one always goes first"
        )
    elif not traced.view.state.rules.may_depend(one.source.origin, other.source.origin):
        defining = effect if one.source.origin == "defining" else other_effect
        text = (
            f"{defining} comes from a characteristic-defining ability. Those go first in their layer, "
            "and there is no dependency between one of them and an ordinary effect"
        )
    else:
        text = (
            f"{effect} doesn't depend on {traced.names.other_effect(other.source)}. "
            f"They share layer {one.layer.key}, but applying "
            f"{other_effect} wouldn't change whether it exists, what its text says, which objects it applies to or "
            "what it does to them."
        )
        if traced.dependency(one.layer, other.source, one.source):
            text += f" It is the other way round: {other_effect} depends on this one."
        elif {it.object for it in one.outcomes} & {it.object for it in other.outcomes}:
            first = effect if went_first else other_effect
            text += f" Changing the same object is not a dependency. {capital(first)} simply goes first."
    return traced.remark(text, "613.8a")
