"""Describing creatures by their part in combat."""

from rulings.oracle.ast.amounts import IsPlayer
from rulings.oracle.ast.base import Players, Test
from rulings.oracle.ast.selectors import AllOf, AnyOf, Blocks, DefendingPlayer, HasStatus, Involved, Satisfies
from rulings.oracle.grammar.qualifiers import CLOSED, ONE_QUALITY
from rulings.oracle.patterns import Rule

_IN_COMBAT: Rule[Test] = Rule("in combat")
_OR_WALKERS = "[(or | and/or) (a planeswalker | planeswalkers) (you | they) control]"


def _attacking(players: Players) -> Test:
    """A board's attackers all attack the next player."""
    return AllOf((HasStatus("attacking"), Satisfies(IsPlayer(DefendingPlayer(), players))))


_IN_COMBAT.add(f"attacking <players> {_OR_WALKERS}", _attacking)
_IN_COMBAT.means("attacking alone", HasStatus("attacking alone"))
_IN_COMBAT.add("blocking <some>", Blocks)
_IN_COMBAT.add("blocked by <some>", lambda blockers: Blocks(blockers, blocked=True))
_IN_COMBAT.add("blocking or blocked by <some>", lambda others: AnyOf((Blocks(others), Blocks(others, blocked=True))))
CLOSED.add("<in combat>")
ONE_QUALITY.add("<in combat>")
CLOSED.add("<reference> is blocking", lambda blocker: Blocks(blocker, blocked=True))
CLOSED.add("that blocked [<some>] this turn", lambda attackers: Involved("blocks", attackers))
CLOSED.add(
    "that (was | were) blocked by <some> this (turn | combat)", lambda by: Involved("blocks", by, as_subject=False)
)
CLOSED.add("that (crewed | saddled) <reference> this turn", lambda vehicle: Involved("crews", vehicle))
