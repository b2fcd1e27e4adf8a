"""Effects that change the rules of the game and not characteristics."""

from rulings.oracle.ast.abilities import Restriction
from rulings.oracle.grammar.rules import PREDICATE, STATIC
from rulings.oracle.pending import Inert, RuleChange

_COMBAT = "it only bears on how combat goes"
PREDICATE.table({
    "can't attack": (RuleChange(("attack",)),),
    "can't block": (RuleChange(("block",)),),
    "can't attack or block": (RuleChange(("attack", "block")),),
    "can't be blocked [(by | except by) <words>] | (attacks? | blocks?) each combat if able": (RuleChange(reason=_COMBAT),),
    "can't be sacrificed": (RuleChange(("be sacrificed",)),),
    "can't be countered": (RuleChange(("be countered",)),),
    "(does | do) not untap during (its controller 's | their controllers 's | your) untap steps?": (RuleChange(("untap",)),),
})  # fmt: skip
STATIC.add(
    "you may choose not to untap <reference> during your untap step",
    lambda objects: (Restriction("untap by choice", objects),),
)
STATIC.means(
    "you may play an additional land on each of your turns | you have no maximum hand size",
    (Inert("no such limit is enforced"),),
)
STATIC.means("play with the top card of your library revealed", (Inert("nothing is hidden here"),))
STATIC.table({
    "you have hexproof": (Restriction("be targeted by opponents"),),
    "you have shroud": (Restriction("be targeted"),),
    "each player may play an additional land during each of their turns": (Inert("no such limit is enforced"),),
    "players may spend mana as though it were mana of any color": (Inert("mana is taken as paid"),),
    "if this card is in your opening hand <anything>": (Inert("a board starts after opening hands"),),
    "you may have <this> assign its combat damage as though it were not blocked": (Inert(_COMBAT),),
})  # fmt: skip
