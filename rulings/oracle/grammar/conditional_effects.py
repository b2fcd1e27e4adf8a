"""Resolving effects whose parts each have a condition: "gains trample if it's red and haste if it's green"."""

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.amounts import Count
from rulings.oracle.ast.base import Amount, Condition
from rulings.oracle.ast.changes import AddAbilities, ModifySize
from rulings.oracle.ast.instructions import Apply, ChooseObjects, If, Instructions
from rulings.oracle.ast.selectors import AFFECTED, HasKeyword, Those
from rulings.oracle.grammar.amounts import total
from rulings.oracle.grammar.descriptions import quoted
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.rules import PREDICATE, SENTENCE, VERB, Changes, series, times
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Subject
from rulings.oracle.trees import contains, find

Bonus = tuple[Amount, Amount]
_LATER_CASE: Rule[Instructions] = Rule("later case")  # it may leave out words that the first one had
_LATER_CASES: Rule[Instructions] = Rule("later cases")


@_LATER_CASE.reads("<verb> if <condition>")
def _case(then: Instructions, condition: Condition) -> Instructions | None:
    """In a list of cases, a condition is about the one predicate before it."""
    return None if any(len(effect.changes) > 1 for effect in find(then, Apply)) else (If(condition, then),)


def _granting(changes: Changes, condition: Condition) -> Instructions | None:
    return _case(applying(Subject(), changes, None), condition)


@_LATER_CASE.reads("from <color> if <condition>", span=True)
def _from_another(span: Span, _: str, condition: Condition) -> Instructions | None:
    """The keyword is said only once, before the first "from"."""
    sentence = span.parser.span.cut(0, span.start + 1).sentences()[-1]
    keyword, phrase = sentence.cut(sentence.find("from")[0] - 1).words[0], span.cut(span.start, span.start + 2).text
    abilities = quoted(span, f"{keyword.capitalize()} {phrase}")
    is_keyword = [ability.keyword for ability in find(abilities, Ability)] == [keyword]
    return _granting((AddAbilities(abilities, phrase=phrase),), condition) if is_keyword else None


_LATER_CASE.add("<features> if <condition>", _granting)
series(_LATER_CASES, "<later case>")


@VERB.reads("<verb> if <condition> (, | and | , and) <later cases>", weak=3)
def _cases(then: Instructions, condition: Condition, later: Instructions) -> Instructions | None:
    """The objects are fixed first, once for all the cases."""
    first = None if contains(then, If) else _case(then, condition)
    return (ChooseObjects(Subject()), *first, *later) if first else None


SENTENCE.add(
    "<clause> if <condition> , and <clause> if <condition>",
    lambda one, first, two, second: (If(first, one), If(second, two)),
)

_KEYWORD_BONUS: Rule[tuple[Bonus, str]] = Rule("bonus for a keyword")
_KEYWORD_BONUS.add("<bonus> if it has <keyword name>", lambda bonus, keyword: (bonus, keyword))


@PREDICATE.reads("gets? <bonus for a keyword> [, <bonus for a keyword>] , and so on for <keyword names>")
def _and_so_on(first: tuple[Bonus, str], second: tuple[Bonus, str] | None, rest: tuple[str, ...]) -> Changes | None:
    (bonus, keyword), (again, other) = first, second or first
    had = total(Count(Those(AFFECTED, HasKeyword(word))) for word in dict.fromkeys((keyword, other, *rest)))
    return (ModifySize(times(bonus[0], had), times(bonus[1], had)),) if bonus == again else None
