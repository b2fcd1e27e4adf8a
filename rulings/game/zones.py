"""Zone changes (400.7): each makes a new object, and leaves last known information behind."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rulings.game.counters import remove_counters
from rulings.game.lingering import linger
from rulings.game.nodes import mentions
from rulings.game.rerouting import Replacing, one_of, replacements, with_kept_counters
from rulings.game.restrictions import forbids
from rulings.game.table import Table
from rulings.game.triggers import announce, listeners
from rulings.oracle.ast.abilities import Replacement, Unread
from rulings.oracle.ast.actions import Regenerate
from rulings.oracle.ast.base import Event, Zone
from rulings.oracle.ast.instructions import Move
from rulings.oracle.ast.instructions.zones import Manner
from rulings.oracle.unread import may_replace_events
from rulings.state.characteristics import Characteristics
from rulings.state.game import Happening, LastKnown
from rulings.state.objects import ON_THE_BOTTOM, Component, FaceDown, GameObject

_EXILING_WAYS = frozenset({"flashback", "jump-start", "aftermath", "harmonize"})
_LOOKING_BACK: tuple[Event, ...] = ("leaves", "dies", "sacrificed")


def new_object(table: Table, component: Component, zone: Zone, controller: str | None = None) -> GameObject:
    id_ = table.tick()
    return GameObject(id_, component.label, zone, (component,), controller or component.owner, id_)


def as_printed(component: Component) -> Component:
    return replace(component, back_up=False, face_down=False)  # 712.8a, 708.9


def arrive(table: Table, things: Sequence[GameObject], left: Mapping[int, LastKnown] | None = None) -> None:
    """Puts new objects in their zones, in place of those that `left`."""
    buried = [
        last.object for last in (left or {}).values() if last.object.zone == "graveyard" and not last.object.token
    ]
    earlier = listeners(table, ("leaves graveyard",)) if buried else []
    things = with_kept_counters(things, (left or {}).values())
    state = table.state
    objects = dict(state.objects)
    for id_ in (*(left or ()), *(thing.id for thing in things)):
        objects.pop(id_, None)
    bottom = {thing.id: thing for thing in things if ON_THE_BOTTOM in thing.designations}
    objects.update((thing.id, thing) for thing in things)
    labels = {**state.labels, **{part.label: thing.id for thing in things for part in thing.components if part.label}}
    table.update(objects={**bottom, **objects} if bottom else objects, labels=labels)
    if left:
        effects = (replace(e, changes={i: c for i, c in e.changes.items() if i not in left}) for e in state.effects)
        table.update(last_known={**state.last_known, **left}, effects=tuple(e for e in effects if e.changes))
        linger(table, left.values())
    announce(table, [Happening("leaves graveyard", card.owner, card.id) for card in buried], earlier)


def carry_effects(table: Table, spell: int, permanent: int) -> None:
    """400.7a: what applied to a permanent spell goes on applying to the permanent."""
    if any(spell in effect.changes for effect in table.state.effects):
        effects = tuple(
            replace(effect, changes={**effect.changes, permanent: effect.changes[spell]})
            if spell in effect.changes
            else effect
            for effect in table.state.effects
        )
        table.update(effects=effects)


def move(table: Table, ids: Iterable[int], to: Zone, how: Manner = "put", bottom: bool = False) -> list[int]:
    """Moves objects at once to any zone but the battlefield, and gives the objects that they become."""
    afterwards: list[Replacing] = []
    routes = {id_: _destination(table, id_, to, how, afterwards) for id_ in ids}
    destinations = {id_: zone for id_, zone in routes.items() if zone is not None}
    became = _relocate(table, destinations, how, bottom) if destinations else []
    for run, replacement in afterwards:
        run.moved(routes)
        rerouted = any(isinstance(first, Move) and not first.bottom for first in replacement.instructions[:1])
        run.bind("result", run.present(run.role("event")))
        run.link("exiled", (id_ for id_ in run.present(run.role("event")) if table[id_].zone == "exile"))
        run.follow(replacement.instructions[rerouted:])
    return became


def _relocate(table: Table, destinations: Mapping[int, Zone], how: Manner, bottom: bool) -> list[int]:
    earlier = listeners(table, (*_LOOKING_BACK, "becomes unattached"))
    left: dict[int, LastKnown] = {}
    things: list[GameObject] = []
    past: list[Happening] = []
    present: list[Happening] = []
    for id_, zone in destinations.items():
        old, controller = table[id_], table.controller(id_)
        new = [new_object(table, as_printed(part), zone) for part in old.components]  # 730.3
        if bottom and zone == "library":
            new = [replace(thing, designations=frozenset({ON_THE_BOTTOM})) for thing in new]
        things += new
        left[id_] = replace(table.last_known(id_), became=tuple(thing.id for thing in new))
        if old.zone == "battlefield":
            events = zip(_LOOKING_BACK, (True, zone == "graveyard", how == "sacrifice"), strict=True)
            past += [Happening(event, controller, id_, detail=zone) for event, happened in events if happened]
            if old.attached_to is not None:  # 701.3d
                past.append(Happening("becomes unattached", controller, id_, old.attached_to))
        for thing in new:
            if zone == "graveyard" and thing.base.kind != "copy":
                present.append(Happening("put into graveyard", thing.owner, thing.id, detail=old.zone))
            if zone == "exile":
                present.append(Happening("exiled", thing.owner, thing.id, id_, detail=old.zone))
            if how == "discard":
                present.append(Happening("discarded", thing.owner, thing.id))
    arrive(table, things, left)
    announce(table, past, earlier)
    announce(table, present)
    return [thing.id for thing in things]


def _destination(table: Table, id_: int, to: Zone, how: Manner, afterwards: list[Replacing]) -> Zone | None:
    """Where the object really goes, once replacement effects have had their say."""
    thing = table[id_]
    if thing.base.kind == "ability":
        return "gone"
    if thing.zone == "stack" and thing.casting and not _EXILING_WAYS.isdisjoint(thing.casting.ways):
        return "exile"  # 702.34a
    events = {"put into graveyard"} if to == "graveyard" else set()
    events |= {"discarded"} if how == "discard" else set()
    if thing.zone == "battlefield":
        for held, unread in table.values(id_).parts(Unread):
            if may_replace_events(unread):
                table.flag(table.origin(id_, held), unread.text)
        events |= {"leaves", "dies"} if to == "graveyard" else {"leaves"}
        if to == "graveyard" and thing.count("finality"):
            table.note(f"{table.name(id_)} has a finality counter, so it is exiled instead.", "122.1h", id_)
            return "exile"
    found = replacements(table, id_, events) if events else []
    chosen = one_of(table, id_, [(run, part) for run, part in found if _sends_to(part) != to])
    if chosen is None:
        return to
    afterwards.append(chosen)
    return _sends_to(chosen[1])


def _sends_to(part: Replacement) -> Zone | None:
    return next((first.to for first in part.instructions[:1] if isinstance(first, Move)), None)


def hide(table: Table, ids: Iterable[int]) -> None:
    """406.3a: a card exiled face down has no characteristics."""
    table.store(*(replace(table[id_], face_down=FaceDown("effect", Characteristics())) for id_ in ids))


def destroy(table: Table, ids: Iterable[int], regenerable: bool = True) -> list[int]:
    return move(table, [id_ for id_ in ids if not survives(table, id_, True, regenerable)], "graveyard")


def survives(table: Table, id_: int, by_effect: bool, regenerable: bool = True) -> bool:
    """Whether something keeps a permanent from being destroyed; that thing is then used up."""
    thing, name = table[id_], table.name(id_)
    if table.values(id_).has("indestructible"):
        if by_effect:
            table.note(f"{name} is indestructible, so it isn’t destroyed.", "702.12b", id_)
        return True
    if by_effect and thing.count("shield"):
        remove_counters(table, id_, "shield", 1)
        table.note(f"{name} loses a shield counter instead of being destroyed.", "122.1c", id_)
        return True
    found = replacements(table, id_, {"destroyed"})
    if found and (not regenerable or forbids(table, "be regenerated", id_)):
        found = [(run, part) for run, part in found if not mentions(part, Regenerate)]
    if chosen := one_of(table, id_, found):
        chosen[0].follow(chosen[1].instructions)
        return True
    for aura in table.permanents():
        if aura.attached_to == id_ and table.values(aura.id).has("umbra armor"):
            table.note(f"{table.name(aura.id)} is destroyed instead of {name}.", "702.89a", aura.id)
            table.change(id_, damage=0)
            destroy(table, [aura.id])
            return True
    return False
