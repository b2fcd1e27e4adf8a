"""Costs (118), and other ways to pay them."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import AdditionalCost, CastingWay, CostChange
from rulings.oracle.ast.actions import Require
from rulings.oracle.ast.amounts import StatOf, WasCast, X
from rulings.oracle.ast.base import Amount, Condition, Objects
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.interventions import CrewBonus
from rulings.oracle.ast.selectors import (
    ControlledBy,
    Each,
    Pick,
    This,
    You,
)
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.limits import X_IS_POSITIVE
from rulings.oracle.grammar.permissions import Terms
from rulings.oracle.grammar.reasons import MANA_PAID
from rulings.oracle.grammar.rules import ACTION, COST, SENTENCE, STATIC, Parts, all_of, scaled, times
from rulings.oracle.mana import colors_of, mana_value
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention
from rulings.oracle.trees import substitute

_ONE: Rule[Instructions] = Rule("one cost")

_ONE.add("<mana> [or <mana>]", lambda cost, _: (do.PayMana(cost),))
_ONE.add("pay <mana> or <mana>", lambda *ways: (do.OneOf(tuple((way, (do.PayMana(way),)) for way in ways)),))
_ONE.table({"{t}": (do.SetStatus(This(), "tap"),), "{q}": (do.SetStatus(This(), "untap"),)})
_ONE.add("+ <number>", lambda number: (do.PutCounters(This(), "loyalty", number),))
_ONE.add("- <number>", lambda number: (do.PutCounters(This(), "loyalty", times(-1, number)),))
_ONE.means("0", (do.PutCounters(This(), "loyalty", 0),))
_ONE.add("<payment>", lambda instructions: substitute(instructions, Actor(), You()))
COST.add("<one cost>")
COST.add("<cost> (, | and) <one cost>", lambda first, second: first + second)

_ONE.add("<mana> , {t} or <mana> , {t}", lambda mana, _: (do.PayMana(mana), do.SetStatus(This(), "tap")))

ACTION.add("pays? {x}", lambda: (do.PayMana("{X}", X()),), weak=-1)

_ADDITIONAL = "as an additional cost to cast this spell ,"
STATIC.add(f"{_ADDITIONAL} <cost>", lambda cost: (AdditionalCost(cost),))
STATIC.add(
    f"{_ADDITIONAL} you may <cost>",
    lambda span, cost: (CastingWay("evidence" if "evidence" in span.words else "additional", cost),),
    span=True,
)
_RATHER = "rather than pay this spell 's mana cost"


@STATIC.reads(f"[if <condition> ,] (you may <cost> {_RATHER} | {_RATHER} , you may <cost>)")
def _alternative(condition: Condition | None, cost: Instructions) -> Parts:
    """118.9."""
    return (CastingWay("alternative", (*([Require(condition)] if condition else []), *cost), True),)


@STATIC.reads("[if <condition> ,] you may cast <this> without paying its mana cost", weak=-1)
def _free(condition: Condition | None, _: Objects) -> Parts:
    return (CastingWay("free", (Require(condition),) if condition else (), True),)


STATIC.means("x can't be 0", (AdditionalCost((Require(X_IS_POSITIVE),)),))

_CREWING: Rule[tuple[str, ...]] = Rule("crewing")
_CREWING.table({"crews vehicles": ("crew",), "saddles mounts and crews vehicles": ("crew", "saddle")})
STATIC.add(
    "<this> <crewing> as though its power were <number> greater", lambda _, verbs, plus: (CrewBonus(verbs, plus),)
)
STATIC.add("<this> <crewing> using its toughness rather than its power", lambda _, verbs: (CrewBonus(verbs, None),))


def _sacrificing(mention: Mention) -> Instructions | None:
    pick = mention.objects
    if not (isinstance(pick, Pick) and isinstance(pick.among, Each)):
        return None
    yours = replace(pick.among, test=all_of(pick.among.test, ControlledBy(You())))
    return (do.Move(replace(pick, among=yours), "graveyard", "sacrifice"),)


_PAYING: Rule[Instructions] = Rule("paying")  # worded as the spell's own cost
_PAYING.add("paying <mana>", lambda mana: (do.PayMana(mana),))
_PAYING.add("paying <number> life", lambda life: (do.PlayerAction("lose life", life),))
_PAYING.means(
    "paying life equal to (its | the spell 's | that spell 's) mana value",
    (do.PlayerAction("lose life", StatOf("mana value", This())),),
)
_PAYING.add("sacrificing <pick>", _sacrificing)
_PAYING.add("exiling <pick>", lambda pick: (do.Move(pick, "exile"),))
_PAYING.add("discarding <count> cards?", lambda count: (do.PlayerAction("discard", count),))
_PAYING.add("<paying> and <paying>", lambda first, second: first + second)


@STATIC.reads("you may cast <this> from your graveyard <terms>", weak=-1)
def _from_graveyard(_: Objects, terms: Terms) -> Parts | None:
    return (CastingWay("graveyard", terms.price, terms.free, "graveyard", implied=True),) if terms.price else None


@STATIC.reads("you may cast <this> from your graveyard if you pay <mana> more to cast it [for each <per>]")
def _from_graveyard_for_more(_: Objects, mana: str, per: Amount | None) -> Parts | None:
    more = CostChange(This(), scaled(mana_value(mana), per), WasCast("graveyard"))
    return None if colors_of(mana) else (CastingWay("graveyard", (), zone="graveyard", implied=True), more)


@SENTENCE.reads("x is <anything>", span=True, weak=2)
def _x_in_cost(span: Span, _: Span) -> Instructions | None:
    only_in_mana = span.parser.span.words.count("x") == 1 and "{X}" in span.parser.text
    return inert(span, MANA_PAID) if only_in_mana else None
