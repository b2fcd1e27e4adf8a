"""Keeping, with a permanent that is entering, what each player has just chosen."""

from rulings.game.resolution import Resolution, perform
from rulings.oracle.ast.chance import Voters
from rulings.oracle.ast.instructions.effects import KeepSides
from rulings.oracle.ast.selectors import PlayersIn
from rulings.state.objects import Choice


@perform.register
def _keep_sides(instruction: KeepSides, run: Resolution) -> None:
    """They are kept in pairs, each player followed by their word, which is how `Side` reads them."""
    link, id_ = run.origin.held.timestamp, run.replacing or run.source
    made = tuple(
        choice
        for word in instruction.words
        for player in run.scope.players(PlayersIn(Voters(word)))
        for choice in (Choice("player", player, link), Choice("option", word, link))
    )
    run.table.change(id_, choices=run.table[id_].choices + made)
