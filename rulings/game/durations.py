"""Ending effects (611.2a-b, 610.3), and keeping the copy effects of static abilities in step (707.2c)."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from rulings.game.announcements import with_announced
from rulings.game.continuous import bears_on_layers, copy_of, lasts
from rulings.game.moving import bring_back
from rulings.game.nodes import mentions, within
from rulings.game.resolution import Resolution
from rulings.game.stack import origin_of
from rulings.game.table import Table
from rulings.oracle.ast.abilities import Ability, SpellText, StaticCopy
from rulings.oracle.ast.amounts import Untracked
from rulings.oracle.ast.base import Part
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.selectors import Bound, Remembered, Target
from rulings.oracle.trees import find
from rulings.state.characteristics import Held
from rulings.state.effects import Effect, Origin, TakeValues, Triggering
from rulings.state.flags import Unsupported
from rulings.state.objects import Bindings

Ending = Callable[[Duration, Origin, int, int | None], bool]  # also given the turn it began, and the affected object


def end_effects(table: Table, is_over: Ending, rule: str) -> bool:
    """Ends, for good, whatever is over. Says whether anything was."""
    state = table.state
    effects = []
    for effect in state.effects:
        kept = effect.changes
        if effect.duration.until != "forever":
            held = Held(Ability(effect.text, card_name=effect.name))
            origin = Origin(effect.source or 0, effect.controller, held, effect.bindings)
            kept = {i: c for i, c in kept.items() if not is_over(effect.duration, origin, effect.turn, i)}
        if len(kept) < len(effect.changes):
            table.note(
                f"The effect of {effect.name} ends." if effect.source else "The effect ends.", rule, effect.source
            )
            effects += [replace(effect, changes=kept)] if kept else []
        else:
            effects.append(effect)
    standing = tuple(each for each in state.standing if not is_over(each.duration, each.origin, each.turn, None))
    returning = [each for each in state.banishments if is_over(each.duration, each.origin, each.turn, None)]
    changed = len(effects) < len(state.effects) or any(a is not b for a, b in zip(effects, state.effects, strict=False))
    if changed:
        table.update(effects=tuple(effects))
    if returning or len(standing) < len(state.standing):
        table.record(standing=standing, banishments=tuple(each for each in state.banishments if each not in returning))
    if any(bears_on_layers(each.part) and each not in standing for each in state.standing):
        table.update()
        changed = True
    for banishment in returning:
        bring_back(table, banishment)
    return changed or bool(returning)


def end_conditional_effects(table: Table) -> bool:
    def is_over(duration: Duration, origin: Origin, turn: int, id_: int | None) -> bool:
        if duration.until == "end of your next upkeep":
            return (
                origin.controller == table.state.active and turn < table.state.turn and _upkeep_is_over(table, origin)
            )
        try:
            return not lasts(table, origin, duration, id_)
        except Unsupported:
            table.flag(origin)
            return False

    return end_effects(table, is_over, "611.2b")


def _upkeep_is_over(table: Table, origin: Origin) -> bool:
    """A board has no steps, so unless something has happened that comes later in a turn, this is an assumption."""
    if any(past.event in ("attacks", "plays land") for past in table.state.this_turn):
        return True
    return table.scope(origin).holds(Untracked("the upkeep is over this turn"))


def watch_unresolved(table: Table) -> None:
    """611.2b: a duration that ends while its ability waits to resolve is over, even if it begins again."""
    state = table.state
    watched = tuple(_watched_triggering(table, each) if each.waiting else each for each in state.triggerings)
    if any(new is not old for new, old in zip(watched, state.triggerings, strict=True)):
        table.record(triggerings=watched)
    for thing in state.objects.values():
        if thing.zone == "stack" and (casting := thing.casting):
            origin = origin_of(table, thing.id)
            paragraphs = [part for _, part in table.values(thing.id).parts(SpellText)]
            for part in [casting.part] if casting.part else paragraphs:
                origin = replace(origin, bindings=with_announced(table, origin, part))
            bindings = _watched(table, origin, casting.part) if casting.part else origin.bindings
            if bindings is not casting.bindings:
                table.change(thing.id, casting=replace(casting, bindings=bindings))


def _watched_triggering(table: Table, triggering: Triggering) -> Triggering:
    origin = triggering.origin
    announced = replace(origin, bindings=with_announced(table, origin, triggering.part))
    bindings = _watched(table, announced, triggering.part)
    return triggering if bindings is origin.bindings else replace(triggering, origin=replace(origin, bindings=bindings))


def _watched(table: Table, origin: Origin, part: Part) -> Bindings:
    begun = dict(origin.bindings.begun)
    for duration in within(part, Duration):
        condition = duration.condition
        if condition and not mentions(condition, (Bound, Remembered, Target)):
            with suppress(Unsupported):  # it is flagged when the ability resolves
                if (holds := lasts(table, origin, duration)) or condition in begun:
                    begun[condition] = holds
    return origin.bindings if begun == origin.bindings.begun else replace(origin.bindings, begun=begun)


def follow_static_copies(table: Table) -> bool:
    """Says whether anything began or ceased to be a copy."""
    old = {(effect.source, effect.text): effect for effect in table.state.effects if effect.static}
    new = {}
    for origin, part in table.in_force(StaticCopy):
        key = (origin.source, origin.held.ability.text)
        try:
            if effect := _static_copy(Resolution(table, origin), part, old.get(key)):
                new[key] = effect
        except Unsupported:
            table.flag(origin)
    if new == old:
        return False
    effects = sorted([*(e for e in table.state.effects if not e.static), *new.values()], key=lambda e: e.timestamp)
    table.update(effects=tuple(effects))
    return True


def _static_copy(run: Resolution, part: StaticCopy, old: Effect | None) -> Effect | None:
    ids = [id_ for id_ in run.scope.objects(part.objects) if run.table.exists(id_)]
    found = run.scope.objects(part.original)
    if old and all(each.original in found or not found for each in find(tuple(old.changes.values()), TakeValues)):
        if not ids or ids == list(old.changes):
            return old if ids else None
        values = next(iter(old.changes.values()))
        return replace(old, changes=dict.fromkeys(ids, values), timestamp=run.table.tick())
    if not found or not ids:
        return None
    changes = {id_: (copy_of(run, id_, found[0], part.exceptions),) for id_ in ids}
    text, turn = run.origin.held.ability.text, run.table.state.turn
    return Effect(run.table.tick(), run.source, run.name, text, run.controller, changes, turn=turn, static=True)
