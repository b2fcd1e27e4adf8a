"""Dealing damage (120)."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from rulings.game.choices import read_number
from rulings.game.counters import add_at_once, remove_counters
from rulings.game.face_down import turn_up_if_used
from rulings.game.life import gain_life, give_poison, lose_life
from rulings.game.preventing import Hit, concerns_damage, lethal_damage, what_gets_through
from rulings.game.resolution import Resolution, perform
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.oracle.ast.actions import Distribute
from rulings.oracle.ast.instructions import DealDamage, Fight
from rulings.oracle.ast.interventions import LifeFloor
from rulings.state.game import Happening
from rulings.state.objects import Ref

_COUNTERS_LOST = {"Planeswalker": "loyalty", "Battle": "defense"}


def deal_damage(table: Table, hits: Sequence[Hit]) -> int:
    """It is all dealt at once (120.4). Gives the total that was dealt."""
    for source in dict.fromkeys(hit.source for hit in hits if hit.amount > 0):
        turn_up_if_used(table, source)
    dealt = what_gets_through(table, hits)
    happenings = _happenings(table, dealt)
    gains = [(table.controller(source), total) for source, total in _lifelinked(table, dealt).items()]
    to_players = [(hit, _has(table, hit.source, "infect")) for hit in dealt if isinstance(hit.recipient, str)]
    losses = {player: _life_lost(table, player, to_players) for player in table.players} if to_players else {}
    _damage_permanents(table, dealt)
    for hit, infect in to_players:
        give_poison(table, str(hit.recipient), hit.amount * infect)
    for player, loss in losses.items():
        lose_life(table, player, loss)
    announce(table, happenings)
    for player, gain in gains:
        gain_life(table, player, gain)
    return sum(hit.amount for hit in dealt)


def _has(table: Table, source: int, *keywords: str) -> bool:
    return bool(source) and any(map(table.values(source).has, keywords))


def _lifelinked(table: Table, dealt: Sequence[Hit]) -> Counter[int]:
    """702.15e: each source's gain is an event of its own."""
    totals = Counter[int]()
    for hit in dealt:
        if _has(table, hit.source, "lifelink"):
            totals[hit.source] += hit.amount
    return totals


def _life_lost(table: Table, player: str, hits: Sequence[tuple[Hit, bool]]) -> int:
    loss = sum(hit.amount for hit, infect in hits if hit.recipient == player and not infect)
    life = table.state.player(player).life
    for origin, part in table.in_force(LifeFloor):
        if life >= part.least > life - loss and concerns_damage(table, origin, part, Hit(0, player, loss)):
            table.note(f"{table.name(origin.source)} keeps {table.name(player)} at {part.least} life.", "614.1a")
            loss = life - part.least
    return loss


def _happenings(table: Table, dealt: Sequence[Hit]) -> list[Happening]:
    """Each is told from both sides. A permanent's excess goes with the last damage to it."""
    happenings = []
    by_recipient: dict[Ref, list[Hit]] = defaultdict(list)
    for hit in dealt:
        by_recipient[hit.recipient].append(hit)
    for ref, hits in by_recipient.items():
        player, excess = (ref, 0) if isinstance(ref, str) else (table.controller(ref), _excess(table, ref, hits))
        for hit in hits:
            source, over = hit.source or None, excess * (hit is hits[-1])
            by = table.controller(source) if source else table.find_player(table.step.player)
            happenings.append(Happening("dealt damage", player, ref, source, hit.amount, excess=over, by=by))
            happenings.append(Happening("deals damage", player, source, ref, hit.amount, excess=over))
    return happenings


def _excess(table: Table, id_: int, hits: Sequence[Hit]) -> int:
    """120.10."""
    thing, values = table[id_], table.values(id_)
    lethal = max(0, lethal_damage(table, id_) - thing.damage)
    if any(_has(table, hit.source, "deathtouch") for hit in hits):
        lethal = min(lethal, 1)  # 702.2c
    enough = {"Creature": lethal, **{card_type: thing.count(kind) for card_type, kind in _COUNTERS_LOST.items()}}
    return max(0, sum(hit.amount for hit in hits) - min(enough[each] for each in values.types if each in enough))


def _damage_permanents(table: Table, dealt: Sequence[Hit]) -> None:
    """120.3."""
    marked, lost = Counter[int](), Counter[tuple[int, str]]()
    withered: dict[str, Counter[int]] = defaultdict(Counter)
    for source, id_, amount in dealt:
        if isinstance(id_, str):
            continue
        types = table.values(id_).types
        lost.update({(id_, kind): amount for card_type, kind in _COUNTERS_LOST.items() if card_type in types})
        if "Creature" in types:
            (withered[table.controller(source)] if _has(table, source, "wither", "infect") else marked)[id_] += amount
            if _has(table, source, "deathtouch"):
                table.deathtouched.add(id_)
    for (id_, kind), amount in lost.items():
        remove_counters(table, id_, kind, amount)
    for player, amounts in withered.items():
        add_at_once(table, [(id_, "-1/-1", amount) for id_, amount in amounts.items()], by=player)
    table.store(*(replace(table[id_], damage=table[id_].damage + amount) for id_, amount in marked.items()))


@perform.register
def _deal_damage(instruction: DealDamage, run: Resolution) -> bool:
    table = run.table
    sources = [ref for ref in run.refs(instruction.source, "to deal the damage") if isinstance(ref, int)]
    recipients = run.recipients(instruction.objects, "to be dealt damage") if instruction.objects else []
    recipients += run.scope.players(instruction.players) if instruction.players else []
    sources = sources or ([] if run.source else [0])
    for source in sources:
        turn_up_if_used(table, source)
    amounts = {ref: _damage_to(run, instruction, ref) for ref in recipients} if sources else {}
    total = deal_damage(table, [Hit(source, ref, amount) for source in sources for ref, amount in amounts.items()])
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
    deal_damage(table, list(map(Hit, fighters, reversed(fighters), powers)))
    return True


@perform.register
def _distribute(instruction: Distribute, run: Resolution) -> bool:
    table = run.table
    shares = _shares(run, run.recipients(instruction.objects, "to share it"), run.amount(instruction.amount))
    if instruction.kind is None:
        source = next(iter(run.scope.objects(instruction.source)), 0)
        return deal_damage(table, [Hit(source, ref, share) for ref, share in shares]) > 0
    additions = [(ref, instruction.kind, share) for ref, share in shares if isinstance(ref, int)]
    return add_at_once(table, additions, by=run.controller) > 0


def _shares(run: Resolution, refs: list[Ref], total: int) -> list[tuple[Ref, int]]:
    """601.2d: each gets at least one. Where the step doesn't say, they share evenly, and that is flagged."""
    table, shares, left = run.table, [], total
    if run.bindings.lost_targets:
        run.flag_unplayed("The share of a target that has become illegal is lost, and isn’t known here.")
    for number, ref in enumerate(refs):
        others = len(refs) - number - 1
        share = -(-left // (others + 1))
        if others and left > others + 1:
            if not any(map(read_number, table.ask.unused("choose"))):
                run.flag_unplayed("It is divided evenly, since “choose” gives no amounts.")
            share = int(table.ask.free(f"How much goes to {table.name(ref)}?", "number", read_number, str(share)))
        if not 0 < share <= left - others:
            raise RefusedError("601.2d", f"{total} must be divided so that each of the {len(refs)} gets at least 1.")
        shares.append((ref, share))
        left -= share
    return shares
