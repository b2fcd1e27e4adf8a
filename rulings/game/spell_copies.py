"""Copying spells and abilities (707.10), and cards (707.12)."""

from msgspec.structs import replace

from rulings.game.entries import back_up
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.retargeting import aim_at, choose_new_targets
from rulings.game.stack import casting_of
from rulings.game.targeting import announce_targets
from rulings.game.tokens import copied_faces
from rulings.game.triggers import announce
from rulings.game.zones import arrive, new_object
from rulings.oracle.ast.abilities import MoreCopies
from rulings.oracle.ast.instructions import CopySpell
from rulings.state.game import Happening
from rulings.state.objects import Component, GameObject


@perform.register
def _copy_spell(instruction: CopySpell, run: Resolution) -> bool:
    table = run.table
    refs = [ref for ref in run.refs(instruction.originals, "to copy") if isinstance(ref, int)]
    spells = [id_ for id_ in refs if table[id_].zone == "stack" and not forbids(table, "be copied", id_)]
    cards = [id_ for id_ in run.present(refs) if table[id_].zone not in ("stack", "battlefield")]
    if instruction.into:
        spells, cards = [], refs
    elif len(spells) == len(refs):
        cards = []
    count = run.amount(instruction.count)
    players = run.scope.players(instruction.player)
    table.make_room(count * len(refs) * len(players))
    copies = [
        _copy(run, each, spell, player)
        for spell in spells
        for player in players
        for each in [instruction] * count + (_additional(run, instruction, spell, player) if count else [])
    ]
    copies += [_copy_card(run, instruction, card) for card in cards for _ in range(count)]
    run.bind("result", (copy for copy in copies if copy))
    return any(copies)


def _additional(run: Resolution, instruction: CopySpell, spell: int, player: str) -> list[CopySpell]:
    table = run.table
    if table[spell].base.kind == "ability":
        return []
    parts = [part for origin, part in table.in_force(MoreCopies) if origin.controller == player]
    if parts and instruction.targeting:  # one instruction for each target would add a copy for each
        run.flag_unplayed("The additional copies aren’t made.")
        return []
    table.make_room(sum(part.plus for part in parts))
    return [
        replace(instruction, may_retarget=instruction.may_retarget or part.may_retarget)
        for part in parts
        for _ in range(part.plus)
    ]


def _copy_card(run: Resolution, instruction: CopySpell, original: int) -> int:
    """707.12: the copy is made where the card is, and ceases to exist unless it is cast."""
    table = run.table
    label = table.created_label(f"Copy of {table.name(original)}")
    component = Component(label, run.controller, copied_faces(run, original, instruction.exceptions), kind="copy")
    copy = new_object(table, component, instruction.into or table[original].zone)
    arrive(table, [copy])
    return copy.id


def _copy(run: Resolution, instruction: CopySpell, original: int, player: str) -> int | None:
    table, before, labels = run.table, run.table.state, list(run.table.ask.unused("creates"))
    copy = _duplicate(run, instruction, original, player)
    arrive(table, [copy])
    if instruction.targeting:
        if not aim_at(table, copy.id, run.recipients(instruction.targeting, "for the copy to target")):
            table.restore(before)
            table.ask.unused("creates")[:] = labels
            table.note("The copy couldn’t legally target that, so it isn’t created.", "707.10e")
            return None
    elif instruction.may_retarget:
        choose_new_targets(table, copy.id)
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
