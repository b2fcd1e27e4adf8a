"""Zone changes: destroy, exile, return, put, sacrifice, counter, manifest."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import RESULT
from rulings.oracle.ast.amounts import Is
from rulings.oracle.ast.base import Amount, Objects, Players, Zone
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Arrival, Instructions
from rulings.oracle.ast.selectors import Among, Bound, ControlledBy, Each, Linked, OwnedBy, OwnerOf, Pick, Together, You
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.conditions import FACT
from rulings.oracle.grammar.qualifiers import CLOSED, placed
from rulings.oracle.grammar.rules import ACTION, NOUN, PREDICATE, RIDER, Changes, Counters, all_of, times
from rulings.oracle.grammar.tokens import with_token_state
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, Pronoun, Rider, RuleChange
from rulings.oracle.trees import amend_last, contains, find, rewrite

Destination = tuple[Zone, bool]  # and whether it is the bottom
ARRIVAL: Rule[Arrival] = Rule("arrival")
_MOVED: Rule[Objects] = Rule("moved")
_DESTINATION: Rule[Destination] = Rule("destination")
_OWNERS = "((its | their | his | her) (owner | owners) 's | your | their | that player 's)"  # 400.3
_LIBRARY = f"{_OWNERS} (library | libraries) [in (any | a random) order]"
_EACH_OWNER = OwnerOf(Bound("affected"))  # they all arrive at once
_DELVED = Each(Among(Linked("exiled")), ("exile",))


@_MOVED.reads("<reference> from <place>", weak=1)
def _from_there(objects: Objects, _: Each) -> Objects:
    return objects


@_MOVED.reads("<whose> <=graveyard|graveyards|hand|library>", "all <whose> <=graveyards>", span=True)
def _whole_zone(span: Span, whose: Players, word: str) -> Objects:
    zone: Zone = "hand" if word == "hand" else "library" if word == "library" else "graveyard"
    return Mention(Each(OwnedBy(whose), (zone,)), span.start - 0.5, ("card",), True)


_MOVED.add("<selection>")
_MOVED.add("all graveyards", lambda span: Mention(Each(zones=("graveyard",)), span.start, ("card",), True), span=True)
_DESTINATION.table({
    f"(to | into) {_OWNERS} hands?": ("hand", False),
    f"(to | into) {_OWNERS} graveyards?": ("graveyard", False),
    f"on top [of {_LIBRARY}]": ("library", False),
    f"on the bottom [of {_LIBRARY}]": ("library", True),
    "(to | into) the command zone": ("command", False),
})  # fmt: skip
ARRIVAL.means("(to | onto) the battlefield [face up]", Arrival())
ARRIVAL.add("<arrival> [and] tapped", lambda arrival: replace(arrival, tapped=True))
ARRIVAL.add("<arrival> [and] attacking [that (player | opponent)]", lambda arrival: replace(arrival, attacking=True))
ARRIVAL.add("<arrival> [and] (transformed | converted)", lambda arrival: replace(arrival, transformed=True))
ARRIVAL.add("<arrival> flipped", lambda arrival: replace(arrival, flipped=True))
ARRIVAL.add("<arrival> [and] face down", lambda arrival: replace(arrival, face_down="effect"))
ARRIVAL.add("<arrival> under <whose> control", lambda arrival, whose: replace(arrival, controller=whose))
ARRIVAL.add(
    "<arrival> under their (owner | owners) 's control",
    lambda arrival: replace(arrival, controller=_EACH_OWNER),
    weak=-1,
)
ARRIVAL.add("<arrival> attached to <selection>", lambda arrival, host: replace(arrival, attached_to=host))
ARRIVAL.add("<arrival> attached to <target>", lambda arrival, host: replace(arrival, attached_to=host))
ARRIVAL.add("<arrival> [and] with <counters>", lambda arrival, counters: replace(arrival, counters=counters))
CLOSED.add("put onto the battlefield with <this>", lambda _: Among(Linked("returned")))


def _own(objects: Objects) -> Objects:
    """What a player sacrifices is theirs (701.21a)."""
    match objects:
        case Mention(objects=inner):
            return replace(objects, objects=_own(inner))
        case Pick(among=among):
            return replace(objects, among=_own(among))
        case Together(groups=groups):
            return Together(tuple(map(_own, groups)))
        case Each(test=test) if ControlledBy(You()) not in getattr(test, "tests", ()):
            return replace(objects, test=all_of(test, ControlledBy(Actor())))
    return objects


def _onto_battlefield(objects: Objects, arrival: Arrival) -> Instructions:
    """110.2a."""
    return (do.Move(objects, "battlefield", arrival=replace(arrival, controller=arrival.controller or Actor())),)


ACTION.add("(returns? | puts?) <moved> <arrival>", _onto_battlefield)


@ACTION.reads("exiles? <moved> [<=face down>] [with <counters>] [<duration>]")
def _exile(objects: Objects, face_down: str | None, counters: Counters | None, until: Duration | None) -> Instructions:
    exile = do.Move(objects, "exile", arrival=Arrival(face_down=face_down and "effect"), until=until)
    return exile, *(do.PutCounters(RESULT, kind, count) for kind, count in counters or ())


def _face_down(verb: str, objects: Objects) -> Instructions:
    return _onto_battlefield(objects, Arrival(face_down=verb.removesuffix("s?")))


ACTION.add("<=manifests?|cloaks?> <moved>", _face_down)


def _to(objects: Objects, to: Destination) -> Instructions:
    return (do.Move(objects, to[0], bottom=to[1]),)


ACTION.add("destroys? <selection>", lambda objects: (do.Move(objects, "graveyard", "destroy"),))
ACTION.add(
    "sacrifices? <selection>",
    lambda objects: (
        do.Move(_own(objects), "graveyard", "sacrifice", by=Actor() if isinstance(objects, Pronoun) else None),
    ),
)
ACTION.add("counters? <objects>", lambda objects: (do.Move(objects, "graveyard", "counter"),))
ACTION.add("(returns? | puts?) <moved> <destination>", _to)
ACTION.add("(returns? | puts?) <destination> <moved>", lambda to, objects: _to(objects, to))
ACTION.add("(returns? | puts?) <arrival> <moved>", lambda arrival, objects: _onto_battlefield(objects, arrival), weak=1)


@ACTION.reads("exiles? <target> with <counters>", weak=-1)
def _exile_with(target: Objects, counters: Counters) -> Instructions | None:
    """Only a permanent can already have counters on it."""
    return _exile(target, None, counters, None) if "card" in getattr(target, "kinds", ()) else None


ACTION.add("exiles? <moved> in a face-down pile", lambda objects: _exile(objects, "face down", None, None))
ACTION.add("shuffles? that pile", lambda span: inert(span, "a board names each card, whatever their order"), span=True)
ACTION.add("meld <reference> into <name>", lambda objects, name: (do.Meld(objects, name),))


@ARRIVAL.reads("<arrival> as <description>")
def _arriving_as(arrival: Arrival, changes: Changes) -> Arrival | None:
    if contains(changes, Mention, Pronoun, RuleChange):
        return None
    if arrival.face_down:
        return replace(arrival, face_down_as=arrival.face_down_as + changes)
    return replace(arrival, changes=arrival.changes + changes)


def _arrives_as(earlier: Instructions, changes: Changes) -> Instructions | None:
    """611.2e, 708.2a."""
    last = getattr(earlier[-1], "instructions", ())[-1:]

    def change(move: do.Move) -> do.Move | None:
        arrival = _arriving_as(move.arrival, changes)
        return replace(move, arrival=arrival) if arrival and move.to == "battlefield" else None

    def turn(status: do.SetStatus) -> do.SetStatus | None:
        arrival = _arriving_as(Arrival(face_down="effect"), changes)
        turning = status.action == "turn face down"
        return replace(status, face_down_as=arrival.face_down_as) if arrival and turning else None

    if find(last, do.Move):
        return amend_last(earlier, do.Move, change)
    return amend_last(earlier, do.SetStatus, turn) if find(last, do.SetStatus) else None


RIDER.add(
    "(it | they | he | she | (that | the) (creature | permanent) | [each of] those (creatures | permanents)"
    "| each of them) <all predicates>",
    lambda span, changes: Rider(_arrives_as, (changes,)) if {"is", "are"} & set(span.words[:5]) else None,
    span=True,
)


def _no_regeneration(earlier: Instructions) -> Instructions | None:
    """701.19c."""
    changed = rewrite(earlier, do.Move, lambda move: replace(move, regenerable=move.how != "destroy"))
    return changed if changed != earlier else None


def _countered_to(earlier: Instructions, to: Destination) -> Instructions | None:
    return amend_last(
        earlier, do.Move, lambda move: replace(move, to=to[0], bottom=to[1]) if move.how == "counter" else None
    )


def _enters_so(earlier: Instructions, state: Arrival) -> Instructions | None:
    def change(move: do.Move) -> do.Move | None:
        arrival = replace(move.arrival, tapped=state.tapped, attacking=state.attacking)
        return replace(move, arrival=arrival) if move.to == "battlefield" else None

    return with_token_state(earlier, state) or amend_last(earlier, do.Move, change)


RIDER.means(
    "(it | they | (that | the | those) creatures? | (a creature | creatures | artifacts) destroyed this way) can't be "
    "regenerated",
    Rider(_no_regeneration),
)
PREDICATE.means("can't be regenerated", (RuleChange(("be regenerated",)),))
_COUNTERED = "if that spell is countered this way ,"
_NOT_GRAVEYARD = "instead of [putting it] into (its owner 's | that player 's) graveyard"
RIDER.means(f"{_COUNTERED} exile it {_NOT_GRAVEYARD}", Rider(_countered_to, (("exile", False),)))
RIDER.add(f"{_COUNTERED} put it <destination> {_NOT_GRAVEYARD}", lambda to: Rider(_countered_to, (to,)))
RIDER.add("(it | they | (the | that | those) tokens?) enters? <token state>", lambda state: Rider(_enters_so, (state,)))
NOUN.add("<noun> exiled with <this> 's delve ability", lambda noun, _: placed(noun, _DELVED))
FACT.add("(a | an) <noun> was exiled with <this> 's delve ability", lambda noun, _: Is(_DELVED, noun.test))


@ACTION.reads("returns? <moved> to the battlefield face up or face down")
def _either_way_up(objects: Objects) -> Instructions:
    ways = (("face up", Arrival()), ("face down", Arrival(face_down="effect")))
    return (do.OneOf(tuple((word, _onto_battlefield(objects, way)) for word, way in ways), usual=True),)


ACTION.add(
    f"puts? <moved> into {_OWNERS} library <ordinal> from the top",
    lambda objects, place: (do.Move(objects, "library", depth=place - 1),),
)


@ACTION.reads(f"puts? <moved> on [(your | their) choice of] the top or bottom of {_LIBRARY}")
def _top_or_bottom(objects: Objects) -> Instructions:
    ends = (("top", _to(objects, ("library", False))), ("bottom", _to(objects, ("library", True))))
    return (do.OneOf(ends, usual=True),)


@ACTION.reads("puts? <moved> <arrival> or <destination>")
def _here_or_there(objects: Objects, arrival: Arrival, to: Destination) -> Instructions:
    return (do.OneOf((("battlefield", _onto_battlefield(objects, arrival)), (to[0], _to(objects, to))), usual=True),)


_SENT: Rule[Instructions] = Rule("sent")
_SENT.add("<moved> <arrival>", _onto_battlefield)
_SENT.add("<moved> <destination>", _to)
ACTION.add("(returns? | puts?) <sent> and <sent>", lambda first, second: first + second, weak=2)
_MOVED.add("the other", lambda span: Pronoun(span.start, other=True), span=True, weak=1)


@ACTION.reads("sacrifices? <pick> for each <per>")
def _sacrifice_for_each(picked: Mention, per: Amount) -> Instructions | None:
    pick = picked.objects
    if not isinstance(pick, Pick) or pick.count is None:
        return None
    several = replace(picked, objects=replace(pick, count=times(pick.count, per)), plural=None)
    return (do.Move(_own(several), "graveyard", "sacrifice"),)
