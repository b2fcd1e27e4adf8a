"""Copying spells and abilities (707.10), and changing targets (115.7)."""

from msgspec.structs import replace

from rulings.game.entries import back_up
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.scripts import slots
from rulings.game.stack import casting_of, origin_of, sections_of
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.game.targeting import Groups, announce_targets, legal_targets, why_illegal
from rulings.game.tokens import copied_faces
from rulings.game.triggers import announce
from rulings.game.zones import arrive, new_object
from rulings.oracle.ast.changes import CopyException
from rulings.oracle.ast.instructions import ChangeTargets, CopySpell
from rulings.state.game import Happening
from rulings.state.objects import Component, GameObject, Ref


@perform.register
def _copy_spell(instruction: CopySpell, run: Resolution) -> bool:
    table = run.table
    refs = [ref for ref in run.refs(instruction.originals, "to copy") if isinstance(ref, int)]
    spells = [id_ for id_ in refs if table[id_].zone == "stack" and not forbids(table, "be copied", id_)]
    cards = (
        [id_ for id_ in run.present(refs) if table[id_].zone not in ("stack", "battlefield")]
        if len(spells) < len(refs)
        else []
    )
    count = run.amount(instruction.count)
    players = run.scope.players(instruction.player)
    table.make_room(count * len(refs) * len(players))
    copies = [_copy(run, instruction, spell, player) for spell in spells for player in players for _ in range(count)]
    copies += [_copy_card(run, card, instruction.exceptions) for card in cards for _ in range(count)]
    run.bind("result", (copy for copy in copies if copy))
    return any(copies)


def _copy_card(run: Resolution, original: int, exceptions: tuple[CopyException, ...]) -> int:
    """707.12: the copy is made where the card is, and ceases to exist unless it is cast."""
    table = run.table
    label = table.created_label(f"Copy of {table.name(original)}")
    component = Component(label, run.controller, copied_faces(run, original, exceptions), kind="copy")
    copy = new_object(table, component, table[original].zone)
    arrive(table, [copy])
    return copy.id


def _copy(run: Resolution, instruction: CopySpell, original: int, player: str) -> int | None:
    table, before = run.table, run.table.state
    copy = _duplicate(run, instruction, original, player)
    arrive(table, [copy])
    if instruction.targeting:
        candidates = run.present(run.refs(instruction.targeting, "for the copy to target"))
        if not _aim_at(table, copy.id, candidates):
            table.restore(before)
            table.note("The copy couldn’t legally target that, so it isn’t created.", "707.10e")
            return None
    elif instruction.may_retarget:
        _retarget(table, copy.id)
    announce_targets(table, player, copy.id, casting_of(table, copy.id).bindings.targets)
    if copy.base.kind == "copy":
        announce(table, [Happening("cast" if table.state.rules.spell_copies_are_cast else "copied", player, copy.id)])
    return copy.id


def _duplicate(run: Resolution, instruction: CopySpell, original: int, player: str) -> GameObject:
    """The copy has the original's choices, but wasn't cast, and no mana was spent on it."""
    table = run.table
    thing, casting = table[original], casting_of(table, original)
    label = table.created_label(f"Copy of {table.name(original)}")
    if thing.base.kind == "ability":
        component = replace(thing.base, label=label, owner=player)
    else:
        component = Component(label, player, copied_faces(run, original, instruction.exceptions), kind="copy")
    if not table.state.rules.spell_copies_are_cast:
        casting = replace(casting, cast_from=None, mana_spent="")
    copy = replace(new_object(table, component, "stack"), casting=casting, designations=thing.designations)
    return back_up(copy, thing.base.back_up)


def _set_targets(table: Table, id_: int, groups: Groups) -> None:
    casting = casting_of(table, id_)
    table.change(id_, casting=replace(casting, bindings=replace(casting.bindings, targets=groups)))


def _aim_at(table: Table, id_: int, candidates: list[int]) -> bool:
    """Makes every target the same object, if it is legal for them all."""
    origin = origin_of(table, id_)
    own = list(slots(origin, sections_of(table, id_)))
    legal = [c for c in candidates if all(c in legal_targets(table, setting, spec, id_) for _, setting, spec in own)]
    if not legal or not own:
        return False
    target = table.choose_among(f"What does {table.name(id_)} target?", legal)[0]
    places = {at for at, _, _ in own}
    groups = enumerate(origin.bindings.targets)
    _set_targets(table, id_, tuple((target,) if at in places and group else group for at, group in groups))
    return True


def _retarget(table: Table, id_: int, field: str = "retarget", must_change: bool = False) -> bool:
    """707.10c: a target may stay as it is even if illegal, but a new one must be legal."""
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
    return tuple(groups) != origin.bindings.targets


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
        old = casting_of(table, id_).bindings.targets
        if instruction.to:
            _aim_at(table, id_, run.present(run.refs(instruction.to, "as the new target")))
        else:
            single = sum(map(len, old)) == 1 and "new targets" not in run.origin.held.ability.text
            _retarget(table, id_, "retarget" if table.ask.unused("retarget") else "choose", must_change=single)
        new = casting_of(table, id_).bindings.targets
        announce_targets(table, table.controller(id_), id_, tuple(g for g in new if g not in old))
        changed = changed or new != old
    return changed
