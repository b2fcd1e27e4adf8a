"""Spells and abilities resolving (608)."""

from msgspec.structs import replace

from rulings.game.deeds import resolving
from rulings.game.facts import ascend
from rulings.game.merging import MUTATE_TARGET
from rulings.game.permanent_spells import fizzle, resolve_permanent
from rulings.game.resolution import Resolution, perform
from rulings.game.scripts import Section, follow_sections, recheck_targets, sections
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.game.zones import move
from rulings.oracle.ast.abilities import (
    Ability,
    Activated,
    CastingWay,
    Enchant,
    SpellText,
    Triggered,
    Unread,
)
from rulings.oracle.ast.instructions import CastCard, Later, May, OpaqueTrigger, Script
from rulings.oracle.ast.instructions.spells import DoubleX
from rulings.oracle.ast.selectors import Bound
from rulings.state.characteristics import Held
from rulings.state.effects import Origin
from rulings.state.objects import Casting

ADVENTURING = "on an adventure"


def casting_of(table: Table, id_: int) -> Casting:
    return table[id_].casting or Casting()


def paragraphs_of(table: Table, id_: int) -> list[Section]:
    """What a spell or ability on the stack says now. An Aura or a mutating spell says only what it targets."""
    casting, values = casting_of(table, id_), table.values(id_)
    if casting.ability and isinstance(casting.part, Activated | Triggered):
        return [Section(casting.ability, casting.part.script)]
    if "mutate" in casting.ways:
        return [Section(Held(Ability("Mutate")), Script((MUTATE_TARGET,)))]
    if "Aura" in values.subtypes:
        return [Section(held, Script((part.target,))) for held, part in values.parts(Enchant)][:1]
    instead = [
        Section(held, part.script)
        for held, part in values.parts(CastingWay)
        if part.way in casting.ways and part.script
    ]
    return instead or [Section(held, part.script) for held, part in values.parts(SpellText)]


def sections_of(table: Table, id_: int) -> list[Section]:
    return sections(paragraphs_of(table, id_), casting_of(table, id_).modes)


def origin_of(table: Table, id_: int) -> Origin:
    casting = casting_of(table, id_)
    source = id_ if casting.source is None else casting.source
    held = casting.ability or Held(Ability("", card_name=table.values(id_).name or ""))
    return Origin(source, table.controller(id_), held, casting.bindings)


def resolve(table: Table, id_: int) -> None:
    if table[id_].zone != "stack" or not table.exists(id_):
        raise RefusedError("608.1", f"{table.name(id_)} isn’t on the stack, so it can’t resolve.")
    casting, values = casting_of(table, id_), table.values(id_)
    origin, chosen = origin_of(table, id_), sections_of(table, id_)
    if casting.part is not None:
        resolve_ability(table, origin, casting.part, chosen)
        move(table, [id_] if table.exists(id_) else [], "gone")
        return
    for held, unread in values.parts(Unread):
        if "stack" in unread.zones:
            table.flag(table.origin(id_, held), unread.text)
    checked = recheck_targets(table, origin, chosen)
    if not values.is_instant_or_sorcery:
        resolve_permanent(table, id_, checked)
    elif checked is None:
        fizzle(table, id_)
    else:
        ascend(table, [id_] if values.has("ascend") else [])
        follow_sections(Resolution(table, checked), chosen)
        if table.exists(id_):
            _put_away(table, id_)


def resolve_ability(table: Table, origin: Origin, part: object, chosen: list[Section]) -> Resolution:
    run = Resolution(table, origin)
    if isinstance(part, Triggered) and part.intervening_if and not run.scope.holds(part.intervening_if):
        table.note(f"The “if” of {run.name}’s ability is false, so it does nothing.", "603.4", origin.source)
    elif (checked := recheck_targets(table, origin, chosen)) is None:
        table.note(f"{run.name}’s ability has no legal target left, so it doesn’t resolve.", "608.2b", origin.source)
    else:
        run.origin = checked
        with resolving(run):
            follow_sections(run, chosen)
    return run


def _put_away(table: Table, id_: int) -> None:
    values, casting = table.values(id_), casting_of(table, id_)
    if "Adventure" in values.subtypes:  # 715.3d
        for card in move(table, [id_], "exile"):
            table.designate(card, ADVENTURING)
    elif "Omen" in values.subtypes:  # 720.3d
        move(table, [id_], "library", bottom=True)
    elif values.has("rebound") and casting.cast_from == "hand":  # 702.88a
        _rebound(table, id_)
    else:
        move(table, [id_], "hand" if "buyback" in casting.ways else "graveyard")


def _rebound(table: Table, id_: int) -> None:
    held = next(held for held in table.values(id_).abilities if held.ability.keyword == "rebound")
    run = Resolution(table, table.origin(id_, held))
    run.bind("result", move(table, [id_], "exile"))
    again = Script((), (May((CastCard(Bound("result")),)),))
    run.follow((Later(OpaqueTrigger("At the beginning of your next upkeep"), again, text=held.ability.text),))


@perform.register
def _double_x(instruction: DoubleX, run: Resolution) -> bool:
    table = run.table
    spells = run.objects(instruction.spells, where=lambda id_: table[id_].zone == "stack")
    for spell in spells:
        casting = casting_of(table, spell)
        table.change(spell, casting=replace(casting, bindings=replace(casting.bindings, x=2 * casting.bindings.x)))
    return bool(spells)
