"""Preventing damage (615), redirecting it (614.9), and dealing more of it."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.amounts import Is
from rulings.oracle.ast.base import Amount, Objects
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.interventions import (
    ANY_SOURCE,
    LethalByPower,
    LifeFloor,
    MoreDamage,
    Prevention,
    Redirection,
    Unpreventable,
)
from rulings.oracle.ast.selectors import Bound, Each, Pick, Seats, Those, You
from rulings.oracle.grammar.actions import Recipient
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.reasons import NO_COMBAT_DAMAGE
from rulings.oracle.grammar.rules import CLAUSE, SENTENCE, STATIC, Noun, Parts
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Inert

_EXTENT: Rule[Prevention] = Rule("damage prevented")
_HARMED: Rule[Recipient] = Rule("harmed")
_NOW = "[this turn | this combat]"

_HARMED.add("<recipient>")
_HARMED.add("<some>", lambda objects: (objects, None), weak=1)
_HARMED.add("<players> or <some>", lambda players, objects: (objects, players), weak=1)
_HARMED.means("a permanent or player", (None, None))


def _extent(recipient: Recipient | None, source: Objects | None) -> Prevention:
    objects, players = recipient or (None, None)
    return Prevention(objects, players, source)


_EXTENT.add(f"[that would be dealt] {_NOW} [to <harmed>] {_NOW} [by <objects>] {_NOW}", _extent)
_EXTENT.add(f"[that] <objects> would deal [to <harmed>] {_NOW}", lambda source, to: _extent(to, source))
_BOTH_WAYS = f"that would be dealt to and dealt by <objects> {_NOW}"
_COMBAT = f"prevent all combat damage (<damage prevented> | {_BOTH_WAYS})"
STATIC.means(_COMBAT, (Inert(NO_COMBAT_DAMAGE),))
CLAUSE.add(_COMBAT, lambda span, _: inert(span, NO_COMBAT_DAMAGE), span=True)

_PREVENTING: Rule[Parts] = Rule("preventing")
_ALL = "prevent all [noncombat] damage"
_PREVENTING.add(f"{_ALL} <damage prevented>", lambda prevention: (prevention,))
_PREVENTING.add(f"{_ALL} {_BOTH_WAYS}", lambda objects: (Prevention(objects), Prevention(source=objects)))
_PREVENTING.add(
    "prevent the next <amount> damage <damage prevented>",
    lambda amount, prevention: (replace(prevention, amount=amount, shield=True),),
)
_WOULD = "if <some> would deal [noncombat] damage to <harmed> [this turn] ,"
_PREVENTING.add(f"{_WOULD} prevent that damage", lambda source, to: (_extent(to, source),))
_PREVENTING.add(
    f"{_WOULD} prevent <amount> of that damage", lambda source, to, n: (replace(_extent(to, source), amount=n),)
)
_TO_IT = "[to (that permanent or player | that player or permanent | that creature | that player | it)] instead"
_PREVENTING.add(
    f"{_WOULD} it deals <=double|triple> that damage {_TO_IT}",
    lambda source, to, factor: (MoreDamage(to[0], to[1], source, times=2 if factor == "double" else 3),),
)
_PREVENTING.add(
    f"{_WOULD} it deals that much damage plus <amount> {_TO_IT}",
    lambda source, to, plus: (MoreDamage(to[0], to[1], source, plus=plus),),
)
_PREVENTING.add(
    f"{_WOULD} prevent all but <number> of that damage",
    lambda source, to, n: (replace(_extent(to, source), all_but=n),) if isinstance(n, int) else None,
)
_PREVENTING.add(
    "if damage would be dealt to <harmed> [this turn] , prevent [<amount> of] that damage",
    lambda to, n: (replace(_extent(to, ANY_SOURCE), amount=n),),
)
_PREVENTING.add(
    "damage [that would be dealt by <objects>] can't be prevented [this turn]",
    lambda source: (Unpreventable(source=source),),
)
_PREVENTING.add(
    "damage that would reduce your life total to less than <number> reduces it to <number> instead",
    lambda least, to: (LifeFloor(players=You(), least=least),) if least == to and isinstance(least, int) else None,
)

_INSTEAD: Rule[Objects] = Rule("harmed instead")
_INSTEAD.add("<reference>")
_INSTEAD.add("<players>", Seats)


@_PREVENTING.reads("(all | the next) [<amount>] damage <damage prevented> is dealt to <harmed instead> instead", weak=1)
def _redirected(amount: Amount | None, extent: Prevention, to: Objects) -> Parts:
    return (Redirection(extent.objects, extent.players, extent.source, None, to, amount, amount is not None),)


_MORE_IN_COMBAT = f"if <some> would deal combat damage to <harmed> %s , it deals (double | triple) that damage {_TO_IT}"
STATIC.means(_MORE_IN_COMBAT % "", (Inert(NO_COMBAT_DAMAGE),))
SENTENCE.add(_MORE_IN_COMBAT % "this turn", lambda span, *_: inert(span, NO_COMBAT_DAMAGE), span=True)
STATIC.means("all combat damage <damage prevented> is dealt to <harmed instead> instead", (Inert(NO_COMBAT_DAMAGE),))
STATIC.means(
    "if <some> would deal combat damage to <harmed> , prevent <amount> of that damage", (Inert(NO_COMBAT_DAMAGE),)
)
STATIC.add("<preventing>", lambda span, parts: None if "turn" in span.words else parts, span=True)


@CLAUSE.reads("<preventing>", span=True)
def _for_the_turn(span: Span, parts: Parts) -> Instructions | None:
    return tuple(do.Establish(part, Duration("end of turn")) for part in parts) if "turn" in span.words else None


@SENTENCE.reads("until your next turn , <preventing>", weak=-1)
def _until_next_turn(parts: Parts) -> Instructions:
    return tuple(do.Establish(part, Duration("your next turn")) for part in parts)


@SENTENCE.reads(
    "the next time (a | an) <noun> of your choice would deal damage [to <harmed>] this turn , prevent that damage"
)
def _from_a_chosen_source(noun: Noun, to: Recipient | None) -> Instructions:
    """609.7. Where the step chooses none, it is taken to be whichever such source deals damage next."""
    sources = Each(noun.test, ANY_SOURCE.zones)
    chosen, whichever = (
        (do.Establish(_extent(to, source), Duration("end of turn"), once=True),)
        for source in (Those(Bound("result"), noun.test), sources)
    )
    return do.ChooseObjects(Pick(sources, up_to=True)), do.If(Is(Bound("result")), chosen, whichever)


STATIC.add(
    "lethal damage dealt to <objects> is determined by their power rather than their toughness",
    lambda objects: (LethalByPower(objects),),
)
