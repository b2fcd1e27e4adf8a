"""Putting objects onto the battlefield (614.12). While its replacements apply, the new object is in no zone."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from rulings.game.attaching import cannot_attach, choose_as_attached, hosts
from rulings.game.continuous import apply_changes
from rulings.game.counters import add_counters, set_counters
from rulings.game.entries import Entry, back_up
from rulings.game.multiplying import multiplied
from rulings.game.nodes import within
from rulings.game.replacing import Found, foreseen, from_others, replace_event, use_up
from rulings.game.rerouting import one_of, replacements
from rulings.game.resolution import Resolution
from rulings.game.restrictions import forbids, kept_out
from rulings.game.rooms import unlockings
from rulings.game.steps import Option
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.game.zones import arrive, move
from rulings.oracle.ast.abilities import Ability, AsItEnters, Replacement, Static, Triggered
from rulings.oracle.ast.changes import AddAbilities
from rulings.oracle.ast.instructions import Apply, Move
from rulings.oracle.ast.selectors import This
from rulings.oracle.mana import paid_with_life
from rulings.oracle.words import PERMANENT_TYPES
from rulings.state.characteristics import Characteristics
from rulings.state.effects import Origin
from rulings.state.game import Happening, LastKnown
from rulings.state.objects import GameObject

_DIVERSIONS = ("enters", "enters as yours")


def enter(table: Table, entries: Sequence[Entry]) -> list[int]:
    """The permanents enter at once, but for those that can't. Gives the ones that did."""
    entries = [entry for entry in entries if not kept_out(table, entry.was, entry.thing.face_down)]
    others = from_others(table, "enters")
    diverting = any(part.event in _DIVERSIONS for _, part in table.in_force(Replacement))
    granted = any(_grants_replacement(held.ability) for _, held, _ in table.parts(Static))
    watched = bool(others or granted or diverting or table.state.standing)
    affected = {id_ for effect in table.state.effects for id_ in effect.changes}
    plain = [not watched and entry.thing.id not in affected and _is_plain(entry) for entry in entries]
    left = {id_: table.last_known(id_) for entry in entries for id_ in entry.was}
    table.departing |= set(left)
    pairs = zip(entries, plain, strict=True)
    entered = [entry for entry, simple in pairs if simple or _prepare(table, entry, others, diverting)]
    ids = [entry.thing.id for entry in entered]
    table.entering -= set(ids)
    table.departing -= set(left)
    became: dict[int, LastKnown] = {i: replace(left[i], became=(e.thing.id,)) for e in entered for i in e.was}
    things = [replace(table.state.objects.get(e.thing.id, e.thing), zone="battlefield") for e in entered]
    arrive(table, things, became)
    for thing in things:
        if thing.attached_to is not None:
            choose_as_attached(table, thing.id)
    if others and table.state.standing:
        use_up(table, others, ids)
    zones = [left[entry.was[0]].object.zone if entry.was else "created" * entry.thing.token for entry in entered]
    announce(table, [each for thing, zone in zip(things, zones, strict=True) for each in _happenings(thing, zone)])
    return ids


def _happenings(thing: GameObject, came_from: str) -> list[Happening]:
    player = thing.controller
    attached = [Happening("becomes attached", player, thing.id, thing.attached_to)] if thing.attached_to else []
    counters = [Happening("counters put", player, thing.id, player, c.count, c.kind) for c in thing.counters]
    return [Happening("enters", player, thing.id, detail=came_from), *attached, *counters, *unlockings(thing)]


@lru_cache(maxsize=4096)
def _grants_replacement(ability: Ability) -> bool:
    return any(
        isinstance(granted, Ability) and any(isinstance(part, AsItEnters) for part in granted.parts)
        for static in ability.parts
        if isinstance(static, Static)
        for change in static.changes
        if isinstance(change, AddAbilities)
        for granted in change.abilities
    )


def _is_plain(entry: Entry) -> bool:
    """Whether nothing about the object itself can change how it enters."""
    thing = entry.thing
    if entry.counters or entry.host or entry.changes or thing.values or thing.designations or thing.flipped:
        return False
    if thing.face_down:
        return True
    faces = thing.base.faces
    return len(faces) == 1 and _enters_plainly(faces[0].normal)


@lru_cache(maxsize=4096)
def _enters_plainly(values: Characteristics) -> bool:
    special = ("Planeswalker", "Battle", "Saga", "Aura")
    return _is_permanent_card(values) and not any(map(values.is_a, special)) and not any(values.parts(AsItEnters))


def _is_permanent_card(values: Characteristics) -> bool:
    return any(kind in PERMANENT_TYPES for kind in values.types) and not values.is_instant_or_sorcery


def _prepare(table: Table, entry: Entry, others: list[Found], diverting: bool) -> bool:
    """Works out how the permanent enters, and says whether it can."""
    id_ = entry.thing.id
    table.entering.add(id_)
    table.store(entry.thing)
    if entry.run and entry.changes:
        apply_changes(entry.run, [id_], Apply(This(), entry.changes))  # 611.2e
    for kind, count in entry.counters.items():
        add_counters(table, id_, kind, count)
    future = _Future(table, id_)
    can_enter = _face_can_enter(table, id_) and _turn_for_night(table, id_, future)
    if can_enter:
        if diverting:
            _change_hands(table, id_, future)
        copied = replace_event(table, id_, "enters", others, future)
        if diverting and _is_diverted(table, entry, future):
            return False
        can_enter = _turn_for_night(table, id_, future) and _choose_host(table, entry, future())
        if can_enter:
            _count_counters(table, id_, future(), copied)
    if not can_enter:
        table.entering.discard(id_)
        if not entry.was:
            table.record(labels={**table.state.labels, entry.thing.label: id_})
        arrive(table, [], {id_: table.last_known(id_)})
    return can_enter


class _Future:
    """The entering permanent as it would exist on the battlefield, worked out again only after a change."""

    def __init__(self, table: Table, id_: int) -> None:
        self._table, self._id = table, id_
        self._seen: tuple[object, object, Table] | None = None

    def __call__(self) -> Table:
        state = self._table.state
        if self._seen is None or self._seen[0] is not state.objects or self._seen[1] is not state.effects:
            self._seen = (state.objects, state.effects, foreseen(self._table, self._id))
        return self._seen[2]


def _change_hands(table: Table, id_: int, future: _Future) -> None:
    """616.1b. Each effect applies once, so with one for each player it ends up where it began."""
    applied: list[Origin] = []
    while found := [e for e in replacements(future(), id_, {"enters as yours"}) if e[0].begun_as not in applied]:
        run, _ = one_of(table, id_, found) or found[0]
        applied.append(run.begun_as)
        table.change(id_, controller=run.controller, last_controller=run.controller)


def _is_diverted(table: Table, entry: Entry, future: _Future) -> bool:
    """Whether it goes somewhere else instead, from the zone that it is in. Its own abilities have no say (614.12)."""
    id_ = entry.thing.id
    chosen = one_of(table, id_, [each for each in replacements(future(), id_, {"enters"}) if each[0].source != id_])
    if chosen is None:
        return False
    table.entering.discard(id_)
    if entry.was:
        arrive(table, [], {id_: table.last_known(id_)})
    move(table, entry.was or [id_], within(chosen[1], Move)[0].to)
    return True


def _face_can_enter(table: Table, id_: int) -> bool:
    thing = table[id_]
    values = thing.values or thing.base.faces[thing.base.back_up]
    if thing.face_down or not values.normal.is_instant_or_sorcery:
        return True
    table.note(f"{values.normal.name} is an instant or a sorcery, so it can’t enter the battlefield.", "400.4a")
    return False


def _turn_for_night(table: Table, id_: int, future: _Future) -> bool:
    """702.145b: at night, a double-faced card with daybound enters transformed."""
    if table.state.time == "night" and len(table[id_].base.faces) > 1 and future().values(id_).has("daybound"):
        table.store(back_up(table[id_]))
        return _face_can_enter(table, id_)
    return True


def _choose_host(table: Table, entry: Entry, future: Table) -> bool:
    """303.4f-i."""
    id_, host = entry.thing.id, entry.host
    is_aura, prompt = "Aura" in future.values(id_).subtypes, f"What does {future.name(id_)} enchant?"
    if host is not None and (entry.host_given or not cannot_attach(future, id_, host)):
        if is_aura and table.ask.dry_run and table.step.attach:
            table.ask.offer("attach", prompt, [table.option(ref) for ref in hosts(future, id_)], least=1)
        table.change(id_, attached_to=host)
        return True
    if not is_aura:
        return True
    options = {} if entry.host_named else {ref: table.option(ref) for ref in hosts(future, id_)}
    if not options:
        if entry.was:
            table.note(f"{future.name(id_)} has nothing to enchant, so it doesn’t enter.", "303.4g")
        return not entry.was and entry.thing.base.kind != "token"
    taken = table.ask.take("attach", table.find, 1)
    if taken and (refusal := cannot_attach(future, id_, taken[0])):
        raise refusal.error()
    taken = taken or table.ask.take("choose", lambda e: ref if (ref := table.look_up(e)) in options else None, 1)
    chosen = table.ask.settle(table.ask.entering_field("attach"), prompt, options, taken)
    table.change(id_, attached_to=chosen[0])
    return True


def _count_counters(table: Table, id_: int, future: Table, copied: Resolution | None) -> None:
    values = future.values(id_)
    casting = table[id_].casting
    is_x = values.loyalty == 0 and "{X}" in values.mana_cost  # 107.3m
    loyalty = casting.bindings.x if is_x and casting else values.loyalty
    intrinsic = (("Planeswalker", "loyalty", loyalty), ("Battle", "defense", values.defense))  # 306.5b, 310.4b
    for card_type, kind, count in intrinsic:
        if card_type in values.types and count:
            add_counters(table, id_, kind, count - _compleated(table[id_], values))
    if "Saga" in values.subtypes and values.abilities:
        add_counters(table, id_, "lore", _first_chapter(table, values))
    if copied:
        add_copy_counters(table, id_, future, copied)
    for counter in table[id_].counters:
        total = (
            0
            if forbids(future, "have counters", id_)
            else multiplied(table, "counters", id_, counter.count, counter.kind)
        )
        if total != counter.count:
            set_counters(table, id_, counter.kind, total)


def add_copy_counters(table: Table, id_: int, future: Table, run: Resolution) -> None:
    """707.9e-f: only the last copy effect's extra counters are given."""
    for exception in run.copied or ():
        if exception.only_if is None or future.scope(run.origin).passes(id_, exception.only_if):
            for kind, amount in exception.counters:
                add_counters(table, id_, kind, run.amount(amount))


def _first_chapter(table: Table, values: Characteristics) -> int:
    """714.3a-b."""
    if not values.has("read ahead"):
        return 1
    chapters = sorted({chapter for _, part in values.parts(Triggered) for chapter in part.chapters}) or [1]
    options = {chapter: Option(str(chapter), f"Chapter {chapter}") for chapter in chapters}
    return table.ask.word(f"Which chapter does {values.name} start at?", options, default=chapters[0])


def _compleated(thing: GameObject, values: Characteristics) -> int:
    """702.150a: two loyalty less for each Phyrexian symbol that was paid with life, which the mana spent shows."""
    if not values.has("compleated") or not thing.casting:
        return 0
    return 2 * paid_with_life(thing.casting.total_cost, thing.casting.mana_spent)
