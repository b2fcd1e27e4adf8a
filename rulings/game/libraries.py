"""Shuffling a library, and looking through it (701.20, 701.22, 701.24)."""

from msgspec.structs import replace

from rulings.game import unknown_cards
from rulings.game.resolution import Resolution, perform
from rulings.game.zones import move
from rulings.oracle.ast.actions import (
    FOUND,
    SEEN,
    Dig,
    Scry,
    Shuffle,
)
from rulings.state.objects import ON_THE_BOTTOM


@perform.register
def _shuffle(instruction: Shuffle, run: Resolution) -> bool:
    """Nobody knows where a named card is after this, so it is taken to be out of reach."""
    table = run.table
    for player in run.scope.players(instruction.players):
        named = [table[id_] for id_ in unknown_cards.cards_in(table.state, player, "library") if table[id_].label]
        table.store(*(replace(card, designations=card.designations | {ON_THE_BOTTOM}) for card in named))
    return True


@perform.register
def _scry(instruction: Scry, run: Resolution) -> bool:
    """701.22a, 701.25a: leaving every card on top is one of the choices, and for a named card it shows."""
    table = run.table
    for player in run.scope.players(instruction.players):
        cards = unknown_cards.cards_in(table.state, player, "library")
        for id_ in [id_ for id_ in cards and cards[: run.amount(instruction.amount)] if table[id_].label]:
            run.flag_unplayed(f"{table.name(id_)} is taken to stay where it is in the library.")
    return True


@perform.register
def _dig(instruction: Dig, run: Resolution) -> bool:
    table, count = run.table, run.amount(instruction.count)
    seen: list[int] = []
    found: list[int] = []
    for player in run.scope.players(instruction.players) if count else ():
        cards = unknown_cards.cards_in(table.state, player, "library")
        hits = [id_ for id_ in cards if table[id_].label and run.scope.passes(id_, instruction.test)][:count]
        passed = cards[: cards.index(hits[-1]) + 1] if len(hits) == count else cards
        if len(hits) < count or not all(table[id_].label for id_ in passed):
            run.flag_unplayed()  # the unknown cards decide
        seen += passed
        found += hits
    if instruction.exile:
        move(table, seen, "exile")
        run.moved(seen)
        run.link("exiled", run.present(seen))
    run.did_to("exiled" if instruction.exile else "revealed", run.present(seen))
    run.keep(SEEN, run.present(seen))
    run.keep(FOUND, run.present(found))
    run.bind("result", run.present(found))
    return bool(found)
