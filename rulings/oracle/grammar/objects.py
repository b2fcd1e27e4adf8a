"""Nouns with their determiners: this, enchanted, that, each."""

from rulings.oracle.ast.base import Amount, Objects, Players
from rulings.oracle.ast.selectors import (
    AllOf,
    Each,
    Granter,
    HasStatus,
    Host,
    Latest,
    Linked,
    OwnedBy,
    This,
    TopCards,
    You,
)
from rulings.oracle.grammar.qualifiers import narrowed, placed
from rulings.oracle.grammar.rules import (
    GROUP,
    ITS,
    OBJECTS,
    REFERENCE,
    SELECTION,
    SOME,
    THIS,
    Noun,
    together,
)
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Mention, Other, Pronoun, bare
from rulings.oracle.trees import contains
from rulings.oracle.words import CARD_TYPES, SUPERTYPES, subtype_kind

KIND: Rule[str] = Rule("kind")  # a bare noun that refers back: creature, cards, Vehicle
_SINGLED = "<=exiled|chosen|sacrificed|discarded|revealed|tapped|returned|milled|created|destroyed>"

KIND.add("<=permanent|card|spell|token|copy|source|ability>")
KIND.add("<=permanents|cards|spells|tokens>", lambda word: word[:-1])
KIND.table({"copies": "copy", "spell or ability": "spell"})
KIND.add("<type>", lambda word: None if word in SUPERTYPES else word.lower() if word in CARD_TYPES else word)
KIND.add("<type> <=card|cards|token|tokens|spell>", lambda _, head: head.removesuffix("s"))
KIND.add("<type> <=creature|creatures>", lambda word, _: None if word in SUPERTYPES else "creature")
KIND.add("<type> or <type>", lambda *_: "permanent")


def _kinds(kind: str) -> tuple[str, ...]:
    general = subtype_kind(kind)
    return (kind, general) if general else (kind,)


THIS.add("this <kind>", lambda span, kind: Mention(This(), span.start, _kinds(kind)), span=True)


@THIS.reads("<own name>", span=True)
def _by_name(span: Span, name: str) -> Mention:
    """A card that is named for two characters may be "they"."""
    return Mention(Granter() if span.parser.granted else This(), span.start, plural=None if " and " in name else False)


REFERENCE.add("<this>")
REFERENCE.add("it", lambda span: Pronoun(span.start), span=True)
REFERENCE.add("itself", lambda span: Pronoun(span.start, reflexive=True), span=True)
REFERENCE.add("he | she | him | her | himself | herself", lambda span: Mention(This(), span.start), span=True)
REFERENCE.add("they | [each of | both of] them | they each", lambda span: Pronoun(span.start, plural=True), span=True)
REFERENCE.add(
    "(that | the) <kind>", lambda span, kind: None if _is_plural(span) else Pronoun(span.start, kind), span=True
)
REFERENCE.add("[each of] those <kind> | both <kind>", lambda span, kind: Pronoun(span.start, kind, True), span=True)
REFERENCE.add(
    "the <=copies|tokens>",
    lambda span, word: Pronoun(span.start, "token" if word == "tokens" else "copy", True),
    span=True,
)


def _is_plural(span: Span) -> bool:
    return span.words[-1].endswith("s") and span.words[-1] != "plains"


@REFERENCE.reads("[the] (enchanted | equipped | fortified) <kind>", span=True)
def _host(span: Span, kind: str) -> Objects | None:
    return None if _is_plural(span) else Mention(Host(), span.start, _kinds(kind))


@REFERENCE.reads(f"the [last] {_SINGLED} <kind>", span=True)
def _singled_out(span: Span, how: str, kind: str) -> Objects:
    return Pronoun(span.start, kind, _is_plural(span), how=how)


REFERENCE.add(
    f"the <kind> {_SINGLED} this way",
    lambda span, kind, how: Pronoun(span.start, kind, span.words[-4].endswith("s"), how=how),
    span=True,
)
REFERENCE.add(
    "the <kind> <this> (is attached to | enchants)",
    lambda span, kind, _: Mention(Host(), span.start, _kinds(kind)),
    span=True,
)


@REFERENCE.reads("the top [<number>] cards? of <whose> <owned zone>", span=True)
def _top(span: Span, count: Amount | None, whose: Players, zone: str) -> Objects | None:
    top = TopCards("library" if zone == "library" else "graveyard", whose, 1 if count is None else count)
    return None if zone == "hand" else Mention(top, span.start, ("card",), count is not None)


@REFERENCE.reads("the top <noun> of your graveyard", span=True, weak=1)
def _top_of_a_kind(span: Span, noun: Noun) -> Objects | None:
    cards = placed(noun, Each(OwnedBy(You()), ("graveyard",)))
    if not (cards and cards.objects) or noun.plural or noun.test == AllOf():
        return None
    return Mention(Latest(cards.objects), span.start, noun.kinds)


@REFERENCE.reads("(the | that) <noun>", span=True, weak=2)
def _described(span: Span, noun: Noun) -> Objects | None:
    """ "The creature you control", "the blocking creature": the one mentioned earlier in those words."""
    return Pronoun(span.start, noun.kinds[0], bool(noun.plural), described=noun.test) if noun.test != AllOf() else None


REFERENCE.add(
    "the (amassed army | army you amassed)", lambda span: Pronoun(span.start, "Army", how="chosen"), span=True
)  # 701.47c


@REFERENCE.reads("the other <kind>", span=True)
def _the_other(span: Span, kind: str) -> Objects:
    return Pronoun(span.start, kind, other=True)


REFERENCE.add(
    "the exiled cards used to craft <reference>",
    lambda span, _: Mention(Linked("exiled"), span.start, ("card",), True),
    span=True,
)


REFERENCE.add("the last <noun>", lambda noun: Latest(noun.objects) if noun.objects and "card" in noun.kinds else None)


# Groups
def mention(span: Span, noun: Noun, plural: bool | None) -> Mention | None:
    """Not of half a noun, which a scan of unread words might otherwise take for the whole."""
    if [token.word for token in span.parser.tokens[span.end : span.end + 1]] in (["card"], ["cards"]):
        return None
    return Mention(noun.objects, span.start, noun.kinds, plural) if noun.objects else None


def another(span: Span, noun: Noun) -> Noun:
    return narrowed(noun, Other(span.start, noun.kinds))


def _all(span: Span, noun: Noun) -> Mention | None:
    """ "Enchanted Equipment" and the like are singular."""
    is_host = noun.plural is None and span.words[0] in ("enchanted", "equipped")
    is_own_name = span.end == span.start + 1 and span.tokens[0].kind == "name"
    return None if noun.plural is False or is_own_name or is_host else mention(span, noun, True)


GROUP.add("[all [the]] <noun>", _all, span=True)
GROUP.add("each <noun>", lambda span, noun: None if noun.plural else mention(span, noun, None), span=True)


@GROUP.reads("your commanders?", span=True)
def _commander(span: Span) -> Mention:
    return Mention(Each(AllOf((HasStatus("commander"), OwnedBy(You())))), span.start, ("creature",), None)


OBJECTS.add("<reference>")
OBJECTS.add("<group>")
_SEVERAL: Rule[Objects] = Rule("several objects")
_SEVERAL.add("<reference>")
_SEVERAL.add("<group>")
_SEVERAL.add("<several objects> , (<reference> | <group>)", together)


@OBJECTS.reads("[each of] <several objects> [,] and (<reference> | <group>)", span=True, weak=1)
def _both(span: Span, first: Objects, last: Objects) -> Objects:
    return Mention(together(first, last), span.end - 0.5, (), True)


SELECTION.add("<objects>")
SELECTION.add("<pick>")

_ONE: Rule[Objects] = Rule("one of some")
_ONE.add("<reference>")
_ONE.add(
    "(a | an | any | a single | at least one) <noun>",
    lambda span, noun: None if noun.plural else mention(span, noun, False),
    span=True,
)
_ONE.add(
    "another <noun>", lambda span, noun: None if noun.plural else mention(span, another(span, noun), False), span=True
)
_ONE.add("[one or more] <noun>", _all, span=True)
SOME.add("<one of some>")


def _either(span: Span, first: Objects, last: Objects) -> Objects:
    kinds = tuple(dict.fromkeys(kind for each in (first, last) for kind in getattr(each, "kinds", ())))
    return Mention(together(first, last), span.end - 0.5, kinds, getattr(last, "plural", False))


# An "or" belongs to the nearest phrase that can take it.
_OR = "<one of some> (or | and/or) <one of some>"
SOME.add(
    _OR,
    lambda span, first, last: None if contains(bare(first), Mention) else _either(span, first, last),
    span=True,
    weak=1,
)
SOME.add(
    _OR,
    lambda span, first, last: _either(span, first, last) if contains(bare(first), Mention) else None,
    span=True,
    weak=2,
)


ITS.add("<reference> 's")
ITS.add("its", lambda span: Pronoun(span.start), span=True)
ITS.add("their", lambda span: Pronoun(span.start, plural=True), span=True)
ITS.add("his | her", lambda span: Mention(This(), span.start), span=True)
