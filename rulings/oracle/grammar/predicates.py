"""What a continuous effect says of its objects: gets, has, loses, is."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import Arithmetic
from rulings.oracle.ast.base import Amount, Change, Every, Word, WordKind
from rulings.oracle.ast.changes import (
    AddTypes,
    ModifySize,
    RemoveAbilities,
    RemoveAllAbilities,
    RemoveTypes,
    SetColors,
    SetTypes,
)
from rulings.oracle.grammar.descriptions import in_addition, stamped
from rulings.oracle.grammar.rules import PREDICATE, PREDICATES, Changes, series, times
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import LosesOthers, Options
from rulings.oracle.words import CARD_TYPES, COLORS, words_of

_BE = "(is | are | becomes?)"
_HAVE = "(has | have | gains?)"
_LOSS: Rule[tuple[WordKind, ...]] = Rule("loss")
_LOSSES: Rule[tuple[WordKind, ...]] = Rule("losses")
_KEYWORD_NAMES: Rule[tuple[str, ...]] = Rule("keyword names")
_ONE_NAME: Rule[tuple[str, ...]] = Rule("one keyword name")
_STAMPED: Rule[Changes] = Rule("stamped predicate")


def joined(first: Changes, second: Changes) -> Changes | None:
    changes = first
    for change in second:
        if not isinstance(change, LosesOthers):
            changes += (change,)
        elif change.kind == "card type":
            changes = tuple(map(_replacing_card_types, changes))
        elif change.kind != "color":
            changes = (RemoveTypes((Every(change.kind),), phrase=change.phrase), *changes)
        elif not any(isinstance(each, SetColors) for each in changes):
            return None
    return changes


def _replacing_card_types(change: Change) -> Change:
    if isinstance(change, AddTypes) and any(word in CARD_TYPES for word in change.words):
        return SetTypes(change.words, phrase=change.phrase)
    return change


@_STAMPED.reads("[also | each] <predicate>", span=True)
def _phrased(span: Span, changes: Changes) -> Changes:
    """A predicate that makes a single change is its phrase, whole."""
    return (replace(changes[0], phrase=span.text),) if len(changes) == 1 else stamped(span, *changes)


PREDICATES.add("<stamped predicate>")
PREDICATES.add("<predicates> (, | and | , and) <stamped predicate>", joined)


def _gets(bonus: tuple[Amount, Amount], per: Amount | None) -> Changes:
    return (ModifySize(*(bonus if per is None else (times(half, per) for half in bonus))),)


PREDICATE.add("gets? [an additional] <bonus> [for (each | every) <per>]", _gets)
PREDICATE.add(
    "gets? <bonus> for each <per> and <bonus> for each <per>",
    lambda one, per, two, other: _gets(one, per) + _gets(two, other),
)
PREDICATE.add(
    "gets? <bonus> for each <per> , to a maximum of <number>",
    lambda bonus, per, most: _gets(bonus, Arithmetic("min", per, most)),
)
PREDICATE.add(f"{_HAVE} <features>")
PREDICATE.add(f"{_BE} <description>")
PREDICATE.add("(is | are) also <description>", lambda changes: in_addition(changes, colors=len(changes) == 1))
PREDICATE.add("((is | are) (not | no longer) | stops? being) [a | an] <types>", lambda words: (RemoveTypes(words),))
_NAMED_TYPES: Rule[tuple[Word, ...]] = Rule("named types")
_NAMED_TYPES.add("the <types> (type | types | subtypes?)")
_NAMED_TYPES.add(
    "the <word kind> <types>",
    lambda kind, words: words if kind != "card name" and set(words) <= set(words_of(kind)) else None,
)
PREDICATE.add("loses? <named types>", lambda words: (RemoveTypes(words),))
PREDICATE.add("gains? <named types>", lambda words: (AddTypes(words),))

_ONE_NAME.add("<keyword name>", lambda name: (name,))
_ONE_NAME.add("<quote>", lambda text: (text.lower().rstrip(",."),))
_ONE_NAME.add("all <keyword name> abilities", lambda name: (name,))
_ONE_NAME.add("all <quote> abilities", lambda text: (text.lower(),))
_ONE_NAME.means("protection from any color", tuple(f"protection from {color}" for color in COLORS.values()))
series(_KEYWORD_NAMES, "<one keyword name>")
PREDICATE.add("loses? <keyword names>", lambda names: (RemoveAbilities(names),))
PREDICATE.add(
    "loses? this ability", lambda span: (RemoveAbilities((span.parser.text.lower().rstrip("."),)),), span=True
)
PREDICATE.add(
    "loses? <one keyword name> or <one keyword name>",
    lambda span, *names: (Options(tuple((name[0], stamped(span, RemoveAbilities(name))) for name in names)),),
    span=True,
)
PREDICATE.add(
    "can't have <one keyword name> or <one keyword name>", lambda one, two: (RemoveAbilities(one + two, forbid=True),)
)
PREDICATE.add(f"{_HAVE} <chosen type> in addition to its other types", lambda word: (AddTypes((word,)),))
PREDICATE.add("can't have or gain <keyword names>", lambda names: (RemoveAbilities(names, forbid=True),))
PREDICATE.means("loses? all abilities except mana abilities", (RemoveAllAbilities(except_mana=True),))
_LOSS.add("<word kind>", lambda kind: None if kind == "card name" else (kind,))
_LOSS.means("abilities", ("keyword",))
series(_LOSSES, "<loss>")


@PREDICATE.reads("loses? all [<=other>] <losses>")
def _loses_all(other: str | None, kinds: tuple[WordKind, ...]) -> Changes:
    def loss(kind: WordKind) -> Change:
        if kind == "keyword":
            return RemoveAllAbilities()
        if other:
            return LosesOthers(kind)
        return SetColors(()) if kind == "color" else RemoveTypes((Every(kind),))

    return tuple(map(loss, kinds))


PREDICATE.add("(has | have) no <word kind>", lambda kind: None if kind == "card name" else _loses_all(None, (kind,)))

# "Your choice of ..."
Branches = tuple[tuple[str, Changes], ...]
_GRANT: Rule[Branches] = Rule("grant option")
_GRANTS: Rule[Branches] = Rule("grant options")
_GRANT.add("<stamped feature>", lambda span, changes: ((span.text.lower(), changes),), span=True)
series(_GRANTS, "<grant option>", ", | or | , or")
_SHAPE: Rule[Branches] = Rule("shape option")
_SHAPES: Rule[Branches] = Rule("shape options")
series(_SHAPES, "<shape option>", ", | or | , or")


@_SHAPE.reads("<description>", span=True)
def _shape(span: Span, changes: Changes) -> Branches:
    sizes = [token.text for token in span.tokens if token.kind == "size"]
    return ((sizes[0] if sizes else span.text.removeprefix("a ").removeprefix("an "), changes),)


@PREDICATE.reads(f"{_HAVE} [your choice of] <grant options>", f"{_BE} [your choice of] <shape options>", span=True)
def _options(span: Span, branches: Branches) -> Changes | None:
    if len(branches) < 2 or "or" not in span.words:
        return None
    if "addition" in span.words:  # said once, at the end, of them all
        branches = tuple((word, in_addition(changes) or changes) for word, changes in branches)
    return (Options(branches),)


PREDICATE.add("gets? [your choice of] <bonus option> or <bonus option>", lambda one, two: (Options(one + two),))
_BONUS: Rule[Branches] = Rule("bonus option")
_BONUS.add("<bonus>", lambda span, bonus: ((span.text, stamped(span, ModifySize(*bonus))),), span=True)
