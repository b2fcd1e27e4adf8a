"""Protection and hexproof from a quality, as a player has them (613.10, 702.11d, 702.16)."""

from rulings.game.table import Table
from rulings.oracle.ast.base import Test
from rulings.oracle.ast.changes import PlayerProtection
from rulings.oracle.ast.selectors import AllOf
from rulings.state.effects import Origin
from rulings.state.flags import Unsupported


def covers(table: Table, origin: Origin, quality: Test, against: int) -> bool:
    """Whether protection from a quality covers this source. Only that from everything covers what has no source."""
    try:
        return quality == AllOf() or bool(against and table.scope(origin).passes(against, quality))
    except Unsupported:
        table.flag(origin)
        return False


def protects_player(table: Table, player: str, against: int, hexproof: bool = False) -> str | None:
    """The words of the player's protection (or hexproof) from the object, if they have one."""
    for origin, part in table.in_force(PlayerProtection):
        scope = table.scope(origin)
        has_it = part.hexproof == hexproof and player in scope.players(part.players)
        if (
            has_it
            and (part.condition is None or scope.holds(part.condition))
            and covers(table, origin, part.against, against)
        ):
            return part.text
    return None
