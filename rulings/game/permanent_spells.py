"""A permanent spell resolving (608.3), and what it takes with it onto the battlefield (400.7a-d)."""

from collections import Counter

from msgspec.structs import replace

from rulings.game.attaching import BESTOWED
from rulings.game.cards import as_given
from rulings.game.continuous import start_effect
from rulings.game.entering import enter
from rulings.game.entries import Entry, entry_for
from rulings.game.merging import merge
from rulings.game.nodes import mentions, within
from rulings.game.resolution import Resolution, perform
from rulings.game.table import Table
from rulings.game.zones import carry_effects, move
from rulings.oracle.ast.abilities import (
    Ability,
    AsItEnters,
    EntersAs,
    Triggered,
)
from rulings.oracle.ast.changes import AddAbilities, Duration
from rulings.oracle.ast.instructions.spells import SpellEnters
from rulings.state.effects import Origin, Standing
from rulings.state.objects import Casting


def fizzle(table: Table, id_: int) -> None:
    table.note(f"{table.name(id_)} has no legal target left, so it doesn’t resolve.", "608.2b", id_)
    move(table, [id_], "graveyard")


def resolve_permanent(table: Table, id_: int, checked: Origin | None) -> None:
    """`checked` is None if it has lost its target."""
    spell, casting = table[id_], table[id_].casting or Casting()
    target = next((ref for group in checked.bindings.targets for ref in group), None) if checked else None
    if "mutate" in casting.ways and isinstance(target, int):
        merge(table, id_, target)
        return
    if checked is None:
        if "mutate" not in casting.ways and BESTOWED not in spell.designations:
            fizzle(table, id_)
            return
        table.note(f"{table.name(id_)} has lost its target, so it resolves as a creature.", "608.3b", id_)
    card = replace(spell.base, kind="token") if spell.base.kind == "copy" else spell.base  # 608.3f
    entry = entry_for(table, card, spell.controller, (id_,))
    entry.thing = replace(
        entry.thing,
        components=(card,),
        values=spell.values,
        face_down=spell.face_down,
        casting=casting,
        links=spell.links,
        choices=casting.bindings.choices,  # 607.2d
        last_controller=table.controller(id_),
        designations=spell.designations - ({BESTOWED} if checked is None else set()),
    )
    entry.host, entry.host_named = target, target is not None  # 303.4i
    carry_effects(table, id_, entry.thing.id)
    _keep_granted(table, id_, entry.thing.id)
    _as_promised(table, id_, entry)
    if not enter(table, [as_given(table, entry)]):
        move(table, [id_], "graveyard")  # 608.3e


@perform.register
def _spell_enters(instruction: SpellEnters, run: Resolution) -> bool:
    table = run.table
    spells = run.objects(instruction.spells, where=lambda id_: table[id_].zone == "stack")
    if not spells:  # it may have resolved already
        run.flag_unplayed()
    part = EntersAs(tuple((kind, run.amount(count)) for kind, count in instruction.counters), instruction.tapped)
    origin = replace(run.origin, bindings=replace(run.bindings, roles={"event": tuple(spells)}))
    table.record(standing=(*table.state.standing, Standing(origin, part, Duration("end of turn"), table.state.turn)))
    return bool(spells)


def _keep_granted(table: Table, spell: int, permanent: int) -> None:
    """400.7b: what a static ability gave the spell stays, if it works on the battlefield."""
    resolved = {effect.timestamp for effect in table.state.effects}
    for held in table.values(spell).abilities:
        if held.origin == "granted" and held.timestamp not in resolved and _works_as_it_enters(held.ability):
            run = Resolution(table, Origin(held.granter or spell, table.controller(spell), held))
            start_effect(run, {permanent: (AddAbilities((held.ability,)),)})


def _works_as_it_enters(ability: Ability) -> bool:
    triggered = any("battlefield" in part.zones for part in within(ability.parts, Triggered))
    return triggered or mentions(ability.parts, AsItEnters)


def _as_promised(table: Table, spell: int, entry: Entry) -> None:
    for each in table.state.standing:
        if isinstance(each.part, EntersAs) and spell in each.origin.bindings.roles["event"]:
            entry.counters = Counter(entry.counters) + Counter(dict(each.part.counters))
            entry.thing = replace(entry.thing, tapped=entry.thing.tapped or each.part.tapped)
