"""Discards that an opponent's spell or ability causes, which a card may have its own answer to."""

from collections.abc import Sequence

from rulings.game.entering import enter
from rulings.game.entries import entry_for
from rulings.game.rerouting import one_of, replacements
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.game.zones import move
from rulings.state.game import Happening


def discard(table: Table, ids: Sequence[int], cause: str) -> list[int]:
    """`cause` controls the spell or ability. A card that goes elsewhere instead is still discarded."""
    forced = [id_ for id_ in ids if table[id_].owner != cause]
    entering = [id_ for id_ in forced if one_of(table, id_, replacements(table, id_, {"made to discard"}))]
    became = move(table, [id_ for id_ in ids if id_ not in entering], "graveyard", "discard")
    if entering:
        entered = enter(table, [entry_for(table, table[id_].base, table[id_].owner, (id_,)) for id_ in entering])
        announce(table, [Happening("discarded", table[id_].owner, id_) for id_ in entered])
        became += entered
    victims = [id_ for id_ in became if table[id_].owner != cause]
    announce(table, [Happening("made to discard", table[id_].owner, id_) for id_ in victims])
    return became
