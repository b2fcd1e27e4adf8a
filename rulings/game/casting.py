"""Casting spells (601) and playing lands (305)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulings.game.attaching import BESTOWED
from rulings.game.cards import as_given, face_down_as, named_card, offer_faces, wants_back
from rulings.game.continuous import start_effect
from rulings.game.costs import check_payable, mana_in, mana_substitutes, needs_x, pay_phyrexian_life, pay_to_use
from rulings.game.deeds import announce_cast
from rulings.game.entering import enter
from rulings.game.entries import back_up, entry_for, turned_down
from rulings.game.face_down import MORPHS
from rulings.game.nodes import mentions
from rulings.game.permissions import (
    check_first_targets,
    check_permission,
    check_split_second,
    choose_permission,
    permissions,
    prohibition,
    use_permission,
)
from rulings.game.preparing import PREPARED, prepared_copy, prepared_copy_named, preparer
from rulings.game.resolution import Resolution
from rulings.game.riders import as_it_is_cast, spend_marked_mana
from rulings.game.rooms import doors, unlocked
from rulings.game.scripts import choose_all_targets, choose_modes, mode_costs, sections
from rulings.game.splicing import splice
from rulings.game.stack import casting_of, origin_of, paragraphs_of, resolve
from rulings.game.state_based import settle
from rulings.game.steps import Option, RefusedError
from rulings.game.table import Table
from rulings.game.targeting import announce_targets
from rulings.game.total_cost import TotalCost, reduce_by_what_was_paid, total_cost
from rulings.game.triggers import announce
from rulings.game.ways import Way, choose_ways, ways_meant, with_kickers
from rulings.game.zones import arrive, as_printed, new_object
from rulings.layers.printed import characteristics_of
from rulings.oracle.ast.abilities import AdditionalCost, CastingWay
from rulings.oracle.ast.amounts import ManaSpent
from rulings.oracle.ast.base import Zone
from rulings.oracle.ast.instructions import Instructions, PayMana
from rulings.oracle.mana import symbols
from rulings.state.characteristics import Characteristics, Copiable
from rulings.state.game import Happening
from rulings.state.objects import Casting, Component, GameObject

_TURNING_WAYS = frozenset({"disturb", "more than meets the eye"})  # 712.11a
_HALF_WAYS = frozenset({"adventure", "omen", "aftermath"})


def take_cast(table: Table) -> None:
    step = table.step
    old = _card_meant(table)
    permanent = preparer(table[old]) if old else None
    usual_player = table.controller(permanent) if permanent else table[old].owner if old else None
    player = table.find_player(step.player, usual_player)
    card = as_printed(table[old].base) if old else named_card(table, player)
    check_split_second(table, "cast")
    front = table.values(old) if old and not table[old].face_down else card.faces[0].normal
    zone = table[old].zone if old else "hand"
    table.ask.step = replace(step, ways=ways_meant(step, front, zone))
    spell = _shape(table, card, player, front, zone)
    allowed = check_permission(table, old, player)
    arrive(table, [spell], {old: replace(table.last_known(old), became=(spell.id,))} if old else None)
    if permanent and step.value != spell.label:
        _relabel(table, spell.id, table.new_label(step.label, front.name or ""))
    ways = _take_ways(table, spell.id, front)
    if "Land" in table.values(spell.id).types:
        raise RefusedError("305.9", f"{table.name(spell.id)} is a land: it is played, not cast.")
    if refusal := prohibition(table, spell.id):
        raise refusal.error()
    grant = allowed(spell.id, ways)
    if grant:
        use_permission(table, grant, spell.id)
    if permanent:
        table.designate(permanent, PREPARED, given=False)  # 722.3c
    free, price = (grant[1].free, grant[1].price) if grant else (False, ())
    announce_spell(table, spell.id, ways, free, (*price, *splice(table, spell.id)))
    table.ask.offer_entry("hold", "Leave it on the stack?", "switch")
    if not step.hold:
        settle(table)  # 117.5
        resolve(table, spell.id)


def _card_meant(table: Table) -> int | None:
    """The card or prepared copy on the board that the step means. None, if it names a card from nowhere."""
    step = table.step
    named = table.find_object(step.value) if step.value in table.state.labels else None
    if waiting := prepared_copy(table, named) if named else prepared_copy_named(table, step.value):
        return waiting
    if named is None or (step.label and table.cards.find(step.value)):
        return None
    thing = table[named]
    if not preparer(thing) and (thing.zone in ("battlefield", "stack", "gone") or not thing.base.card):
        raise RefusedError("601.3", f"{table.name(named)} isn’t a card in a zone that it could be cast from.")
    return named


def _take_ways(table: Table, spell: int, front: Characteristics) -> list[Way]:
    """Its own ways alter it first, since what other effects give it depends on what it then is (601.2a-b)."""
    if (kicked := with_kickers(table, spell, front)) != table.step.ways:
        table.ask.step = replace(table.step, ways=kicked)
        table.change(spell, casting=replace(casting_of(table, spell), ways=kicked))
    own = [(held, way) for held, way in front.parts(CastingWay) if way.way in table.step.ways]
    _alter(table, spell, own)
    as_it_is_cast(table, spell)
    ways = choose_ways(table, spell, front)
    _alter(table, spell, [way for way in ways if way not in own])
    return ways


def _relabel(table: Table, id_: int, label: str) -> None:
    """Its old label goes on naming it too."""
    table.change(id_, label=label, components=(replace(table[id_].base, label=label),))
    table.record(labels={**table.state.labels, label: id_})


def _shape(table: Table, card: Component, player: str, front: Characteristics, zone: Zone) -> GameObject:
    """601.2a: the card as a spell, with the face or half that is being cast."""
    step = table.step
    spell = replace(new_object(table, card, "stack", player), casting=Casting(ways=step.ways, cast_from=zone))
    morphs = {word.removeprefix("mega") for word in MORPHS if front.has(word)}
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
    if has_halves(card) or layout == "modal_dfc":
        offer_faces(table, printed, "Which is being cast?")
    back = wants_back(table, printed) or not _HALF_WAYS.isdisjoint(step.ways)
    if has_halves(card):
        return spell if "fuse" in step.ways else as_half(spell, back)
    if back and layout != "modal_dfc" and _TURNING_WAYS.isdisjoint(step.ways):
        rule = {"flip": "710.2", "prepare": "722.3"}.get(layout, "712.11")
        raise RefusedError(rule, f"The card can be cast only as {front.name}.")
    return back_up(spell, back or not _TURNING_WAYS.isdisjoint(step.ways))


def has_halves(card: Component) -> bool:
    printed = card.card
    return bool(printed and len(printed.faces) > len(card.faces) == 1 and printed.layout not in ("flip", "prepare"))


def as_half(spell: GameObject, second: bool) -> GameObject:
    """709.3, 715.3."""
    printed = spell.base.card
    if doors(spell):
        return unlocked(spell, [second])
    if printed is None or not (second or printed.layout == "split"):
        return spell
    return replace(spell, values=Copiable(characteristics_of(printed.faces[second])))


def _alter(table: Table, id_: int, ways: Sequence[Way]) -> None:
    for held, way in ways:
        if way.way == "bestow":
            table.designate(id_, BESTOWED)  # 702.103b
        elif way.changes:
            run = Resolution(table, table.origin(id_, held))
            start_effect(run, {id_: run.scope.fix(way.changes, id_)}, copiable=way.way == "prototype")  # 718.3


def announce_spell(table: Table, id_: int, ways: Sequence[Way], free: bool, price: Instructions = ()) -> None:
    """601.2b-i: modes, X, targets and costs. `price` is what the effect that allows the casting asks."""
    values, spell = table.values(id_), table[id_]
    paragraphs = paragraphs_of(table, id_)
    casting = replace(casting_of(table, id_), modes=choose_modes(table, origin_of(table, id_), paragraphs))
    replaced = free or any(way.alternative for _, way in ways)
    base = "" if replaced else "{3}" if spell.face_down else values.mana_cost
    costs = (*price, *(step for _, way in ways for step in way.cost), *_additional_costs(values, casting.modes))
    if not (replaced or base) or any(PayMana("") in way.cost for _, way in ways):
        table.note(f"{table.name(id_)} has no mana cost, so in a game it would need another way to be cast.", "118.6")
    if "X" in symbols(base) or needs_x(costs):
        casting = replace(casting, bindings=replace(casting.bindings, x=table.ask.x()))
    table.change(id_, casting=casting)
    run = Resolution(table, origin_of(table, id_))
    if "Aura" in values.subtypes and table.step.attach and not table.step.targets:
        table.ask.unused("targets").append(table.step.attach)
    run.set(targets=choose_all_targets(table, run.origin, sections(paragraphs, casting.modes), id_))
    table.change(id_, casting=replace(casting, bindings=run.bindings))
    check_first_targets(table, id_)
    mana = [base, mana_in(costs), *mode_costs(paragraphs, casting.modes), f"{{{_commander_tax(table, id_)}}}"]
    total = _pay(run, total_cost(table, id_, mana, run.bindings.x), (*costs, *mana_substitutes(values)))
    pay_phyrexian_life(run, total)
    spent = "" if free and total == "{0}" else table.step.mana or total
    casting = replace(casting, bindings=run.bindings, total_cost=total, mana_spent=spent)
    table.change(id_, casting=casting, choices=run.bindings.choices)
    if total != "{0}":
        spend_marked_mana(table, id_)
    announce_targets(table, run.controller, id_, run.bindings.targets)
    announce_cast(table, run.controller, id_)


def _additional_costs(values: Characteristics, modes: Sequence[int]) -> Instructions:
    times = {False: 1, True: len(modes) - 1}  # 702.120a
    return tuple(step for _, part in values.parts(AdditionalCost) for step in part.cost * times[part.per_extra_mode])


def _pay(run: Resolution, total: TotalCost, costs: Instructions) -> str:
    """Pays all but the mana, and gives that."""
    parts = tuple(part for held in run.table.values(run.source).abilities for part in held.ability.parts)
    if mentions(parts, ManaSpent):
        run.table.ask.offer_entry("mana", f"Which mana is spent on it? Its cost is {total}.", "text")
    check_payable(run, costs)
    pay_to_use(run, costs, parts)
    reduce_by_what_was_paid(run, total)
    return str(total)


def _commander_tax(table: Table, id_: int) -> int:
    """903.8."""
    if casting_of(table, id_).cast_from != "command" or not table[id_].base.commander:
        return 0
    casts, label = table.state.commander_casts, table[id_].label
    table.record(commander_casts={**casts, label: casts.get(label, 0) + 1})
    return 2 * casts.get(label, 0)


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
    usual = thing.zone == "hand" and thing.owner == player
    grants = [] if usual else permissions(table, id_, player, "play")(id_)
    if not (usual or grants):
        raise RefusedError("305.1", f"Nothing lets {table.name(player)} play {name} from there.")
    entry = entry_for(table, thing.base, player, (id_,))
    entry.thing = back_up(entry.thing, bool(face))
    for land in enter(table, [as_given(table, entry)]):
        if grants:
            use_permission(table, choose_permission(table, grants), land)
        announce(table, [Happening("plays land", player, land)])
