"""Resolving effects whose parts each have a condition: "gains trample if it's red and haste if it's green"."""

from rulings.oracle.ast.amounts import Count
from rulings.oracle.ast.base import Amount, Condition, Test
from rulings.oracle.ast.changes import AddAbilities, Duration, ModifySize
from rulings.oracle.ast.instructions import Apply, ChooseObjects, If, Instructions
from rulings.oracle.ast.selectors import AFFECTED, HasKeyword, Those
from rulings.oracle.grammar.amounts import total
from rulings.oracle.grammar.descriptions import quoted, stamped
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


_FROM_ANOTHER: Rule[Changes] = Rule("from another quality")


@_FROM_ANOTHER.reads("from (<adjective> | <described>)", span=True)
def _from_another(span: Span, _: Test) -> Changes | None:
    """The keyword is said only once, before the first "from"."""
    sentence = span.parser.span.cut(0, span.start + 1).sentences()[-1]
    keyword = sentence.cut(sentence.find("from")[0] - 1).words[0]
    if keyword not in ("protection", "hexproof"):
        return None
    return (AddAbilities(quoted(span, f"{keyword.capitalize()} {span.text}"), phrase=span.text),)


_LATER_CASE.add("(<features> | <from another quality>) if <condition>", _granting)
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

KeywordBonuses = tuple[tuple[Bonus, str], ...]
_KEYWORD_BONUS: Rule[KeywordBonuses] = Rule("bonus for a keyword")
_KEYWORD_BONUSES: Rule[KeywordBonuses] = Rule("bonuses for keywords")
_KEYWORD_BONUS.add("<bonus> if it has <keyword name>", lambda bonus, keyword: ((bonus, keyword),))
series(_KEYWORD_BONUSES, "<bonus for a keyword>")


@_KEYWORD_BONUSES.reads("<bonuses for keywords> , and so on for <keyword names>")
def _and_so_on(earlier: KeywordBonuses, keywords: tuple[str, ...]) -> KeywordBonuses | None:
    bonuses = {bonus for bonus, _ in earlier}
    return (*earlier, *((bonus, keyword) for bonus in bonuses for keyword in keywords)) if len(bonuses) == 1 else None


@PREDICATE.reads("gets? <bonuses for keywords>", weak=-1)
def _for_keywords(cases: KeywordBonuses) -> Changes | None:
    """One bonus, which is worked out for each object."""
    had = [(bonus, Count(Those(AFFECTED, HasKeyword(keyword)))) for bonus, keyword in dict.fromkeys(cases)]
    power, toughness = (total(times(bonus[half], count) for bonus, count in had) for half in (0, 1))
    return (ModifySize(power, toughness),) if len(cases) > 1 else None


@VERB.reads("gets? <bonus> <duration> if it has <keyword name> , and so on for <keyword names>", span=True)
def _so_on_for_a_time(
    span: Span, bonus: Bonus, duration: Duration, first: str, rest: tuple[str, ...]
) -> Instructions | None:
    changes = _for_keywords(tuple((bonus, keyword) for keyword in (first, *rest)))
    return applying(Subject(), stamped(span, *changes), duration) if changes else None
