"""Keywords whose abilities are put together here, since their wording is found on no card."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Activated, AsItEnters, Triggered
from rulings.oracle.ast.actions import RESULT
from rulings.oracle.ast.amounts import (
    And,
    Arithmetic,
    Compare,
    Count,
    CountersOn,
    CountPlayers,
    DamageTaken,
    Did,
    Is,
    ManaSpent,
    Not,
    Or,
    StatOf,
    ThatMuch,
    X,
)  # fmt: skip
from rulings.oracle.ast.base import Amount, Condition, Instruction, Test, Zone
from rulings.oracle.ast.changes import AddAbilities, Duration, ModifySize
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.instructions.triggers import Happen
from rulings.oracle.ast.interventions import AsItAttacks
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    Blocks,
    Bound,
    ControlledBy,
    Each,
    HasCounter,
    HasDesignation,
    HasStatus,
    HasType,
    Non,
    Opponents,
    OwnedBy,
    OwnerOf,
    Pick,
    Shares,
    StatIs,
    Target,
    ThatPlayer,
    This,
    Together,
    You,
)  # fmt: skip
from rulings.oracle.grammar.keywords import Price, define, meaning_of
from rulings.oracle.grammar.rules import CONDITION, Parts, all_of, times
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.trees import find, substitute

ENTERING = Bound("event")
CREATURE = HasType("Creature")
YOURS = ControlledBy(You())
ANOTHER = Non(Among(This()))
ON_ENTERING = do.Trigger("enters", This())
UPKEEP = do.OpaqueTrigger("At the beginning of your upkeep")
SACRIFICE = do.Move(This(), "graveyard", "sacrifice")
_TURN = Duration("end of turn")
_TRIBUTE = "given tribute"


def when(
    trigger: do.Trigger | do.OpaqueTrigger,
    *instructions: Instruction,
    only_if: Condition | None = None,
    zone: Zone = "battlefield",
) -> Triggered:
    return Triggered((trigger,), do.Script((), instructions), only_if, (zone,))


def later(time: str, what: str, *instructions: Instruction) -> do.Later:
    return do.Later(do.OpaqueTrigger(time), do.Script((), instructions), text=f"{what} {time}.")


def _grown(amount: Amount) -> do.PutCounters:
    return do.PutCounters(ENTERING, "+1/+1", amount)


def countdown(text: str, then: Instruction, zone: Zone) -> Parts:
    """A time counter goes each upkeep, and something triggers when the last one does."""
    has_time = Is(This(), HasCounter("time"))
    name = f"When the last time counter is removed, {text}."
    last = do.Trigger("counters removed", This(), detail="time", only_if=Not(has_time), name=name)
    return when(UPKEEP, do.PutCounters(This(), "time", -1), only_if=has_time, zone=zone), when(last, then, zone=zone)


@define("vanishing", "[<number>]")
def _vanishing(_: Span, count: Amount | None) -> Parts:
    entering = (AsItEnters((do.PutCounters(ENTERING, "time", count),)),) if count else ()
    return (*entering, *countdown("sacrifice this permanent", SACRIFICE, "battlefield"))


@define("cumulative upkeep", "<price>")
def _cumulative_upkeep(span: Span, price: Price) -> Parts:
    age = CountersOn("age", This())

    def repeated(cost: Instruction) -> Instruction:
        if isinstance(cost, do.PlayerAction):
            return do.PlayerAction(cost.action, times(cost.amount, age), cost.players)
        if isinstance(cost, do.Move) and isinstance(cost.objects, Pick) and cost.objects.count:
            return replace(cost, objects=replace(cost.objects, count=times(cost.objects.count, age)))
        return cost if isinstance(cost, do.PayMana) else do.NotPlayedOut(span.text, "such a cost isn't repeated")

    return (when(UPKEEP, do.PutCounters(This(), "age"), do.Unless(tuple(map(repeated, price.cost)), (SACRIFICE,))),)


@define("ward", "<price>")
def _ward(_: Span, price: Price) -> Parts:
    counter = do.Move(Bound("event other"), "graveyard", "counter")
    unless = do.Unless(substitute(price.cost, You(), ThatPlayer()), (counter,), ThatPlayer())
    return (when(do.Trigger("becomes target", This(), players=Opponents()), unless),)


@define("soulbond")
def _soulbond(_: Span) -> Parts:
    free = AllOf((CREATURE, YOURS, Non(HasStatus("paired"))))
    others = Each(all_of(ANOTHER, free))
    return (
        when(ON_ENTERING, do.May((do.Pair(Pick(others)),)), only_if=And((Is(This(), free), Is(others)))),
        when(
            do.Trigger("enters", others),
            do.May((do.Pair(ENTERING),)),
            only_if=And((Is(This(), free), Is(ENTERING, free))),
        ),
    )


@define("sunburst")
def _sunburst(_: Span) -> Parts:
    colors = ManaSpent("colors")
    charged = do.PutCounters(ENTERING, "charge", colors)
    return (AsItEnters((do.If(Is(This(), CREATURE), (_grown(colors),), (charged,)),)),)


@define("bloodthirst", "<number>")
def _bloodthirst(_: Span, count: Amount) -> Parts:
    dealt = DamageTaken(Opponents())
    return (AsItEnters((_grown(dealt) if count == X() else do.If(Compare(dealt, ">", 0), (_grown(count),)),)),)


@define("devour", "[<described>] <number> [, where x is the number of creatures devoured this way]")
def _devour(_: Span, quality: Test | None, count: Amount) -> Parts:
    eaten = do.Move(Pick(Each(all_of(quality or CREATURE, YOURS)), None), "graveyard", "sacrifice")
    return (AsItEnters((eaten, _grown(times(ThatMuch() if count == X() else count, ThatMuch())))),)


@define("amplify", "<number>")
def _amplify(_: Span, count: Amount) -> Parts:
    kin = Each(AllOf((OwnedBy(You()), Shares("creature type", This()))), ("hand",))
    return (AsItEnters((do.ChooseObjects(Pick(kin, None)), _grown(times(count, Count(RESULT))))),)


@define("riot")
def _riot(span: Span) -> Parts:
    haste = do.Apply(ENTERING, (AddAbilities(span.parser.read_inner("Haste")),))
    return (AsItEnters((do.OneOf((("counter", (_grown(1),)), ("haste", (haste,))), usual=True),)),)


@define("tribute", "<number>")
def _tribute(_: Span, count: Amount) -> Parts:
    return (AsItEnters((do.May((_grown(count), do.Designate(ENTERING, _TRIBUTE))),)),)


CONDITION.means("tribute was not paid", Not(Is(This(), HasDesignation(_TRIBUTE))))


@define("fabricate", "<number>")
def _fabricate(span: Span, count: Amount) -> Parts:
    servo = find(meaning_of(span, "{0}: Create a 1/1 colorless Servo artifact creature token."), do.CreateTokens)[0]
    servos: Instructions = (do.CreateTokens(servo.faces, count),)
    choice = do.OneOf((("counters", (do.PutCounters(This(), "+1/+1", count),)), ("Servo", servos)), usual=True)
    return (when(ON_ENTERING, do.If(Is(This(), Among(Each())), (choice,), servos)),)


@define("ravenous")
def _ravenous(_: Span) -> Parts:
    return AsItEnters((_grown(X()),)), when(ON_ENTERING, do.PlayerAction("draw"), only_if=Compare(X(), ">=", 5))


@define("rampage", "<number>")
def _rampage(_: Span, count: Amount) -> Parts:
    bonus = times(count, Arithmetic("max", Arithmetic("-", Count(Each(Blocks(This()))), 1), 0))
    return (when(do.Trigger("becomes blocked", This()), do.Apply(This(), (ModifySize(bonus, bonus),), _TURN)),)


@define("myriad")
def _myriad(_: Span) -> Parts:
    others = Arithmetic("-", CountPlayers(Opponents()), 1)
    copies = do.CreateCopies(This(), others, arrival=do.Arrival(tapped=True, attacking=True))
    exile = later("at end of combat", "Exile the tokens", do.Move(RESULT, "exile"))
    return (when(do.Trigger("attacks", This()), do.May((copies,)), do.If(Did(), (exile,))),)


@define("enlist")
def _enlist(_: Span) -> Parts:
    idle = Each(AllOf((CREATURE, YOURS, ANOTHER, Non(HasStatus("tapped")), Non(HasStatus("attacking")))))
    bonus = do.Apply(This(), (ModifySize(StatOf("power", RESULT), 0),), _TURN)
    enlisted = Happen("enlists", subject=This(), other=RESULT)
    boost = do.Later(None, do.Script((), (bonus,)), text="Enlist")
    return (AsItAttacks((do.SetStatus(Pick(idle, up_to=True), "tap"), enlisted, boost)),)


@define("increment")
def _increment(_: Span) -> Parts:
    spent = ManaSpent(of=Bound("event"))
    larger = Or((Is(This(), StatIs("power", "<", spent)), Is(This(), StatIs("toughness", "<", spent))))
    cast = do.Trigger("cast", Each(zones=("stack",)), players=You())
    return (when(cast, do.PutCounters(This(), "+1/+1"), only_if=And((Is(This(), CREATURE), larger))),)


@define("backup", "<number>")
def _backup(_: Span, count: Amount) -> Parts:
    """702.165a. `variants` fills in the abilities that are printed below it."""
    grant = do.If(Is(Target(0), ANOTHER), (do.Apply(Target(0), (AddAbilities(()),), _TURN),))
    target = do.TargetSpec("target creature", Each(CREATURE))
    return (Triggered((ON_ENTERING,), do.Script((target,), (do.PutCounters(Target(0), "+1/+1", count), grant))),)


@define("craft", "with <materials> <mana>")
def _craft(_: Span, materials: tuple[int | None, Test], mana: str) -> Parts:
    """702.167a-b."""
    count, test = materials
    among = Together((Each(all_of(ANOTHER, test, YOURS)), Each(all_of(test, OwnedBy(You())), ("graveyard",))))
    cost = (do.PayMana(mana), do.Move(Pick(among, count), "exile"), do.Move(This(), "exile"))
    back = do.Move(This(), "battlefield", arrival=do.Arrival(OwnerOf(This()), transformed=True, crafted=True))
    return (Activated(cost, do.Script((), (back,))),)


_MATERIALS: Rule[tuple[int | None, Test]] = Rule("materials")
_MATERIALS.add("[<number>] <described>", lambda count, test: (count or 1, test))
_MATERIALS.add("one or more [<described>]", lambda test: (None, test or AllOf()))
