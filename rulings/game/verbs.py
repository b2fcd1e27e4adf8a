"""The steps that simply say what happens to the board."""

from msgspec.structs import replace

from rulings.game.attaching import attach, cannot_attach, hosts
from rulings.game.cards import as_given, named_card
from rulings.game.counters import add_counters, remove_counters
from rulings.game.damage import deal_damage
from rulings.game.deeds import crimes
from rulings.game.entering import enter
from rulings.game.entries import entry_for
from rulings.game.facts import set_time
from rulings.game.nodes import mentions
from rulings.game.preventing import Hit, can_be_damaged
from rulings.game.resolution import Resolution
from rulings.game.scripts import Section, choose_all_targets, choose_modes, follow_sections, sections
from rulings.game.stack import resolve
from rulings.game.status import set_status
from rulings.game.steps import Option, RefusedError, StepError
from rulings.game.table import Table
from rulings.game.targeting import announce_targets
from rulings.game.tokens import substitute_tokens, token_faces
from rulings.game.triggers import announce
from rulings.game.zones import arrive, move, new_object
from rulings.oracle.ast.abilities import Ability, SpellText
from rulings.oracle.ast.amounts import X
from rulings.oracle.ast.base import Zone
from rulings.oracle.reader import read_effect, read_token
from rulings.state.characteristics import Held
from rulings.state.effects import Origin
from rulings.state.objects import Bindings, Casting, Component

ZONES: tuple[Zone, ...] = ("battlefield", "graveyard", "hand", "exile", "command", "library")
STATUS_VERBS = {
    "tap": "tap", "untap": "untap", "flip": "flip", "transform": "transform", "turn_down": "turn face down",
    "phase_out": "phase out", "phase_in": "phase in",
}  # fmt: skip


def _zone(name: str | None, key: str) -> Zone:
    if name not in ZONES:
        raise StepError(f"“{key}” takes one of {', '.join(ZONES)}.")
    return name


def take_put(table: Table) -> None:
    step = table.step
    player = table.find_player(step.player)
    card = named_card(table, player)
    if (zone := _zone(step.zone or "battlefield", "zone")) != "battlefield":
        arrive(table, [new_object(table, card, zone)])
    else:
        _put_on_battlefield(table, card, player)


def _put_on_battlefield(table: Table, card: Component, player: str, was: tuple[int, ...] = ()) -> None:
    entry = as_given(table, entry_for(table, card, player, was))
    entry.thing = replace(entry.thing, summoning_sick=bool(was))
    if table.step.x is not None:
        entry.thing = replace(entry.thing, casting=Casting(Bindings(x=table.ask.x())))
    values = card.faces[entry.thing.base.back_up].normal
    if not entry.thing.face_down and values.is_instant_or_sorcery:
        raise RefusedError("400.4a", f"{values.name} is an instant or a sorcery, so it can’t enter the battlefield.")
    enter(table, [entry])


def take_token(table: Table) -> None:
    step = table.step
    player = table.find_player(step.player)
    instruction = read_token(step.value)
    if instruction is None:
        example = "1/1 white Soldier creature token with lifelink"
        raise StepError(f"“{step.value}” doesn’t read as a token. Word it as a card would: “{example}”.")
    run = Resolution(table, Origin(0, player, Held(Ability(step.value))))
    if mentions(instruction, X):
        run.set(x=table.ask.x())
    faces = token_faces(instruction, run)
    table.make_room(1)
    label = table.new_label(step.label, faces[0].normal.name or "Token")
    entry = as_given(table, entry_for(table, Component(label, player, faces, kind="token"), player))
    entry.thing = replace(entry.thing, summoning_sick=False, tapped=step.tapped or instruction.arrival.tapped)
    substitute_tokens(table, [entry])
    enter(table, [entry])


def take_resolve(table: Table) -> None:
    resolve(table, table.find_object(table.step.value))


def take_effect(table: Table) -> None:
    held = Held(read_effect(table.step.value))
    run = Resolution(table, Origin(0, table.find_player(table.step.player), held))
    paragraphs = [Section(held, part.script) for part in held.ability.parts if isinstance(part, SpellText)]
    if len(paragraphs) < len(held.ability.parts):
        run.flag()
    if mentions(held.ability.parts, X):
        run.set(x=table.ask.x())
    chosen = sections(paragraphs, choose_modes(table, run.origin, paragraphs))
    if paragraphs:
        run.set(targets=choose_all_targets(table, run.origin, chosen))
    announce_targets(table, run.controller, 0, run.bindings.targets)
    announce(table, crimes(table, run.controller, run.bindings.targets))
    follow_sections(run, chosen)


def _permanent(table: Table, rule: str) -> int:
    id_ = table.find_object(table.step.value)
    if not table.is_permanent(id_):
        raise RefusedError(rule, f"{table.name(id_)} isn’t on the battlefield, or is phased out.")
    return id_


def take_attach(table: Table) -> None:
    id_ = _permanent(table, "701.3a")
    if table.ask.dry_run:
        options = [table.option(ref) for ref in hosts(table, id_)]
        table.ask.offer("to", f"What is {table.name(id_)} attached to? Leave this out to unattach it.", options)
    host = None if table.step.to is None else table.find(table.step.to)
    if host is not None and (refusal := cannot_attach(table, id_, host)):
        raise refusal.error()
    attach(table, id_, host)


def take_counters(table: Table) -> None:
    id_ = table.find_object(table.step.value)
    table.ask.offer_entry("add", "Which counters? A negative number removes them.", "counters")
    if not table.exists(id_):
        raise RefusedError("122.1", f"{table.name(id_)} is phased out or no longer exists.")
    for kind, amount in table.step.add.items():
        if amount < 0:
            remove_counters(table, id_, kind, -amount)
        else:
            add_counters(table, id_, kind, amount, table.find_player(table.step.player, table.controller(id_)))


def take_status(table: Table) -> None:
    id_ = table.find_object(table.step.value)
    action = STATUS_VERBS[table.step.verb]
    if table.is_permanent(id_) or (action == "phase in" and table[id_].phased_out):
        set_status(table, [id_], action)
    elif table[id_].phased_out:
        table.note(f"{table.name(id_)} is phased out, so nothing happens to it.", "702.26b", id_)
    else:
        table.note(f"{table.name(id_)} isn’t a permanent, so it has no status to change.", "110.5d", id_)


def take_move(table: Table) -> None:
    step = table.step
    id_ = table.find_object(step.value)
    thing = table[id_]
    if step.to is None:
        table.ask.offer("to", "Where does it go?", [Option(z, z.title()) for z in ZONES if z != thing.zone], least=1)
    zone = _zone(step.to, "to")
    if not table.exists(id_):
        rule = "702.26b" if thing.phased_out else "111.8"
        raise RefusedError(rule, f"{table.name(id_)} is phased out or no longer exists, so it can’t change zones.")
    if zone != "battlefield":
        move(table, [id_], zone)
    elif thing.zone == "battlefield" or thing.base.kind not in ("card", "unknown"):
        raise RefusedError("400.7", f"{table.name(id_)} isn’t a card in another zone, so it can’t enter.")
    else:
        _put_on_battlefield(table, thing.base, table.find_player(step.player, thing.owner), (id_,))


def take_damage(table: Table) -> None:
    ref, amount = table.find(table.step.value), table.step.amount
    table.ask.offer_entry("amount", "How much damage?", "number")
    if amount is None or amount < 0:
        raise StepError("Say how much damage is dealt: add “amount” with a number.")
    if not can_be_damaged(table, ref):
        raise RefusedError("120.1a", f"{table.name(ref)} isn’t a creature, a planeswalker or a battle in play.")
    deal_damage(table, [Hit(0, ref, amount)])


def take_set(table: Table) -> None:
    step = table.step
    player = table.find_player(step.value)
    table.ask.offer_entry("life", "Life total", "number")
    table.ask.offer_entry("hand", "Unknown cards in hand", "number")
    if step.hand is not None and step.hand < 0:
        raise StepError("A hand can’t hold a negative number of cards.")
    table.change_player(player, **{k: v for k, v in (("life", step.life), ("hand", step.hand)) if v is not None})


def take_time(table: Table) -> None:
    if table.step.value not in ("day", "night"):
        raise StepError(f"“time” is day or night, not “{table.step.value}”.")
    set_time(table, table.step.value)
