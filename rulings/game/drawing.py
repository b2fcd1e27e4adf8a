"""Drawing cards (121), and what replaces a draw."""

from rulings.game import unknown_cards
from rulings.game.losing import lose_game
from rulings.game.ordering import first_of
from rulings.game.resolution import Resolution
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.game.zones import move
from rulings.oracle.ast.abilities import Replacement
from rulings.state.effects import Origin
from rulings.state.game import Happening


def draw(table: Table, player: str, amount: int) -> int:
    """Gives how many were drawn. Where a draw may be replaced, they are drawn one at a time (121.2)."""
    if not _replacements(table, player):
        return _draw(table, player, amount)
    return sum(0 if _is_replaced(table, player) else _draw(table, player, 1) for _ in range(amount))


def _replacements(table: Table, player: str) -> list[tuple[Origin, Replacement]]:
    return [
        (origin, part)
        for origin, part in table.in_force(Replacement)
        if part.event == "draws" and origin.controller == player and origin not in table.replacing_draw
    ]


def _is_replaced(table: Table, player: str) -> bool:
    table.work()
    found = [
        (origin, part)
        for origin, part in _replacements(table, player)
        if part.condition is None or table.scope(origin).holds(part.condition)
    ]
    if not found:
        return False
    origin, part = first_of(table, player, found)
    table.note(f"{table.name(origin.source)} replaces {table.name(player)}’s draw.", "614.1a", origin.source)
    table.replacing_draw.append(origin)
    Resolution(table, origin).follow(part.instructions)
    table.replacing_draw.pop()
    return True


def _draw(table: Table, player: str, amount: int) -> int:
    known = unknown_cards.cards_in(table.state, player, "library")[:amount]
    move(table, known, "hand")
    unknown = min(amount - len(known), table.state.player(player).library)
    unknown_cards.adjust(table, player, "library", -unknown)
    unknown_cards.adjust(table, player, "hand", unknown)
    drawn = len(known) + unknown
    announce(table, [Happening("draws", player, player)] * drawn)
    if drawn < amount:
        lose_game(table, player, "can’t draw from an empty library, and ", "704.5b")
    return drawn
