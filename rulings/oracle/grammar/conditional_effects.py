"""Resolving effects whose parts each have a condition: "gains trample if it's red and haste if it's green"."""

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.amounts import Count
from rulings.oracle.ast.base import Amount, Condition
from rulings.oracle.ast.changes import AddAbilities, ModifySize
from rulings.oracle.ast.instructions import If, Instructions
from rulings.oracle.ast.selectors import AFFECTED, HasKeyword, Those
from rulings.oracle.grammar.amounts import total
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.rules import PREDICATE, SENTENCE, VERB, Changes, times
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Subject
from rulings.oracle.trees import find
from rulings.oracle.words import COLORS

Bonus = tuple[Amount, Amount]
_CASES: Rule[Instructions] = Rule("cases")
_JOINT = "(, | and | , and)"


def _case(changes: Changes, condition: Condition) -> Instructions:
    return (If(condition, applying(Subject(), changes, None)),)


VERB.add(
    "<predicates> if <condition>",
    lambda changes, condition: _case(changes, condition) if len(changes) == 1 else None,
    weak=3,
)
_CASES.add("<predicates> if <condition>", _case)
_CASES.add(f"<cases> {_JOINT} <features> if <condition>", lambda earlier, *said: earlier + _case(*said))
VERB.add("<cases>", lambda cases: cases if len(cases) > 1 else None, weak=3)


@_CASES.reads(f"<cases> {_JOINT} from <color> if <condition>", span=True)
def _from_another(span: Span, earlier: Instructions, color: str, condition: Condition) -> Instructions | None:
    """The word "protection" is said only once."""
    if [ability.keyword for ability in find(earlier[-1], Ability)] != ["protection"]:
        return None
    phrase = f"from {COLORS[color]}"
    return earlier + _case((AddAbilities(span.parser.read_inner(f"Protection {phrase}"), phrase=phrase),), condition)


@PREDICATE.reads(
    "gets? <bonus> if it has <keyword name> , <bonus> if it has <keyword name> , and so on for <keyword names>"
)
def _bonus_for_keywords(bonus: Bonus, first: str, again: Bonus, second: str, rest: tuple[str, ...]) -> Changes | None:
    had = total(Count(Those(AFFECTED, HasKeyword(word))) for word in (first, second, *rest))
    return (ModifySize(times(bonus[0], had), times(bonus[1], had)),) if bonus == again else None


SENTENCE.add(
    "<clause> if <condition> , and <clause> if <condition>",
    lambda one, first, two, second: (If(first, one), If(second, two)),
)
VERB.add(
    "<verb> if <condition> [,] and <verb> if <condition>",
    lambda one, first, two, second: (If(first, one), If(second, two)),
    weak=5,
)
