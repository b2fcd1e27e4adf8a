"""Zone changes: destroy, exile, return, put, sacrifice, counter, manifest."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.base import Objects, Zone
from rulings.oracle.ast.instructions import Arrival, Instructions
from rulings.oracle.ast.selectors import ControlledBy, Each, OwnedBy, Pick, TopCards
from rulings.oracle.grammar.rules import ACTION, RIDER, Changes, all_of
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, Pronoun, Rider, RuleChange
from rulings.oracle.trees import amend_last, contains, find

ARRIVAL: Rule[Arrival] = Rule("arrival")
_MOVED: Rule[Objects] = Rule("moved")
_DESTINATION: Rule[tuple[Zone, bool]] = Rule("destination")
_OWNERS = "(its owner 's | their owners 's | their owner 's | your | their | his owner 's | her owner 's)"

_MOVED.add("<selection>")
_MOVED.add("<reference> from <place>", lambda objects, _: objects, weak=1)
_DESTINATION.table({
    f"(to | into) {_OWNERS} hands?": ("hand", False),
    f"into {_OWNERS} graveyards?": ("graveyard", False),
    f"on top of {_OWNERS} (library | libraries) [in any order]": ("library", False),
    f"on the bottom of {_OWNERS} (library | libraries) [in any order]": ("library", True),
})  # fmt: skip
ARRIVAL.means("(to | onto) the battlefield", Arrival())
ARRIVAL.add("<arrival> [and] tapped", lambda arrival: replace(arrival, tapped=True))
ARRIVAL.add("<arrival> and attacking", lambda arrival: replace(arrival, attacking=True))
ARRIVAL.add("<arrival> [and] (transformed | converted)", lambda arrival: replace(arrival, transformed=True))
ARRIVAL.add("<arrival> flipped", lambda arrival: replace(arrival, flipped=True))
ARRIVAL.add("<arrival> face down", lambda arrival: replace(arrival, face_down="effect"))
ARRIVAL.add("<arrival> under <whose> control", lambda arrival, whose: replace(arrival, controller=whose))
ARRIVAL.add("<arrival> attached to <selection>", lambda arrival, host: replace(arrival, attached_to=host))
ARRIVAL.add("<arrival> [and] with <counters>", lambda arrival, counters: replace(arrival, counters=counters))


def own(objects: Objects) -> Objects:
    """What a player sacrifices is theirs (701.21a)."""
    if isinstance(objects, Mention) and isinstance(pick := objects.objects, Pick) and isinstance(pick.among, Each):
        among = replace(pick.among, test=all_of(pick.among.test, ControlledBy(Actor())))
        return replace(objects, objects=replace(pick, among=among))
    return objects


ACTION.add("destroy <selection>", lambda objects: (do.Move(objects, "graveyard", "destroy"),))
ACTION.add("sacrifices? <selection>", lambda objects: (do.Move(own(objects), "graveyard", "sacrifice"),))
ACTION.add("counter <objects>", lambda objects: (do.Move(objects, "graveyard", "counter"),))
ACTION.add("discard <this>", lambda objects: (do.Move(objects, "graveyard", "discard"),))
ACTION.add("exiles? <moved> [<duration>]", lambda objects, until: (do.Move(objects, "exile", until=until),))
ACTION.add("(returns? | puts?) <moved> <destination>", lambda objects, to: (do.Move(objects, to[0], bottom=to[1]),))
ACTION.add(
    "(returns? | puts?) <moved> <arrival>", lambda objects, arrival: (do.Move(objects, "battlefield", arrival=arrival),)
)
ACTION.add(
    "<=manifest|cloak> <moved>", lambda how, objects: (do.Move(objects, "battlefield", arrival=Arrival(face_down=how)),)
)
ACTION.means("manifest dread", (do.Move(TopCards("library"), "battlefield", arrival=Arrival(face_down="manifest")),))
ACTION.add("meld <reference> into <name>", lambda objects, name: (do.Meld(objects, name),))


@ACTION.reads("discards? (a | an) <noun>", span=True, weak=1)
def _discard(span: object, noun: object) -> Instructions:
    cards = Each(all_of(noun.test, OwnedBy(Actor())), ("hand",))  # type: ignore[attr-defined]
    return (do.Move(Mention(Pick(cards), span.start, noun.kinds), "graveyard", "discard"),)  # type: ignore[attr-defined]


def _arrives_as(earlier: Instructions, changes: Changes) -> Instructions | None:
    """611.2e."""
    last = getattr(earlier[-1], "instructions", ())[-1:]

    def change(move: do.Move) -> do.Move | None:
        if move.to != "battlefield" or not find(last, do.Move):
            return None
        field = "face_down_as" if move.arrival.face_down else "changes"
        return replace(move, arrival=replace(move.arrival, **{field: changes}))

    return amend_last(earlier, do.Move, change)


RIDER.add(
    "(it | they | he | she | that creature | each of them) <predicates>",
    lambda span, changes: (
        Rider(_arrives_as, (changes,))
        if {"is", "are"} & set(span.words[:4]) and not contains(changes, Mention, Pronoun, RuleChange)
        else None
    ),
    span=True,
)
