"""Replacement effects on what happens to an object: going to another zone, being destroyed, untapping (614.1a)."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from rulings.game.ordering import first_of
from rulings.game.resolution import Resolution
from rulings.game.table import Table, is_among
from rulings.oracle.ast.abilities import Replacement
from rulings.oracle.ast.instructions import May
from rulings.oracle.ast.interventions import KeepsCounters
from rulings.oracle.ast.selectors import This
from rulings.state.game import LastKnown
from rulings.state.objects import GameObject

Replacing = tuple[Resolution, Replacement]
REPLACED = frozenset({
    "dies", "leaves", "put into graveyard", "tapped for mana", "life to zero", "destroyed", "discarded", "enters",
    "enters as yours", "tokens", "untaps in untap step", "draws", "made to discard",
})  # fmt: skip


def replacements(table: Table, id_: int, events: Collection[str]) -> list[Replacing]:
    """Those that would apply. Away from the battlefield, an object's own apply only to itself (113.6)."""
    found = []
    for origin, part in table.in_force(Replacement, also=id_):
        subject = part.subject or This()
        if part.event in events and (origin.source != id_ or subject == This() or table.is_permanent(id_)):
            run = Resolution(table, origin)
            if is_among(run.scope, id_, subject):
                run.bind("event", (id_,))
                if part.condition is None or run.scope.holds(part.condition):
                    found.append((run, part))
    return found


def one_of(table: Table, id_: int, found: Sequence[Replacing]) -> Replacing | None:
    """Settles which of them replaces the event, and uses it up."""
    if not found:
        return None
    origin, _ = first_of(table, id_, [(run.origin, (part, run.source)) for run, part in found])
    run, part = next(each for each in found if each[0].origin is origin)
    if len(part.instructions) == 1 and isinstance(optional := part.instructions[0], May):
        if not table.ask.accepts(f"Does {run.name} replace what would happen to {table.name(id_)}?"):
            return one_of(table, id_, [each for each in found if each[0] is not run])
        part = replace(part, instructions=optional.instructions)
    whom = "it" if run.source == id_ else table.name(id_)
    table.note(f"{run.name} replaces what would happen to {whom}.", "614.1a", id_)
    table.spend_once(run.begun_as, part)
    run.set(did=True)
    return run, part


def with_kept_counters(things: Sequence[GameObject], left: Iterable[LastKnown]) -> Sequence[GameObject]:
    """An ability may say that counters stay on an object as it changes zones, despite 122.2. They aren't put on it."""
    for last in left:
        for _, part in last.values.parts(KeepsCounters) if last.object.counters else ():
            keeps = [thing.id for thing in things if thing.id in last.became and thing.zone not in part.but_in]
            things = [_plus_counters(thing, last.object) if thing.id in keeps else thing for thing in things]
    return things


def _plus_counters(thing: GameObject, old: GameObject) -> GameObject:
    kept = (counter for counter in old.counters if not thing.count(counter.kind))
    more = (replace(counter, count=counter.count + old.count(counter.kind)) for counter in thing.counters)
    return replace(thing, counters=(*kept, *more))
