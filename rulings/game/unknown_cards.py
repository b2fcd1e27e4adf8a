"""Cards that a board only counts. They become unlabelled objects while an instruction handles them."""

from collections import Counter
from itertools import dropwhile
from typing import Literal

from rulings.game.nodes import mentions, within
from rulings.game.table import Table
from rulings.layers import links
from rulings.layers.selecting import asks_only_whose
from rulings.oracle.ast.actions import Handled
from rulings.oracle.ast.amounts import Distinct, Is, StatOf
from rulings.oracle.ast.base import Instruction, Objects, Zone
from rulings.oracle.ast.instructions import Later
from rulings.oracle.ast.selectors import (
    AllOf,
    Bound,
    Each,
    OwnedBy,
    Remembered,
    Those,
    TopCards,
)
from rulings.state.characteristics import Characteristics, Copiable
from rulings.state.effects import Origin
from rulings.state.game import GameState
from rulings.state.objects import ON_THE_BOTTOM, Component, GameObject

Hidden = Literal["hand", "library", "graveyard"]
COUNTED: tuple[Hidden, ...] = ("hand", "library", "graveyard")
_BLANK = (Copiable(Characteristics()),)


def cards_in(state: GameState, player: str, zone: Zone) -> list[int]:
    """The objects in a player's zone, top first, but for those beneath the unknown cards of a library."""
    return [
        thing.id
        for thing in reversed(list(state.objects.values()))
        if thing.zone == zone and thing.owner == player and ON_THE_BOTTOM not in thing.designations
    ]


def count(state: GameState, player: str, zone: Hidden) -> int:
    number: int = getattr(state.player(player), zone)
    return number


def adjust(table: Table, player: str, zone: Hidden, by: int) -> None:
    if by:
        table.change_player(player, **{zone: count(table.state, player, zone) + by})


def uncover(table: Table, origin: Origin, instruction: Instruction) -> None:
    """Makes objects of the unknown cards that an instruction looks at, and flags it if their identity matters."""
    if isinstance(instruction, Later):
        return
    for top in within(instruction, TopCards):
        if top.zone == "library":
            scope = table.scope(origin)
            wanted = scope.amount(top.count)
            for player in scope.players(top.players):
                _make(table, player, "library", wanted - len(cards_in(table.state, player, "library")))
    if not mentions(instruction, (TopCards, Bound, Remembered, Handled)):
        return
    examined = [
        *(node.objects for node in within(instruction, Is) if node.test != AllOf()),
        *(node.objects for node in within(instruction, Those) if not asks_only_whose(node.test)),
        *(node.of for node in within(instruction, StatOf)),
        *(node.among for node in within(instruction, Distinct)),
    ]
    for objects in examined:
        if isinstance(objects, TopCards | Bound | Remembered | Handled) and any(
            _hidden(table, i) for i in table.scope(origin).objects(objects)
        ):
            table.flag_unplayed(origin)


def _hidden(table: Table, id_: int) -> bool:
    return table[id_].base.kind == "unknown" and not table[id_].face_down


def find(table: Table, origin: Origin, among: Objects, wanted: int, named: int) -> list[int]:
    """Unknown cards to make up a pick. A search finds the `named` cards that fit first, and is taken to succeed."""
    if wanted <= 0 or not isinstance(among, Each):
        return []
    for player, zone in _places(table, origin, among, [origin.controller]):
        if asks_only_whose(among.test):
            return _make(table, player, zone, wanted)
        if zone == "library":
            return _make(table, player, zone, wanted - named)
        if not named:
            table.flag_unplayed(origin)
    return []


def all_of(table: Table, origin: Origin, objects: Objects) -> list[int]:
    """The unknown cards that "all cards in" a zone takes in. If it matters what they are, the text is flagged."""
    if not isinstance(objects, Each) or not (places := _places(table, origin, objects, table.players)):
        return []
    if asks_only_whose(objects.test):
        return [id_ for name, zone in places for id_ in _make(table, name, zone, count(table.state, name, zone))]
    table.flag_unplayed(origin)
    return []


def _places(table: Table, origin: Origin, each: Each, players: list[str]) -> list[tuple[str, Hidden]]:
    """Where the words reach unknown cards."""
    owners = [name for test in within(each.test, OwnedBy) for name in table.scope(origin).players(test.players)]
    zones = [zone for zone in COUNTED if zone in each.zones]
    return [(name, zone) for name in owners or players for zone in zones if count(table.state, name, zone)]


def _make(table: Table, player: str, zone: Hidden, wanted: int) -> list[int]:
    number = max(0, min(wanted, count(table.state, player, zone)))
    if not number:
        return []
    table.make_room(number)
    card = (Component("", player, _BLANK, kind="unknown"),)
    made = {id_: GameObject(id_, "", zone, card, player, id_) for id_ in [table.tick() for _ in range(number)]}
    bottom = {id_: thing for id_, thing in table.state.objects.items() if ON_THE_BOTTOM in thing.designations}
    table.update(objects={**bottom, **made, **table.state.objects})
    adjust(table, player, zone, -number)
    return list(made)


def bury(table: Table, ids: list[int], depth: int) -> None:
    """Moves cards that were just put on top of their libraries down, beneath this many others."""
    for player in dict.fromkeys(table[id_].owner for id_ in ids):
        others = [id_ for id_ in cards_in(table.state, player, "library") if id_ not in ids]
        above = [*others, *reversed(_make(table, player, "library", depth - len(others)))][:depth]
        objects = {id_: thing for id_, thing in table.state.objects.items() if id_ not in above}
        table.update(objects={**objects, **{id_: table[id_] for id_ in reversed(above)}})


def _above_named_cards(state: GameState) -> set[int]:
    """The cards of libraries that keep a named card from being nearer the top."""
    above: set[int] = set()
    for player in state.players:
        cards = cards_in(state, player.name, "library")
        above.update(dropwhile(lambda id_: not state.objects[id_].label, reversed(cards)))
    return above


def cover(table: Table) -> None:
    """Turns unlabelled objects back into counts, but for those exiled with a permanent or lying on a named card."""
    unlabelled = [thing for thing in table.state.objects.values() if not thing.label]
    if unlabelled:
        remembered = {id_ for thing in table.permanents() for id_ in links.remembered(thing, "exiled")}
        remembered |= _above_named_cards(table.state)
        unlabelled = [thing for thing in unlabelled if thing.id not in remembered]
    if not unlabelled:
        return
    gone = {thing.id for thing in unlabelled}
    last_known = {**table.state.last_known, **{id_: table.last_known(id_) for id_ in gone}}
    table.update(objects={i: o for i, o in table.state.objects.items() if i not in gone}, last_known=last_known)
    places = Counter((thing.owner, thing.zone) for thing in unlabelled)
    for player in table.players:
        for zone in COUNTED:
            adjust(table, player, zone, places[player, zone])
