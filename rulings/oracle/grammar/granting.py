"""Granted abilities that depend on the game: protection from a chosen colour, keywords that other objects have."""

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Ability, Protection, Static
from rulings.oracle.ast.amounts import Is, SomePlayer, StatOf
from rulings.oracle.ast.base import Amount, Chosen, ColorIdentity, Condition, Every, Test, Word, WordsOf
from rulings.oracle.ast.changes import AddAbilities, BorrowAbilities, Template
from rulings.oracle.ast.instructions import Apply, Choose, If, Instructions
from rulings.oracle.ast.selectors import CANDIDATE, AllOf, HasKeyword, Satisfies, StatIs, ThatPlayer, Those
from rulings.oracle.grammar.descriptions import FEATURE, quoted, stamped
from rulings.oracle.grammar.keyword_counters import likewise
from rulings.oracle.grammar.keywords import keyword
from rulings.oracle.grammar.rules import (
    ACTION,
    KEYWORD,
    PREDICATE,
    RIDER,
    STATIC,
    STATIC_RIDER,
    Changes,
    Parts,
    parity,
    series,
)
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Inert, Options, Rider, YourChoice
from rulings.oracle.trees import amend_last, find, substitute
from rulings.oracle.words import COLORS

_SHIELD = "<=protection|hexproof> from"
_VARYING: Rule[Word] = Rule("varying quality")


def _template(wording: str, blank: Word | Amount) -> Changes:
    return (AddAbilities((Template(wording, blank),)),)


_VARYING.add("<chosen color> | <chosen type>")
_VARYING.means("each color | all colors", Every("color"))
_VARYING.means("the color of its controller 's choice", YourChoice("color"))
_VARYING.add("(the | each of the) <word kind> of <objects> | each <word kind> among <objects>", WordsOf)
_VARYING.add("[each of] <its> <word kind>", lambda objects, kind: WordsOf(kind, objects))
FEATURE.add(f"{_SHIELD} <varying quality>", lambda keyword, word: _template(f"{keyword} from %s", word), weak=1)
_IDENTITY: Rule[ColorIdentity] = Rule("in color identity")
_IDENTITY.add("[<=not>] in your commander 's color identity", lambda outside: ColorIdentity(bool(outside)))
_VARYING.add("(each color [that is] | the colors [that are]) <in color identity>")
_VARYING_VALUES: Rule[tuple[str, Word]] = Rule("varying mana values")  # a wording, and what fills its blank
_VARYING_VALUES.add("among <objects>", lambda among: ("mana value %s", WordsOf("mana value", among)))
_VARYING_VALUES.table({
    "other than the chosen number": ("each mana value other than %s", Chosen("number")),
    "equal to the chosen number": ("mana value %s", Chosen("number")),
    "of the chosen quality": ("each %s mana value", Chosen("option")),
})  # fmt: skip
FEATURE.add(
    f"{_SHIELD} each mana value <varying mana values>",
    lambda keyword, values: _template(f"{keyword} from {values[0]}", values[1]),
)
FEATURE.means("each of the chosen abilities", _template("%s", Chosen("keyword")))
ACTION.add(
    "choose <number> abilities from among <keyword names>",
    lambda count, names: (Choose("keyword", names),) * count if count in range(len(names)) else None,
)
_MANA_VALUES: Rule[Test] = Rule("mana values")
_MANA_VALUES.add("mana value other than <number>", lambda number: StatIs("mana value", "!=", number))
_MANA_VALUES.add("<=odd|even> mana value", lambda which: Satisfies(parity(StatOf("mana value", CANDIDATE), which)))
KEYWORD.add(
    f"{_SHIELD} each <mana values>",
    lambda span, name, test: (keyword(span, name, (Protection(test, name == "hexproof"),)),),
    span=True,
)


@FEATURE.reads("that ability", span=True)
def _the_quoted_one(span: Span) -> Changes | None:
    quotations = [token.text for token in span.parser.tokens[: span.start] if token.kind == "quote"]
    return (AddAbilities(quoted(span, quotations[0].rstrip(",.") + ".")),) if len(quotations) == 1 else None


FEATURE.add("landwalk of <varying quality>", lambda word: _template("%swalk", word))
FEATURE.add("all <=activated|triggered|loyalty> abilities of <objects>", lambda kind, of: (BorrowAbilities(of, kind),))
FEATURE.add(
    "all activated abilities of <objects> except [for] <=loyalty|mana> abilities",
    lambda of, but: (BorrowAbilities(of, "activated", but=but),),
)
FEATURE.add(
    "all activated and triggered abilities of <objects>",
    lambda of: (BorrowAbilities(of, "activated"), BorrowAbilities(of, "triggered")),
)


_FROM: Rule[tuple[str, ...]] = Rule("quality to choose")
_FROM_ANY: Rule[tuple[str, ...]] = Rule("qualities to choose")
_FROM.means("from the color of your choice", tuple(COLORS.values()))
_FROM.add("from (<adjective> | <described>)", lambda span, _: (span.cut(span.start + 1).text,), span=True)
series(_FROM_ANY, "<quality to choose>", ",")


@PREDICATE.reads("gains? <=protection|hexproof> <qualities to choose> [,] or <quality to choose>", span=True)
def _either_protection(span: Span, name: str, first: tuple[str, ...], last: tuple[str, ...]) -> Changes:
    words = tuple(dict.fromkeys(first + last))
    grants = (stamped(span, AddAbilities(span.parser.read_inner(f"{name.capitalize()} from {each}"))) for each in words)
    return (Options(tuple(zip(words, grants, strict=True))),)


def _borrowing(condition: Condition | None, changes: Changes, others: tuple[str, ...]) -> Changes | None:
    """ "Has flying if a creature has flying. The same is true for ..." has whichever of them those creatures have."""
    if isinstance(condition, SomePlayer):
        condition = substitute(condition.condition, ThatPlayer(), condition.players)
    wanted, granted = find(condition, HasKeyword), find(changes, Ability)
    if (
        not isinstance(condition, Is)
        or not wanted
        or len(changes) != 1
        or [each.keyword for each in wanted] != [each.keyword for each in granted]
    ):
        return None
    lenders = substitute(Those(condition.objects, condition.test), wanted[0], AllOf())
    return (BorrowAbilities(lenders, "keywords", (wanted[0].keyword, *others), phrase=changes[0].phrase),)


def _same_keywords(earlier: Parts, keywords: tuple[str, ...]) -> Parts | None:
    def borrow(part: Static) -> Static | None:
        changes = _borrowing(part.condition, part.changes, keywords)
        return replace(part, changes=changes, condition=None) if changes else None

    return amend_last(earlier, Static, borrow)


def _same_keywords_now(earlier: Instructions, keywords: tuple[str, ...]) -> Instructions | None:
    def borrow(choice: If) -> Apply | None:
        effect = choice.then[0]
        if len(choice.then) > 1 or not isinstance(effect, Apply):
            return None
        changes = _borrowing(choice.condition, effect.changes, keywords)
        return replace(effect, changes=changes) if changes else None

    return amend_last(earlier, If, borrow) or likewise(earlier, keywords)


STATIC_RIDER.add("the same is true for <keyword names>", lambda keywords: Rider(_same_keywords, (keywords,)))
RIDER.add("the same is true for <keyword names>", lambda keywords: Rider(_same_keywords_now, (keywords,)))
_HOW_OFTEN: Rule[bool] = Rule("so often a turn")
_HOW_OFTEN.means("(only | no more than) (once | twice | <number> times) each turn", True)
STATIC.means(
    "you may activate [each of] (those | these) abilities <so often a turn>",
    (Inert("once-a-turn limits are taken as satisfied"),),
)
