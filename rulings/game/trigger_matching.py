"""Whether events are the ones that an ability waits for, and how often they trigger it (603.2)."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rulings.game.table import MOST_WORK, Table, is_among
from rulings.layers.scope import Scope
from rulings.layers.selecting import with_role
from rulings.oracle.ast.abilities import Triggered
from rulings.oracle.ast.base import MEASURED_EVENTS, Event, Objects
from rulings.oracle.ast.instructions import OpaqueTrigger, Trigger
from rulings.oracle.ast.interventions import ANY_SOURCE
from rulings.oracle.ast.selectors import Each, Everyone, Opponents, This, Together
from rulings.state.effects import Origin
from rulings.state.flags import Unsupported
from rulings.state.game import Happening
from rulings.state.objects import Ref

_ZONE_CHANGES: tuple[Event, ...] = (
    "leaves", "dies", "sacrificed", "put into graveyard", "discarded", "cycled", "leaves graveyard", "exiled",
    "made to discard",
)  # fmt: skip
_ONCE_A_SUBJECT: tuple[Event, ...] = ("blocks", "becomes blocked", "deals damage", "dealt damage")


def firings(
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
            elif functions or (trigger.subject == This() and trigger.event in (*_ZONE_CHANGES, "cast")):
                origin = _looking_back(table, origin, trigger, happenings)
                matching = [happening for happening in happenings if _matches(table, origin, trigger, happening)]
                if trigger.first_time:
                    matching = _first_times(table, origin, trigger, matching)
                bound = [_bind_event(table, origin, trigger, group) for group in _occasions(trigger, matching)]
                conditions = [condition for condition in (trigger.only_if, part.intervening_if) if condition]
                fired += [each for each in bound if all(map(table.scope(each).holds, conditions))]
    except Unsupported:
        table.flag(origin)
    return fired


def _looking_back(table: Table, origin: Origin, trigger: Trigger, happenings: Sequence[Happening]) -> Origin:
    """603.10d: an ability about losing control belongs to the player who had its source before."""
    if trigger.event == "changes control" and trigger.other:
        before = next((each.other for each in happenings if each.subject == origin.source), None)
        if isinstance(before, str) and origin.held in table.values(origin.source).abilities:
            return replace(origin, controller=before)
    return origin


def _first_times(table: Table, origin: Origin, trigger: Trigger, matching: list[Happening]) -> list[Happening]:
    """Those that are the turn's first for their object, or for their player if that is who does it."""
    by_player = trigger.subject is None or (trigger.players is not None and trigger.event != "becomes target")
    current = set(map(id, matching))
    earlier = [each for each in table.state.this_turn if id(each) not in current] if matching else []
    seen = {each.player if by_player else each.subject for each in earlier if _matches(table, origin, trigger, each)}
    if trigger.once and not by_player:
        return [] if seen else matching
    return [each for each in matching if (each.player if by_player else each.subject) not in seen]


def _occasions(trigger: Trigger, matching: list[Happening]) -> list[list[Happening]]:
    """One group for each time that it triggers (603.2c, 509.3a-d)."""
    if trigger.once and matching:
        return [matching]
    if trigger.each_one:
        return [[replace(each, amount=1)] for each in matching for _ in range(min(each.amount, MOST_WORK + 1))]
    if trigger.event in _ONCE_A_SUBJECT and trigger.other is None:
        return [[h for h in matching if h.subject == one] for one in dict.fromkeys(h.subject for h in matching)]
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
    if trigger.mana and set(happening.detail).isdisjoint(scope.words(trigger.mana)):
        return False
    if trigger.players and happening.player not in scope.players(trigger.players):
        return False
    if isinstance(trigger.players, Everyone | Opponents):
        scope = with_role(scope, "player", happening.player)
    subject = None if trigger.subject == ANY_SOURCE and trigger.event == "deals damage" else trigger.subject
    if subject is not None and not _is_subject(table, scope, subject, happening):
        return False
    if trigger.other is None:
        return True
    scope = with_role(scope, "event", happening.subject) if happening.subject else scope
    return happening.other is not None and is_among(scope, happening.other, trigger.other)


def _is_subject(table: Table, scope: Scope, words: Objects, happening: Happening) -> bool:
    if isinstance(words, Together):
        return any(_is_subject(table, scope, group, happening) for group in words.groups)
    if happening.subject is None or (isinstance(words, Each) and not _in_zone(table, words, happening)):
        return False
    return is_among(scope, happening.subject, words)


def _has_detail(origin: Origin, trigger: Trigger, happening: Happening) -> bool:
    if (trigger.event, trigger.detail) == ("unlocks", "own"):  # 709.5h
        return happening.other == origin.held.ability.card_name
    if trigger.detail == "excess":
        return happening.excess > 0
    return trigger.detail == happening.detail


def _in_zone(table: Table, subject: Each, happening: Happening) -> bool:
    if not isinstance(happening.subject, int):
        return False
    if happening.event == "put into graveyard":
        return "graveyard" in subject.zones or happening.detail in subject.zones
    return (
        happening.event in (*_ZONE_CHANGES, "cast", "copied", "deals damage", "adds mana")
        or table[happening.subject].zone in subject.zones
    )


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
    measured = happenings[0].event in MEASURED_EVENTS
    counted = measured or trigger.once or trigger.event == "tapped for mana"
    amounts = (each.excess if trigger.detail == "excess" else each.amount for each in happenings)
    amount = sum(amounts) if counted else origin.bindings.that_much
    casting = table[origin.source].casting if origin.source in subjects else None
    x = casting.bindings.x if casting and happenings[0].event in ("enters", "cast") else origin.bindings.x  # 107.3m
    return replace(origin, bindings=replace(origin.bindings, roles=roles, that_much=amount, measured=measured, x=x))


def _distinct(refs: Iterable[Ref | None]) -> tuple[Ref, ...]:
    return tuple(dict.fromkeys(ref for ref in refs if ref is not None))
