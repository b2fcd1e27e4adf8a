"""What becomes of damage before it is dealt: prevention (615), redirection (614.9) and increases (614.1a)."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rulings.game.counters import remove_counters
from rulings.game.face_down import turn_up_if_used
from rulings.game.ordering import first_of
from rulings.game.player_protection import protects_player
from rulings.game.restrictions import forbids
from rulings.game.table import Table, is_among
from rulings.game.targeting import protects
from rulings.oracle.ast.interventions import (
    ANY_SOURCE,
    DamageEffect,
    LethalByPower,
    MoreDamage,
    Prevention,
    Redirection,
    Unpreventable,
)
from rulings.state.effects import Origin
from rulings.state.objects import Ref

_SHIELD_COUNTER = Prevention()


class Hit(NamedTuple):
    """Damage from one source to one recipient. A source of 0 is nothing in particular."""

    source: int
    recipient: Ref
    amount: int


def can_be_damaged(table: Table, ref: Ref) -> bool:
    """120.1a."""
    if isinstance(ref, str):
        return True
    return table.is_permanent(ref) and not {"Creature", "Planeswalker", "Battle"}.isdisjoint(table.values(ref).types)


def lethal_damage(table: Table, id_: int) -> int:
    """How much damage in all destroys this creature (120.6)."""
    values = table.values(id_)
    if any(is_among(table.scope(origin), id_, part.objects) for origin, part in table.in_force(LethalByPower)):
        return max(1, values.power or 0)
    return values.toughness or 0


def what_gets_through(table: Table, hits: Sequence[Hit]) -> list[Hit]:
    """The damage is one event, and so it costs a permanent only one shield counter."""
    shielded: list[int] = []
    dealt = [real for hit in hits for real in _modified(table, hit, frozenset(), shielded)]
    for id_ in dict.fromkeys(shielded):
        remove_counters(table, id_, "shield", 1)
        table.note(f"{table.name(id_)} loses a shield counter instead of being dealt damage.", "122.1c", id_)
    return dealt


def _modified(table: Table, hit: Hit, applied: frozenset[Hashable], shielded: list[int]) -> Iterator[Hit]:
    """Each effect applies once (614.5)."""
    if hit.amount <= 0:
        return
    table.work()
    if isinstance(hit.recipient, int):
        turn_up_if_used(table, hit.recipient)
    preventable = not any(concerns_damage(table, origin, part, hit) for origin, part in table.in_force(Unpreventable))
    if not can_be_damaged(table, hit.recipient) or (preventable and _is_warded_off(table, hit)):
        return
    effects = [each for each in _effects(table, hit, preventable) if _key(table, *each) not in applied]
    if not effects:
        yield hit
        return
    origin, part = first_of(table, hit.recipient, effects)
    applied |= {_key(table, origin, part)}
    if part is _SHIELD_COUNTER:
        shielded.append(origin.source)
        results = [] if preventable else [hit]  # 615.12
    else:
        results = _apply(table, origin, part, hit)
    for result in results:
        yield from _modified(table, result, applied, shielded)


def _key(table: Table, origin: Origin, part: DamageEffect) -> Hashable:
    """Each resolution leaves an effect of its own, which stays the same effect as it is used up."""
    if any(each.origin is origin for each in table.state.standing):
        return id(origin), type(part), part.objects, part.source
    return origin.source, origin.held.slot, origin.held.timestamp, part


def _is_warded_off(table: Table, hit: Hit) -> bool:
    source, ref, _ = hit
    if text := (protects(table, ref, source) if isinstance(ref, int) else protects_player(table, ref, source)):
        about = ref if isinstance(ref, int) else None
        table.note(f"{table.name(ref)} has {text.lower()}, so the damage is prevented.", "702.16e", about)
        return True
    if origin := forbids(table, "be dealt damage", ref, source):
        table.note(f"{table.name(origin.source)} prevents the damage to {table.name(ref)}.", "615.1")
    return origin is not None


def _effects(table: Table, hit: Hit, preventable: bool) -> list[tuple[Origin, DamageEffect]]:
    """In the order that leaves the recipient the least."""
    ref = hit.recipient
    found: list[tuple[Origin, DamageEffect]] = [*table.in_force(Prevention)] if preventable else []
    found += table.in_force(Redirection)
    if isinstance(ref, int) and table[ref].count("shield"):
        found.append((table.origin(ref), _SHIELD_COUNTER))
    found += sorted(table.in_force(MoreDamage), key=lambda each: each[1].times == 1)
    return [(origin, part) for origin, part in found if concerns_damage(table, origin, part, hit)]


def concerns_damage(table: Table, origin: Origin, part: DamageEffect, hit: Hit) -> bool:
    scope, (source, ref, _) = table.scope(origin), hit
    if part.source and part.source != ANY_SOURCE and not (source and is_among(scope, source, part.source)):
        return False
    if part.objects is not None or part.players is not None:
        as_object = part.objects is not None and is_among(scope, ref, part.objects)
        if not as_object and not (part.players is not None and ref in scope.players(part.players)):
            return False
    return part.condition is None or scope.holds(part.condition)


def _apply(table: Table, origin: Origin, part: DamageEffect, hit: Hit) -> list[Hit]:
    scope, who, whom = table.scope(origin), table.name(origin.source), table.name(hit.recipient)
    if isinstance(part, Prevention):
        prevented = _share(table, origin, part, max(0, hit.amount - part.all_but))
        table.note(f"{who} prevents {prevented} damage to {whom}.", "615.1")
        return [hit._replace(amount=hit.amount - prevented)]
    if isinstance(part, Redirection):
        other = next((ref for ref in scope.refs(part.to) if can_be_damaged(table, ref)), None)
        if other is None:
            return [hit]
        moved = _share(table, origin, part, hit.amount)
        table.note(f"{who} has {moved} damage dealt to {table.name(other)} instead of {whom}.", "614.9")
        return [hit._replace(amount=hit.amount - moved), Hit(hit.source, other, moved)]
    if isinstance(part, MoreDamage):
        return [hit._replace(amount=hit.amount * part.times + scope.amount(part.plus))]
    return [hit]


def _share(table: Table, origin: Origin, part: Prevention | Redirection, amount: int) -> int:
    """How much of the damage the effect takes. That uses up a shield (615.7)."""
    most = amount if part.amount is None else max(0, table.scope(origin).amount(part.amount))
    taken = min(amount, most)
    if part.shield:
        table.spend(origin, part, replace(part, amount=most - taken) if most > taken else None)
    else:
        table.spend_once(origin, part)
    return taken
