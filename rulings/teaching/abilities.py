"""What kind of thing an ability does, as far as explaining a board or planning one needs to know."""

from rulings.oracle.ast import instructions as i
from rulings.oracle.ast import interventions as v
from rulings.oracle.ast.abilities import Activated, AsItEnters, Multiplier, Replacement, Restriction, Triggered
from rulings.oracle.ast.base import Part
from rulings.oracle.ast.selectors import Each, Pick, This
from rulings.oracle.trees import contains, find
from rulings.state.characteristics import Characteristics

_INTERVENTIONS = (
    Replacement, Multiplier, v.DamageEffect, v.MoreLife, v.MoreTokens, v.KeepsCounters, v.CounterLimit, v.ExtraTrigger,
    v.PlayerRestriction,
)  # fmt: skip


def all_parts(values: Characteristics) -> tuple[Part, ...]:
    return tuple(part for held in values.abilities for part in held.ability.parts)


def watches_events(part: Part) -> bool:
    """Whether it alters or triggers on what happens to others, so that it has to be there first."""
    match part:
        case Triggered():
            return any(isinstance(it, i.Trigger) and it.subject != This() for it in part.triggers)
        case AsItEnters():
            return part.subject != This()
        case Restriction():
            return part.objects != This()
    return isinstance(part, _INTERVENTIONS)


def sweeps(part: Part) -> bool:
    """Whether it harms every permanent of some kind."""
    if not isinstance(part, Activated | Triggered):
        return False
    harms = tuple(it for it in part.script.instructions if isinstance(it, i.Move | i.DealDamage))
    reaches = any(it.zones == ("battlefield",) for it in find(harms, Each))
    return reaches and not part.script.targets and not contains(harms, Pick)


def makes_an_effect(part: Part) -> bool:
    return contains(part, i.Apply, i.BecomeCopy, i.CreateCopies, i.ExchangeControl, i.Attach)


def counters_a_spell(part: Part) -> bool:
    return any(move.how == "counter" for move in find(part, i.Move))


def acts_on_entering(values: Characteristics) -> bool:
    chapters = any(part.chapters for _, part in values.parts(Triggered))
    return chapters or replaces_its_entering(values) or triggers_on_entering(values)


def replaces_its_entering(values: Characteristics) -> bool:
    return any(part.subject == This() and "enters" in part.events for _, part in values.parts(AsItEnters))


def triggers_on_entering(values: Characteristics) -> bool:
    events = (event for _, part in values.parts(Triggered) for event in part.triggers)
    return any(isinstance(it, i.Trigger) and (it.event, it.subject) == ("enters", This()) for it in events)
