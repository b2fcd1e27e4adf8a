"""Protection and hexproof from a quality, as a player has them (613.10, 702.11d, 702.16)."""

from rulings.game.table import Table
from rulings.oracle.ast.changes import PlayerProtection


def protects_player(table: Table, player: str, against: int, hexproof: bool = False) -> str | None:
    """The words of the player's protection (or hexproof) from the object, if they have one."""
    for origin, part in table.in_force(PlayerProtection) if against else ():
        scope = table.scope(origin)
        has_it = part.hexproof == hexproof and player in scope.players(part.players)
        if has_it and (part.condition is None or scope.holds(part.condition)) and scope.passes(against, part.against):
            return part.text
    return None
