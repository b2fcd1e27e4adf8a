"""Replacement effects other than on entering (614.1a)."""

from typing import cast

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import AsItEnters, Replacement, Restriction
from rulings.oracle.ast.actions import Regenerate, Shuffle
from rulings.oracle.ast.amounts import Compare, Did, Is, Not, Or, ThatMuch, TimeIs, WasCast
from rulings.oracle.ast.base import Amount, Comparison, Objects, Players, Word
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.interventions import KeepsCounters
from rulings.oracle.ast.selectors import (
    Bound,
    ControlledBy,
    Each,
    Involved,
    OwnedBy,
    OwnerOf,
    This,
    You,
)  # fmt: skip
from rulings.oracle.grammar.rules import ENTERS, RIDER, SENTENCE, STATIC, STATIC_RIDER, Noun, Parts, T, all_of
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Rider, Subject
from rulings.oracle.trees import amend_last, find, map_children, substitute

_IT = Bound("event")
_TURN = Duration("end of turn")
_THAT = "(it | him | her | that (card | creature | permanent | spell))"
_DOOMED: Rule[Objects] = Rule("doomed")
_FATE: Rule[Replacement] = Rule("fate")
_ELSEWHERE: Rule[Instructions] = Rule("elsewhere")
_REROUTED: Rule[Replacement] = Rule("rerouted")

# Going to another zone
_DOOMED.add("<some>")
_DOOMED.add("<cards in an event>")
_DOOMED.means("a (creature | permanent) dealt damage this way", Each(Involved("dealt damage", This())))
_DOOMED.add("(a | an) <adjectives> permanent , spell , or card not on the battlefield", Each)
_FATE.table({
    "die | be put into a graveyard from the battlefield": Replacement("dies", ()),
    "leave the battlefield": Replacement("leaves", ()),
    "be put into a graveyard [from anywhere]": Replacement("put into graveyard", ()),
})  # fmt: skip
_FATE.add(
    "be put into <whose> graveyard [from anywhere]",
    lambda whose: Replacement("put into graveyard", (), condition=Is(_IT, OwnedBy(whose))),
)
_ELSEWHERE.means(f"exile {_THAT}", (do.Move(_IT, "exile"),))
_ELSEWHERE.add(
    f"exile {_THAT} with <counters>",
    lambda counters: (do.Move(_IT, "exile"), *(do.PutCounters(_IT, kind, count) for kind, count in counters)),
)
_ELSEWHERE.add(f"(put | return) {_THAT} <destination>", lambda to: (do.Move(_IT, to[0], bottom=to[1]),))
_ELSEWHERE.means(
    "[reveal <reference> and] shuffle it into its owner 's library",
    (do.Move(_IT, "library", bottom=True), Shuffle(OwnerOf(_IT))),
)
_ELSEWHERE.add(
    "<elsewhere> and <action>", lambda elsewhere, more: (*elsewhere, *substitute(more, Actor(), You())), weak=2
)
_INSTEAD = "(<elsewhere> instead [of putting it anywhere else] | instead <elsewhere>)"


def _rerouted(subject: Objects, fate: Replacement, instructions: Instructions) -> Replacement:
    return Replacement(fate.event, instructions, subject, fate.condition)


_REROUTED.add(f"if <doomed> would <fate> [this turn] , {_INSTEAD}", _rerouted)


STATIC.add(
    "if <doomed> would <fate> , you may <elsewhere> instead",
    lambda subject, fate, instructions: (_rerouted(subject, fate, (do.May(instructions),)),),
)
STATIC.add("<rerouted>", lambda span, part: None if "this turn ," in " ".join(span.words) else (part,), span=True)
SENTENCE.add(
    "<rerouted>",
    lambda span, part: (do.Establish(part, _TURN if "this turn ," in " ".join(span.words) else Duration()),),
    span=True,
)


def _never_leaves(earlier: Instructions, instructions: Instructions) -> Instructions | None:
    """It is about what was put onto the battlefield, from that moment, whatever is to become of it later."""
    arrivals = [move for move in find(earlier, do.Move) if move.to == "battlefield"]
    exile = do.Establish(Replacement("leaves", instructions, Bound("result")))

    def extended(node: T) -> T:
        node = map_children(node, extended)
        if not isinstance(node, tuple) or arrivals[0] not in node:
            return node
        after = node.index(arrivals[0]) + 1
        return cast(T, (*node[:after], exile, *node[after:]))

    return extended(earlier) if len(arrivals) == 1 else None


RIDER.add(
    f"if (it | that creature | the creature | that permanent) would leave the battlefield , {_INSTEAD}",
    lambda instructions: Rider(lambda earlier: _never_leaves(earlier, instructions)),
)


STATIC.add(
    "if <some> would be destroyed , regenerate it",
    lambda subject: (Replacement("destroyed", (Regenerate(_IT, now=True),), subject),),
)


_OWN_FATE: Rule[str] = Rule("own fate")
_OWN_FATE.table({"be destroyed": "destroyed", "untap during your untap step": "untaps in untap step"})
STATIC.add(
    "if <reference> would <own fate> , (instead <sentence> | <sentence> instead)",
    lambda subject, event, then: (Replacement(event, then, subject),),
)


def _and_if_done(earlier: Parts, then: Instructions) -> Parts | None:
    more = do.If(Did(), then)
    return amend_last(earlier, Replacement, lambda part: replace(part, instructions=(*part.instructions, more)))


STATIC_RIDER.add("if you do , <sentence>", lambda then: Rider(_and_if_done, (then,)), weak=1)
STATIC.add(
    "counters remain on <this> as it moves to any zone other than a player 's <owned zone> or <owned zone>",
    lambda _, *zones: (KeepsCounters(zones),),
)


# Mana
@STATIC.reads(
    "if <some> is tapped for [<how many>] mana , it produces <mana options> instead of any other type and amount"
)
def _other_mana(subject: Objects, bounds: tuple[Comparison, Amount] | None, options: tuple[Word, ...]) -> Parts:
    enough = Compare(ThatMuch(), *bounds) if bounds else None
    return (Replacement("tapped for mana", (do.AddMana(options),), subject, enough),)


@STATIC.reads(
    "if <some> is tapped for mana , it produces (<=colorless> mana | <mana options>) instead of any other type"
)
def _other_type(subject: Objects, options: str | tuple[Word, ...]) -> Parts:
    mana = do.AddMana(("C",) if isinstance(options, str) else options, ThatMuch())
    return (Replacement("tapped for mana", (mana,), subject),)


STATIC.add(
    "if your life total would be reduced to 0 or less , instead <sentence>",
    lambda then: (Replacement("life to zero", then),),
)


# Entering
@SENTENCE.reads("the next time <some> enter [the battlefield] this turn , they enter <enters>")
def _next_to_enter(subject: Objects, then: Instructions) -> Instructions:
    return (do.Establish(AsItEnters(substitute(then, Subject(), _IT), subject), _TURN, once=True),)


@STATIC.reads("<this> escapes with <counters>")
def _escapes_with(_: Objects, counters: tuple[tuple[str, Amount], ...]) -> Parts:
    """702.138c."""
    return (AsItEnters((do.If(WasCast("escape"), tuple(do.PutCounters(_IT, *each) for each in counters)),)),)


ENTERS.means("untapped", (do.SetStatus(Subject(), "untap"),))
ENTERS.means("prepared", (do.Designate(Subject(), "prepared"),))
STATIC.means(
    "if it is neither day nor night , it becomes day as <this> enters [the battlefield]",
    (AsItEnters((do.If(Not(Or((TimeIs("day"), TimeIs("night")))), (do.SetTime("day"),)),)),),
)


@STATIC.reads("<noun> in graveyards [<=and libraries>] can't enter the battlefield")
def _barred(noun: Noun, libraries: str | None) -> Parts:
    return (Restriction("enter", Each(noun.test, ("graveyard", "library") if libraries else ("graveyard",))),)


@STATIC.reads("if <some> would enter [the battlefield] and it was not cast , exile it instead")
def _exiled_unless_cast(subject: Objects) -> Parts:
    return (Replacement("enters", (do.Move(_IT, "exile"),), subject, Not(WasCast(of=_IT))),)


@SENTENCE.reads(
    "if (a | an) <noun> would enter [the battlefield] under <whose> control this turn , it enters under your control "
    "instead"
)
def _enters_as_yours(noun: Noun, whose: Players) -> Instructions:
    """616.1b."""
    return (do.Establish(Replacement("enters as yours", (), Each(all_of(noun.test, ControlledBy(whose)))), _TURN),)
