"""Effects that let cards be cast or played from somewhere else (601.3)."""

from typing import NamedTuple

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Permission
from rulings.oracle.ast.amounts import Is
from rulings.oracle.ast.base import Objects, Players, Test, Zone
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    Bound,
    Each,
    Linked,
    OwnedBy,
    OwnerOf,
    Shares,
    This,
    Those,
    Together,
    TopCards,
    You,
)  # fmt: skip
from rulings.oracle.grammar.rules import ACTION, DURATION, REFERENCE, SENTENCE, STATIC, Noun, all_of, series
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Pronoun, bare


class Terms(NamedTuple):
    free: bool = False  # the mana cost isn't paid
    price: Instructions = ()


Allowed = tuple[Permission, ...]
ANYWHERE: Zone = "gone"  # the test names the very card
_ALLOWED: Rule[Allowed] = Rule("allowed")
_ONE: Rule[Allowed] = Rule("one thing allowed")
_SOME: Rule[Allowed] = Rule("things allowed")
_SOURCE: Rule[tuple[Zone, Test]] = Rule("source of cards")
_LASTING: Rule[Duration] = Rule("permitted")
_JUST_EXILED = Those(Bound("result"), Shares("card name", This()))  # by the cost: "Exile this card"
_TERMS: Rule[Terms] = Rule("terms")
_ANY_MANA: Rule[bool] = Rule("any mana")
_ANY_MANA.means(
    "[,] and ((you | they) may spend [colorless] mana as though it were mana of any (color | type) | mana of any"
    " (color | type) can be spent) to cast (it | them | that spell | those spells)",
    True,
)
_TERMS.means("without paying (its mana cost | their mana costs)", Terms(free=True))
_TERMS.add("by <paying> rather than paying (its mana cost | their mana costs)", lambda price: Terms(True, price))
_TERMS.add("by <paying> in addition to [paying] (its | their) other costs", lambda price: Terms(False, price))

_SOURCE.table({
    "from the top of your library": ("library", AllOf()),
    "from your graveyard": ("graveyard", AllOf()),
    "from your hand": ("hand", AllOf()),
    "from exile": ("exile", AllOf()),
})  # fmt: skip
_SOURCE.add("[from among cards] exiled with <this>", lambda _: ("exile", Among(Linked("exiled"))))


@_SOURCE.reads("from among cards exiled with it", span=True)
def _exiled_with_it(span: Span) -> tuple[Zone, Test] | None:
    """Only where "it" can be nothing but the ability's source."""
    mentioned = [bare(each) for _, each in span.cut(0, span.start).scan(REFERENCE)]
    return ("exile", Among(Linked("exiled"))) if set(mentioned) == {This()} else None


_SOURCE.add("from <whose> graveyard", lambda whose: None if whose == You() else ("graveyard", OwnedBy(whose)))
_SOURCE.add("<among cards>", lambda cards: (ANYWHERE, Among(cards)))
_AMONG: Rule[Objects] = Rule("among cards")
_AMONG.add("from among (them | those cards)", lambda span: Pronoun(span.start, "card", True), span=True)
_AMONG.add(
    "from among ((those | the) exiled cards | [the] cards exiled this way)",
    lambda span: Pronoun(span.start, "card", True, how="exiled"),
    span=True,
)


def _either(verb: str, test: Test, zone: Zone = "hand") -> Allowed:
    """To play a card is to play it as a land or to cast it (701.18b)."""
    cast = Permission("cast", test, zone)
    return (cast, Permission("play", test, zone)) if verb == "play" else (cast,)


@_ONE.reads("<=cast|play> [a | an] <noun>", span=True)
def _kind(span: Span, verb: str, noun: Noun) -> Allowed | None:
    if any(option.zones not in ((), ("stack",), ("battlefield",)) for option in noun.options):
        return None
    return (Permission("play", noun.test, "hand"),) if noun.kinds[-1] == "land" else _either(verb, noun.test)


_ONE.add("<=cast|play> <this>", lambda verb, _: _either(verb, Among(This())))
_ONE.add("<one thing allowed> of each permanent type")  # once-a-turn limits are taken as satisfied
series(_SOME, "<one thing allowed>", "and | or")


def _on(terms: Terms | None, allowed: Allowed) -> Allowed:
    """A land is played on no terms."""
    return tuple(replace(each, **terms._asdict()) if terms and each.action == "cast" else each for each in allowed)


def _from(allowed: Allowed, source: tuple[Zone, Test], terms: Terms | None = None) -> Allowed:
    zone, test = source
    return _on(terms, tuple(replace(each, test=all_of(each.test, test), zone=zone) for each in allowed))


_ALLOWED.add("<things allowed> <source of cards> [<terms>]", _from)
_ALLOWED.add("<things allowed> <terms>", lambda allowed, terms: _on(terms, allowed), weak=1)
_ALLOWED.add("<allowed> or <things allowed> <source of cards>", lambda one, two, source: one + _from(two, source))
_ALLOWED.means("play the top card of your library", _either("play", AllOf(), "library"))
_ALLOWED.add(
    "<things allowed> <source of cards> using (its | their) <keyword name> (ability | abilities)",
    lambda allowed, source, way: tuple(replace(each, way=way) for each in _from(allowed, source)),
)
STATIC.add("[once (during each of your turns | each turn) ,] you may <allowed> [<any mana>]", lambda parts, _: parts)

_LASTING.add("<duration>", lambda duration: None if duration.condition else duration)
_LASTING.means("for as long as (it | they | that card | those cards) remains? exiled", Duration())
_MAY: Rule[Allowed] = Rule("may cast")


@_MAY.reads("<players> may [look at and] <=cast|play> <reference>", span=True)
def _these_cards(span: Span, players: Players, verb: str, cards: Objects) -> Allowed:
    """It is the card as it is now that may be played, not the object that it was."""
    if isinstance(cards, Pronoun):
        cards = replace(cards, kind="card", at=cards.at if players == You() else span.start - 1)  # not the player's
    elif bare(cards) == This():
        cards = Together((This(), _JUST_EXILED))
    elif isinstance(bare(cards), TopCards):
        return ()
    return tuple(replace(each, players=players) for each in _either(verb, Among(cards), ANYWHERE))


def _allow(allowed: Allowed, duration: Duration, once: bool = False) -> Instructions | None:
    return tuple(do.Establish(each, duration, once) for each in allowed) or None


def _allow_kinds(span: Span, allowed: Allowed, duration: Duration) -> Instructions | None:
    """ "A spell" is one only."""
    single = any(span.cut(at + 1).words[:1] in (["a"], ["an"]) for at in (*span.find("cast"), *span.find("play")))
    return _allow(allowed, duration, single)


SENTENCE.add(
    "<may cast> [<terms>] <permitted> [<any mana>]",
    lambda allowed, terms, until, _: _allow(_on(terms, allowed), until),
    weak=-1,
)
SENTENCE.add(
    "<may cast> <permitted> <terms>", lambda allowed, until, terms: _allow(_on(terms, allowed), until), weak=-1
)
SENTENCE.add(
    "<permitted> , <may cast> [<terms>] [<any mana>]",
    lambda until, allowed, terms, _: _allow(_on(terms, allowed), until),
    weak=-1,
)
SENTENCE.add(
    "you may <allowed> <permitted> [<any mana>]",
    lambda span, allowed, until, _: _allow_kinds(span, allowed, until),
    span=True,
)
SENTENCE.add(
    "<permitted> , [you may look at <words> , [and]] you may <allowed> [<any mana>]",
    lambda span, until, _, allowed, __: _allow_kinds(span, allowed, until),
    span=True,
)


@ACTION.reads("airbend <selection>", span=True)
def _airbend(span: Span, objects: Objects) -> Instructions:
    """701.65a."""
    exiled = Bound("result")
    again = Permission("cast", Among(exiled), ANYWHERE, free=True, players=OwnerOf(exiled), price=(do.PayMana("{2}"),))
    return do.Move(objects, "exile"), do.Establish(again)


DURATION.means(
    "until this card is cast from exile", Duration("while", Is(Bound("result"), Among(Each(zones=("exile",)))))
)
