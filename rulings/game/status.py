"""Status (110.5) and designations: what belongs to a permanent rather than to its characteristics."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulings.game.continuous import lasts
from rulings.game.counters import remove_counters
from rulings.game.face_down import turn_down, turn_up, turn_up_if_used
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.game.transforming import transform
from rulings.game.triggers import announce
from rulings.oracle.ast.actions import PhaseOutUntil
from rulings.oracle.ast.base import Change
from rulings.oracle.ast.instructions import Pair, SetLevel, SetStatus
from rulings.oracle.ast.selectors import Pick
from rulings.state.effects import Banishment
from rulings.state.game import Happening
from rulings.state.objects import GameObject

INDIRECTLY = "phased out indirectly"
SKIPS_UNTAP = "skips next untap"


def tap(table: Table, ids: Sequence[int], by: str | None = None) -> bool:
    untapped = [id_ for id_ in ids if not table[id_].tapped]
    for id_ in untapped:
        turn_up_if_used(table, id_)
    tapped = [Happening("becomes tapped", table.controller(i), i, by) for i in untapped if i not in table.entering]
    table.store(*(replace(table[id_], tapped=True) for id_ in untapped))
    announce(table, tapped)
    return bool(untapped)


def untap(table: Table, ids: Sequence[int]) -> bool:
    able = [id_ for id_ in ids if table[id_].tapped and not forbids(table, "become untapped", id_)]
    tapped = [id_ for id_ in able if not remove_counters(table, id_, "stun", 1)]  # 122.1d
    untapped = [Happening("becomes untapped", table.controller(i), i) for i in tapped if i not in table.entering]
    table.store(*(replace(table[id_], tapped=False) for id_ in tapped))
    announce(table, untapped)
    return bool(tapped)


def phase_out(table: Table, ids: Sequence[int], indirectly: bool = False) -> bool:
    """702.26g: what is attached goes along."""
    going = [id_ for id_ in ids if not table[id_].phased_out and not forbids(table, "phase out", id_)]
    announce(table, [Happening("phases out", table.controller(id_), id_) for id_ in going])  # 603.10b
    table.store(*(_phased_out(table, id_, indirectly or table[id_].attached_to in going) for id_ in going))
    if going:
        phase_out(table, [thing.id for thing in table.permanents() if thing.attached_to in going], indirectly=True)
    return bool(going)


def _phased_out(table: Table, id_: int, indirectly: bool) -> GameObject:
    thing = replace(table[id_], phased_out=True, attacking=False, blocking=(), last_controller=table.controller(id_))
    return replace(thing, designations=thing.designations | {INDIRECTLY}) if indirectly else thing


def phase_in(table: Table, ids: Sequence[int], indirectly: bool = False) -> bool:
    coming = [
        id_
        for id_ in ids
        if table[id_].phased_out
        and (INDIRECTLY in table[id_].designations) == indirectly
        and not forbids(table, "phase in", id_)
    ]
    for id_ in coming:
        table.change(id_, phased_out=False, designations=table[id_].designations - {INDIRECTLY})
    if coming:
        phase_in(table, [i for i, thing in table.state.objects.items() if thing.attached_to in coming], indirectly=True)
        announce(table, [Happening("phases in", table.controller(id_), id_) for id_ in coming])
    return bool(coming)


def flip(table: Table, ids: Sequence[int]) -> bool:
    unflipped = [replace(table[id_], flipped=True) for id_ in ids if not table[id_].flipped]
    table.store(*unflipped)
    return bool(unflipped)


def set_status(table: Table, ids: Sequence[int], action: str, face_down_as: tuple[Change, ...] = ()) -> bool:
    if action == "turn face down":
        return sum(turn_down(table, id_, face_down_as) for id_ in ids) > 0
    if action == "turn face up":
        return sum(turn_up(table, id_) for id_ in ids) > 0
    if action == "attack":  # 508.4: it was never declared as an attacker
        table.store(*(replace(table[id_], attacking=True) for id_ in ids))
        return bool(ids)
    if action == "transform":
        return transform(table, ids)
    if action in ("phase out", "phase in"):
        return (phase_out if action == "phase out" else phase_in)(table, ids)
    return {"tap": tap, "untap": untap, "flip": flip}[action](table, ids)


def is_summoning_sick(table: Table, id_: int) -> bool:
    values = table.values(id_)
    return table[id_].summoning_sick and "Creature" in values.types and not values.has("haste")


@perform.register
def _set_status(instruction: SetStatus, run: Resolution) -> bool:
    table, action = run.table, instruction.action
    if action == "phase in":
        refs = run.refs(instruction.objects, "to phase in")
        return phase_in(table, [ref for ref in refs if isinstance(ref, int) and ref in table.state.objects])
    tapping = action in ("tap", "untap")
    picked = isinstance(instruction.objects, Pick)
    able = (lambda id_: table[id_].tapped == (action == "untap")) if tapping and picked and run.paying else None
    ids = run.permanents(instruction.objects, f"to {action}", able)
    if tapping and run.paying and not picked:
        _check_tap_cost(run, ids, action)
    if action == "transform" and (since := run.bindings.held_since) is not None:
        ids = [id_ for id_ in ids if id_ != run.source or table[id_].timestamp <= since]  # 701.27f
    if picked:
        run.bind("result", ids)
        run.set(that_much=len(ids))
    if action == "tap":
        return tap(table, ids, run.controller)
    return set_status(table, ids, action, instruction.face_down_as)


def _check_tap_cost(run: Resolution, ids: Sequence[int], action: str) -> None:
    table, rule = run.table, "107.5" if action == "tap" else "107.6"
    if not ids:
        raise RefusedError(rule, f"{run.name} has nothing on the battlefield to {action} for its cost.")
    for id_ in ids:
        if table[id_].tapped == (action == "tap"):
            raise RefusedError(rule, f"{table.name(id_)} is already {action}ped, so the cost can’t be paid.")
        if id_ == run.source and is_summoning_sick(table, id_):
            reason = "its controller hasn’t controlled it continuously since their most recent turn began"
            raise RefusedError("302.6", f"{run.name} is summoning sick: {reason}.")


@perform.register
def _set_level(instruction: SetLevel, run: Resolution) -> bool:
    if run.table.is_permanent(run.source):
        run.table.change(run.source, level=instruction.level)
        announce(run.table, [Happening("gains level", run.controller, run.source, detail=str(instruction.level))])
    return run.table.is_permanent(run.source)


@perform.register
def _pair(instruction: Pair, run: Resolution) -> bool:
    """702.95c: both must be unpaired creatures with the ability's controller."""
    table = run.table

    def can_pair(id_: int) -> bool:
        return table.is_permanent(id_) and is_partner(table, id_, run.controller) and not table[id_].links.get("paired")

    if not can_pair(run.source):
        return False
    partners = run.permanents(instruction.partner, "to pair it with", lambda id_: id_ != run.source and can_pair(id_))
    if partners:
        table.link(run.source, "paired", partners[:1])
        table.link(partners[0], "paired", [run.source])
    return bool(partners)


def is_partner(table: Table, id_: int, controller: str) -> bool:
    return "Creature" in table.values(id_).types and table.controller(id_) == controller


@perform.register
def _phase_out_until(instruction: PhaseOutUntil, run: Resolution) -> bool:
    table = run.table
    if not lasts(table, run.origin, instruction.until):
        return False  # 610.4b-c
    ids = run.permanents(instruction.objects, "to phase out")
    phase_out(table, ids)
    gone = tuple(id_ for id_ in ids if table[id_].phased_out)
    run.set(that_much=len(gone))
    away = Banishment(run.origin, gone, "battlefield", instruction.until, table.state.turn, True, instruction.tapped)
    table.record(banishments=(*table.state.banishments, away))
    return bool(gone)
