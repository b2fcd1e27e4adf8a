"""How long a resolved effect lasts (611.2a-b)."""

from rulings.oracle.ast.amounts import CastSince, Is, Not
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.selectors import Among, Each, HasStatus, Non
from rulings.oracle.grammar.rules import DURATION

DURATION.table({
    "until [the] end of [the] turn | until eot | this turn": Duration("end of turn"),
    "until end of combat | this combat": Duration("end of combat"),
    "until the end of that turn": Duration("end of turn"),
    "for the rest of the game": Duration(),
    "until your next turn": Duration("your next turn"),
    "until the end of your next turn": Duration("end of your next turn"),
    "until the [beginning of the] next end step": Duration("next end step"),
    "until [the beginning of] your next end step": Duration("your next end step"),
    "until the end of your next upkeep": Duration("end of your next upkeep"),
    "until [the beginning of] your next upkeep": Duration("your next upkeep"),
    "until its controller 's next untap step": Duration("its controller's next untap step"),
})  # fmt: skip
DURATION.add("for as long as <condition>", lambda condition: Duration("while", condition))
DURATION.add(
    "until <reference> leaves? the battlefield",
    lambda objects: Duration("while", Is(objects, HasStatus("yet to leave"))),
)
DURATION.add(
    "until <reference> is turned face down", lambda objects: Duration("while", Is(objects, Non(HasStatus("face down"))))
)
DURATION.add(
    "until <players> casts? (a | an) <noun>",
    lambda players, noun: Duration("while", Not(CastSince(players, noun.test))) if "spell" in noun.kinds else None,
)
DURATION.add(
    "as long as <reference> remains on the battlefield", lambda objects: Duration("while", Is(objects, Among(Each())))
)
