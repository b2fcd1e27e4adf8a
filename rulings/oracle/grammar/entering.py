"""Replacement effects on entering the battlefield, turning face up and transforming (614.1c-e)."""

from operator import add
from typing import Literal

from rulings.oracle.ast.abilities import AsItEnters
from rulings.oracle.ast.base import Amount, Objects
from rulings.oracle.ast.instructions import Choose, Instructions, May, PutCounters, SetStatus
from rulings.oracle.ast.selectors import Bound, This
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.rules import ACTION, ENTERS, REFERENCE, STATIC, VERB, Parts, series, times
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Entering, Mention, Pronoun, Subject
from rulings.oracle.trees import substitute

Events = tuple[Literal["enters", "turned face up", "transforms"], ...]
Counters = tuple[tuple[str, Amount], ...]
COUNTERS: Rule[Counters] = Rule("counters")  # two additional +1/+1 counters and a flying counter on it
_ONE_KIND: Rule[Counters] = Rule("one kind of counters")
_KINDS: Rule[Counters] = Rule("kinds of counters")
_WAYS: Rule[Instructions] = Rule("ways of entering")
_EVENTS: Rule[Events] = Rule("entering events")
_ON_IT = "on (it | them | him | her)"
_ENTER = "enters? [the battlefield]"

_ONE_KIND.add("<count> [additional] <counter>", lambda count, kind: ((kind, count),))
series(_KINDS, "<one kind of counters>")
COUNTERS.add(f"<kinds of counters> {_ON_IT}")
COUNTERS.add(
    f"<kinds of counters> {_ON_IT} for each <per>",
    lambda kinds, per: tuple((kind, times(count, per)) for kind, count in kinds),
)
COUNTERS.add(f"a number of [additional] <counter> {_ON_IT} equal to <amount>", lambda kind, amount: ((kind, amount),))

ENTERS.means("tapped", (SetStatus(Subject(), "tap"),))
ENTERS.add("with <counters>", lambda counters: tuple(PutCounters(Subject(), kind, amount) for kind, amount in counters))
ENTERS.add("as <description>", lambda changes: applying(Subject(), changes, None))
ENTERS.add("with <features>", lambda changes: applying(Subject(), changes, None))
_WAYS.add("<enters>")
_WAYS.add("<ways of entering> [and] <enters>", add, weak=1)
VERB.add(f"{_ENTER} <ways of entering>", lambda instructions: (Entering(instructions),))


def as_it_enters(objects: Objects, instructions: Instructions, events: Events = ("enters",)) -> Parts:
    subject = This() if isinstance(objects, Pronoun) else objects  # "If this was kicked, it enters ..."
    entering = Mention(Bound("event"), getattr(objects, "at", 0) + 0.1, getattr(objects, "kinds", ()), None)
    return (AsItEnters(substitute(instructions, Subject(), entering), subject, events),)


_EVENTS.table({
    _ENTER: ("enters",),
    "is turned face up": ("turned face up",),
    f"{_ENTER} or is turned face up": ("enters", "turned face up"),
    "transforms into <name>": ("transforms",),
})  # fmt: skip
ACTION.means("choose two basic land types", (Choose("basic land type"),) * 2)
STATIC.add(f"<objects> {_ENTER} <ways of entering>", as_it_enters)
STATIC.add(
    f"you may have <this> {_ENTER} <ways of entering>",
    lambda this, instructions: as_it_enters(this, (May(instructions),)),
)
STATIC.add(
    "as <some> <entering events> , <sentence>",
    lambda objects, events, instructions: as_it_enters(objects, instructions, events),
)
REFERENCE.add("the copied <kind>", lambda span, kind: Pronoun(span.start, kind), span=True)
