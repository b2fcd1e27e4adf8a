"""Casting spells (601) and playing lands (305)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulings.cards import Card
from rulings.game.attaching import BESTOWED
from rulings.game.cards import as_given, face_down_as, named_card, offer_faces, wants_back
from rulings.game.continuous import start_effect
from rulings.game.costs import mana_in, mana_substitutes, needs_x, pay_to_use, total_mana
from rulings.game.entering import enter
from rulings.game.entries import back_up, entry_for, turned_down
from rulings.game.nodes import mentions
from rulings.game.permissions import (
    PREPARED,
    Way,
    check_permission,
    check_split_second,
    choose_ways,
    permitted,
    prepared_card,
    ways_meant,
)
from rulings.game.resolution import Resolution, perform
from rulings.game.rooms import doors, unlocked
from rulings.game.scripts import choose_all_targets, choose_modes, mode_costs, sections
from rulings.game.stack import casting_of, origin_of, paragraphs_of, resolve
from rulings.game.steps import Option, RefusedError
from rulings.game.table import Table
from rulings.game.targeting import announce_targets
from rulings.game.triggers import announce
from rulings.game.zones import arrive, as_printed, new_object
from rulings.layers.printed import characteristics_of
from rulings.oracle.ast.abilities import AdditionalCost
from rulings.oracle.ast.amounts import ManaSpent
from rulings.oracle.ast.base import Zone
from rulings.oracle.ast.instructions import CastCard, Instructions
from rulings.oracle.mana import symbols
from rulings.state.characteristics import Characteristics, Copiable
from rulings.state.game import Happening
from rulings.state.objects import Casting, Component, GameObject

_TURNING_WAYS = frozenset({"disturb", "more than meets the eye"})  # 712.11a
_HALF_WAYS = frozenset({"adventure", "omen", "aftermath"})


def take_cast(table: Table) -> None:
    step = table.step
    is_label = step.value in table.state.labels and not (step.label and table.cards.find(step.value))
    named = table.find_object(step.value) if step.value in table.state.labels else None
    old = named if is_label else None
    player = table.find_player(step.player, table[old].owner if old else None)
    if named and (printed := prepared_card(table, named)):
        _cast_prepared(table, named, printed)
        return
    if old and (table[old].zone in ("battlefield", "stack", "gone") or not table[old].base.card):
        raise RefusedError("601.3", f"{table.name(old)} isn’t a card in a zone that it could be cast from.")
    card = as_printed(table[old].base) if old else named_card(table, player)
    check_split_second(table, "cast")
    front = table.values(old) if old and not table[old].face_down else card.faces[0].normal
    zone = table[old].zone if old else "hand"
    table.ask.step = replace(step, ways=ways_meant(step, front, zone))
    spell = _shape(table, card, player, front, zone)
    allowed = check_permission(table, old, player)
    arrive(table, [spell], {old: replace(table.last_known(old), became=(spell.id,))} if old else None)
    ways = choose_ways(table, spell.id, front)
    _alter(table, spell.id, ways)
    if "Land" in table.values(spell.id).types:
        raise RefusedError("305.9", f"{table.name(spell.id)} is a land: it is played, not cast.")
    allowed(spell.id, ways)
    _finish(table, spell.id, ways)


def _finish(table: Table, spell: int, ways: Sequence[Way]) -> None:
    announce_spell(table, spell, ways, free="free" in table.step.ways)
    table.ask.offer_entry("hold", "Leave it on the stack?", "switch")
    if not table.step.hold:
        resolve(table, spell)


def _cast_prepared(table: Table, permanent: int, card: Card) -> None:
    """722.3c: a copy of its prepare spell is cast from exile."""
    check_split_second(table, "cast")
    face, player = card.faces[-1], table.controller(permanent)
    label = table.new_label(table.step.label, face.name)
    copy = Component(label, player, (Copiable(characteristics_of(face)),), kind="copy")
    spell = replace(new_object(table, copy, "stack"), casting=Casting(cast_from="exile"))
    arrive(table, [spell])
    table.designate(permanent, PREPARED, given=False)
    _finish(table, spell.id, ())


def _shape(table: Table, card: Component, player: str, front: Characteristics, zone: Zone) -> GameObject:
    """601.2a: the card as a spell, with the face or half that is being cast."""
    step = table.step
    spell = replace(new_object(table, card, "stack", player), casting=Casting(ways=step.ways, cast_from=zone))
    morphs = {"disguise" if w == "disguise" else "morph" for w in ("morph", "megamorph", "disguise") if front.has(w)}
    table.ask.offer(
        "face_down", "Cast it face down?", [Option(how, f"Face down, with {how}") for how in sorted(morphs)]
    )
    if step.face_down:
        face_down = face_down_as(step.face_down)
        if step.face_down not in morphs:
            rule = "702.168a" if step.face_down == "disguise" else "702.37d"
            raise RefusedError(rule, f"{front.name} has no {step.face_down} ability that lets it be cast face down.")
        return turned_down(spell, face_down)
    printed = card.card
    layout = printed.layout if printed else "normal"
    has_halves = (
        printed is not None and len(printed.faces) > 1 and len(card.faces) == 1 and layout not in ("flip", "prepare")
    )
    if has_halves or layout == "modal_dfc":
        offer_faces(table, printed, "Which is being cast?")
    back = wants_back(table, printed) or not _HALF_WAYS.isdisjoint(step.ways)
    if printed and has_halves:  # 709.3, 715.3
        whole = "fuse" in step.ways or (not back and layout != "split")
        if doors(spell):
            return unlocked(spell, [back])
        return spell if whole else replace(spell, values=Copiable(characteristics_of(printed.faces[back])))
    if back and layout != "modal_dfc" and _TURNING_WAYS.isdisjoint(step.ways):
        rule = {"flip": "710.2", "prepare": "722.3"}.get(layout, "712.11")
        raise RefusedError(rule, f"The card can be cast only as {front.name}.")
    return back_up(spell, back or not _TURNING_WAYS.isdisjoint(step.ways))


def _alter(table: Table, id_: int, ways: Sequence[Way]) -> None:
    for held, way in ways:
        if way.way == "bestow":
            table.designate(id_, BESTOWED)  # 702.103b
        elif way.changes:
            run = Resolution(table, table.origin(id_, held))
            start_effect(run, {id_: run.scope.fix(way.changes, id_)}, copiable=way.way == "prototype")  # 718.3


def announce_spell(table: Table, id_: int, ways: Sequence[Way], free: bool) -> None:
    """601.2b-i: modes, X, targets and costs."""
    values, spell = table.values(id_), table[id_]
    paragraphs = paragraphs_of(table, id_)
    alternative = next((mana_in(way.cost) for _, way in ways if way.alternative), None)
    base = "" if free else "{3}" if spell.face_down else values.mana_cost if alternative is None else alternative
    costs: Instructions = (
        *(step for _, way in ways for step in way.cost),
        *(step for _, part in values.parts(AdditionalCost) for step in part.cost),
    )
    extra = [mana_in(way.cost) for _, way in ways if not way.alternative]
    extra += [mana_in(part.cost) for _, part in values.parts(AdditionalCost)]
    casting = replace(casting_of(table, id_), modes=choose_modes(table, origin_of(table, id_), paragraphs))
    extra += mode_costs(paragraphs, casting.modes)
    extra += [h.ability.argument for h in values.abilities if h.ability.keyword == "escalate"] * (
        len(casting.modes) - 1
    )
    if "X" in symbols(base) or needs_x(costs):
        casting = replace(casting, bindings=replace(casting.bindings, x=table.ask.x()))
    table.change(id_, casting=casting)
    run = Resolution(table, origin_of(table, id_))
    if "Aura" in values.subtypes and table.step.attach and not table.step.targets:
        table.ask.unused("targets").append(table.step.attach)
    run.set(targets=choose_all_targets(table, run.origin, sections(paragraphs, casting.modes), id_))
    table.change(id_, casting=replace(casting, bindings=run.bindings))
    total = total_mana(table, id_, [base, *extra, f"{{{_commander_tax(table, id_)}}}"], run.bindings.x)
    scripts = tuple(part for held in values.abilities for part in held.ability.parts)
    if mentions(scripts, ManaSpent):
        table.ask.offer_entry("mana", f"Which mana is spent on it? Its cost is {total}.", "text")
    pay_to_use(run, costs + mana_substitutes(values), scripts)
    spent = "" if free and total == "{0}" else table.step.mana or total
    table.change(id_, casting=replace(casting, bindings=run.bindings, total_cost=total, mana_spent=spent))
    announce_targets(table, run.controller, id_, run.bindings.targets)
    announce(table, [Happening("cast", run.controller, id_)])


def _commander_tax(table: Table, id_: int) -> int:
    """903.8."""
    if casting_of(table, id_).cast_from != "command":
        return 0
    casts, label = table.state.commander_casts, table[id_].label
    table.record(commander_casts={**casts, label: casts.get(label, 0) + 1})
    return 2 * casts.get(label, 0)


@perform.register
def _cast_card(instruction: CastCard, run: Resolution) -> bool:
    """608.2g: the spell is cast at once, and waits on the stack."""
    table = run.table

    def castable(id_: int) -> bool:
        values = table[id_].base.faces[0].normal if table[id_].face_down else table.values(id_)
        affordable = not instruction.within_mana or _could_pay(values.mana_cost, table.step.mana, run.bindings.x)
        possible = affordable and (not instruction.transformed or len(table[id_].base.faces) > 1)
        return possible and table[id_].zone not in ("battlefield", "stack") and "Land" not in values.types

    spells = []
    for old in run.objects(instruction.objects, "to cast", castable):
        if table[old].base.kind == "unknown":
            run.flag(played_out=False)
            continue
        spell = new_object(table, as_printed(table[old].base), "stack", run.controller)
        spell = replace(spell, casting=Casting(ways=("free",) * instruction.free, cast_from=table[old].zone))
        spell = back_up(spell, instruction.transformed)
        if instruction.face_down:
            face_down = replace(face_down_as("morph"), how="effect", turns_up_when_used=instruction.turns_up_when_used)
            spell = turned_down(spell, face_down)
        arrive(table, [spell], {old: replace(table.last_known(old), became=(spell.id,))})
        run.moved([old])
        announce_spell(table, spell.id, (), free=instruction.free)
        spells.append(spell.id)
    run.bind("result", spells)
    return bool(spells)


def _could_pay(cost: str, mana: str | None, x: int) -> bool:
    """Whether some of the mana spent could pay a mana cost. With no mana named, X of any colors was spent."""
    needed = sorted((symbol for symbol in symbols(cost) if symbol != "X"), key=lambda s: (s.isdigit(), "/" in s))
    pool = [kind for s in symbols(mana or f"{{{x}}}") for kind in (["any"] * min(int(s), 99) if s.isdigit() else [s])]
    for symbol in needed:
        if symbol.isdigit():
            return len(pool) >= int(symbol)
        kind = next((kind for kind in (*symbol.split("/"), "any") if kind in pool), None)
        if kind is None:
            return False
        pool.remove(kind)
    return bool(cost)


def take_play(table: Table) -> None:
    step = table.step
    id_ = table.find_object(step.value)
    thing, name = table[id_], table.name(id_)
    player = table.find_player(step.player, thing.owner)
    if thing.zone in ("battlefield", "stack", "gone"):
        raise RefusedError("305.1", f"{name} isn’t a card in a zone that it could be played from.")
    faces = thing.base.faces
    modal = bool(thing.base.card and thing.base.card.layout == "modal_dfc")
    lands = [at for at, face in enumerate(faces if modal else faces[:1]) if "Land" in face.normal.types]  # 712.12
    if len(lands) > 1:
        offer_faces(table, thing.base.card, "Which face is played?")
    face = int(step.face == "back") if step.face or not lands else lands[0]
    if face not in lands and (face or "Land" not in table.values(id_).types):
        raise RefusedError("305.1", f"{name} isn’t a land, so it can’t be played as one.")
    if step.face_down:
        raise RefusedError("305.1", "A land is played face up.")
    if not (thing.zone == "hand" and thing.owner == player) and not permitted(table, id_, player, "play")(id_):
        raise RefusedError("305.1", f"Nothing lets {table.name(player)} play {name} from there.")
    entry = entry_for(table, thing.base, player, (id_,))
    entry.thing = back_up(entry.thing, bool(face))
    announce(table, [Happening("plays land", player, land) for land in enter(table, [as_given(table, entry)])])
