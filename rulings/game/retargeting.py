"""Changing the targets of a spell or ability (115.7)."""

from msgspec.structs import replace

from rulings.game.presuming import named_or_first
from rulings.game.resolution import Resolution, perform
from rulings.game.scripts import slots
from rulings.game.stack import casting_of, origin_of, sections_of
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.game.targeting import Groups, announce_targets, legal_targets, why_illegal
from rulings.layers.matching import Predicate, prepare
from rulings.layers.scope import Scope
from rulings.oracle.ast.abilities import CouldBeTargetOf
from rulings.oracle.ast.instructions import ChangeTargets
from rulings.state.objects import Ref


def _targets(table: Table, id_: int) -> Groups:
    return casting_of(table, id_).bindings.targets


def _set_targets(table: Table, id_: int, groups: Groups) -> None:
    casting = casting_of(table, id_)
    table.change(id_, casting=replace(casting, bindings=replace(casting.bindings, targets=groups)))


def _legal_by_place(table: Table, id_: int) -> dict[int, list[Ref]]:
    """What is legal for each group of its targets that isn't empty."""
    origin = origin_of(table, id_)
    own = slots(origin, sections_of(table, id_))
    return {at: legal_targets(table, setting, spec, id_) for at, setting, spec in own if origin.bindings.targets[at]}


def _suits_all(places: dict[int, list[Ref]], ref: Ref) -> bool:
    return bool(places) and all(ref in legal for legal in places.values())


@prepare.register
def _could_be_target(test: CouldBeTargetOf, scope: Scope) -> Predicate:
    table = Table(scope.view.state, scope.view)
    spells = [_legal_by_place(table, id_) for id_ in scope.objects(test.spell)]
    return lambda id_, _: any(_suits_all(places, id_) for places in spells)


def aim_at(table: Table, id_: int, candidates: list[Ref]) -> bool:
    """Makes every target the same object or player, if that is legal for them all."""
    places = _legal_by_place(table, id_)
    legal = [ref for ref in candidates if _suits_all(places, ref)]
    if legal:
        target = table.choose_among(f"What does {table.name(id_)} target?", legal)[0]
        groups = enumerate(_targets(table, id_))
        _set_targets(table, id_, tuple((target,) if at in places else group for at, group in groups))
    return bool(legal)


def _aim_one_at(table: Table, id_: int, new: Ref) -> None:
    """115.7b: the step may say which of the old targets gives way."""
    groups = list(_targets(table, id_))
    places: dict[Ref, int] = {}
    for at, legal in _legal_by_place(table, id_).items():
        if new in legal and new not in groups[at]:
            places = dict.fromkeys(groups[at], at) | places
    if not places:
        return
    options = {old: table.option(old) for old in places}
    prompt = f"Which target of {table.name(id_)} is changed?"
    old = named_or_first(
        table, id_, prompt, options, lambda first: f"The target that is changed is taken to be {table.name(first)}."
    )
    groups[places[old]] = tuple(new if ref == old else ref for ref in groups[places[old]])
    _set_targets(table, id_, tuple(groups))


def choose_new_targets(table: Table, id_: int, field: str = "retarget", must_change: bool = False) -> None:
    """115.7d: a target may stay as it is even if illegal, but a new one must be legal."""
    origin = origin_of(table, id_)
    groups = list(origin.bindings.targets)
    for at, setting, spec in slots(origin, sections_of(table, id_)):
        legal = legal_targets(table, setting, spec, id_)
        group: list[Ref] = []
        for old in groups[at]:
            candidates = [ref for ref in legal if ref != old and ref not in group]
            allowed = candidates if must_change and candidates else [old, *candidates]
            target = _new_target(table, id_, field, old, allowed)
            if target not in allowed:
                raise why_illegal(table, setting, spec, target)
            group.append(target)
        if len(set(group)) < len(group):
            raise RefusedError("115.3", f"The same target can’t be chosen twice for “{spec.text}”.")
        groups[at] = tuple(group)
    _set_targets(table, id_, tuple(groups))


def _new_target(table: Table, id_: int, field: str, old: Ref, allowed: list[Ref]) -> Ref:
    """The old target's label still names it, even if it has since left its zone."""
    options = {ref: table.option(ref) for ref in allowed}

    def read(entry: str) -> Ref | None:
        ref = table.find(entry) if field == "retarget" else table.look_up(entry)
        ref = old if ref not in options and entry == table.label(old) else ref
        return ref if field == "retarget" or ref in options else None

    taken = table.ask.take(field, read, 1)
    prompt = f"{table.name(id_)} targets {table.name(old)}. What does it target now?"
    return table.ask.settle(field, prompt, options, taken, default=[old] if old in options else None)[0]


@perform.register
def _change_targets(instruction: ChangeTargets, run: Resolution) -> bool:
    table = run.table
    changed = False
    for id_ in run.objects(instruction.spells, "to change the target of", lambda id_: table[id_].zone == "stack"):
        old = _targets(table, id_)
        _change(instruction, run, id_)
        pairs = [pair for groups in zip(old, _targets(table, id_), strict=True) for pair in zip(*groups, strict=False)]
        new = tuple(after for before, after in pairs if after != before)
        if instruction.how == "all" and 0 < len(new) < len(pairs) and not instruction.to:
            raise RefusedError("115.7a", f"Either all the targets of {table.name(id_)} are changed, or none is.")
        announce_targets(table, table.controller(id_), id_, (new,))
        changed = changed or bool(new)
    return changed


def _change(instruction: ChangeTargets, run: Resolution, id_: int) -> None:
    table = run.table
    if instruction.to is None:
        forced = instruction.how != "any" and sum(map(len, _targets(table, id_))) == 1
        choose_new_targets(table, id_, "retarget" if table.ask.unused("retarget") else "choose", forced)
    elif instruction.how == "one":
        for new in run.recipients(instruction.to, "as the new target")[:1]:
            _aim_one_at(table, id_, new)
    else:
        old = {ref for group in _targets(table, id_) for ref in group}
        aim_at(table, id_, [ref for ref in run.recipients(instruction.to, "as the new target") if ref not in old])
