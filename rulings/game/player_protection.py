"""Protection and hexproof from a quality, as a player has them (613.10, 702.11d, 702.16)."""

from rulings.game.table import Table
from rulings.oracle.ast.changes import PlayerProtection
from rulings.oracle.ast.selectors import AllOf


def protects_player(table: Table, player: str, against: int, hexproof: bool = False) -> str | None:
    """The words of the player's protection (or hexproof) from the object, if they have one.

    Only protection from everything covers what has no source.
    """
    for origin, part in table.in_force(PlayerProtection):
        scope = table.scope(origin)
        has_it = part.hexproof == hexproof and player in scope.players(part.players)
        covers = part.against == AllOf() or (against and scope.passes(against, part.against))
        if has_it and covers and (part.condition is None or scope.holds(part.condition)):
            return part.text
    return None
