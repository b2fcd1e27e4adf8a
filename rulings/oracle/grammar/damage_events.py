"""Trigger events about damage (120). Combat damage isn't dealt, so those that need it are taken for granted."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import ThatMuch
from rulings.oracle.ast.base import Objects, Players
from rulings.oracle.ast.instructions import Trigger
from rulings.oracle.ast.selectors import Each, HasType, Seats
from rulings.oracle.ast.turns import DamageDealtTo
from rulings.oracle.grammar.amounts import SIMPLE
from rulings.oracle.grammar.rules import together
from rulings.oracle.grammar.triggers import EVENT, HAPPENING, Triggers
from rulings.oracle.grammar.unplayed_events import unplayed
from rulings.oracle.patterns import Rule

_VICTIM: Rule[Trigger] = Rule("victim")
_DEALS = Trigger("deals damage")
_DEALT = "(is | are) dealt [<=excess>] [<=noncombat>] damage"

_VICTIM.add("<some>", lambda objects: replace(_DEALS, other=objects))
_VICTIM.add("<players>", lambda players: replace(_DEALS, other=Seats(players), players=players))


_VICTIM.add(
    "<players> or <type>",
    lambda players, kind: replace(_DEALS, other=together(Seats(players), Each(HasType(kind)))),
    weak=1,
)


@_VICTIM.reads("<players> or <some>")
def _player_or(players: Players, objects: Objects) -> Trigger:
    return replace(_DEALS, other=together(Seats(players), objects))


EVENT.add("deals? [noncombat] damage [to <victim>]", lambda trigger: (trigger or _DEALS,))
EVENT.add(_DEALT, lambda excess, _: (Trigger("dealt damage", detail=excess or ""),))
EVENT.add(
    "deals? combat damage [to <recipient>] | (is | are) dealt combat damage",
    lambda span, *_: (unplayed(span.plain_text),),
    span=True,
)


@HAPPENING.reads("<players> (is | are) dealt [noncombat] damage")
def _player_damaged(players: Players) -> Triggers:
    return (Trigger("dealt damage", Seats(players), players=players),)


SIMPLE.add(
    "the [total] amount of damage dealt to <reference> this turn [by sources <players> controlled]", DamageDealtTo
)
SIMPLE.add("the excess", lambda span: ThatMuch() if "dealt excess" in span.parser.text else None, span=True)
