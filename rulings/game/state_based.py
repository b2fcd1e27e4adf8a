"""State-based actions (704), and the other things that the game keeps up with after every step."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rulings.game import unknown_cards
from rulings.game.attaching import BESTOWED, attach, cannot_attach
from rulings.game.counters import SIEGE_DEFEATED, remove_counters
from rulings.game.durations import end_conditional_effects, follow_static_copies, watch_unresolved
from rulings.game.facts import ascend, pass_the_crown
from rulings.game.losing import lose_game
from rulings.game.preparing import follow_prepared, preparer
from rulings.game.preventing import lethal_damage
from rulings.game.restrictions import forbids
from rulings.game.status import is_partner
from rulings.game.steps import Refusal, StepError
from rulings.game.table import Table
from rulings.game.transforming import follow_the_time
from rulings.game.triggers import announce, unresolved, watch_states
from rulings.game.zones import move, survives
from rulings.oracle.ast.abilities import Triggered
from rulings.oracle.ast.interventions import CounterLimit
from rulings.state.characteristics import Characteristics
from rulings.state.game import Happening
from rulings.state.objects import GameObject

_MOST_ROUNDS = 200
_POISONED = 10
_SPECIAL = frozenset({"Planeswalker", "Battle", "Enchantment"})


class Action(Struct, frozen=True):
    kind: Literal["graveyard", "destroy", "sacrifice", "unattach", "cancel counters"]
    object: int
    rule: str
    text: str


def settle(table: Table) -> None:
    """704.3: checks again and again until nothing more happens."""
    unknown_cards.cover(table)
    for _ in range(_MOST_ROUNDS):
        if _cease_to_exist(table):
            continue
        permanents = table.permanents()
        changed = (
            end_conditional_effects(table)
            or follow_static_copies(table)
            or follow_prepared(table)
            or follow_the_time(table)
            or ascend(table, table.permanents_with("ascend"))
            or _follow_control(table, permanents)
            or _follow_departures(table, permanents)
            or _perform(table, permanents)
        )
        if not changed:
            watch_states(table)
            watch_unresolved(table)
            return
    raise StepError("State-based actions repeat without end here, so the game would be a draw (rule 104.4b).")


def _cease_to_exist(table: Table) -> bool:
    """704.5d-e."""
    homes = {"token": "battlefield", "copy": "stack"}
    strays = [
        thing
        for thing in table.state.objects.values()
        if thing.zone not in ("battlefield", "gone")
        and homes.get(thing.components[0].kind, thing.zone) != thing.zone
        and not preparer(thing)
    ]
    table.store(*(replace(thing, zone="gone") for thing in strays))
    return bool(strays)


def _follow_control(table: Table, permanents: Sequence[GameObject]) -> bool:
    """Summoning sickness (302.6), removal from combat (506.4), and broken pairs (702.95e)."""
    values = table.view.values
    changed, taken = [], []
    for thing in permanents:
        now = values[thing.id]
        new = thing
        if now.controller != thing.last_controller:
            new = replace(new, last_controller=now.controller, summoning_sick=True, turns_controlled=0)
            taken.append(Happening("changes control", table.controller(thing.id), thing.id, thing.last_controller))
        if (thing.attacking or thing.blocking) and (new is not thing or "Creature" not in now.types):
            table.note(f"{table.name(thing.id)} is removed from combat.", "506.4", thing.id)
            new = new.out_of_combat()
        if thing.links and (partner := thing.links.get("paired")) and not _still_paired(table, thing, partner[0]):
            new = replace(new, links={**thing.links, "paired": ()})
        if new is not thing:
            changed.append(new)
    table.store(*changed)
    announce(table, taken)
    return bool(changed)


def _follow_departures(table: Table, permanents: Sequence[GameObject]) -> bool:
    """800.4c: what would come back to a player who has left the game is exiled."""
    gone = [name for name in table.players if table.state.has_left(name)]
    if not gone:
        return False
    stranded = [thing.id for thing in permanents if table.controller(thing.id) in gone]
    for id_ in stranded:
        table.note(f"{table.name(id_)} is exiled, since its controller has left the game.", "800.4c", id_)
    return bool(move(table, stranded, "exile")) or pass_the_crown(table, gone)


def _still_paired(table: Table, thing: GameObject, partner: int) -> bool:
    pair = (thing.id, partner)
    return partner in table.state.objects and all(is_partner(table, id_, thing.last_controller) for id_ in pair)


def _perform(table: Table, permanents: Sequence[GameObject]) -> bool:
    """All that apply are performed as one event (704.3)."""
    values = table.view.values
    actions = [action for thing in permanents if (action := _action_for(table, thing, values[thing.id]))]
    actions += [*_legend_rule(table, permanents), *_world_rule(table, permanents), *_role_rule(table, permanents)]
    table.deathtouched.clear()
    before = table.state
    leaving: dict[int, Action] = {}
    for action in actions:
        if action.kind in ("graveyard", "destroy", "sacrifice"):
            leaving.setdefault(action.object, action)
    leaving = {i: a for i, a in leaving.items() if a.kind != "destroy" or not survives(table, i, by_effect=False)}
    if leaving:
        table.flags += table.view.flags  # text that wasn't applied may be why, and may be about to leave
    for action in leaving.values():
        table.note(action.text, action.rule, action.object, before)
    move(table, [i for i, action in leaving.items() if action.kind != "sacrifice" and table.exists(i)], "graveyard")
    move(table, [i for i, a in leaving.items() if a.kind == "sacrifice" and table.exists(i)], "graveyard", "sacrifice")
    for action in actions:
        if action.kind in ("unattach", "cancel counters") and table.exists(action.object):
            table.note(action.text, action.rule, action.object)
            _adjust(table, action)
    trimmed = _limit_counters(table)
    lost = [_check_player(table, name) for name in table.players]
    return bool(actions) or trimmed or any(lost)


def _adjust(table: Table, action: Action) -> None:
    thing = table[action.object]
    if action.kind == "unattach":
        attach(table, thing.id, None)
        table.designate(thing.id, BESTOWED, given=False)
        return
    pairs = min(thing.count("+1/+1"), thing.count("-1/-1"))
    for kind in ("+1/+1", "-1/-1"):
        remove_counters(table, thing.id, kind, pairs)


def _limit_counters(table: Table) -> bool:
    limits = [(id_, part) for id_, _, part in table.parts(CounterLimit) if table.is_permanent(id_)]
    over = [(id_, part) for id_, part in limits if table[id_].count(part.kind) > part.most]
    for id_, part in over:
        table.note(f"{table.name(id_)} can’t have more than {part.most} {part.kind} counters.", "704.5r", id_)
        remove_counters(table, id_, part.kind, max(0, table[id_].count(part.kind) - part.most))
    return bool(over)


def _check_player(table: Table, name: str) -> bool:
    player = table.state.player(name)
    if player.life <= 0:
        return lose_game(table, name, f"has {player.life} life, and ", "704.5a")
    return player.poison >= _POISONED and lose_game(table, name, "has ten poison counters, and ", "704.5c")


def _action_for(table: Table, thing: GameObject, values: Characteristics) -> Action | None:
    id_ = thing.id
    if "Creature" in values.types:
        toughness = values.toughness or 0
        if toughness <= 0:
            text = f"{table.name(id_)} has toughness {toughness}, so it can’t stay on the battlefield."
            return Action("graveyard", id_, "704.5f", text)
        lethal = lethal_damage(table, id_) if thing.damage else toughness
        if (thing.damage >= lethal or id_ in table.deathtouched) and not values.has("indestructible"):
            if thing.damage < lethal:
                return Action("destroy", id_, "704.5h", f"{table.name(id_)} is destroyed by damage with deathtouch.")
            measure = f"toughness {toughness}" if lethal == toughness else f"power {values.power}"
            text = f"{table.name(id_)} has {thing.damage} damage and {measure}, so it is destroyed."
            return Action("destroy", id_, "704.5g", text)
    if not _SPECIAL.isdisjoint(values.types) and (action := _out_of_counters(table, thing, values)):
        return action
    if (thing.attached_to is not None or "Aura" in values.subtypes) and (action := _misattached(table, thing, values)):
        return action
    if len(thing.counters) > 1 and thing.count("+1/+1") and thing.count("-1/-1"):
        return Action("cancel counters", id_, "704.5q", f"+1/+1 and -1/-1 counters on {table.name(id_)} cancel out.")
    return None


def _out_of_counters(table: Table, thing: GameObject, values: Characteristics) -> Action | None:
    id_ = thing.id
    if "Planeswalker" in values.types and not thing.count("loyalty"):
        return Action("graveyard", id_, "704.5i", f"{table.name(id_)} has no loyalty, so it goes to the graveyard.")
    if "Battle" in values.types and not thing.count("defense") and SIEGE_DEFEATED not in unresolved(table, id_):
        return Action("graveyard", id_, "704.5v", f"{table.name(id_)} has no defense, so it goes to the graveyard.")
    if "Saga" in values.subtypes:
        final = max((chapter for _, part in values.parts(Triggered) for chapter in part.chapters), default=0)
        if 0 < final <= thing.count("lore") and not any(final in part.chapters for part in unresolved(table, id_)):
            return Action(
                "sacrifice", id_, "704.5s", f"{table.name(id_)} is past its last chapter, so it is sacrificed."
            )
    return None


def _misattached(table: Table, thing: GameObject, values: Characteristics) -> Action | None:
    id_, host = thing.id, thing.attached_to
    refusal = None if host is None else cannot_attach(table, id_, host)
    if host is not None and refusal is None:
        if "Creature" not in values.types:
            return None
        refusal = Refusal("704.5p", f"{table.name(id_)} is a creature, so it can’t stay attached.")
    name = table.name(id_)
    gone = refusal is None or (isinstance(host, int) and not table.exists(host))
    why = f"{name} is attached to nothing." if refusal is None or gone else refusal.reason
    if BESTOWED in thing.designations:
        return Action("unattach", id_, "702.103f", f"{why} It stops being a bestowed Aura.")
    if "Aura" in values.subtypes:
        return Action("graveyard", id_, "704.5m", f"{why} It goes to the graveyard.")
    equipment = "Creature" not in values.types and not {"Equipment", "Fortification"}.isdisjoint(values.subtypes)
    text = f"What {name} was attached to is gone." if gone else f"{why} It becomes unattached."
    return Action("unattach", id_, "704.5n" if equipment else "704.5p", text)


def _legend_rule(table: Table, permanents: Sequence[GameObject]) -> Iterator[Action]:
    groups = defaultdict(list)
    every = table.view.values
    for thing in permanents:
        values = every[thing.id]
        if "Legendary" in values.supertypes and values.name:
            groups[values.controller, values.name].append(thing.id)
    for (player, name), group in groups.items():
        ids = [id_ for id_ in group if not forbids(table, "legend rule", id_)] if len(group) > 1 else []
        if len(ids) > 1:
            options = {id_: table.option(id_) for id_ in ids}
            taken = [id_ for label in table.step.keep if (id_ := table.find_object(label)) in ids][:1]
            kept = table.ask.settle("keep", f"Which {name} stays?", options, taken, default=[max(ids)])[0]
            text = f"{table.name(player)} controls more than one legendary {name}, and keeps another."
            yield from (Action("graveyard", id_, "704.5j", text) for id_ in ids if id_ != kept)


def _world_rule(table: Table, permanents: Sequence[GameObject]) -> Iterator[Action]:
    values = table.view.values
    for id_ in sorted(thing.id for thing in permanents if "World" in values[thing.id].supertypes)[:-1]:
        yield Action("graveyard", id_, "704.5k", f"{table.name(id_)} gives way to a newer world permanent.")


def _role_rule(table: Table, permanents: Sequence[GameObject]) -> Iterator[Action]:
    groups = defaultdict(list)
    for thing in permanents:
        if thing.attached_to is not None and "Role" in table.values(thing.id).subtypes:
            groups[thing.attached_to, table.controller(thing.id)].append(thing)
    for roles in groups.values():
        for thing in sorted(roles, key=lambda role: role.timestamp)[:-1]:
            yield Action("graveyard", thing.id, "704.5z", f"{table.name(thing.id)} gives way to a newer Role.")
