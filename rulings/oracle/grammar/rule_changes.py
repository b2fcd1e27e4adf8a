"""Effects that change the rules of the game and not characteristics."""

from rulings.oracle.grammar.rules import PREDICATE, STATIC
from rulings.oracle.pending import Inert, RuleChange

_COMBAT = "it only bears on how combat goes"
PREDICATE.table({
    "can't attack": (RuleChange(("attack",)),),
    "can't block": (RuleChange(("block",)),),
    "can't attack or block": (RuleChange(("attack", "block")),),
    "can't be blocked [(by | except by) <words>] | (attacks? | blocks?) each combat if able": (RuleChange(reason=_COMBAT),),
    "can't be countered": (RuleChange(("be countered",)),),
    "(does | do) not untap during (its controller 's | their controllers 's | your) untap steps?": (RuleChange(("untap",)),),
})  # fmt: skip
STATIC.means("you may choose not to untap <reference> during your untap step", (Inert("a tap step can keep it tapped"),))
STATIC.means("you may play an additional land on each of your turns | you have no maximum hand size", (Inert("no such limit is enforced"),))
STATIC.means("play with the top card of your library revealed", (Inert("nothing is hidden here"),))
