"""Sentences that limit when an ability can be used (602.5)."""

from rulings.oracle.ast.amounts import Compare, IsPlayer, Not, X
from rulings.oracle.ast.instructions.spells import MayEndEffect
from rulings.oracle.ast.selectors import ControllerOf, This, You
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.reasons import TIMING, X_GIVEN
from rulings.oracle.grammar.rules import SENTENCE, both
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import (
    Limit,
)

X_IS_POSITIVE = Compare(X(), ">", 0)
_LIMIT: Rule[Limit] = Rule("limit")
_LIMITS: Rule[Limit] = Rule("limits")
_MOMENT: Rule[bool] = Rule("moment")
_MOMENT.add("(during | before | after) <words>", lambda words: None if {"only", "if"} & set(words.words) else True)
_LIMIT.means("only (as a sorcery | as an instant | (once | twice) each turn | <moment> [, <moment>])", Limit())
_LIMIT.means("no more than (twice | <number> times) each turn", Limit())
_LIMIT.means("only once", Limit(once=True))
_LIMIT.add("only if <condition>", Limit)
_LIMITS.add("<limit>")


@_LIMITS.reads("<limits> (, | and | , and) <limit>")
def _all_of_them(first: Limit, second: Limit) -> Limit:
    only_if = both(first.only_if, second.only_if) if second.only_if else first.only_if
    return Limit(only_if, once=first.once or second.once)


SENTENCE.add(
    "activate [this ability] <limits>",
    lambda span, limit: inert(span, TIMING) if limit == Limit() else (limit,),
    span=True,
)
SENTENCE.add("you can't activate this ability during combat", lambda span: inert(span, TIMING), span=True)
SENTENCE.add(
    "this ability triggers only (once | twice) each turn | do this only once each turn",
    lambda span: inert(span, TIMING),
    span=True,
)
SENTENCE.means("any player may activate this ability [but <limit of timing>]", (Limit(any_player=True),))
_TIMED: Rule[bool] = Rule("limit of timing")
_TIMED.add("<limits>", lambda limit: True if limit == Limit() else None)
SENTENCE.add(
    "x can't be 0",
    lambda span: (Limit(X_IS_POSITIVE),) if span.cut(0, span.start).find(":") else inert(span, X_GIVEN),
    span=True,
)
SENTENCE.add("only you may activate this ability", lambda span: inert(span, "that is the usual rule"), span=True)
SENTENCE.add("you may pay <mana> to end this effect", lambda mana: (MayEndEffect(mana),))
SENTENCE.means(
    "only your opponents may activate this ability [and <limit of timing>]",
    (Limit(Not(IsPlayer(You(), ControllerOf(This()))), any_player=True),),
)
