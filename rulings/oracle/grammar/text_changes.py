"""Text-changing effects (612)."""

from msgspec.structs import replace

from rulings.oracle.ast.base import Chosen, Objects, WordKind
from rulings.oracle.ast.changes import AddCreatureNames, ReplaceEveryWord, ReplaceWord, SetName, SetTypes, TakeText
from rulings.oracle.ast.instructions import ChooseObjects, Instructions
from rulings.oracle.ast.selectors import Bound, Pick
from rulings.oracle.grammar.descriptions import quoted, stamped
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.rules import ACTION, CLAUSE, PREDICATE, RIDER, STATIC, Noun, Parts, together
from rulings.oracle.grammar.statics import static
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Rider
from rulings.oracle.trees import amend_last

_REPLACED: Rule[tuple[WordKind, ...]] = Rule("replaced")
_REPLACED.add("one <word kind> with another", lambda kind: (kind,))
_REPLACED.add("<replaced> or one <word kind> with another", lambda kinds, kind: (*kinds, kind))
_REPLACING: Rule[ReplaceWord] = Rule("replacing words")
_REPLACING.add("<replaced>", ReplaceWord)
_REPLACING.add("one <word kind> with <type>", lambda kind, new: ReplaceWord((kind,), new=new))
ACTION.add(
    "change the text of <objects> by replacing all instances of <replacing words> [<duration>]",
    lambda span, objects, change, duration: applying(objects, stamped(span, change), duration),
    span=True,
)


def _exchange_text(span: Span, pair: Objects) -> Instructions:
    """612.5."""
    return applying(pair, stamped(span, TakeText(pair, full=False)), None)


ACTION.add("exchange the text boxes of <objects>", _exchange_text, span=True)


@ACTION.reads("exchange <its> text box and another <noun> 's", span=True)
def _exchange_text_with(span: Span, own: Objects, noun: Noun) -> Instructions | None:
    others = another(span, noun).objects
    return (ChooseObjects(Pick(others)), *_exchange_text(span, together(own, Bound("result")))) if others else None


def _forbid(earlier: Instructions, word: str) -> Instructions | None:
    return amend_last(earlier, ReplaceWord, lambda change: replace(change, forbidden=(word,)))


RIDER.add("the new <word kind> can't be <type>", lambda _, word: Rider(_forbid, (word,)))


@STATIC.reads("all instances of <word kind> in the text of <objects> are changed to the chosen <word kind>", span=True)
def _one_word(span: Span, kind: WordKind, objects: Objects, chosen: WordKind) -> Parts | None:
    return static(objects, stamped(span, ReplaceEveryWord(kind, Chosen(kind)))) if kind == chosen else None


PREDICATE.add(
    "has the full text of <reference> [and has the text <quote>]",
    lambda span, of, text: (TakeText(of, extra=quoted(span, text) if text else ()),),
    span=True,
)
CLAUSE.add(
    "<its> name becomes <name> [<duration>]",
    lambda span, objects, name, duration: applying(objects, stamped(span, SetName(name)), duration),
    span=True,
)
PREDICATE.add("(is | are | becomes?) named <name>", lambda name: (SetName(name),))
_NAMES: Rule[AddCreatureNames] = Rule("many names")
_NAMES.means("(all [the] names | the names?) of [all | each | every] nonlegendary creature cards?", AddCreatureNames())
PREDICATE.add(
    "(has | have | gains?) <many names> in addition to (its | their) [other | own] names?", lambda names: (names,)
)
PREDICATE.add(
    "its name and <word kind> are the [last] chosen name and <word kind>",
    lambda kind, same: (SetName(Chosen("card name")), SetTypes((Chosen(kind),))) if kind == same else None,
)
