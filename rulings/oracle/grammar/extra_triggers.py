"""Abilities that trigger again (603.2d), or not at all."""

from rulings.oracle.ast.abilities import Restriction
from rulings.oracle.ast.base import Event
from rulings.oracle.ast.interventions import ExtraTrigger
from rulings.oracle.ast.selectors import Among, ControlledBy, You
from rulings.oracle.grammar.rules import STATIC, all_of
from rulings.oracle.patterns import Rule

_CAUSE: Rule[Event] = Rule("cause")
_CAUSE.table({"entering [the battlefield]": "enters", "dying": "dies", "attacking": "attacks"})
_AGAIN = ", (that ability | it) triggers an additional time"
STATIC.add(f"if (a triggered ability | an ability) of <some> triggers {_AGAIN}", lambda of: (ExtraTrigger(of),))
STATIC.add(
    f"if (a | an) <noun> <cause> causes a triggered ability of <some> to trigger {_AGAIN}",
    lambda noun, event, of: (ExtraTrigger(of, (event,), noun.test),),
)
STATIC.add(
    f"if you casting or copying <some> causes a triggered ability of <some> to trigger {_AGAIN}",
    lambda spells, of: (ExtraTrigger(of, ("cast", "copied"), all_of(Among(spells), ControlledBy(You()))),),
)
STATIC.add(
    "<objects> entering [the battlefield] [<=or dying>] do not cause abilities to trigger",
    lambda objects, dying: tuple(
        Restriction(f"trigger on {each}", objects) for each in ("entering", "dying")[: 1 + bool(dying)]
    ),
)
