"""Trigger events about counters (122.6-7)."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import And, Arithmetic, Compare, CountersOn, ThatMuch
from rulings.oracle.ast.base import Objects, Players
from rulings.oracle.ast.instructions import Trigger
from rulings.oracle.ast.selectors import Seats
from rulings.oracle.grammar.triggers import HAPPENING, SUBJECT, Triggers, only_if
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule

_SOME: Rule[Trigger] = Rule("some counters")


@_SOME.reads("(a | an | one or more) (<counter> | <=counter|counters>)", span=True)
def _some_counters(span: Span, kind: str) -> Trigger:
    return Trigger("counters put", detail="" if kind.startswith("counter") else kind, each_one=span.words[0] != "one")


HAPPENING.add("<some counters> (is | are) put on <some>", lambda trigger, on: (replace(trigger, subject=on),))
HAPPENING.add(
    "<some counters> (is | are) removed from <some>",
    lambda trigger, subject: (replace(trigger, event="counters removed", subject=subject),),
)


@HAPPENING.reads("<players> puts? <some counters> on <some>")
def _player_puts(players: Players, trigger: Trigger, subject: Objects) -> Triggers:
    return (replace(trigger, subject=subject, other=Seats(players)),)


@HAPPENING.reads("the last <counter> is removed from <some>")
def _last_removed(kind: str, subject: Objects) -> Triggers:
    return only_if((Trigger("counters removed", subject, detail=kind),), Compare(CountersOn(kind, SUBJECT), "==", 0))


@HAPPENING.reads("the <ordinal> <counter> is put on <some>")
def _nth_put(place: int, kind: str, subject: Objects) -> Triggers:
    """122.7."""
    now = CountersOn(kind, SUBJECT)
    reached = And((Compare(now, ">=", place), Compare(Arithmetic("-", now, ThatMuch()), "<", place)))
    return only_if((Trigger("counters put", subject, detail=kind),), reached)
