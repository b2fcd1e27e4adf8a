"""Nouns with their determiners: this, enchanted, target, each, a, that."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import Compare, Count, CountPlayers, OverWords, StatOf
from rulings.oracle.ast.base import Amount, Condition, Objects, Players
from rulings.oracle.ast.instructions import TargetSpec
from rulings.oracle.ast.selectors import (
    AllOf,
    AnyOf,
    Bound,
    ControlledBy,
    ControllerOf,
    Each,
    Everyone,
    Granter,
    HasStatus,
    HasType,
    Host,
    Linked,
    Opponents,
    OwnedBy,
    Pick,
    This,
    Those,
    TopCards,
    You,
)  # fmt: skip
from rulings.oracle.grammar.qualifiers import narrowed
from rulings.oracle.grammar.rules import (
    GROUP,
    ITS,
    OBJECTS,
    PICK,
    REFERENCE,
    SELECTION,
    SOME,
    TARGET,
    THIS,
    Noun,
    all_of,
    together,
)  # fmt: skip
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Mention, NewTarget, Other, Pronoun, bare
from rulings.oracle.trees import contains
from rulings.oracle.words import CARD_TYPES, SUPERTYPES, subtype_kind

KIND: Rule[str] = Rule("kind")  # a bare noun that refers back: creature, cards, Vehicle
_QUANTITY: Rule[tuple[Amount | None, Amount | None]] = Rule("quantity")  # the most, and the least if that differs
_TARGETED: Rule[tuple[TargetSpec, tuple[str, ...]]] = Rule("targeted")
_DAMAGEABLE = Each(AnyOf((HasType("Creature"), HasType("Planeswalker"), HasType("Battle"))))  # 115.4
_SINGLED = "<=exiled|chosen|sacrificed|discarded|revealed|tapped|returned|milled|created|destroyed>"
_CHOSEN = Bound("candidate")
_SPELLS = Each(zones=("stack",))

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
THIS.add("<own name>", lambda span, _: Mention(Granter() if span.parser.granted else This(), span.start), span=True)

REFERENCE.add("<this>")
REFERENCE.add("<target>", lambda target: target if target.kinds != ("player",) else None)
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


@REFERENCE.reads(
    "the [last] <=exiled|chosen|sacrificed|discarded|revealed|tapped|returned|milled|created|destroyed> <kind>",
    span=True,
)
def _singled_out(span: Span, how: str, kind: str) -> Objects:
    return Pronoun(span.start, kind, _is_plural(span), how=how)


REFERENCE.add(
    "the <kind> <=exiled|chosen|sacrificed|discarded|revealed|tapped|returned|milled|created|destroyed> this way",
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


@REFERENCE.reads("(the | that) <noun>", span=True, weak=2)
def _described(span: Span, noun: Noun) -> Objects | None:
    """ "The creature you control", "the blocking creature": the one mentioned earlier in those words."""
    return Pronoun(span.start, noun.kinds[0], bool(noun.plural), described=noun.test) if noun.test != AllOf() else None


@REFERENCE.reads("the other <kind>", span=True)
def _the_other(span: Span, kind: str) -> Objects:
    return Pronoun(span.start, kind, other=True)


@OBJECTS.reads(f"[each | all] <noun> {_SINGLED} this way", span=True, weak=1)
def _those_this_way(span: Span, noun: Noun, how: str) -> Objects:
    return Mention(Those(Pronoun(span.start, how=how), noun.test), span.start, noun.kinds, None)


REFERENCE.add(
    "the exiled cards used to craft <reference>",
    lambda span, _: Mention(Linked("exiled"), span.start, ("card",), True),
    span=True,
)

# Targets
_QUANTITY.add("<number>", lambda count: (count, None))
_QUANTITY.add("up to <count>", lambda count: (count, 0))
_QUANTITY.table(
    {"any number of": (None, 0), "one or more": (None, 1), "one or two": (2, 1), "one , two , or three": (3, 1)}
)
_TARGETED.add("<noun>", lambda noun: noun.objects and (TargetSpec("", noun.objects), noun.kinds))
_PLAYER_KIND: Rule[Players] = Rule("player kind")
_PLAYER_KIND.table({"players?": Everyone(), "opponents?": Opponents()})
_AS_A_SET: Rule[Condition] = Rule("as a set")  # of `_CHOSEN`
_AS_A_SET.means("controlled by different players", Compare(CountPlayers(ControllerOf(_CHOSEN)), "==", Count(_CHOSEN)))
_AS_A_SET.means("controlled by the same (player | opponent)", Compare(CountPlayers(ControllerOf(_CHOSEN)), "<=", 1))
_AS_A_SET.means("that share a (card | permanent) type", Compare(OverWords("card type", _CHOSEN), "==", Count(_CHOSEN)))
_AS_A_SET.add("with total <stat> <bound>", lambda stat, bounds: Compare(StatOf(stat, _CHOSEN), *bounds))
_TARGETED.add(
    "<noun> <as a set>",
    lambda noun, fit: (TargetSpec("", noun.objects, as_a_set=fit), noun.kinds) if noun.objects else None,
)
_TARGETED.add("<player kind>", lambda players: (TargetSpec("", players=players), ("player",)))
_ABILITY: Rule[TargetSpec] = Rule("ability on the stack")
_ABILITY.table({
    "activated (ability | abilities)": TargetSpec("", abilities=("activated",)),
    "triggered (ability | abilities)": TargetSpec("", abilities=("triggered",)),
    "activated or triggered ability": TargetSpec("", abilities=("activated", "triggered")),
    "spell or ability | spell , activated ability , or triggered ability": TargetSpec(
        "", _SPELLS, abilities=("activated", "triggered")
    ),
})  # fmt: skip


@_TARGETED.reads(
    "<ability on the stack> [<=you control|you do not control|an opponent controls>] [with a single target]"
)
def _abilities(spec: TargetSpec, whose: str | None) -> tuple[TargetSpec, tuple[str, ...]]:
    if whose:
        spec = replace(spec, controller=You() if whose == "you control" else Opponents())
        spec = replace(spec, objects=spec.objects and Each(ControlledBy(spec.controller or You()), ("stack",)))
    return spec, ("ability", "spell")


@_TARGETED.reads("<player kind> or <noun>")
def _player_or(players: Players, noun: Noun) -> tuple[TargetSpec, tuple[str, ...]] | None:
    return (TargetSpec("", noun.objects, players), (*noun.kinds, "player")) if noun.objects else None


_TARGETED.add("<noun> [,] (or | and/or) <player kind>", lambda noun, players: _player_or(players, noun))


@TARGET.reads("[<quantity>] [<=another|other|a second|a third>] target <targeted>", span=True)
def _target(
    span: Span, quantity: tuple[Amount | None, Amount | None] | None, other: str | None,
    targeted: tuple[TargetSpec, tuple[str, ...]],
) -> Mention | None:  # fmt: skip
    spec, kinds = targeted
    count, least = quantity or (1, None)
    if other:
        if not isinstance(spec.objects, Each):
            return None
        spec = replace(spec, objects=Each(all_of(Other(span.start, kinds), spec.objects.test), spec.objects.zones))
    return Mention(NewTarget(replace(spec, text=span.text, count=count, least=least)), span.start, kinds, count != 1)


_ANY = (TargetSpec("", _DAMAGEABLE, Everyone()), ("creature", "planeswalker", "player"))
TARGET.add("any [<=other>] target | <=another> target", lambda span, other: _target(span, None, other, _ANY), span=True)
TARGET.add(
    "<quantity> [<=other>] targets?",
    lambda span, quantity, other: _target(span, quantity, other, _ANY),
    span=True,
    weak=1,
)
TARGET.add("<target> (chosen at random | of their choice | of an opponent 's choice)")  # the board says which it was
REFERENCE.add("each of <target>")


# Groups and picks
def mention(span: Span, noun: Noun, plural: bool | None) -> Mention | None:
    """Not of half a noun, which a scan of unread words might otherwise take for the whole."""
    if [token.word for token in span.parser.tokens[span.end : span.end + 1]] in (["card"], ["cards"]):
        return None
    return Mention(noun.objects, span.start, noun.kinds, plural) if noun.objects else None


def another(span: Span, noun: Noun) -> Noun:
    return narrowed(noun, Other(span.start, noun.kinds))


@GROUP.reads("[all [the]] <noun>", span=True)
def _all(span: Span, noun: Noun) -> Mention | None:
    """ "Enchanted Equipment" and the like are singular."""
    is_host = noun.plural is None and span.words[0] in ("enchanted", "equipped")
    return None if noun.plural is False or is_host else mention(span, noun, True)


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


@PICK.reads("(a | an | any) <noun> [of (your | their) choice]", span=True)
def _pick(span: Span, noun: Noun, quantity: tuple[Amount | None, Amount | None] = (1, None)) -> Mention | None:
    count, least = quantity
    if not noun.objects or noun.plural == (count == 1):
        return None
    return Mention(Pick(noun.objects, count, least is not None), span.start, noun.kinds, count != 1)


PICK.add("another <noun> [of (your | their) choice]", lambda span, noun: _pick(span, another(span, noun)), span=True)
PICK.add(
    "<quantity> <noun> [of (your | their) choice]", lambda span, quantity, noun: _pick(span, noun, quantity), span=True
)
PICK.add(
    "one of <reference>",
    lambda span, among: Mention(Pick(among), span.start) if isinstance(among, Pronoun) and among.plural else None,
    span=True,
)
PICK.add(
    "any number of <noun> with total power <number> or greater",
    lambda span, noun, power: (
        noun.objects and Mention(Pick(noun.objects, None, total_power=power), span.start, noun.kinds, True)
    ),
    span=True,
)
PICK.add("<pick> (at random | chosen at random)")  # the board says which it was


@PICK.reads("<pick> or <pick>", span=True, weak=1)
def _one_or_other(span: Span, first: Mention, second: Mention) -> Mention | None:
    one, two = first.objects, second.objects
    if not (isinstance(one, Pick) and isinstance(two, Pick) and one.count == two.count == 1):
        return None
    return Mention(Pick(together(one.among, two.among)), span.start, first.kinds + second.kinds)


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
_ONE.add(
    "[one or more] <noun>", lambda span, noun: None if noun.plural is False else mention(span, noun, True), span=True
)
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
