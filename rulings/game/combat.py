"""Declaring attackers (508.1) and blockers (509.1). No combat damage is dealt."""

from msgspec.structs import replace

from rulings.game.declarations import Declaration
from rulings.game.delaying import end_all
from rulings.game.nodes import mentions
from rulings.game.resolution import Resolution
from rulings.game.restrictions import forbidding, forbids
from rulings.game.status import is_summoning_sick, tap
from rulings.game.steps import Refusal, RefusedError, StepError
from rulings.game.table import Table
from rulings.game.targeting import protects
from rulings.game.triggers import announce
from rulings.oracle.ast.actions import RING_BEARER
from rulings.oracle.ast.instructions import May
from rulings.oracle.ast.interventions import AsItAttacks
from rulings.state.characteristics import Characteristics
from rulings.state.game import Happening


def _unready(table: Table, id_: int, action: str, other: int | None = None) -> Refusal | None:
    name, rule = table.name(id_), "508.1a" if action == "attack" else "509.1a"
    values = table.values(id_)
    if not table.is_permanent(id_) or "Creature" not in values.types or "Battle" in values.types:
        return Refusal("506.3", f"{name} isn’t a creature on the battlefield, so it can’t {action}.")
    if table[id_].tapped:
        return Refusal(rule, f"{name} is tapped, so it can’t {action}.")
    if origin := forbids(table, action, id_, other):
        who = "its own ability" if origin.source == id_ else table.name(origin.source)
        return Refusal("508.1c" if action == "attack" else "509.1b", f"{name} can’t {action}, because of {who}.")
    return None


def cannot_attack(table: Table, id_: int) -> Refusal | None:
    if refusal := _unready(table, id_, "attack"):
        return refusal
    defending = table.next_player(table.controller(id_))
    if any(origin.controller == defending for origin in forbidding(table, "attack you", id_)):
        return Refusal("508.1c", f"{table.name(id_)} can’t attack {table.name(defending)}.")
    if defending == table[id_].owner and forbids(table, "attack its owner", id_):
        return Refusal("508.1c", f"{table.name(id_)} can’t attack its owner.")
    if table.values(id_).has("defender") and not forbids(table, "be stopped by defender", id_):
        return Refusal("702.3b", f"{table.name(id_)} has defender, so it can’t attack.")
    if is_summoning_sick(table, id_) and not forbids(table, "be stopped by summoning sickness", id_):
        return Refusal("302.6", f"{table.name(id_)} is summoning sick, so it can’t attack yet.")
    return None


def cannot_block(table: Table, id_: int, attacker: int) -> Refusal | None:
    if refusal := _unready(table, id_, "block", attacker):
        return refusal
    name, other = table.name(id_), table.name(attacker)
    if table.controller(id_) != table.next_player(table.controller(attacker)):
        return Refusal("509.1a", f"{name} isn’t controlled by the player whom {other} is attacking.")
    if attacker in table[id_].blocking or not _has_a_block_left(table, id_):
        return Refusal("509.1a", f"{name} is already blocking.")
    if "suspected" in table[id_].designations:
        return Refusal("701.60c", f"{name} is suspected, so it can’t block.")
    if forbids(table, "be blocked", attacker, id_):
        return Refusal("509.1b", f"{other} can’t be blocked by {name}.")
    if text := protects(table, attacker, id_):
        return Refusal("702.16f", f"{other} has {text.lower()}, so {name} can’t block it.")
    evasion = _evasion(table.values(attacker), table.values(id_))
    if evasion := evasion or _shadow(table, attacker, id_) or _landwalk(table, attacker, id_):
        return Refusal(evasion[1], f"{name} can’t block {other}, because of {evasion[0]}.")
    return None


def _has_a_block_left(table: Table, id_: int) -> bool:
    blocked = len(table[id_].blocking)
    return (
        not blocked
        or blocked <= len(list(forbidding(table, "block another", id_)))
        or forbids(table, "block any number", id_) is not None
    )


def _evasion(attacker: Characteristics, blocker: Characteristics) -> tuple[str, str] | None:
    artifact = "Artifact" in blocker.types
    answers = {
        ("flying", "702.9b"): blocker.has("flying") or blocker.has("reach"),
        ("horsemanship", "702.31b"): blocker.has("horsemanship"),
        ("fear", "702.36b"): artifact or "B" in blocker.colors,
        ("intimidate", "702.13b"): artifact or bool(set(attacker.colors) & set(blocker.colors)),
        ("skulk", "702.118b"): (blocker.power or 0) <= (attacker.power or 0),
    }
    for (keyword, rule), answered in answers.items():
        if attacker.has(keyword) and not answered:
            return keyword, rule
    return None


def _shadow(table: Table, attacker: int, blocker: int) -> tuple[str, str] | None:
    attacking, blocking = (table.values(id_).has("shadow") for id_ in (attacker, blocker))
    if attacking == blocking or (attacking and forbids(table, "be stopped by shadow", blocker)):
        return None
    return "shadow", "702.28b"


def _landwalk(table: Table, attacker: int, blocker: int) -> tuple[str, str] | None:
    lands = [table.values(t.id) for t in table.permanents() if table.controller(t.id) == table.controller(blocker)]
    ignored = forbids(table, "walk", attacker) or forbids(table, "be stopped by landwalk", blocker)
    for held in () if ignored else table.values(attacker).abilities:
        text = held.ability.text.lower()
        if held.ability.keyword == "landwalk" and any(_walks_on(text, land) for land in lands if "Land" in land.types):
            return text, "702.14c"
    return None


def _walks_on(landwalk: str, land: Characteristics) -> bool:
    has = {word.lower() for word in (*land.supertypes, *land.types, *land.subtypes)}
    words = landwalk.rstrip(".").removesuffix("walk").split()
    return all(word.removeprefix("non") not in has if word.startswith("non") else word in has for word in words)


def _group(table: Table, prompt: str, able: list[int]) -> list[int]:
    table.ask.offer("group", prompt, [table.option(id_) for id_ in able], least=1, most=None)
    if not table.step.group:
        raise StepError(f"Name at least one creature to {table.step.verb} with.")
    return list(dict.fromkeys(map(table.find_object, table.step.group)))


def _flag_the_ring(table: Table, attackers: list[int]) -> None:
    """701.54c."""
    for id_ in attackers:
        if RING_BEARER in table[id_].designations:
            text = "What the Ring does when its bearer attacks or is blocked isn’t applied."
            table.flag_unplayed(table.origin(id_), text)


def _begin_combat(table: Table, attackers: list[int]) -> None:
    """Attackers join those that are declared already, unless this must be, or is due to be, another combat (508.1)."""
    state = table.state
    declared = {each.subject for each in state.this_combat() if each.event == "attacks"}
    again = next((id_ for id_ in attackers if id_ in declared or table[id_].attacking), None)
    if again is None and not (declared and state.extra_combats):
        return
    if again and not state.extra_combats:
        text = f"{table.name(again)} has already attacked, so this is taken to be an additional combat phase."
        table.presume(again, text)
    table.note("The combat phase ends, and another begins.", "500.8")
    fighting = [thing for thing in table.permanents() if thing.attacking or thing.blocking]
    table.store(*(thing.out_of_combat() for thing in fighting))  # 511.3
    end_all(table, lambda duration, *_: duration.until == "end of combat", "511.2")
    table.record(extra_combats=max(0, state.extra_combats - 1))
    announce(table, [Happening("combat begins", table.controller(attackers[0]))])


def take_attack(table: Table) -> None:
    able = [thing.id for thing in table.permanents() if not cannot_attack(table, thing.id)] if table.ask.dry_run else []
    ids = _group(table, "Which creatures attack?", able)
    _begin_combat(table, ids)
    for id_ in ids:
        if refusal := cannot_attack(table, id_):
            raise refusal.error()
    player = table.controller(ids[0])
    if any(table.controller(id_) != player for id_ in ids):
        raise RefusedError("508.1a", "The attackers must all be controlled by one player.")
    _check_company(table, [*ids, *(thing.id for thing in table.permanents() if thing.attacking)])
    declaration = Declaration(table, "attacks")
    tap(table, [id_ for id_ in ids if not table.values(id_).has("vigilance")])
    table.store(*(replace(table[id_], attacking=True) for id_ in ids))
    for id_ in ids:
        for held, part in table.values(id_).parts(AsItAttacks):  # 508.1g
            optional = part.instructions if mentions(part.instructions[:1], May) else (May(part.instructions),)
            Resolution(table, table.origin(id_, held)).follow(optional)
    _flag_the_ring(table, ids)
    defender = table.next_player(player)
    declaration.add([Happening("attacks", player, id_, defender, power=table.values(id_).power or 0) for id_ in ids])


def _check_company(table: Table, attackers: list[int]) -> None:
    for id_ in attackers:
        if len(attackers) == 1 and forbids(table, "attack alone", id_):
            raise RefusedError("508.1c", f"{table.name(id_)} can’t attack alone.")
        if len(attackers) > 1 and forbids(table, "attack with others", id_):
            raise RefusedError("508.1c", f"{table.name(id_)} can only attack alone.")


def take_block(table: Table) -> None:
    attackers = {thing.id: table.option(thing.id) for thing in table.permanents() if thing.attacking}
    taken = table.ask.take("attacker", table.find_object, 1)
    if not attackers or (taken and taken[0] not in attackers):
        raise RefusedError("509.1a", "Only an attacking creature can be blocked.")
    attacker = table.ask.settle("attacker", "Which attacker is blocked?", attackers, taken)[0]
    able = [thing.id for thing in table.permanents() if not cannot_block(table, thing.id, attacker)]
    ids = _group(table, "Which creatures block it?", able)
    for id_ in ids:
        if refusal := cannot_block(table, id_, attacker):
            raise refusal.error()
    _check_numbers(table, attacker, ids)
    _flag_the_ring(table, [attacker])
    declaration = Declaration(table, "blocks", "becomes blocked")
    table.store(*(replace(table[id_], blocking=(*table[id_].blocking, attacker)) for id_ in ids))
    blocks = [Happening("blocks", table.controller(id_), id_, attacker) for id_ in ids]
    blocked = [Happening("becomes blocked", table.controller(attacker), attacker, id_) for id_ in ids]
    declaration.add([*blocks, *blocked])


def _check_numbers(table: Table, attacker: int, ids: list[int]) -> None:
    earlier = [thing for thing in table.permanents() if thing.blocking]
    several = len(ids) + sum(attacker in thing.blocking for thing in earlier) > 1
    if not several and table.values(attacker).has("menace"):
        raise RefusedError("702.111b", f"{table.name(attacker)} has menace, so it takes two creatures to block it.")
    if several and forbids(table, "be blocked by several", attacker):
        raise RefusedError("509.1b", f"{table.name(attacker)} can’t be blocked by more than one creature.")
    if len({*ids, *(thing.id for thing in earlier)}) == 1 and forbids(table, "block alone", ids[0]):
        raise RefusedError("509.1b", f"{table.name(ids[0])} can’t block alone.")
