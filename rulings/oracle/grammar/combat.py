"""Describing creatures by their part in combat, and who may attack or block whom."""

from rulings.oracle.ast.amounts import Is, IsPlayer, Untracked
from rulings.oracle.ast.base import Players, Test
from rulings.oracle.ast.selectors import (
    AllOf,
    AnyOf,
    Blocks,
    DefendingPlayer,
    Each,
    HasStatus,
    HasType,
    Involved,
    Satisfies,
)
from rulings.oracle.grammar.conditions import FACT
from rulings.oracle.grammar.qualifiers import CLOSED, ONE_QUALITY
from rulings.oracle.grammar.rules import PLAYERS, PREDICATE, REFERENCE
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Pronoun, RuleChange

_IN_COMBAT: Rule[Test] = Rule("in combat")
_MOST_BLOCKED = 100
_OR_WALKERS = "[(or | and/or) (a planeswalker | planeswalkers) (you | they) control]"


def _attacking(players: Players) -> Test:
    """A board's attackers all attack the next player."""
    return AllOf((HasStatus("attacking"), Satisfies(IsPlayer(DefendingPlayer(), players))))


_IN_COMBAT.add(f"attacking <players> {_OR_WALKERS}", _attacking)
_IN_COMBAT.means("attacking the same player or planeswalker", HasStatus("attacking"))
_IN_COMBAT.means("attacking alone", HasStatus("attacking alone"))
_IN_COMBAT.add("blocking <some>", Blocks)
_IN_COMBAT.add("blocked by <some>", lambda blockers: Blocks(blockers, blocked=True))
_IN_COMBAT.add("blocking or blocked by <some>", lambda others: AnyOf((Blocks(others), Blocks(others, blocked=True))))
_AT_A_BATTLE = Satisfies(Untracked("it is attacking a battle"))
_IN_COMBAT.means("attacking a battle", AllOf((HasStatus("attacking"), _AT_A_BATTLE)))
CLOSED.add("[that (is | are)] <in combat>")
ONE_QUALITY.add("<in combat>")
CLOSED.add("<reference> is blocking", lambda blocker: Blocks(blocker, blocked=True))
CLOSED.add("that blocked [<some>] this turn", lambda attackers: Involved("blocks", attackers))
CLOSED.add(
    "that (was | were) blocked by <some> this (turn | combat)", lambda by: Involved("blocks", by, as_subject=False)
)
CLOSED.add("that (crewed | saddled) <reference> this turn", lambda vehicle: Involved("crews", vehicle))
CLOSED.add("(crewed | saddled) by <some> this turn", lambda member: Involved("crews", member, as_subject=False))
FACT.add(
    "(a | an) <noun> (crewed | saddled) <reference> this turn",
    lambda member, vehicle: Is(vehicle, Involved("crews", Each(member.test), as_subject=False)),
)
REFERENCE.add(
    "the creature that attacked",
    lambda span: Pronoun(span.start, "creature", described=AllOf((HasType("Creature"), HasStatus("attacking")))),
    span=True,
)
PREDICATE.add(
    "can block creatures with <=shadow|landwalk> [abilities] as though (it had | they did not have) "
    "(shadow | those abilities)",
    lambda evasion: (RuleChange((f"be stopped by {evasion}",)),),
)
_FURTHER: Rule[int] = Rule("further attackers")
_FURTHER.means("an additional creature", 1)
_FURTHER.add(
    "(an additional <number> | up to <number> additional) creatures", lambda n: n if isinstance(n, int) else None
)
PREDICATE.add(
    "can block <further attackers> [each combat]",
    lambda count: (RuleChange(("block another",) * count),) if count < _MOST_BLOCKED else None,
    weak=-1,
)
PREDICATE.add("can block any number of creatures", lambda: (RuleChange(("block any number",)),), weak=-1)
PREDICATE.table({
    "can't attack its owner": (RuleChange(("attack its owner",)),),
    "can only attack alone": (RuleChange(("attack with others",)),),
})  # fmt: skip
PLAYERS.means("the player or planeswalker (it | that creature) is attacking", DefendingPlayer())
