"""What something is or becomes: "a 3/3 green Ape creature with trample that's still a land" (205.1)."""

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.base import Change, Every, Word, WordKind
from rulings.oracle.ast.changes import (
    AddAbilities,
    AddColors,
    AddTypes,
    RemoveAllAbilities,
    RemoveTypes,
    SetColors,
    SetName,
    SetSize,
    SetTypes,
)
from rulings.oracle.grammar.rules import BODY, DESCRIPTION, FEATURES, Changes, series
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.words import CARD_TYPES, SUPERTYPES

COLORS: Rule[tuple[Word, ...]] = Rule("colors")
TYPES: Rule[tuple[Word, ...]] = Rule("types")
FEATURE: Rule[Changes] = Rule("feature")
_PIECE: Rule[Change] = Rule("piece")
_KEPT: Rule[tuple[str, ...]] = Rule("kept")
_FEATURE_LIST: Rule[Changes] = Rule("feature list")


def stamped(span: Span, *changes: Change) -> Changes:
    """Gives the span's words as their phrase to those that have none yet."""
    return tuple(change if change.phrase else replace(change, phrase=span.text) for change in changes)


_COLOR: Rule[tuple[Word, ...]] = Rule("one color")
_COLOR.add("<color>", lambda color: (color,))
_COLOR_LIST: Rule[tuple[Word, ...]] = Rule("color list")
series(_COLOR_LIST, "<one color>")
COLORS.add("<color list>")
COLORS.add("<chosen color>", lambda color: (color,))
COLORS.table({"colorless": (), "all colors | every color": (Every("color"),)})
TYPES.add("<type>", lambda word: (word,))
TYPES.add("<types> <type>", lambda words, word: None if word in words else (*words, word))
TYPES.add("<chosen type>", lambda word: (word,))

_PIECE.add("<size>", lambda span, size: SetSize(*size, phrase=span.text), span=True)
_PIECE.add("<colors>", lambda span, colors: SetColors(colors, phrase=span.text), span=True)
_PIECE.add("<types>", lambda span, words: SetTypes(words, phrase=span.text), span=True)
BODY.add("<piece>", lambda piece: (piece,))


@BODY.reads("<body> <piece>")
def _longer_body(body: Changes, piece: Change) -> Changes | None:
    """Size, colours and types come once each, but a supertype may stand ahead of the size or colours."""
    same = next((each for each in body if type(each) is type(piece)), None)
    if same is None:
        return (*body, piece)
    if isinstance(same, SetTypes) and isinstance(piece, SetTypes) and same is not body[-1]:
        return (*(each for each in body if each is not same), replace(piece, words=same.words + piece.words))
    return None


def _by_rule_205(change: Change) -> Changes:
    """205.1b: "artifact creature" keeps the other card types, and a supertype never replaces anything (205.4b)."""
    if not isinstance(change, SetTypes):
        return (change,)
    kept = tuple(word for word in change.words if word in CARD_TYPES or word in SUPERTYPES)
    if not ({"Artifact", "Creature"} <= set(kept) or all(word in SUPERTYPES for word in change.words)):
        return (change,)
    subtypes = tuple(word for word in change.words if word not in kept)
    added = AddTypes(kept, phrase=change.phrase)
    return (added, replace(change, words=subtypes)) if subtypes else (added,)


def in_addition(changes: Changes, types: bool = True, colors: bool = False) -> Changes | None:
    """The same, keeping what the object already is. None, if the words about that have nothing to apply to."""
    kept: list[Change] = []
    for change in changes:
        if types and isinstance(change, (SetTypes, AddTypes)):
            earlier = (
                kept.pop() if kept and isinstance(kept[-1], AddTypes) and kept[-1].phrase == change.phrase else None
            )
            kept.append(AddTypes((*getattr(earlier, "words", ()), *change.words), phrase=change.phrase))
        elif colors and isinstance(change, SetColors):
            kept.append(AddColors(change.colors, phrase=change.phrase))
        else:
            kept.append(change)
    return tuple(kept) if any(isinstance(change, (AddTypes, AddColors)) for change in kept) else None


DESCRIPTION.add("[a | an] <body>", lambda body: tuple(each for change in body for each in _by_rule_205(change)))


@DESCRIPTION.reads("(every | all) <word kind>", span=True)
def _every_type(span: Span, kind: WordKind) -> Changes | None:
    """Only with land types does it matter that they are set and not added (305.7)."""
    change = SetTypes if kind == "basic land type" else AddTypes
    return stamped(span, change((Every(kind),))) if "type" in kind else None


DESCRIPTION.add("<description> with <features>", lambda description, features: description + features)
DESCRIPTION.add("<description> named <name>", lambda description, name: (*description, SetName(name, phrase=name)))
DESCRIPTION.add("<description> that (is | are) still [a | an] <types>", lambda description, _: in_addition(description))
DESCRIPTION.add(
    "<description> that is no longer (a | an) <types>", lambda description, words: (*description, RemoveTypes(words))
)
DESCRIPTION.add("<description> that (is | are) <colors>", lambda description, colors: (*description, SetColors(colors)))
DESCRIPTION.add(
    "<description> in addition to (its | their | his | her) other <kept>",
    lambda description, kept: in_addition(description, "types" in kept, "colors" in kept),
)
_KEPT.table({"[creature | land | card] types": ("types",), "colors": ("colors",)})
_KEPT.means("colors and [creature] types | types and colors", ("colors", "types"))


@DESCRIPTION.reads("<description> (and | , | , and) [a | an] <types>", span=True)
def _and_types(span: Span, description: Changes, words: tuple[Word, ...]) -> Changes | None:
    """ "Saproling creatures and Forest lands", "legendary and snow", "a Cleric, Rogue, and Wizard"."""
    last = description[-1]
    if not isinstance(last, (SetTypes, AddTypes)) or "addition" in span.words:
        return None
    return (
        *description[:-1],
        replace(last, words=last.words + words, phrase=span.text[span.text.rfind(last.phrase) :]),
    )


def quoted(span: Span, text: str) -> tuple[Ability, ...]:
    """A list of keywords may end in the full stop of the sentence around it."""
    listed = span.parser.read_inner(text.removesuffix(".")) if ", " in text and len(text.split()) < 4 else ()
    return listed if len(listed) > 1 else span.parser.read_inner(text)


FEATURE.add("<keyword>", lambda abilities: (AddAbilities(abilities),))
FEATURE.add("<quote>", lambda span, text: (AddAbilities(quoted(span, text)),), span=True)
FEATURE.add("base power and [base] toughness <size>", lambda size: (SetSize(*size),))
FEATURE.add("[base] power and [base] toughness each equal to <amount>", lambda amount: (SetSize(amount, amount),))
FEATURE.add("base power [equal to] <amount>", lambda amount: (SetSize(amount, None),))
FEATURE.add("base toughness [equal to] <amount>", lambda amount: (SetSize(None, amount),))
FEATURE.add("(all | every) <word kind>", lambda kind: (AddTypes((Every(kind),)),) if "type" in kind else None)
FEATURE.table({"no abilities": (RemoveAllAbilities(),), "no name": (SetName(None),)})

_STAMPED: Rule[Changes] = Rule("stamped feature")
_STAMPED.add("<feature>", lambda span, changes: stamped(span, *changes), span=True)
series(_FEATURE_LIST, "<stamped feature>")


@FEATURES.reads("<feature list>", span=True)
def _features(span: Span, changes: Changes) -> Changes:
    grants = [change for change in changes if isinstance(change, AddAbilities)]
    if len(grants) < len(changes):
        return changes
    return (AddAbilities(tuple(each for grant in grants for each in grant.abilities), phrase=span.text),)
