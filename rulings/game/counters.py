"""Counters (122)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulings.game.multiplying import multiplied
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.steps import Option, RefusedError, StepError
from rulings.game.table import Table
from rulings.game.triggers import announce, report
from rulings.oracle.ast.abilities import Ability, Triggered
from rulings.oracle.ast.actions import GatherCounters, MoveCounters
from rulings.oracle.ast.instructions import CastCard, May, Move, PutCounters, Script
from rulings.oracle.ast.selectors import Bound, HasCounter, Pick, This, Those
from rulings.state.characteristics import Held
from rulings.state.effects import Triggering
from rulings.state.game import Happening
from rulings.state.objects import Counter

MOST_COUNTERS = 10**12
SIEGE_DEFEATED = Triggered(
    (),
    Script(
        instructions=(Move(This(), "exile"), May((CastCard(Bound("result"), transformed=True),))),
        text="This Siege is defeated: it is exiled, and you may cast it transformed for free.",
    ),
)  # 310.12b


def set_counters(table: Table, id_: int, kind: str, count: int) -> None:
    """613.7c: a new counter renews the timestamp of all of its kind."""
    if count > MOST_COUNTERS:
        raise StepError(f"An object can have {MOST_COUNTERS:,} counters of a kind, and this step would give it more.")
    counters = table[id_].counters
    old = next((counter for counter in counters if counter.kind == kind), None)
    new = replace(old, count=count) if old and count <= old.count else Counter(kind, count, table.tick())
    table.change(id_, counters=(*(counter for counter in counters if counter is not old), *([new] if count else [])))


def add_counters(table: Table, id_: int, kind: str, amount: int, by: str | None = None) -> int:
    return add_at_once(table, [(id_, kind, amount)], by=by)


def add_at_once(
    table: Table, additions: Sequence[tuple[int, str, int]], as_cost: bool = False, by: str | None = None
) -> int:
    """Gives how many were put. An entering permanent's are multiplied and announced once all are known (122.6)."""
    real = [
        (id_, kind, _really(table, id_, kind, amount, as_cost, by)) for id_, kind, amount in additions if amount > 0
    ]
    happenings = [
        Happening("counters put", table.controller(id_), id_, by or table.controller(id_), amount, kind)
        for id_, kind, amount in real
        if amount and id_ not in table.entering
    ]
    for id_, kind, amount in real:
        set_counters(table, id_, kind, table[id_].count(kind) + amount)
    announce(table, happenings)
    return sum(amount for _, _, amount in real)


def _really(table: Table, id_: int, kind: str, amount: int, as_cost: bool, by: str | None) -> int:
    if id_ in table.entering or not table.is_permanent(id_):
        return amount
    if forbids(table, "have counters", id_):
        return 0
    return multiplied(table, "counters", id_, amount, kind, as_cost, by)


def remove_counters(table: Table, id_: int, kind: str, amount: int) -> int:
    removed = min(amount, table[id_].count(kind))
    if removed:
        set_counters(table, id_, kind, table[id_].count(kind) - removed)
        announce(table, [Happening("counters removed", table.controller(id_), id_, amount=removed, detail=kind)])
    if removed and kind == "defense" and not table[id_].count(kind) and "Siege" in table.values(id_).subtypes:
        origin = table.origin(id_, Held(Ability(SIEGE_DEFEATED.script.text, (SIEGE_DEFEATED,))))
        report(table, Triggering(table[id_].label, origin, SIEGE_DEFEATED))
    return removed


@perform.register
def _put_counters(instruction: PutCounters, run: Resolution) -> bool:
    table = run.table
    ids = run.objects(instruction.objects, "for the counters")
    amounts = {id_: run.scope.about(id_).amount(instruction.amount or 0) for id_ in ids}
    additions = [(id_, kind, n) for id_, n in amounts.items() if n > 0 for kind in _kinds(instruction, run, id_)]
    total = add_at_once(table, additions, run.paying, run.controller)
    total += sum(
        _remove(instruction, run, id_, -n) for id_, n in amounts.items() if n < 0 or instruction.amount is None
    )
    run.measure(total)
    return total > 0


def _kinds(instruction: PutCounters, run: Resolution, id_: int) -> list[str]:
    if instruction.kind is None:
        return [counter.kind for counter in run.table[id_].counters]
    return list(run.scope.words(instruction.kind))


def _remove(instruction: PutCounters, run: Resolution, id_: int, amount: int) -> int:
    table = run.table
    kinds = _kinds(instruction, run, id_)
    if instruction.amount is None:
        return sum(remove_counters(table, id_, kind, table[id_].count(kind)) for kind in kinds)
    has = sum(table[id_].count(kind) for kind in kinds)
    if run.paying and has < amount:
        what = f"{kinds[0]} counters" if kinds else "counters"
        rule = "606.6" if kinds == ["loyalty"] else "118.3"
        raise RefusedError(rule, f"{table.name(id_)} has too few {what}: it needs {amount} and has {has}.")
    if run.whole and has < amount:
        return 0
    return sum(remove_counters(table, id_, kind, share) for kind, share in _shares(table, id_, kinds, amount).items())


def _shares(table: Table, id_: int, kinds: Sequence[str], amount: int) -> dict[str, int]:
    """Which counters go. A kind is named once for each, and the last that is named goes on while it lasts."""
    has = {kind: table[id_].count(kind) for kind in kinds}
    if amount >= sum(has.values()):
        return has
    shares = dict.fromkeys(kinds, 0)
    while (left := amount - sum(shares.values())) > 0:
        options = {kind: Option(kind, kind) for kind in kinds if shares[kind] < has[kind]}
        kind = table.ask.word(f"Which kind of counter is removed from {table.name(id_)}?", options)
        one_by_one = len(options) > 1 and not options.keys().isdisjoint(table.ask.unused("choose"))
        shares[kind] += 1 if one_by_one else min(left, has[kind] - shares[kind])
    return shares


@perform.register
def _gather_counters(instruction: GatherCounters, run: Resolution) -> bool:
    """They are taken in turns from those that the step names, or else from all that have any."""
    table, kind, amount = run.table, instruction.kind, run.amount(instruction.amount)
    holders = Those(instruction.objects, HasCounter(kind))
    ids = run.objects(Pick(holders, None, up_to=True), "to lose counters") or run.objects(holders)
    has = {id_: table[id_].count(kind) for id_ in ids}
    if sum(has.values()) < amount:
        if run.paying:
            raise RefusedError("118.3", f"{run.name} needs {amount} {kind} counters, and has {sum(has.values())}.")
        return False
    if len(ids) > 1 and len(ids) != amount and amount < sum(has.values()):
        run.flag_unplayed("The counters are taken evenly, since the step doesn’t say how many come from each.")
    left = amount
    for place, id_ in enumerate(sorted(ids, key=has.__getitem__)):
        left -= remove_counters(table, id_, kind, left // (len(ids) - place))
    run.measure(amount)
    return True


@perform.register
def _move_counters(instruction: MoveCounters, run: Resolution) -> bool:
    """122.5: with nowhere to go, they stay."""
    table = run.table
    refs = run.refs(instruction.objects, "to take counters from")
    givers = [ref for ref in refs if isinstance(ref, int) and (instruction.copied or table.exists(ref))]
    takers = run.objects(instruction.to, "to get the counters")
    total = 0
    for giver, taker in (
        (giver, taker) for giver in givers for taker in takers if instruction.copied or giver != taker
    ):
        if not instruction.copied and forbids(table, "have counters", taker):
            continue
        kinds = [counter.kind for counter in table[giver].counters if instruction.kind in (None, counter.kind)]
        if instruction.amount is not None and len(kinds) > 1:
            kinds = [table.ask.word("Which kind of counter is moved?", {kind: Option(kind, kind) for kind in kinds})]
        for kind in kinds:
            there = table[giver].count(kind)
            amount = there if instruction.amount is None else min(there, run.amount(instruction.amount))
            if not instruction.copied:
                remove_counters(table, giver, kind, amount)
            total += add_counters(table, taker, kind, amount, run.controller)
    run.measure(total)
    return total > 0
