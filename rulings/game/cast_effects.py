"""Effects that cast cards as they resolve (608.2g)."""

from functools import partial

from msgspec.structs import replace

from rulings.game.cards import face_down_as
from rulings.game.casting import announce_spell, as_half, has_halves
from rulings.game.entries import back_up, turned_down
from rulings.game.permissions import prohibition
from rulings.game.resolution import Resolution, perform
from rulings.game.riders import as_it_is_cast, follow_about
from rulings.game.steps import Option
from rulings.game.table import Table
from rulings.game.zones import arrive, as_printed, new_object
from rulings.oracle.ast.instructions.spells import CastCard, ChooseAffordable
from rulings.oracle.ast.selectors import Pick
from rulings.oracle.mana import could_pay
from rulings.state.objects import Casting, GameObject


@perform.register
def _cast_card(instruction: CastCard, run: Resolution) -> bool:
    """The spell is cast at once, and waits on the stack."""
    table, spells = run.table, []
    castable = partial(_is_castable, run, instruction)
    chosen = run.objects(instruction.objects, "to cast", castable)
    if (
        not chosen
        and isinstance(instruction.objects, Pick)
        and any(map(castable, run.present(run.scope.objects(instruction.objects.among))))
    ):
        table.presume(run.source, "The step names no card to cast, so none is cast.")
    for old in chosen:
        if table[old].base.kind == "unknown":
            run.flag_unplayed()
        elif spell := _cast(run, instruction, old):
            spells.append(spell)
    run.bind("result", spells)
    return bool(spells)


@perform.register
def _choose_affordable(instruction: ChooseAffordable, run: Resolution) -> bool:
    table = run.table
    mana = "".join(map(str, run.role("mana spent"))) or f"{{{run.bindings.x}}}"

    def affordable(id_: int) -> bool:
        card = table[id_].base.card
        costs = [half.mana_cost for half in card.faces] if card and card.layout == "split" else []
        return any(cost and could_pay(mana, cost) for cost in costs or [table.values(id_).mana_cost])

    chosen = run.objects(instruction.objects, "to choose", affordable)
    run.bind("result", chosen)
    return bool(chosen)


def _is_castable(run: Resolution, instruction: CastCard, id_: int) -> bool:
    table, thing = run.table, run.table[id_]
    values = thing.base.faces[0].normal if thing.face_down else table.values(id_)
    if instruction.transformed and len(thing.base.faces) < 2:
        return False
    return thing.zone not in ("battlefield", "stack") and (instruction.face_down or "Land" not in values.types)


def _cast(run: Resolution, instruction: CastCard, old: int) -> int | None:
    table, before = run.table, run.table.state
    spell = new_object(table, as_printed(table[old].base), "stack", run.controller)
    ways = (instruction.way,) if instruction.way else ("free",) if instruction.free and not instruction.price else ()
    spell = back_up(replace(spell, casting=Casting(ways=ways, cast_from=table[old].zone)), instruction.transformed)
    if instruction.face_down:
        face_down = replace(face_down_as("morph"), how="effect", turns_up_when_used=instruction.turns_up_when_used)
        spell = turned_down(spell, face_down)
    elif has_halves(spell.base):
        spell = as_half(spell, _second_half(table, spell))
    arrive(table, [spell], {old: replace(table.last_known(old), became=(spell.id,))})
    if refusal := prohibition(table, spell.id):
        table.restore(before)
        table.note(refusal.reason, refusal.rule, old)
        return None
    run.moved([old])
    as_it_is_cast(table, spell.id)
    follow_about(table, run.origin, spell.id, instruction.instructions)
    announce_spell(table, spell.id, (), instruction.free, instruction.price)
    return spell.id


def _second_half(table: Table, spell: GameObject) -> bool:
    faces = spell.base.card.faces if spell.base.card else ()
    options = {bool(at): Option(face.name, face.name) for at, face in enumerate(faces[:2])}
    return table.ask.word("Which is being cast?", options, default=False)
