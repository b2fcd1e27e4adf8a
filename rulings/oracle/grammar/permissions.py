"""Effects that let cards be cast or played from somewhere else (601.3)."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Permission
from rulings.oracle.ast.amounts import Is
from rulings.oracle.ast.base import Objects, Test, Zone
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    Bound,
    Each,
    Linked,
    OwnerOf,
    Shares,
    This,
    Those,
    Together,
)  # fmt: skip
from rulings.oracle.grammar.rules import ACTION, DURATION, SENTENCE, STATIC, Noun, all_of, series
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Pronoun, bare

Allowed = tuple[Permission, ...]
ANYWHERE: Zone = "gone"  # the test names the very card
_ALLOWED: Rule[Allowed] = Rule("allowed")
_ONE: Rule[Allowed] = Rule("one thing allowed")
_SOME: Rule[Allowed] = Rule("things allowed")
_SOURCE: Rule[tuple[Zone, Test]] = Rule("source of cards")
_LASTING: Rule[Duration] = Rule("permitted")
_JUST_EXILED = Those(Bound("result"), Shares("card name", This()))  # by the cost: "Exile this card"
FREE = "<=without paying its mana cost|without paying their mana costs>"
_ANY_MANA: Rule[bool] = Rule("any mana")
_ANY_MANA.means(
    "[,] and (you may spend mana as though it were mana of any (color | type) | mana of any (color | type) can be"
    " spent) to cast (it | them | that spell | those spells)",
    True,
)

_SOURCE.table({
    "from the top of your library": ("library", AllOf()),
    "from your graveyard": ("graveyard", AllOf()),
    "from your hand": ("hand", AllOf()),
    "from exile": ("exile", AllOf()),
})  # fmt: skip
_SOURCE.add("[from among cards] exiled with <this>", lambda _: ("exile", Among(Linked("exiled"))))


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
series(_SOME, "<one thing allowed>", "and | or")


@_ALLOWED.reads(f"<things allowed> <source of cards> [{FREE}]")
def _from(allowed: Allowed, source: tuple[Zone, Test], free: str | None) -> Allowed:
    zone, test = source
    return tuple(replace(each, test=all_of(each.test, test), zone=zone, free=bool(free)) for each in allowed)


_ALLOWED.add(f"<things allowed> {FREE}", lambda allowed, free: _from(allowed, ("hand", AllOf()), free), weak=1)
STATIC.add("[once (during each of your turns | each turn) ,] you may <allowed> [<any mana>]", lambda parts, _: parts)

_LASTING.add("<duration>", lambda duration: None if duration.condition else duration)
_LASTING.means("for as long as (it | they | that card | those cards) remains? exiled", Duration())


def _allow(allowed: Allowed, duration: Duration) -> Instructions:
    return tuple(do.Establish(each, duration) for each in allowed)


def _allow_cards(verb: str, cards: Objects, free: str | None, duration: Duration) -> Instructions:
    """It is the card as it is now that may be played, not the object that it was."""
    if isinstance(cards, Pronoun):
        cards = replace(cards, kind="card")
    elif bare(cards) == This():
        cards = Together((This(), _JUST_EXILED))
    allowed = tuple(replace(each, free=bool(free)) for each in _either(verb, Among(cards), ANYWHERE))
    return _allow(allowed, duration)


_MAY = "you may [look at and] <=cast|play> <reference>"
SENTENCE.add(
    f"{_MAY} [{FREE}] <permitted> [<any mana>]",
    lambda verb, cards, free, until, _: _allow_cards(verb, cards, free, until),
    weak=-1,
)
SENTENCE.add(
    f"{_MAY} <permitted> {FREE}", lambda verb, cards, until, free: _allow_cards(verb, cards, free, until), weak=-1
)
SENTENCE.add(
    f"<permitted> , {_MAY} [{FREE}] [<any mana>]",
    lambda until, verb, cards, free, _: _allow_cards(verb, cards, free, until),
    weak=-1,
)
SENTENCE.add("you may <allowed> <permitted>", _allow)
SENTENCE.add("<permitted> , you may <allowed>", lambda until, allowed: _allow(allowed, until))


@ACTION.reads("airbend <selection>", span=True)
def _airbend(span: Span, objects: Objects) -> Instructions:
    """701.65a."""
    exiled = Bound("result")
    again = Permission("cast", Among(exiled), ANYWHERE, free=True, players=OwnerOf(exiled), price=(do.PayMana("{2}"),))
    return do.Move(objects, "exile"), do.Establish(again)


DURATION.means(
    "until this card is cast from exile", Duration("while", Is(Bound("result"), Among(Each(zones=("exile",)))))
)
