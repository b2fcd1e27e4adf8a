"""Words about what an earlier instruction did: "if you do", "exiled this way"."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.amounts import Compare, Did, Is, Not
from rulings.oracle.grammar.rules import CONDITION, SENTENCE
from rulings.oracle.pending import (
    Pronoun,
)

SENTENCE.add(
    "when (you | they) <action> this way , <sentence>",
    lambda span, _, then: (do.Later(None, do.Script((), then), text=span.text),),
    span=True,
)
CONDITION.add("<reference> (dies | is put into a graveyard | is destroyed | is countered) this way", lambda _: Did())
CONDITION.add("<reference> did not transform this way", lambda _: Not(Did()))
CONDITION.add(
    "(a | an | one or more) <noun> (is | was | are | were) (exiled | revealed | destroyed | sacrificed) this way",
    lambda span, noun: Is(Pronoun(span.start, how=span.words[-3]), noun.test),
    span=True,
)


CONDITION.means("you do not or can't make an exchange", Not(Did()))
CONDITION.means("it is not a mana ability", Compare(0, "==", 0))  # a mana ability is never on the stack (605.3b)
CONDITION.means("you did not create a token this way", Not(Did()))
CONDITION.means("you (exiled | sacrificed | discarded | created) a (card | token | permanent) this way", Did())
