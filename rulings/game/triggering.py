"""The `trigger` step: resolving a triggered ability, with its last event or with one taken for granted."""

from msgspec.structs import replace

from rulings.game.abilities import choose_ability, declare, matching, put_on_stack
from rulings.game.granted_events import take_for_granted
from rulings.game.nodes import mentions, within
from rulings.game.resolution import Resolution
from rulings.game.table import Table
from rulings.game.targeting import NoTargetsError
from rulings.oracle.ast.abilities import Triggered
from rulings.oracle.ast.amounts import X
from rulings.oracle.ast.instructions import PayMana, Trigger
from rulings.state.effects import Triggering


def triggerings_of(table: Table, id_: int) -> list[Triggering]:
    """What `trigger` could resolve for an object, the most pressing first. Those with no event aren't `waiting`."""
    thing = table[id_]
    labels = {part.label for part in thing.components}
    past = [each for each in reversed(table.state.triggerings) if _came_from(table, each, labels)]
    delayed = [each for each in reversed(table.state.delayed) if _came_from(table, each, labels)]
    current = [] if thing.phased_out else list(table.values(id_).parts(Triggered))
    parts = [part for _, part in current]
    again = [
        each
        for each in past
        if not each.waiting and each.part in parts and (each.origin.source == id_ or thing.zone != "battlefield")
    ]
    again = [replace(e, origin=replace(e.origin, bindings=replace(e.origin.bindings, begun={}))) for e in again]
    granted = [Triggering(thing.label, table.origin(id_, held), part, waiting=False) for held, part in current]
    return [*(each for each in past if each.waiting), *delayed, *again, *granted]


def _came_from(table: Table, triggering: Triggering, labels: set[str]) -> bool:
    return any(part.label in labels for part in table[triggering.origin.source].components)


def _text(triggering: Triggering) -> str:
    return triggering.origin.held.ability.text


def take_trigger(table: Table) -> None:
    step = table.step
    id_ = table.find_object(step.value)
    candidates = triggerings_of(table, id_)
    text = choose_ability(table, id_, _likely(table, id_, candidates), "triggered")
    if text is None:
        return
    triggering = next(each for each in candidates if _text(each) == text)
    happened = triggering.happened
    _use_up(table, triggering)
    part = triggering.part
    run = Resolution(
        table, replace(triggering.origin, controller=table.find_player(step.player, triggering.origin.controller))
    )
    if table.state.has_left(run.controller):
        table.note(f"{table.name(run.controller)} has left the game, so the ability isn’t put on the stack.", "800.4d")
        return
    if not happened:
        part = take_for_granted(run, part)
    if mentions(part, X) and not triggering.delayed:
        _find_x(run, part)
    if part.intervening_if and not run.scope.holds(part.intervening_if):
        table.note(f"The “if” of {run.name}’s ability is false, so it does nothing.", "603.4", id_)
        return
    try:
        modes, chosen = declare(run, part)
    except NoTargetsError as error:
        table.note(f"{error} The ability is removed from the stack.", "603.3d", id_)
        return
    table.ask.offer_entry("hold", "Leave it on the stack?", "switch")
    put_on_stack(run, part, modes, chosen)


def _likely(table: Table, id_: int, candidates: list[Triggering]) -> list[str]:
    """An ability that triggered for something that the permanent no longer is doesn't get in the way of its own."""
    every = matching([_text(each) for each in candidates], table.step.ability)
    current = {held.ability.text: held.ability for held, _ in table.values(id_).parts(Triggered)}
    due = {_text(e) for e in candidates if e.waiting and (e.delayed or e.origin.source != id_ or _text(e) in current)}
    own = {text for text, ability in current.items() if ability.keyword != "ward"}
    for narrower in (due, current, own):
        if len(found := [text for text in every if text in narrower]) == 1 and not table.ask.dry_run:
            return found
    return every


def _use_up(table: Table, triggering: Triggering) -> None:
    state = table.state
    table.record(
        triggerings=tuple(
            replace(each, waiting=False) if each is triggering else each
            for each in state.triggerings
            if not (each is triggering and each.delayed)
        ),
        delayed=tuple(each for each in state.delayed if each is not triggering or each.repeats),
    )


def _find_x(run: Resolution, part: Triggered) -> None:
    """107.3m: an ability that triggers on its own spell or on entering knows that spell's X."""
    table = run.table
    if any("{X}" in mana.cost for mana in within(part, PayMana)):
        run.set(x=table.ask.x())
        return
    casting = table[run.source].casting
    own = any(isinstance(t, Trigger) and t.event in ("enters", "cast", "turned face up") for t in part.triggers)
    run.set(x=casting.bindings.x if casting and own and table.step.x is None else table.ask.x(0 if own else None))
