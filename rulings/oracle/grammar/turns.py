"""Extra turns and combats (500.7-8), and skipping turns and untap steps (614.10)."""

from rulings.oracle.ast.selectors import You
from rulings.oracle.ast.turns import AddCombat, Period, SkipNext, Skipping, TakeExtraTurns
from rulings.oracle.grammar.rules import ACTION, CLAUSE, STATIC
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor

_PERIOD: Rule[Period] = Rule("period")
_PERIOD.table({"turns?": "turn", "untap steps?": "untap step"})
_COMBAT = "there is an additional combat phase"
_AFTER = "after (this [main | combat] phase | the second main phase this turn)"
_THEN_MAIN = "[followed by an additional main phase]"

ACTION.add("takes? <count> extra turns? after this one", lambda count: (TakeExtraTurns(Actor(), count),))
ACTION.add(
    "skips? (your | their) next [<number>] <period>",
    lambda count, period: (SkipNext(period, Actor(), 1 if count is None else count),),
)
CLAUSE.add(f"{_AFTER} , {_COMBAT} {_THEN_MAIN} | {_COMBAT} {_AFTER} [,] {_THEN_MAIN}", lambda: (AddCombat(),), weak=-1)
STATIC.add("[<players>] skips? (your | their) untap steps?", lambda who: (Skipping("untap step", who or You()),))
STATIC.add(
    "if <players> would begin an extra turn , that player skips that turn instead",
    lambda players: (Skipping("extra turn", players),),
)
