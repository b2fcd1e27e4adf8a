"""Noticing the abilities that trigger (603.2). They wait for a `trigger` step."""

import copy
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rulings.game.restrictions import forbids
from rulings.game.table import Table, is_among
from rulings.game.trigger_matching import firings
from rulings.oracle.ast.abilities import Ability, Triggered
from rulings.oracle.ast.base import Event
from rulings.oracle.ast.instructions import Trigger
from rulings.oracle.ast.interventions import ExtraTrigger
from rulings.oracle.ast.selectors import Each
from rulings.state.effects import Origin, Triggering
from rulings.state.game import Happening


class Listener(NamedTuple):
    origin: Origin
    part: Triggered
    then: Table  # the game as it was when the ability was found


class Firing(NamedTuple):
    ability: Triggering  # as it waited for the event
    fired: Origin  # with the event bound


def listeners(table: Table, events: Iterable[Event]) -> list[Listener]:
    """The abilities that care about these events. Taken beforehand, they let the game look back in time (603.10)."""
    wanted = set(events)
    return [
        Listener(table.origin(id_, held), part, copy.copy(table))
        for id_, held, part in table.parts(Triggered)
        if table.exists(id_) and _listens(part, wanted)
    ]


def _listens(part: Triggered, events: set[Event]) -> bool:
    if part.chapters:
        return "counters put" in events
    return any(
        trigger.event in events if isinstance(trigger, Trigger) else not events.isdisjoint(trigger.events)
        for trigger in part.triggers
    )


def announce(table: Table, happenings: Sequence[Happening], earlier: list[Listener] | None = None) -> None:
    """Records events that happened at once, and the abilities that they trigger."""
    if happenings:
        table.update(this_turn=(*table.state.this_turn, *happenings))
        then = earlier[0].then if earlier else table  # what stops or repeats a trigger looks back in time with it
        heard = [happening for happening in happenings if not _is_hushed(then, happening)]
        fire(table, due(table, heard, earlier), heard, then)


def due(table: Table, happenings: Sequence[Happening], earlier: list[Listener] | None = None) -> list[Firing]:
    """Each time that these events would trigger an ability."""
    found = listeners(table, (happening.event for happening in happenings)) if earlier is None else earlier
    times = [
        _firing(table, origin, part, fired)
        for origin, part, _ in found
        for fired in firings(table, origin, part, happenings)
    ]
    for delayed in table.state.delayed:
        origins = firings(table, delayed.origin, delayed.part, happenings, anywhere=True)
        times += [Firing(delayed, fired) for fired in (origins if delayed.repeats else origins[:1])]
    return times


def _firing(table: Table, origin: Origin, part: Triggered, fired: Origin) -> Firing:
    """An ability that goes by a name of its own waits apart from its source's others, as a delayed one does."""
    name = next((each.name for each in part.triggers if isinstance(each, Trigger)), "")
    if name:
        ability = Ability(name, (part,), card_name=fired.held.ability.card_name)
        fired = replace(fired, held=replace(fired.held, ability=ability))
    return Firing(Triggering(table[origin.source].label, origin, part, delayed=bool(name)), fired)


def fire(table: Table, times: Iterable[Firing], happenings: Sequence[Happening], then: Table | None = None) -> None:
    for ability, fired in times:
        others = tuple(other for other in table.state.delayed if other is not ability)
        if len(others) < len(table.state.delayed):  # nothing repeats or limits a delayed trigger (603.2d)
            report(table, replace(ability, origin=fired))
            if not ability.repeats:
                table.record(delayed=others)
            continue
        for _ in range(1 + _extra_times(then or table, fired, happenings)):
            if _within_limit(table, ability.origin, ability.part):
                report(table, replace(ability, origin=fired))


def _within_limit(table: Table, origin: Origin, part: Triggered) -> bool:
    """Counts one more triggering of an ability that triggers only so often each turn, if it has one left."""
    limit = next((each.limit for each in part.triggers if isinstance(each, Trigger)), None)
    if limit is None:
        return True
    once = Happening("triggers", "", other=origin.source, detail=origin.held.ability.text)
    copies = sum(held.ability == origin.held.ability for held in table.values(origin.source).abilities)
    if table.state.this_turn.count(once) >= limit * max(1, copies):
        return False
    table.record(this_turn=(*table.state.this_turn, once))
    return True


def _is_hushed(table: Table, happening: Happening) -> bool:
    """Whether an effect says that this event causes no ability to trigger."""
    died = happening.event == "dies" or (happening.event, happening.detail) == ("leaves", "graveyard")
    action = "trigger on entering" if happening.event == "enters" else "trigger on dying" if died else None
    return bool(action and happening.subject and forbids(table, action, happening.subject))


def _extra_times(table: Table, fired: Origin, happenings: Sequence[Happening]) -> int:
    """603.2d."""
    causes = [happening for happening in happenings if happening.subject in fired.bindings.roles.get("event", ())]
    times = 0
    for origin, part in table.in_force(ExtraTrigger):
        scope = table.scope(origin)
        caused = not part.events or any(
            cause.event in part.events and (part.cause is None or is_among(scope, cause.subject or 0, Each(part.cause)))
            for cause in causes
        )
        own = is_among(scope, fired.source, part.objects) and table[fired.source].zone == "battlefield"
        times += caused and own and (part.condition is None or scope.holds(part.condition))
    return times


def report(table: Table, triggering: Triggering) -> None:
    """An ability remembers only the events of the latest step in which it triggered."""
    if table.state.has_left(triggering.origin.controller):
        return  # 800.4d
    kept = tuple(
        other
        for other in table.state.triggerings
        if (other.label, other.part) != (triggering.label, triggering.part)
        or not any(other is earlier for earlier in table.earlier_triggerings)
    )
    table.work()
    table.record(triggerings=(*kept, replace(triggering, happened=True)))
    if triggering.label:
        table.triggered.append(triggering.label)


def watch_states(table: Table) -> None:
    """603.8: a state trigger doesn't trigger again until it has left the stack."""
    for origin, part, _ in listeners(table, ("state",)):
        if part not in unresolved(table, origin.source):
            for fired in firings(table, origin, part, [Happening("state", origin.controller)]):
                report(table, Triggering(table[origin.source].label, fired, part))


def unresolved(table: Table, source: int) -> list[Triggered]:
    """The object's abilities that have triggered and not yet left the stack."""
    waiting = [each.part for each in table.state.triggerings if each.waiting and each.origin.source == source]
    castings = [thing.casting for thing in table.state.objects.values() if thing.zone == "stack" and thing.casting]
    return waiting + [each.part for each in castings if each.source == source and isinstance(each.part, Triggered)]
