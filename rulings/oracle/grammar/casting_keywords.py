"""Keywords that give other ways to cast a spell, or that trigger when it is cast."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import (
    Ability,
    AdditionalCost,
    AsItEnters,
    CastingWay,
    CostChange,
    FromHand,
    Replacement,
    SpellText,
    Splice,
    Static,
    Triggered,
)
from rulings.oracle.ast.actions import RESULT, Require
from rulings.oracle.ast.amounts import And, Compare, Did, Is, Not, SpellsBefore, StatOf, ThisTurn, TimesPaid, WasCast
from rulings.oracle.ast.base import Amount, Instruction, Test, Zone
from rulings.oracle.ast.changes import AddAbilities, CopyException, Duration, RemoveTypes, SetManaCost, SetSize
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    AllOf,
    AnyOf,
    Bound,
    ChosenPlayer,
    Each,
    Everyone,
    HasCounter,
    HasStatus,
    HasType,
    Non,
    Opponents,
    OwnedBy,
    Pick,
    Shares,
    StatIs,
    This,
    Those,
    You,
)  # fmt: skip
from rulings.oracle.grammar.built_keywords import (
    CREATURE,
    ENTERING,
    ON_ENTERING,
    SACRIFICE,
    YOURS,
    countdown,
    later,
    when,
)  # fmt: skip
from rulings.oracle.grammar.conditions import FACT
from rulings.oracle.grammar.copying import exceptions
from rulings.oracle.grammar.keywords import Price, define, keyword, meaning_of
from rulings.oracle.grammar.libraries import cascade
from rulings.oracle.grammar.rules import KEYWORD, Changes, Parts, all_of, times
from rulings.oracle.parser import Span
from rulings.oracle.trees import find

_END_STEP = "at the beginning of the next end step"
_EXILE = do.Move(This(), "exile")
_PAID = Bound("paid")
_UNTAPPED = AllOf((CREATURE, YOURS, Non(HasStatus("tapped"))))
_ALTERNATIVE: dict[str, Zone | None] = {
    "morph": None, "megamorph": None, "disguise": None, "bestow": None, "mutate": None, "overload": None,
    "cleave": None, "prowl": None, "freerunning": None, "miracle": None, "more than meets the eye": None,
    "flashback": "graveyard", "disturb": "graveyard", "escape": "graveyard",
    "harmonize": "graveyard",
}  # fmt: skip
_GIFTS = {  # 702.174d-i
    "a card": "draws a card",
    "a food": "creates a Food token",
    "a treasure": "creates a Treasure token",
    "a tapped fish": "creates a tapped 1/1 blue Fish creature token",
    "an octopus": "creates an 8/8 blue Octopus creature token",
    "an extra turn": "takes an extra turn after this one",
}


def _alternative(name: str, zone: Zone | None = None, also: Instructions = ()) -> None:
    define(name, "<price>")(lambda _, price: (CastingWay(name, (*price.cost, *also), True, zone),))


def _additional(name: str, *cost: Instruction, zone: Zone | None = None) -> None:
    define(name)(lambda _: (CastingWay(name, cost, zone=zone),))


def _sacrifice(test: Test) -> do.Move:
    return do.Move(Pick(Each(all_of(test, YOURS))), "graveyard", "sacrifice")


def _on_cast(*instructions: Instruction, way: str = "") -> Triggered:
    return when(do.Trigger("cast", This()), *instructions, only_if=WasCast(way) if way else None, zone="stack")


def _copies(count: Amount = 1) -> do.CopySpell:
    return do.CopySpell(This(), count, may_retarget=True)


def _fleeting(name: str, price: Price, what: str, leave: Instruction, zone: Zone | None = None) -> Parts:
    """A cheaper way to have a permanent until the next end step."""
    delayed = do.If(WasCast(name), (later(_END_STEP, what, leave),))
    return CastingWay(name, price.cost, True, zone), AsItEnters((delayed,))


def _granting(span: Span, way: str, *texts: str) -> Static:
    abilities = tuple(ability for text in texts for ability in span.parser.read_inner(text))
    return Static(This(), (AddAbilities(abilities),), WasCast(way))


for _name, _zone in _ALTERNATIVE.items():
    _alternative(_name, _zone)
_alternative("spectacle", also=(Require(Compare(ThisTurn("loses life", Opponents()), ">", 0)),))
_alternative("surge", also=(Require(Compare(ThisTurn("cast", You()), ">", 0)),))
_alternative("web-slinging", also=(do.Move(Pick(Each(AllOf((CREATURE, YOURS, HasStatus("tapped"))))), "hand"),))
_additional("jump-start", do.PlayerAction("discard"), zone="graveyard")
_LAND_IN_HAND = Pick(Each(AllOf((HasType("Land"), OwnedBy(You()))), ("hand",)))
_additional("retrace", do.Move(_LAND_IN_HAND, "graveyard", "discard"), zone="graveyard")
_additional("bargain", _sacrifice(AnyOf((HasType("Artifact"), HasType("Enchantment"), HasStatus("token")))))
define("buyback", "<price>")(lambda _, price: (CastingWay("buyback", price.cost),))
define("entwine", "<price>")(lambda _, price: (CastingWay("entwine", price.cost),))
define("escalate", "<price>")(lambda _, price: (AdditionalCost(price.cost, per_extra_mode=True),))
define("kicker", "<price>")(lambda _, price: (CastingWay("kicker", price.cost),))
define("multikicker", "<price>")(lambda _, price: (CastingWay("kicker", price.cost, repeats=True),))  # 702.33c
define("plot", "<price>")(
    lambda *_: (CastingWay("plot", (), True, "exile"), FromHand((_EXILE, do.Happen("plotted", subject=RESULT))))
)
define("foretell", "<price>")(
    lambda _, price: (
        CastingWay("foretell", price.cost, True, "exile"),
        FromHand((replace(_EXILE, arrival=do.Arrival(face_down="effect")), do.Happen("foretells"))),
    )
)
define("mayhem", "<price>")(lambda _, price: (CastingWay("mayhem", price.cost, True, "graveyard", discarded=True),))
define("awaken", "<number> <price>")(lambda _, __, price: (CastingWay("awaken", price.cost, True),))
define("splice", "onto <described> <price>")(lambda _, onto, price: (Splice(onto, price.cost),))
define("storm")(lambda _: (_on_cast(_copies(SpellsBefore())),))
define("gravestorm")(lambda _: (_on_cast(_copies(ThisTurn("dies", Everyone()))),))
define("cascade")(lambda _: (_on_cast(*cascade(StatIs("mana value", "<", StatOf("mana value", This())))),))
define("rebound")(lambda _: ())  # 702.88a: only the spell's resolving makes its trigger


@KEYWORD.reads("kicker <price> and/or <price>", span=True)
def _two_kickers(span: Span, *prices: Price) -> tuple[Ability, ...]:
    """702.33b: each goes by its cost."""
    return (keyword(span, "kicker", tuple(CastingWay(f"kicker {each.text.lower()}", each.cost) for each in prices)),)


FACT.add(
    "<what was cast> was kicked with its <mana> kicker", lambda spell, cost: WasCast(f"kicker {cost.lower()}", spell)
)
FACT.add("<what was cast> was kicked twice", lambda spell: Compare(TimesPaid("kicker", spell), ">=", 2))


@define("prototype", "<mana> — <size>")
def _prototype(_: Span, mana: str, size: tuple[Amount, Amount]) -> Parts:
    return (CastingWay("prototype", (), changes=(SetManaCost(mana), SetSize(*size))),)


@define("emerge", "[from <described>] <price>")
def _emerge(_: Span, quality: Test | None, price: Price) -> Parts:
    reduction = CostChange(This(), times(-1, StatOf("mana value", _PAID)), WasCast("emerge"))
    return CastingWay("emerge", (*price.cost, _sacrifice(quality or CREATURE)), True), reduction


@KEYWORD.reads("<described> offering", span=True)
def _offering(span: Span, quality: Test) -> tuple[Ability, ...]:
    reduction = CostChange(This(), 0, WasCast("offering"), less_cost_of=_PAID)
    return (keyword(span, "offering", (CastingWay("offering", (_sacrifice(quality),)), reduction)),)


@define("sneak", "<price>")
def _sneak(_: Span, price: Price) -> Parts:
    unblocked = Each(AllOf((CREATURE, YOURS, HasStatus("attacking"), Non(HasStatus("blocked")))))
    arrives = (do.SetStatus(ENTERING, "tap"), do.SetStatus(ENTERING, "attack"))
    way = CastingWay("sneak", (*price.cost, do.Move(Pick(unblocked), "hand")), True)
    return way, AsItEnters((do.If(WasCast("sneak"), arrives),))


@define("teamwork", "<number>")
def _teamwork(_: Span, power: Amount) -> Parts:
    return (CastingWay("teamwork", (do.SetStatus(Pick(Each(_UNTAPPED), None, total_power=power), "tap"),)),)


@define("dash", "<price>")
def _dash(span: Span, price: Price) -> Parts:
    back = do.Move(This(), "hand")
    return (*_fleeting("dash", price, "Dash: return it to its owner's hand", back), _granting(span, "dash", "Haste"))


@define("blitz", "<price>")
def _blitz(span: Span, price: Price) -> Parts:
    granted = _granting(span, "blitz", "Haste", "When this permanent dies, draw a card.")
    return (*_fleeting("blitz", price, "Blitz: sacrifice it", SACRIFICE), granted)


@define("warp", "<price>")
def _warp(span: Span, price: Price) -> Parts:
    text = "{0}: Exile this permanent. You may cast that card for as long as it remains exiled."
    exile = find(meaning_of(span, text), do.Script)[0].instructions
    return _fleeting("warp", price, "Warp: exile it", do.If(Is(This()), exile), "hand")


@define("evoke", "<price>")
def _evoke(_: Span, price: Price) -> Parts:
    """702.74a: it is sacrificed by whoever controls it then."""
    sacrifice = replace(SACRIFICE, objects=Those(This(), AllOf()))
    return CastingWay("evoke", price.cost, True), when(ON_ENTERING, sacrifice, only_if=WasCast("evoke"))


@define("offspring", "<price>")
def _offspring(span: Span, price: Price) -> Parts:
    small = do.CreateCopies(This(), exceptions=(CopyException((SetSize(1, 1),), phrase=span.text),))
    return CastingWay("offspring", price.cost), when(ON_ENTERING, small, only_if=WasCast("offspring"))


@define("squad", "<price>")
def _squad(_: Span, price: Price) -> Parts:
    copies = do.CreateCopies(This(), TimesPaid("squad"))
    return CastingWay("squad", price.cost, repeats=True), when(ON_ENTERING, copies, only_if=WasCast("squad"))


@define("replicate", "<price>")
def _replicate(_: Span, price: Price) -> Parts:
    return CastingWay("replicate", price.cost, repeats=True), _on_cast(_copies(TimesPaid("replicate")), way="replicate")


@define("conspire")
def _conspire(_: Span) -> Parts:
    kin = Pick(Each(all_of(_UNTAPPED, Shares("color", This()))), 2)
    return CastingWay("conspire", (do.SetStatus(kin, "tap"),)), _on_cast(_copies(), way="conspire")


@define("casualty", "<number> [. the copy <exception predicates>]")
def _casualty(span: Span, power: Amount, changes: Changes | None) -> Parts:
    copy = do.CopySpell(This(), exceptions=exceptions(span, changes) if changes else (), may_retarget=True)
    victim = _sacrifice(AllOf((CREATURE, StatIs("power", ">=", power))))
    return CastingWay("casualty", (victim,)), _on_cast(copy, way="casualty")


@define("demonstrate")
def _demonstrate(_: Span) -> Parts:
    theirs = do.CopySpell(This(), may_retarget=True, player=ChosenPlayer())
    return (_on_cast(do.May((_copies(), do.Choose("player", excluding=("you",)), theirs))),)


@define("impending", "<number> <price>")
def _impending(_: Span, count: Amount, price: Price) -> Parts:
    paid = WasCast("impending")
    waiting = And((paid, Is(This(), HasCounter("time"))))
    return (
        CastingWay("impending", price.cost, True),
        AsItEnters((do.If(paid, (do.PutCounters(ENTERING, "time", count),)),)),
        Static(This(), (RemoveTypes(("Creature",)),), waiting),
        when(
            do.OpaqueTrigger("At the beginning of your end step"), do.PutCounters(This(), "time", -1), only_if=waiting
        ),
    )


@define("suspend", "<number> <price>")
def _suspend(span: Span, count: Amount, _: Price) -> Parts:
    """702.62a: the haste lasts until the player loses control of it."""
    kept = Duration("while", Is(Bound("affected"), YOURS))
    haste = do.Apply(Those(RESULT, CREATURE), (AddAbilities(span.parser.read_inner("Haste")),), kept)
    cast = countdown("you may cast this card for free", do.May((do.CastCard(This()), haste)), "exile")
    entering = do.If(WasCast("suspend"), (replace(haste, objects=Those(ENTERING, CREATURE)),))
    suspending = FromHand((_EXILE, do.PutCounters(RESULT, "time", count)))
    return CastingWay("suspend", (), True, "exile"), AsItEnters((entering,)), *cast, suspending


@define("madness", "<price>")
def _madness(_: Span, price: Price) -> Parts:
    cast = do.May((do.CastCard(This(), way="madness", price=price.cost),))
    offer = when(
        do.Trigger("discarded", This()), cast, do.If(Not(Did()), (do.Move(This(), "graveyard"),)), zone="exile"
    )
    exiled = Replacement("discarded", (do.Move(ENTERING, "exile"),), This())
    return CastingWay("madness", price.cost, True, "exile"), exiled, offer


@define("gift", f"<={'|'.join(_GIFTS)}>")
def _gift(span: Span, present: str) -> Parts:
    """702.174b: on a permanent it triggers; on an instant or a sorcery it comes first."""
    text = f"{{0}}: Choose an opponent. The chosen player {_GIFTS[present]}."
    given = find(meaning_of(span, text), do.Script)[0].instructions
    promised = WasCast("gift")
    spell = SpellText(do.Script((), (do.If(promised, given),), span.text))
    return CastingWay("gift", ()), spell, when(ON_ENTERING, *given, only_if=promised)
