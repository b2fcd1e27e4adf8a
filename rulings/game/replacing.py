"""Replacement effects that act as a permanent enters, is turned face up or transforms (614.1c-e, 614.12)."""

from collections.abc import Callable, Hashable

from msgspec.structs import replace

from rulings.game.nodes import mentions, within
from rulings.game.ordering import first_of
from rulings.game.resolution import Resolution
from rulings.game.steps import StepError
from rulings.game.table import Table, is_among
from rulings.layers.evaluate import evaluate
from rulings.oracle.ast.abilities import AsItEnters
from rulings.oracle.ast.amounts import X
from rulings.oracle.ast.base import Node
from rulings.oracle.ast.changes import SetSize
from rulings.oracle.ast.instructions import BecomeCopy, Later, SetStatus
from rulings.oracle.ast.selectors import This
from rulings.state.effects import Origin
from rulings.state.flags import Unsupported

Found = tuple[Origin, AsItEnters]
_MOST_REPLACEMENTS = 200
_OVERWRITING: tuple[type[Node], ...] = (BecomeCopy, SetStatus, SetSize)


def from_others(table: Table, event: str) -> list[Found]:
    """The effects that may replace this event for objects other than their source."""
    if not table.state.standing and all(part.subject == This() for _, _, part in table.parts(AsItEnters)):
        return []
    return [(o, part) for o, part in table.in_force(AsItEnters) if event in part.events and part.subject != This()]


def replace_event(
    table: Table, id_: int, event: str, others: list[Found], foresee: Callable[[], Table]
) -> Resolution | None:
    """Applies each effect once (614.5), judged on the permanent as `foresee` shows it; copy effects first (616.1c).

    Gives the resolution that last made it a copy, if one did.
    """
    applied: set[Hashable] = set()
    last_copy, linked = None, list[Later]()
    for _ in range(_MOST_REPLACEMENTS):
        found = [each for each in _applicable(table, foresee(), id_, event, others) if _key(each) not in applied]
        if not found:
            if last_copy:
                last_copy.follow(tuple(linked))
            return last_copy
        chosen = _first(table, id_, found)
        applied.add(_key(chosen))
        run = _follow(table, id_, *chosen)
        if run.copied is not None:
            last_copy, linked = run, _linked_triggers(chosen[1])
    raise StepError(f"The replacement effects on {table.name(id_)} go on without end.")


def _first(table: Table, id_: int, found: list[Found]) -> Found:
    """616.1. The step is asked only about effects that would undo each other."""
    first = next((each for each in found if mentions(each[1], BecomeCopy)), found[0])
    for kind in _OVERWRITING:
        if mentions(first[1], kind):
            rivals = [each for each in found if mentions(each[1], kind)]
            if kind is BecomeCopy or len({node for _, part in rivals for node in _settings(part, kind)}) > 1:
                return rivals[first_of(table, id_, [(origin, at) for at, (origin, _) in enumerate(rivals)])[1]]
    return first


def _settings(part: AsItEnters, kind: type[Node]) -> list[Hashable]:
    return [node.action if isinstance(node, SetStatus) else node for node in within(part, kind)]


def _linked_triggers(part: AsItEnters) -> list[Later]:
    """A copy effect's "when you do", which triggers only if no other copy effect follows it (707.9g)."""
    reflexive = [each for each in part.instructions if isinstance(each, Later) and each.trigger is None]
    return reflexive if mentions(part, BecomeCopy) else []


def _key(found: Found) -> Hashable:
    origin, part = found
    return origin.source, origin.held.slot, origin.held.timestamp, part


def _applicable(table: Table, future: Table, id_: int, event: str, others: list[Found]) -> list[Found]:
    found = [
        (future.origin(id_, held), part)
        for held, part in future.values(id_).parts(AsItEnters)
        if event in part.events and part.subject == This()
    ]
    for origin, part in others:
        try:
            if is_among(future.scope(origin), id_, part.subject):
                found.append((origin, part))
        except Unsupported:
            table.flag(origin)
    return found


def _follow(table: Table, id_: int, origin: Origin, part: AsItEnters) -> Resolution:
    run = Resolution(table, origin)
    run.replacing = id_
    run.copying = mentions(part, BecomeCopy)
    run.bind("event", (id_,))
    if origin.source == id_ and mentions(part, X):  # 107.3m
        casting = table[id_].casting
        run.set(x=casting.bindings.x if casting else table.ask.x(0) if table.step.verb in ("put", "move") else 0)
    if origin.source == id_ and (casting := table[id_].casting):
        run.bind("paid", casting.bindings.roles.get("paid", ()))
    run.follow(tuple(each for each in part.instructions if each not in _linked_triggers(part)))
    return run


def use_up(table: Table, found: list[Found], ids: list[int]) -> None:
    """Ends the effects that replace only the next such event, if these permanents met them."""
    for origin, part in found:
        if any(is_among(table.scope(origin), id_, part.subject) for id_ in ids):
            table.spend_once(origin, part)


def foreseen(table: Table, id_: int) -> Table:
    """The table as it would be with an entering permanent on the battlefield."""
    table.work(1 + len(table.state.objects) // 10)
    state = replace(table.state, objects={**table.state.objects, id_: replace(table[id_], zone="battlefield")})
    return Table(state, evaluate(state, entering=id_))
