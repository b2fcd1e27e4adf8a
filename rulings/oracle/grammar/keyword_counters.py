"""A keyword counter for a keyword that something has, and then "the same is true for" other keywords."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import And, Is, Not
from rulings.oracle.ast.instructions import Instructions, PutCounters
from rulings.oracle.ast.selectors import HasKeyword, Pick
from rulings.oracle.grammar.conditions import FACT
from rulings.oracle.grammar.rules import RIDER
from rulings.oracle.pending import Mention, Rider, Statement
from rulings.oracle.trees import find, rewrite

FACT.add(
    "<reference> has <keyword name> and <this> does not",
    lambda one, keyword, other: And((Is(one, HasKeyword(keyword)), Not(Is(other, HasKeyword(keyword))))),
)


def _about(instructions: Instructions, keyword: str, turn: int) -> Instructions:
    """A pick is made afresh each time, so it is a mention of its own."""
    tested = rewrite(instructions, HasKeyword, lambda _: HasKeyword(keyword))
    given = rewrite(tested, PutCounters, lambda put: replace(put, kind=keyword))
    return rewrite(
        given, Mention, lambda each: replace(each, at=each.at + turn / 100) if isinstance(each.objects, Pick) else each
    )


def likewise(earlier: Instructions, keywords: tuple[str, ...]) -> Instructions | None:
    last = earlier[-1]
    tested = {test.keyword for test in find(last, HasKeyword)}
    if not isinstance(last, Statement) or len(tested) != 1 or tested != {put.kind for put in find(last, PutCounters)}:
        return None
    more = (each for turn, word in enumerate(keywords, 1) for each in _about(last.instructions, word, turn))
    return (*earlier[:-1], replace(last, instructions=(*last.instructions, *more)))


RIDER.add("(do the same | repeat this process) for <keyword names>", lambda keywords: Rider(likewise, (keywords,)))
