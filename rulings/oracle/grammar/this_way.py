"""Words about what an earlier instruction did: "exiled this way", "if you don't put it into your hand"."""

from typing import cast

from msgspec.structs import replace

from rulings.oracle.ast.actions import ExcessDealt, HandledBy
from rulings.oracle.ast.amounts import Compare, Did, Is, Not
from rulings.oracle.ast.base import ALL_ZONES, Condition, Objects, Players, Test, Zone
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.instructions.zones import Participle
from rulings.oracle.ast.selectors import AllOf, Among, ControlledBy, Each, HasType, OwnedBy, You
from rulings.oracle.grammar.amounts import SIMPLE
from rulings.oracle.grammar.clauses import reflexive
from rulings.oracle.grammar.conditions import FACT, there_are
from rulings.oracle.grammar.qualifiers import placed
from rulings.oracle.grammar.rules import CONDITION, NOUN, SENTENCE, Bounds, Noun, all_of, any_of
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import DoneThisWay, Mention, Other, PlayerPronoun, Pronoun
from rulings.oracle.trees import contains

_DONE: Rule[Participle] = Rule("participle")  # passive, or past: exiled, put into your graveyard
_DOES: Rule[Participle] = Rule("does")
_WHITHER: Rule[Participle] = Rule("whither")
_VERBS: dict[str, Participle] = {
    "destroy": "destroyed", "sacrifice": "sacrificed", "discard": "discarded", "counter": "countered", "mill": "milled",
    "exile": "exiled", "return": "returned", "manifest": "manifested", "create": "created", "choose": "chosen",
    "reveal": "revealed", "tap": "tapped",
}  # fmt: skip
_ZONES: dict[Participle, Zone] = {
    "put into graveyard": "graveyard",
    "put into hand": "hand",
    "put onto battlefield": "battlefield",
    "exiled": "exile",
}
_A_ZONE = "(a | its owner 's | their owners 's)"
_WHITHER.table({
    f"into ({_A_ZONE} graveyard | graveyards)": "put into graveyard",
    f"into {_A_ZONE} hands?": "put into hand",
    "onto the battlefield": "put onto battlefield",
    "into exile": "exiled",
})  # fmt: skip
_DONE.table({how: how for how in _VERBS.values()})
_DONE.table({"dealt damage": "dealt damage", "dealt excess damage": "dealt excess damage", "chose": "chosen"})
_DONE.add("put <whither>")
_DOES.table({f"{verb}s? | {how}": how for verb, how in _VERBS.items()})


def _done_to(span: Span, noun: Noun, how: Participle, *tests: Test) -> Noun | None:
    """The noun's own words mustn't place its cards, since they are wherever they were put."""
    cards = "card" in noun.kinds
    if (cards and noun.objects) or contains(noun.options, Other, DoneThisWay):
        return None
    test = all_of(noun.test, *tests, DoneThisWay(how, cards, span.text))
    return replace(noun, options=(Each(test, ALL_ZONES),))


def _by(players: Players, how: Participle) -> Test:
    if players == You() and how not in ("discarded", "milled", "sacrificed", "created"):
        return AllOf()  # an imperative's
    if how in ("discarded", "milled", "created"):
        return OwnedBy(players)
    return ControlledBy(players) if how == "sacrificed" else HandledBy(players)


def _into(zone: str) -> Participle:
    return "put into hand" if zone == "hand" else "put into graveyard"


def _is_whole(noun: Noun) -> bool:
    """Whether the noun ends in nothing that "exiled this way" would more likely belong to."""
    return not (noun.open_ended or contains(noun.options, Pronoun))


_PLAINLY = "<noun> [that (was | were)] <participle> this way"
NOUN.add(_PLAINLY, lambda span, noun, how: _done_to(span, noun, how) if _is_whole(noun) else None, span=True, weak=-1)
NOUN.add(_PLAINLY, lambda span, noun, how: None if _is_whole(noun) else _done_to(span, noun, how), span=True, weak=1)
NOUN.add("<noun> that died this way", lambda span, noun: _done_to(span, noun, "died"), span=True, weak=-1)
NOUN.add(
    "<noun> [that (was | were) | you] put into <whose> <=hand|graveyard> this way",
    lambda span, noun, whose, zone: _done_to(span, noun, _into(zone), OwnedBy(whose)),
    span=True,
    weak=-1,
)
NOUN.add(
    "<noun> (you | they | that player) controlled that (was | were) <participle> this way",
    lambda span, noun, how: _done_to(span, noun, how, ControlledBy(_who(span, span.find("controlled")[-1] - 1))),
    span=True,
    weak=-1,
)


def _who(span: Span, at: int) -> Players:
    return You() if span.parser.tokens[at].word == "you" else PlayerPronoun(at)


@NOUN.reads("<noun> <players> <participle> this way", span=True, weak=-1)
def _done_by(span: Span, noun: Noun, players: Players, how: Participle) -> Noun | None:
    if how == "revealed" and "their hand" in span.cut(0, span.start).text and "card" in noun.kinds:
        return placed(noun, Each(OwnedBy(players), ("hand",)))
    return _done_to(span, noun, how, _by(players, how))


def _so_many(span: Span, bounds: Bounds, noun: Noun | None) -> Condition | None:
    """Later words may go on about them."""
    if noun is None or noun.objects is None:
        return None
    return there_are(bounds, Mention(noun.objects, span.start + 0.5, noun.kinds, bool(noun.plural)))


_WAS = "(is | are | was | were)"
FACT.add(
    f"<there are> <noun> {_WAS} <participle> this way",
    lambda span, bounds, noun, how: _so_many(span, bounds, _done_to(span, noun, how)),
    span=True,
    weak=-1,
)
FACT.add(
    "<there are> <noun> (dies | die | died) this way",
    lambda span, bounds, noun: _so_many(span, bounds, _done_to(span, noun, "died")),
    span=True,
    weak=-1,
)
FACT.add(
    f"<there are> <noun> you controlled {_WAS} <participle> this way",
    lambda span, bounds, noun, how: _so_many(span, bounds, _done_to(span, noun, how, ControlledBy(You()))),
    span=True,
    weak=-1,
)


@FACT.reads("<players> <does> <there are> <noun> this way", span=True, weak=-1)
def _someone_did(span: Span, players: Players, how: Participle, bounds: Bounds, noun: Noun) -> Condition | None:
    return _so_many(span, bounds, _done_to(span, noun, how, _by(players, how)))


FACT.add(
    "<players> puts? <there are> <noun> <whither> this way",
    lambda span, players, bounds, noun, how: _someone_did(span, players, how, bounds, noun),
    span=True,
    weak=-1,
)
FACT.add(
    "<players> (do | does | did) not <does> (a | an) <noun> [this way]",
    lambda span, players, how, noun: _someone_did(span, players, how, ("==", 0), noun),
    span=True,
    weak=-1,
)


@FACT.reads(f"<reference> {_WAS} <participle> this way", weak=-1)
def _it_was(objects: Objects, how: Participle) -> Condition:
    return Is(objects, any_of(DoneThisWay(how, cards=False), DoneThisWay(how, cards=True)))


FACT.add("<reference> (dies | died) this way", lambda objects: _it_was(objects, "died"), weak=-1)


@CONDITION.reads("you (do | did) not put <reference> (<whither> | into your <=hand|graveyard>) [this way]")
def _not_put(card: Objects, whither: str) -> Condition:
    """It holds as well if the chance to do so never came."""
    how = _into(whither) if whither in ("hand", "graveyard") else cast(Participle, whither)
    return Not(Is(card, Among(Each(zones=(_ZONES[how],)))))


@SENTENCE.reads("when (you | they) <action> this way , <sentence>", span=True, weak=2)
def _when_you_do(span: Span, action: Instructions, then: Instructions) -> Instructions | None:
    """603.12. If the words ask for a kind of object, it isn't enough that something was done."""
    return None if contains(action, HasType) else reflexive(span, then)


SIMPLE.means("(the amount of | the) excess damage dealt [to that creature] this way", ExcessDealt())
CONDITION.add(
    f"excess damage {_WAS} dealt [to <reference>] this way",
    lambda objects: _it_was(objects, "dealt excess damage") if objects else Compare(ExcessDealt(), ">", 0),
)
CONDITION.add("<reference> did not transform this way", lambda _: Not(Did()))
CONDITION.means("those permanents are exchanged this way", Did())
CONDITION.means("you (do not | can't | do not or can't) make (an | the) exchange", Not(Did()))
