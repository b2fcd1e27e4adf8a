"""Putting, removing and moving counters (122)."""

import re

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import Distribute, GatherCounters, MoveCounters
from rulings.oracle.ast.amounts import Arithmetic, ChosenNumber, CountersOn, StatOf, X
from rulings.oracle.ast.base import Amount, Objects
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import AllOf, Among, Bound, Each, HasCounter, HasKeyword
from rulings.oracle.grammar.conditions import STATE
from rulings.oracle.grammar.rules import ACTION, COUNTER, NOUN, Counters, Noun, scaled, series, times
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Pronoun
from rulings.oracle.trees import contains

_PUT: Rule[Instructions] = Rule("counters put")
_ALL_PUT: Rule[Instructions] = Rule("all counters put")
_ANY_KIND: Rule[tuple[str | None]] = Rule("any counter")
_ALTERNATIVE: Rule[Counters] = Rule("counter alternative")
_ALTERNATIVES: Rule[Counters] = Rule("counter alternatives")


def _put(objects: Objects, kind: str, amount: Amount) -> do.PutCounters:
    """107.1b: a negative power puts no counters, and removes none."""
    signed = contains(amount, StatOf, Arithmetic, X)
    return do.PutCounters(objects, kind, Arithmetic("max", amount, 0) if signed else amount)


@_PUT.reads("<kinds of counters> on <selection> [for each <per>]")
def _on(counters: Counters, objects: Objects, per: Amount | None) -> Instructions:
    return tuple(_put(objects, kind, scaled(count, per)) for kind, count in counters)


_PUT.add("another <counter> on <selection>", lambda kind, objects: (_put(objects, kind, 1),))
_PUT.add("[a number of] <counter> on <selection> equal to <amount>", lambda kind, on, n: (_put(on, kind, n),))
_PUT.add("[a number of] <counter> equal to <amount> on <selection>", lambda kind, n, on: (_put(on, kind, n),))
series(_ALL_PUT, "<counters put>")
ACTION.add("puts? <all counters put>")

_ALTERNATIVE.add("<count> <counter kind> [counters?]", lambda count, kind: ((kind, count),))
_ALTERNATIVE.add("<counter kind> [counter]", lambda kind: ((kind, 1),), weak=1)
series(_ALTERNATIVES, "<counter alternative>", ", | or | , or")


@ACTION.reads("puts? [your choice of] <counter alternatives> on <selection>", span=True, weak=1)
def _one_kind(span: Span, counters: Counters, objects: Objects) -> Instructions | None:
    offered = span.words[: span.words.index("on")]
    if len(counters) < 2 or "or" not in offered or not offered[-1].startswith("counter"):
        return None
    return (do.OneOf(tuple((kind, (_put(objects, kind, count),)) for kind, count in counters)),)


_ANY_KIND.add("<counter>", lambda kind: (kind,))
_ANY_KIND.means("counters?", (None,))
ACTION.add(
    "removes? <count> <any counter> from <selection>",
    lambda count, kind, objects: (do.PutCounters(objects, kind[0], times(-1, count)),),
)
ACTION.add(
    "removes? <count> <counter> from among <noun>",
    lambda count, kind, noun: noun.objects and (GatherCounters(noun.objects, kind, count),),
)
ACTION.add("removes? all <any counter> from <selection>", lambda kind, on: (do.PutCounters(on, kind[0], None),))


@ACTION.reads("removes? (those counters | all of them from it | them all)", span=True)
def _remove_those(span: Span) -> Instructions | None:
    """After "if there are three or more charge counters on it"."""
    before = span.cut(0, span.start)
    kinds = {kind for _, kind in before.scan(COUNTER)}
    if len(kinds) != 1 or "if" not in before.words:
        return None
    return (do.PutCounters(Pronoun(span.start), kinds.pop(), None),)


@ACTION.reads("removes? (any number of | one or more) <counter> from <reference>")
def _remove_some(kind: str, objects: Objects) -> Instructions:
    return do.Choose("number"), do.PutCounters(objects, kind, times(-1, ChosenNumber()))


@ACTION.reads("removes? up to <number> <any counter> from <reference>")
def _remove_up_to(most: Amount, kind: tuple[str | None], objects: Objects) -> Instructions:
    return do.Choose("number", usual=most), do.PutCounters(objects, kind[0], times(-1, _at_most(most)))


@ACTION.reads("puts? up to <number> <counter> on <reference>")
def _put_up_to(most: Amount, kind: str, objects: Objects) -> Instructions:
    return do.Choose("number", usual=most), do.PutCounters(objects, kind, _at_most(most))


def _at_most(most: Amount) -> Amount:
    return Arithmetic("min", ChosenNumber(), most)


@ACTION.reads("put (a | an) <counter> on <reference> or remove one from it")
def _put_or_remove(kind: str, objects: Objects) -> Instructions:
    return (do.OneOf((("put", (do.PutCounters(objects, kind),)), ("remove", (do.PutCounters(objects, kind, -1),)))),)


@ACTION.reads("double the number of <counter> on <objects>")
def _double(kind: str, objects: Objects) -> Instructions:
    """701.10e."""
    return (do.PutCounters(objects, kind, CountersOn(kind, Bound("affected"))),)


ACTION.add(
    "double the number of each kind of counter on <objects>",
    lambda objects: (do.ForEach(objects, (MoveCounters(Bound("each"), Bound("each"), copied=True),)),),
)
ACTION.add("distribute <count> <counter> among <target>", lambda n, kind, objects: (Distribute(objects, n, kind),))
ACTION.add("put <its> counters on <selection>", lambda source, to: (MoveCounters(source, to, copied=True),))


@ACTION.reads("put those counters on <selection>", span=True)
def _those_counters(span: Span, to: Objects) -> Instructions | None:
    """122.8: after "if it had counters on it"."""
    had = re.search("had (one or more )?counters on it", span.cut(0, span.start).text)
    return (MoveCounters(Pronoun(span.start), to, copied=True),) if had else None


ACTION.add(
    "move <count> <any counter> from <selection> onto <selection>",
    lambda count, kind, source, to: (MoveCounters(source, to, kind[0], count),),
)
ACTION.add(
    "move all <any counter> from <selection> onto <selection>",
    lambda kind, source, to: (MoveCounters(source, to, kind[0]),),
)
_SUSPENDED = Each(AllOf((HasKeyword("suspend"), HasCounter("time"))), ("exile",))  # 702.62b
NOUN.means("suspended card", Noun((_SUSPENDED,), ("card",), False))
STATE.means("is suspended", Among(_SUSPENDED))
NOUN.add("<noun> or suspended card", lambda noun: replace(noun, options=(*noun.options, _SUSPENDED)), weak=1)
