"""Damage (120), and what increases or prevents it (614, 615)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulings.game.choices import read_number
from rulings.game.counters import add_at_once, remove_counters
from rulings.game.face_down import turn_up_if_used
from rulings.game.life import gain_life, give_poison, lose_life
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.steps import RefusedError
from rulings.game.table import Table, is_among
from rulings.game.targeting import protects
from rulings.game.triggers import announce
from rulings.oracle.ast.actions import Distribute
from rulings.oracle.ast.instructions import DealDamage, Fight
from rulings.oracle.ast.interventions import MoreDamage, Prevention
from rulings.state.effects import Origin
from rulings.state.game import Happening
from rulings.state.objects import Ref


def can_be_damaged(table: Table, id_: int) -> bool:
    """120.1a."""
    return table.is_permanent(id_) and not {"Creature", "Planeswalker", "Battle"}.isdisjoint(table.values(id_).types)


def deal_damage(table: Table, source: int, amounts: Sequence[tuple[Ref, int]]) -> int:
    """A source of 0 is nothing in particular. Gives the total that was dealt."""
    if any(amount > 0 for _, amount in amounts):
        turn_up_if_used(table, source)
    dealt = [
        (ref, real)
        for ref, amount in amounts
        if amount > 0 and (real := _what_gets_through(table, source, ref, amount))
    ]
    values = table.values(source) if source else None
    keywords = {word for word in ("deathtouch", "infect", "lifelink", "wither") if values and values.has(word)}
    happenings = [
        Happening("dealt damage", ref if isinstance(ref, str) else table.controller(ref), ref, source or None, amount)
        for ref, amount in dealt
    ]
    _damage_permanents(table, [(ref, amount) for ref, amount in dealt if isinstance(ref, int)], keywords)
    for ref, amount in dealt:
        if isinstance(ref, str):
            (give_poison if "infect" in keywords else lose_life)(table, ref, amount)
    announce(table, happenings)
    total = sum(amount for _, amount in dealt)
    if "lifelink" in keywords:
        gain_life(table, table.controller(source), total)
    return total


def _what_gets_through(table: Table, source: int, ref: Ref, amount: int) -> int:
    """The affected player orders the effects (616.1), and would take the order that leaves the least."""
    if isinstance(ref, int):
        turn_up_if_used(table, ref)
        if not can_be_damaged(table, ref):
            return 0
        if text := protects(table, ref, source):
            table.note(f"{table.name(ref)} has {text.lower()}, so the damage is prevented.", "702.16e", ref)
            return 0
    if origin := forbids(table, "be dealt damage", ref, source):
        table.note(f"{table.name(origin.source)} prevents the damage to {table.name(ref)}.", "615.1")
        return 0
    for origin, prevention in table.in_force(Prevention):
        if amount and _concerns(table, origin, prevention, source, ref):
            amount -= _prevent(table, origin, prevention, ref, amount)
    if amount and isinstance(ref, int) and remove_counters(table, ref, "shield", 1):
        table.note(f"{table.name(ref)} loses a shield counter instead of being dealt damage.", "122.1c", ref)
        return 0
    more = [
        (origin, part) for origin, part in table.in_force(MoreDamage) if _concerns(table, origin, part, source, ref)
    ]
    for _, part in more:
        amount *= part.times
    return amount and amount + sum(table.scope(origin).amount(part.plus) for origin, part in more)


def _concerns(table: Table, origin: Origin, part: Prevention | MoreDamage, source: int, ref: Ref) -> bool:
    scope = table.scope(origin)
    if part.source is not None and not (source and is_among(scope, source, part.source)):
        return False
    if part.objects is not None or part.players is not None:
        as_object = part.objects is not None and is_among(scope, ref, part.objects)
        if not as_object and not (part.players is not None and ref in scope.players(part.players)):
            return False
    return part.condition is None or scope.holds(part.condition)


def _prevent(table: Table, origin: Origin, part: Prevention, ref: Ref, amount: int) -> int:
    most = amount if part.amount is None else max(0, table.scope(origin).amount(part.amount))
    prevented = min(amount, most)
    table.note(f"{table.name(origin.source)} prevents {prevented} damage to {table.name(ref)}.", "615.1")
    if part.shield:  # 615.7
        table.spend(origin, part, replace(part, amount=most - prevented) if most > prevented else None)
    else:
        table.spend_once(origin, part)
    return prevented


def _damage_permanents(table: Table, dealt: Sequence[tuple[int, int]], keywords: set[str]) -> None:
    """120.3."""
    types = {id_: table.values(id_).types for id_, _ in dealt}
    for id_, amount in dealt:
        for card_type, kind in (("Planeswalker", "loyalty"), ("Battle", "defense")):
            if card_type in types[id_]:
                remove_counters(table, id_, kind, amount)
    creatures = {id_: amount for id_, amount in dealt if "Creature" in types[id_]}
    if keywords & {"wither", "infect"}:
        add_at_once(table, [(id_, "-1/-1", amount) for id_, amount in creatures.items()])
    else:
        table.store(*(replace(table[id_], damage=table[id_].damage + amount) for id_, amount in creatures.items()))
    if "deathtouch" in keywords:
        table.deathtouched.update(creatures)


@perform.register
def _deal_damage(instruction: DealDamage, run: Resolution) -> bool:
    table = run.table
    sources = [ref for ref in run.refs(instruction.source, "to deal the damage") if isinstance(ref, int)]
    recipients = run.recipients(instruction.objects, "to be dealt damage") if instruction.objects else []
    recipients += run.scope.players(instruction.players) if instruction.players else []
    total = 0
    for source in sources or ([] if run.source else [0]):
        turn_up_if_used(table, source)
        amounts = [(ref, _damage_to(run, instruction, ref)) for ref in dict.fromkeys(recipients)]
        total += deal_damage(table, source, amounts)
    run.measure(total)
    return total > 0


def _damage_to(run: Resolution, instruction: DealDamage, ref: Ref) -> int:
    if isinstance(ref, int):
        return run.scope.about(ref).amount(instruction.amount)
    each = Resolution(run.table, run.origin)
    each.bind("player", run.role("player") or (ref,))
    return each.amount(instruction.amount)


@perform.register
def _fight(instruction: Fight, run: Resolution) -> bool:
    """701.14b: both must still be creatures on the battlefield."""
    table = run.table
    fighters = [*run.permanents(instruction.first, "to fight")[:1], *run.permanents(instruction.second, "to fight")[:1]]
    if len(fighters) < 2 or any("Creature" not in table.values(id_).types for id_ in fighters):
        return False
    for id_ in fighters:
        turn_up_if_used(table, id_)
    powers = [table.view.size(id_)[0] or 0 for id_ in fighters]
    for source, other, power in zip(fighters, reversed(fighters), powers, strict=True):
        deal_damage(table, source, [(other, power)])
    return True


@perform.register
def _distribute(instruction: Distribute, run: Resolution) -> bool:
    table = run.table
    shares = _shares(run, run.recipients(instruction.objects, "to share it"), run.amount(instruction.amount))
    if instruction.kind is None:
        return deal_damage(table, next(iter(run.scope.objects(instruction.source)), 0), shares) > 0
    return add_at_once(table, [(ref, instruction.kind, share) for ref, share in shares if isinstance(ref, int)]) > 0


def _shares(run: Resolution, refs: list[Ref], total: int) -> list[tuple[Ref, int]]:
    """601.2d: each gets at least one. Where the step doesn't say, they share evenly, and that is flagged."""
    table, shares, left = run.table, [], total
    if run.bindings.lost_targets:
        run.flag("The share of a target that has become illegal is lost, and isn’t known here.", played_out=False)
    for number, ref in enumerate(refs):
        others = len(refs) - number - 1
        share = -(-left // (others + 1))
        if others and left > others + 1:
            if not any(map(read_number, table.ask.unused("choose"))):
                run.flag("It is divided evenly, since “choose” gives no amounts.", played_out=False)
            share = int(table.ask.free(f"How much goes to {table.name(ref)}?", "number", read_number, str(share)))
        if not 0 < share <= left - others:
            raise RefusedError("601.2d", f"{total} must be divided so that each of the {len(refs)} gets at least 1.")
        shares.append((ref, share))
        left -= share
    return shares
