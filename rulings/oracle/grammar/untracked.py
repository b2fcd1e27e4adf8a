"""Facts that a board has no record of: combat damage, chance, and the game's side mechanics.

Each becomes a switch or a number that a step can set. It is worded so that "no" and 0 are what a fresh board has.
"""

import re
from itertools import pairwise

from rulings.oracle.ast.actions import EXPERIENCE, RING_BEARER
from rulings.oracle.ast.amounts import (
    And,
    Compare,
    Count,
    HasFact,
    Is,
    Not,
    Or,
    Presumed,
    TurnOf,
    Untracked,
    UntrackedNumber,
)
from rulings.oracle.ast.base import Condition
from rulings.oracle.ast.chance import ASSUMED_WIN
from rulings.oracle.ast.instructions.spells import ENERGY
from rulings.oracle.ast.interventions import BLESSING, MONARCH, PERMANENTS_TO_ASCEND
from rulings.oracle.ast.selectors import (
    ControlledBy,
    Each,
    Everyone,
    HasDesignation,
    HasKeyword,
    HasStatus,
    Involved,
    This,
    You,
)
from rulings.oracle.ast.turns import DiceRolled
from rulings.oracle.grammar.amounts import COUNTED, SIMPLE
from rulings.oracle.grammar.conditions import FACT
from rulings.oracle.parser import Span


def fact_in(span: Span) -> str:
    text = span.plain_text.replace("'re ", " are ").replace("'ve ", " have ")
    return text[0].lower() + text[1:]


def is_about_this_turn(fact: str) -> bool:
    """A fact is named by its Oracle wording, which says so if it is."""
    return any(pair in (("this", "turn"), ("this", "step")) for pair in pairwise(re.findall(r"\w+", fact.lower())))


def in_main_phase(fact: str) -> Condition:
    """A turn is taken to be in its main phase until creatures attack."""
    return Presumed(fact, And((TurnOf(), Or((Not(Is(Each(HasStatus("attacking")))), Untracked(fact))))))


FACT.add("it is your main phase", lambda span: in_main_phase(fact_in(span)), span=True)
FACT.add(
    "<this> is your ring-bearer",
    lambda span, this: Or((Is(this, HasDesignation(RING_BEARER)), Untracked(fact_in(span)))),
    span=True,
)
_ANYONE = "(you | an opponent | a player | that player | they | defending player)"
for _fact in (
    f"{_ANYONE} (has | have) (the initiative | max speed | an enduring story)",
    "you have completed (a dungeon | <name>)",
    "you have visited an attraction this turn",
    "you [have] (rolled | flipped) <words> this turn",
    "you have (earthbent | waterbent | firebent | airbent) <anything>",
    f"{_ANYONE} (was | were | has been | have been) (dealt | attacked) [<words>] this (turn | step)",
    "<words> dealt [<words>] damage [to <words>] this turn",
    "you (win | won) [the flip | the clash]",
    "(it | the coin | both coins) comes? up (heads | tails)",
    "the roll was <words>",
    "<words> gets more votes [or the vote is tied] | the vote is tied",
    "you cast (it | <this>) during your main phase",
    "mana from a treasure was spent to (cast | activate) <words>",
    "you control a stickered permanent",
    "you have <words> unspent mana",
    "you have <words> {e}",
    "<words> left your graveyard this turn",
    "a spell was warped this turn",
    "the ring has tempted you <words>",
    "you controlled <words> as you cast <this>",
):
    FACT.add(_fact, lambda span, *_: Untracked(fact_in(span)), span=True, weak=2)

_ENOUGH_TO_ASCEND = Compare(Count(Each(ControlledBy(You()))), ">=", PERMANENTS_TO_ASCEND)
FACT.means(
    "you have the city 's blessing",  # 702.131: ten permanents give it for certain, and it may have come earlier
    Or(
        (
            And(
                (
                    Is(This(), HasKeyword("ascend")),
                    _ENOUGH_TO_ASCEND,
                )
            ),
            Untracked(BLESSING),
        )
    ),
)
FACT.add(
    "you have <there are> {e}",
    lambda span, bounds: Presumed(fact_in(span), Compare(UntrackedNumber(ENERGY), *bounds)),
    span=True,
)
FACT.add(
    "you [have] rolled <there are> (die | dice) this turn",
    lambda span, bounds: Presumed(fact_in(span), Compare(DiceRolled(), *bounds)),
    span=True,
)
FACT.add("you (lose | lost) the flip", lambda: Not(ASSUMED_WIN), weak=2)
FACT.add(
    "<players> (is | are) the monarch",
    lambda span, players: HasFact(players, MONARCH, Untracked(fact_in(span))),
    span=True,
)
FACT.add("you are not the monarch", lambda: Not(HasFact(You(), MONARCH, Untracked(MONARCH))))
FACT.means("there is no monarch", Not(HasFact(Everyone(), MONARCH, Untracked("there is a monarch"))))
FACT.add("you do not have max speed", lambda: Not(Untracked("you have max speed")))
FACT.add(
    "<reference> has not dealt damage yet",
    lambda it: Not(
        Or((Is(it, Involved("dealt damage", as_subject=False)), Untracked("this permanent has dealt damage")))
    ),
)

COUNTED.table({
    "experience counters? you have": UntrackedNumber(EXPERIENCE),
    "rad counters? you have": UntrackedNumber("your rad counters"),
})  # fmt: skip
SIMPLE.table({"your speed": UntrackedNumber("your speed"), "the amount of {e} you have": UntrackedNumber(ENERGY)})
for _counted in (
    "unspent [<color>] mana you have",
    "(name | art | ability) stickers? on <words>",
    "differently named dungeons? you have completed",
    "(flips? | coin flips?) you won [this way]",
    "mana from a treasure [that was] spent to cast <words>",
    "<words> votes?",
):
    COUNTED.add(_counted, lambda span, *_: UntrackedNumber(fact_in(span)), span=True, weak=2)
for _amount in ("the result", "the amount of excess damage dealt <words>"):
    SIMPLE.add(_amount, lambda span, *_: UntrackedNumber(fact_in(span)), span=True, weak=2)
