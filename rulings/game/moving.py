"""Instructions that move objects: destroy, exile, return, sacrifice, discard, counter, manifest, meld."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from rulings.game import unknown_cards
from rulings.game.continuous import lasts
from rulings.game.discarding import discard
from rulings.game.entering import enter
from rulings.game.entries import Entry, arriving, entry_for
from rulings.game.resolution import Resolution, perform, perform_jointly
from rulings.game.restrictions import forbids
from rulings.game.status import phase_in, tap
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.game.zones import as_printed, destroy, hide, move
from rulings.layers.links import record_name
from rulings.layers.printed import characteristics_of
from rulings.oracle.ast.base import Zone
from rulings.oracle.ast.instructions import Arrival, Meld, Move
from rulings.oracle.ast.instructions.zones import Participle
from rulings.oracle.ast.selectors import Granter, OwnerOf, Pick, This, You
from rulings.state.characteristics import Copiable
from rulings.state.effects import Banishment

_FROM: dict[str, Zone] = {"destroy": "battlefield", "sacrifice": "battlefield", "discard": "hand", "counter": "stack"}
_LINKS = {"exile": "exiled", "battlefield": "returned"}
_PURPOSE = {"battlefield": "to put onto the battlefield", "exile": "to exile", "hand": "to put into a hand"}


@perform_jointly.register
def _move(instruction: Move, runs: Sequence[Resolution]) -> list[bool]:
    table = runs[0].table
    needed = [_needed(instruction, run) for run in runs]
    taken: set[int] = set()
    shares: list[list[int]] = []
    for run in runs:
        shares.append(_movers(instruction, run, taken))
        taken.update(shares[-1])
    ids = [id_ for share in shares for id_ in share]
    zones = {id_: table[id_].zone for id_ in ids}
    if instruction.to == "battlefield":
        pairs = zip(runs, shares, strict=True)
        entries = [entry for run, share in pairs for entry in _entries(run, share, instruction.arrival)]
        became = enter(table, entries) if entries else []
    elif instruction.how == "discard":
        became = discard(table, ids, runs[0].controller)
    elif instruction.how == "destroy":
        became = destroy(table, ids, instruction.regenerable)
    else:
        became = move(table, ids, instruction.to, instruction.how, instruction.bottom)
    if instruction.depth:
        unknown_cards.bury(table, [id_ for id_ in became if table[id_].zone == "library"], instruction.depth)
    if instruction.to == "exile" and instruction.arrival.face_down:
        hide(table, became)
    gone, new = table.state.last_known, set(became)
    results = [[i for id_ in share if id_ in gone for i in gone[id_].became if i in new] for share in shares]
    for run, share, result in zip(runs, shares, results, strict=True):
        _record(instruction, run, share, result)
        if instruction.until and result:
            banishment = Banishment(run.origin, tuple(result), zones[share[0]], instruction.until, table.state.turn)
            table.record(banishments=(*table.state.banishments, banishment))
    return [len(result) >= least for least, result in zip(needed, results, strict=True)]


def _needed(instruction: Move, run: Resolution) -> int:
    """118.12: one who is told to sacrifice two, and has one, hasn't done it."""
    pick = instruction.objects
    return max(1, run.amount(pick.count or 0)) if isinstance(pick, Pick) and not pick.up_to else 1


def _movers(instruction: Move, run: Resolution, taken: set[int]) -> list[int]:
    """What one player is to move, of what no one else has `taken`."""
    table, how = run.table, instruction.how
    if instruction.until and not lasts(table, run.origin, instruction.until):
        return []  # 610.3a-b
    why = f"to {how}" if how in _FROM else _PURPOSE.get(instruction.to, f"to put into a {instruction.to}")
    ids = run.objects(instruction.objects, why, lambda id_: id_ not in taken and _can_move(table, id_, instruction))
    if how == "rest":  # those that were chosen have moved, and aren't followed
        ids = [id_ for id_ in ids if id_ in run.scope.objects(instruction.objects)]
    if how == "sacrifice" and (instruction.by or instruction.objects in (This(), Granter())):
        players = run.scope.players(instruction.by or You())
        ids = [id_ for id_ in ids if table.controller(id_) in players]  # 701.21a
    ids += unknown_cards.all_of(table, run.origin, instruction.objects)
    if run.paying and not ids and not isinstance(instruction.objects, Pick):
        raise RefusedError("118.3", f"The cost of {run.name} can’t be paid: what it needs isn’t there {why}.")
    return ids


def _record(instruction: Move, run: Resolution, ids: list[int], became: list[int]) -> None:
    run.moved(ids)
    _note_deeds(instruction, run, ids, became)
    if instruction.how != "rest":  # what was looked at and not chosen isn't what the text goes on to talk about
        run.bind("result", became)
        run.set(that_much=len(became), measured=False)
    if instruction.how == "sacrifice" and run.replacing is not None:
        run.table.link(run.replacing, record_name("sacrificed", run.origin.held), ids)
    if instruction.to in _LINKS:
        run.link(_LINKS[instruction.to], became)


def _note_deeds(instruction: Move, run: Resolution, ids: list[int], became: list[int]) -> None:
    table = run.table
    deeds: dict[Participle, list[tuple[int, int]]] = defaultdict(list)
    for old in filter(table.state.last_known.__contains__, ids):
        for new in filter(became.__contains__, table.state.last_known[old].became):
            for how in instruction.participles(table[old].zone, table[new].zone):
                deeds[how].append((new if instruction.to == "battlefield" else old, new))
    for how, pairs in deeds.items():
        run.did_to(how, [old for old, _ in pairs], [new for _, new in pairs])


def _can_move(table: Table, id_: int, instruction: Move) -> bool:
    thing, how = table[id_], instruction.how
    if id_ in table.entering or id_ in table.departing or thing.zone != _FROM.get(how, thing.zone):
        return False
    if thing.zone == instruction.to and instruction.to not in ("exile", "library"):
        return False
    if thing.token and thing.zone != "battlefield":
        return False  # 111.8
    restriction = {"counter": "be countered", "sacrifice": "be sacrificed"}.get(how)
    return not (restriction and forbids(table, restriction, id_))


def _entries(run: Resolution, ids: list[int], arrival: Arrival) -> list[Entry]:
    table = run.table
    entries: list[Entry] = []
    for id_ in ids:
        card = table[id_].base
        if card.kind == "unknown" and not arrival.face_down:
            run.flag_unplayed()
            continue
        if arrival.transformed and len(card.faces) < 2:
            continue  # 712.14a
        if not card.label:
            card = replace(card, label=table.created_label("Face-down card"))
        if isinstance(arrival.controller, OwnerOf):  # "under their owners' control": each its own
            entry = arriving(entry_for(table, card, card.owner, (id_,)), replace(arrival, controller=None), run)
        else:
            entry = arriving(entry_for(table, card, run.controller, (id_,)), arrival, run)
        entries.append(entry)
    return entries


def bring_back(table: Table, banishment: Banishment) -> None:
    """610.3c: under their owners' control."""
    if banishment.phased:
        away = [id_ for id_ in banishment.objects if id_ in table.state.objects and table[id_].phased_out]
        phase_in(table, away)
        tap(table, away if banishment.tapped else [])
        return
    ids = [id_ for id_ in banishment.objects if table.exists(id_) and not table[id_].token]
    for id_ in ids:
        table.note(f"{table.name(id_)} returns, now that the effect that moved it has ended.", "610.3", id_)
    if banishment.zone == "battlefield":
        enter(table, [entry_for(table, table[id_].base, table[id_].owner, (id_,)) for id_ in ids])
    else:
        move(table, ids, banishment.zone)


@perform.register
def _meld(instruction: Meld, run: Resolution) -> bool:
    table = run.table
    ids = run.objects(instruction.objects, "to meld")
    if permanents := [id_ for id_ in ids if table[id_].zone == "battlefield"]:
        ids = [id_ for id_ in ids if id_ not in permanents] + move(table, permanents, "exile")
    cards = [table[id_].base.card for id_ in ids]
    pair = {
        card.name for card in cards if card and card.melds_into in (instruction.into, None) and card.layout == "meld"
    }
    if len(ids) != 2 or len(pair) != 2:
        table.note("Only the two cards of a meld pair can be melded, so they stay in exile.", "701.42b")
        return False
    if (result := table.cards.find(instruction.into)) is None:
        run.flag_unplayed()
        return False
    components = tuple(as_printed(table[id_].base) for id_ in ids)
    entry = arriving(entry_for(table, components[0], run.controller, tuple(ids)), instruction.arrival, run)
    mana_value = sum(part.faces[0].normal.mana_value for part in components)  # 712.8g
    values = Copiable(replace(characteristics_of(result.faces[0]), mana_value=mana_value))
    entry.thing = replace(entry.thing, components=components, values=values)
    run.bind("result", enter(table, [entry]))
    return True
