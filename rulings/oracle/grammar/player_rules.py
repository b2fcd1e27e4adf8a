"""What players can't do, and what can't be done to them."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Restriction
from rulings.oracle.ast.amounts import Compare, Not, Or, ThisTurn, WasCast
from rulings.oracle.ast.base import Objects, Players, Test, Zone
from rulings.oracle.ast.changes import AddAbilities, Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.interventions import PlayerRestriction
from rulings.oracle.ast.selectors import (
    AllOf,
    Bound,
    ControlledBy,
    ControllerOf,
    Each,
    Everyone,
    HasType,
    Satisfies,
    You,
)
from rulings.oracle.grammar.descriptions import stamped
from rulings.oracle.grammar.rules import CLAUSE, SENTENCE, STATIC, Noun, Parts, all_of
from rulings.oracle.grammar.statics import conditional
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule

STATIC.table({
    "you have hexproof": (PlayerRestriction("be targeted by opponents", You()),),
    "you have shroud": (PlayerRestriction("be targeted", You()),),
})  # fmt: skip

# What players can't do
_BAN: Rule[Parts] = Rule("ban")
_BAN.add(
    "<players> can't <=gain life|lose life|lose the game|win the game>",
    lambda players, cant: (PlayerRestriction(cant, players),),
)
_BAN.add("<players> can't get [poison] counters", lambda players: (PlayerRestriction("get poison", players),))


def _no_casting(players: Players, noun: Noun) -> Parts:
    return (Restriction("cast", Each(all_of(noun.test, ControlledBy(players)), ("stack",))),)


_BAN.add("<players> can't cast <noun>", _no_casting)
_BAN.add(
    "<players> can't cast <noun> <during>",
    lambda players, noun, during: conditional(_no_casting(players, noun), during),
)


@_BAN.reads("<players> can't cast more than <number> <noun> each turn")
def _casting_limit(players: Players, most: int, noun: Noun) -> Parts:
    reached = Compare(ThisTurn("cast", ControllerOf(Bound("affected")), noun.test), ">=", most)
    return (Restriction("cast", Each(all_of(noun.test, ControlledBy(players)), ("stack",)), reached),)


@_BAN.reads("<players> can't cast spells from graveyards [<=or libraries>]")
def _no_casting_from(players: Players, libraries: str | None) -> Parts:
    zones: tuple[Zone, ...] = ("graveyard", "library") if libraries else ("graveyard",)
    there = Satisfies(Or(tuple(WasCast(None, Bound("candidate"), zone) for zone in zones)))
    return (Restriction("cast", Each(all_of(there, ControlledBy(players)), ("stack",))),)


@_BAN.reads("<players> can't pay life or sacrifice <noun> to cast spells or activate abilities")
def _no_paying(players: Players, noun: Noun) -> Parts:
    sacrifices = Restriction("be sacrificed to pay", Each(all_of(noun.test, ControlledBy(players))))
    return PlayerRestriction("pay life", players), sacrifices


STATIC.add(
    "you can't choose (a | an) <described> as this spell 's target as you cast it",
    lambda test: (Restriction("be cast at", other=test),),
)
STATIC.add("cast this spell only if <condition>", lambda condition: (Restriction("cast", condition=Not(condition)),))
CLAUSE.add(
    "<spells> this turn can't be countered",
    lambda spells: (do.Establish(Restriction("be countered", spells), Duration("end of turn")),),
)

_ACTIVATING: Rule[tuple[str, Test]] = Rule("activating")
_ACTIVATING.table({
    "activate planeswalkers 's loyalty abilities": ("activate loyalty", HasType("Planeswalker")),
    "activate abilities that are not mana abilities or loyalty abilities": ("activate ordinary", AllOf()),
})  # fmt: skip


@_BAN.reads("<players> can't [cast <noun> or] <activating>")
def _no_activating(players: Players, spells: Noun | None, activating: tuple[str, Test]) -> Parts:
    cant, sources = activating
    ban = Restriction(cant, Each(all_of(sources, ControlledBy(players))))
    return (*(_no_casting(players, spells) if spells else ()), ban)


@CLAUSE.reads("you [and <objects>] gain hexproof <duration>", span=True)
def _you_gain_hexproof(span: Span, objects: Objects | None, turn: Duration) -> Instructions:
    hexproof = stamped(span, AddAbilities(span.parser.read_inner("Hexproof")))
    theirs = (do.Apply(objects, hexproof, turn),) if objects else ()
    return do.Establish(PlayerRestriction("be targeted by opponents", You()), turn), *theirs


STATIC.add("<noun> can't be cast", lambda noun: _no_casting(Everyone(), noun))
CLAUSE.add(
    "players gain hexproof <duration>",
    lambda until: (do.Establish(PlayerRestriction("be targeted by opponents", Everyone()), until),),
)
STATIC.add("<ban>")
SENTENCE.add("<ban> <duration>", lambda parts, duration: tuple(do.Establish(part, duration) for part in parts))
STATIC.add(
    "activated abilities of <objects> can't be activated [<=unless they are mana abilities>]",
    lambda objects, unless: (Restriction("activate nonmana" if unless else "activate", objects),),
)
