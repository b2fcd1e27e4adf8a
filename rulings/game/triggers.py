"""Noticing the abilities that trigger (603.2). They wait for a `trigger` step."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rulings.game.restrictions import forbids
from rulings.game.table import Table, is_among
from rulings.oracle.ast.abilities import Triggered
from rulings.oracle.ast.base import Event
from rulings.oracle.ast.instructions import OpaqueTrigger, Trigger
from rulings.oracle.ast.interventions import ExtraTrigger
from rulings.oracle.ast.selectors import Each, This
from rulings.state.effects import Origin, Triggering
from rulings.state.flags import Unsupported
from rulings.state.game import Happening
from rulings.state.objects import Ref

Listener = tuple[Origin, Triggered]
_ZONE_CHANGES: tuple[Event, ...] = (
    "leaves",
    "dies",
    "sacrificed",
    "put into graveyard",
    "discarded",
    "cycled",
    "leaves graveyard",
)


def listeners(table: Table, events: Iterable[Event]) -> list[Listener]:
    """The abilities that care about these events. Taken beforehand, they let the game look back in time (603.10)."""
    wanted = set(events)
    return [
        (table.origin(id_, held), part)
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
    if not happenings:
        return
    table.update(this_turn=(*table.state.this_turn, *happenings))
    happenings = [happening for happening in happenings if not _is_hushed(table, happening)]
    found = listeners(table, (happening.event for happening in happenings)) if earlier is None else earlier
    for origin, part in found:
        for fired in _firings(table, origin, part, happenings):
            for _ in range(1 + _extra_times(table, fired, happenings)):
                report(table, Triggering(table[origin.source].label, fired, part))
    for delayed in table.state.delayed:
        firings = _firings(table, delayed.origin, delayed.part, happenings, anywhere=True)
        for fired in firings if delayed.repeats else firings[:1]:
            report(table, replace(delayed, origin=fired))
        if firings and not delayed.repeats:
            table.record(delayed=tuple(other for other in table.state.delayed if other is not delayed))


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


def _firings(
    table: Table, origin: Origin, part: Triggered, happenings: Sequence[Happening], anywhere: bool = False
) -> list[Origin]:
    functions = anywhere or table[origin.source].zone in part.zones or table[origin.source].base.kind == "emblem"
    if part.chapters:
        return _chapters(table, origin, part, happenings) if functions else []
    fired: list[Origin] = []
    try:
        for trigger in part.triggers:
            if isinstance(trigger, OpaqueTrigger):
                if functions and any(happening.event in trigger.events for happening in happenings):
                    table.flag_unplayed(origin)
            elif functions or trigger.subject == This():
                matching = [happening for happening in happenings if _matches(table, origin, trigger, happening)]
                bound = [_bind_event(table, origin, trigger, group) for group in _occasions(trigger, matching)]
                conditions = [condition for condition in (trigger.only_if, part.intervening_if) if condition]
                fired += [each for each in bound if all(map(table.scope(each).holds, conditions))]
    except Unsupported:
        table.flag(origin)
    return fired


def _occasions(trigger: Trigger, matching: list[Happening]) -> list[list[Happening]]:
    """One group for each time that it triggers (603.2c, 509.3a-d)."""
    if trigger.once and matching:
        return [matching]
    if trigger.event in ("blocks", "becomes blocked") and trigger.other is None:
        return [[h for h in matching if h.subject == subject] for subject in _distinct(h.subject for h in matching)]
    return [[happening] for happening in matching]


def _chapters(table: Table, origin: Origin, part: Triggered, happenings: Sequence[Happening]) -> list[Origin]:
    """714.2b: a chapter triggers when the lore counters go from below its number to at least that."""
    added = sum(
        h.amount for h in happenings if (h.event, h.subject, h.detail) == ("counters put", origin.source, "lore")
    )
    now = table[origin.source].count("lore")
    if table.values(origin.source).has("read ahead") and table[origin.source].entered_turn == table.state.turn:
        added = min(added, 1)  # 702.155a
    return [origin for chapter in part.chapters if now - added < chapter <= now]


def _matches(table: Table, origin: Origin, trigger: Trigger, happening: Happening) -> bool:
    if trigger.event != happening.event:
        return False
    if trigger.subject == This() and happening.subject != origin.source:
        return False
    scope = table.scope(origin)
    if trigger.detail and not _has_detail(origin, trigger, happening):
        return False
    if trigger.players and happening.player not in scope.players(trigger.players):
        return False
    if isinstance(trigger.subject, Each) and not _in_zone(table, trigger.subject, happening):
        return False
    parties = ((trigger.subject, happening.subject), (trigger.other, happening.other))
    return all(words is None or (ref is not None and is_among(scope, ref, words)) for words, ref in parties)


def _has_detail(origin: Origin, trigger: Trigger, happening: Happening) -> bool:
    if (trigger.event, trigger.detail) == ("unlocks", "own"):  # 709.5h
        return happening.other == origin.held.ability.card_name
    return (
        trigger.detail in happening.detail if trigger.event == "tapped for mana" else trigger.detail == happening.detail
    )


def _in_zone(table: Table, subject: Each, happening: Happening) -> bool:
    if not isinstance(happening.subject, int):
        return False
    if happening.event == "put into graveyard":
        return "graveyard" in subject.zones or happening.detail in subject.zones
    return happening.event in (*_ZONE_CHANGES, "cast") or table[happening.subject].zone in subject.zones


def _bind_event(table: Table, origin: Origin, trigger: Trigger, happenings: Sequence[Happening]) -> Origin:
    """Lets the ability say "that creature" and "that player", and find what changed zones (400.7e-f)."""
    subjects = _distinct(happening.subject for happening in happenings)
    roles = {
        **origin.bindings.roles,
        "event": subjects,
        "event other": _distinct(happening.other for happening in happenings),
        "player": (happenings[0].player,),
    }
    if happenings[0].event in _ZONE_CHANGES:
        aura = (origin.source,) if origin.source and table[origin.source].attached_to in subjects else ()
        roles["moved"] = (*roles.get("moved", ()), *subjects, *aura)
    measured = happenings[0].event in ("dealt damage", "gains life", "loses life", "counters put")
    counted = measured or trigger.once or trigger.event == "tapped for mana"
    amount = sum(happening.amount for happening in happenings) if counted else origin.bindings.that_much
    casting = table[origin.source].casting if origin.source in subjects else None
    x = casting.bindings.x if casting and happenings[0].event in ("enters", "cast") else origin.bindings.x  # 107.3m
    return replace(origin, bindings=replace(origin.bindings, roles=roles, that_much=amount, measured=measured, x=x))


def _distinct(refs: Iterable[Ref | None]) -> tuple[Ref, ...]:
    return tuple(dict.fromkeys(ref for ref in refs if ref is not None))
