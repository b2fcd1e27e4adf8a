"""Splicing cards onto a spell (702.47)."""

from msgspec.structs import replace

from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.layers.copiable import supplied_at
from rulings.oracle.ast.abilities import SpellText, Splice
from rulings.oracle.ast.instructions import Instructions
from rulings.state.characteristics import Copiable


def spliceable(table: Table, spell: int) -> dict[int, Splice]:
    """The cards in its controller's hand that could be spliced onto it."""
    return {
        card: part
        for card, held, part in table.parts(Splice)
        if (table[card].zone, table[card].owner) == ("hand", table.controller(spell))
        and table.scope(table.origin(card, held)).passes(spell, part.onto)
    }


def splice(table: Table, spell: int) -> Instructions:
    """Adds the text of the chosen cards, which a copy of the spell has too (707.10). Gives their costs."""
    if "splice" not in table.step.ways:
        return ()
    cards = spliceable(table, spell)
    if not cards:
        raise RefusedError("702.47a", f"No card in hand can be spliced onto {table.name(spell)}.")
    chosen = [int(card) for card in table.choose_among("Which cards are spliced onto it?", cards, most=None)]
    own = table.view.copiable(spell).normal
    text = tuple(held for card in chosen for held, _ in table.view.copiable(card).normal.parts(SpellText))
    table.change(spell, values=Copiable(supplied_at(0, replace(own, abilities=own.abilities + text))))
    return tuple(step for card in chosen for step in cards[card].cost)
