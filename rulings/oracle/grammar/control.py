"""Control-changing effects (613.1b), and exchanges of control (701.12b)."""

from typing import Literal

from rulings.oracle.ast.abilities import Restriction
from rulings.oracle.ast.amounts import And, ChoiceWas, Count, HasFact, IsPlayer, Not, StatOf, Untracked
from rulings.oracle.ast.base import Condition, Instruction, Node, Objects, Players, Test
from rulings.oracle.ast.changes import Duration, SetController
from rulings.oracle.ast.instructions import ChooseObjects, ExchangeControl, If, Instructions, TargetSpec
from rulings.oracle.ast.instructions.effects import StillResolves
from rulings.oracle.ast.interventions import MONARCH
from rulings.oracle.ast.selectors import (
    AFFECTED,
    AttachedTo,
    Bound,
    ControlledBy,
    ControllerOf,
    Each,
    Everyone,
    HasType,
    Neighbor,
    OthersThan,
    Pick,
    PlayersIn,
    PlayersWhere,
    Seats,
    Stat,
    StatIs,
    ThatPlayer,
    You,
)
from rulings.oracle.grammar.descriptions import stamped
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.qualifiers import narrowed
from rulings.oracle.grammar.rules import ACTION, CLAUSE, PICK, RIDER, SENTENCE, STATIC, TARGET, Noun, all_of, together
from rulings.oracle.grammar.statics import static
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, NewTarget, PlayerPronoun, Pronoun, Rider
from rulings.oracle.trees import contains, find, substitute

STATIC.add(
    "you control <objects>", lambda span, objects: static(objects, stamped(span, SetController(You()))), span=True
)


_THE_MONARCH = PlayersWhere(
    Everyone(), HasFact(ThatPlayer(), MONARCH, And((IsPlayer(ThatPlayer(), You()), Untracked(MONARCH))))
)
STATIC.add(
    "the monarch controls <objects>",
    lambda span, objects: static(objects, stamped(span, SetController(_THE_MONARCH))),
    span=True,
)


@ACTION.reads("gains? control of <selection> [<duration>]", span=True)
def _gain_control(span: Span, objects: Objects, duration: Duration | None) -> Instructions:
    return applying(objects, stamped(span, SetController(Actor())), duration)


@CLAUSE.reads("<players> and <players> each gain control of all <noun> the other controls [<duration>]", span=True)
def _trade(span: Span, first: Players, second: Players, noun: Noun, duration: Duration | None) -> Instructions | None:
    """It is no exchange, so it happens even if one of them has nothing to give."""
    pair = PlayersIn(together(Seats(first), Seats(second)))
    objects = narrowed(noun, ControlledBy(pair)).objects
    other = PlayersWhere(pair, Not(IsPlayer(ThatPlayer(), ControllerOf(AFFECTED))))
    if objects is None:
        return None
    return applying(Mention(objects, span.end - 0.5, noun.kinds, True), stamped(span, SetController(other)), duration)


Directions = tuple[tuple[Condition | None, int], ...]  # how many seats on, and in which case
_NEXT: Rule[Directions] = Rule("next player")
_NEXT.table({
    "the player to their left": ((None, 1),),
    "the player to their right": ((None, -1),),
    "the next player in (the [last] chosen | that) direction": ((ChoiceWas("left"), 1), (ChoiceWas("right"), -1)),
})  # fmt: skip


@CLAUSE.reads("each player gains control of all <noun> controlled by <next player> [<duration>]", span=True)
def _pass_around(span: Span, noun: Noun, directions: Directions, duration: Duration | None) -> Instructions | None:
    """One effect moves them all, so that nothing is passed on twice."""
    if noun.objects is None:
        return None
    instructions: list[Instruction] = [ChooseObjects(Mention(noun.objects, span.end - 0.5, noun.kinds, True))]
    for case, seats in directions:
        taker = Neighbor(-seats, ControllerOf(AFFECTED))
        passing = applying(Bound("result"), stamped(span, SetController(taker)), duration)
        instructions += (If(case, passing),) if case else passing
    return tuple(instructions)


STATIC.add("other players can't gain control of <objects>", lambda objects: (Restriction("change control", objects),))

ACTION.add(
    "exchange control of <objects> [<duration>]",
    lambda objects, duration: (ExchangeControl(objects, duration or Duration()),),
)


@CLAUSE.reads("those players exchange control of those <kind> [<duration>]", span=True)
def _exchange_groups(span: Span, kind: str, duration: Duration | None) -> Instructions:
    """Each player's are mentioned apart, and two pronouns of one instruction never mean the same."""
    ones, others = Pronoun(span.start, kind, plural=True), Pronoun(span.start + 1, kind, plural=True)
    return (ExchangeControl(ones, duration or Duration(), others),)


class _EachOnes(Node, frozen=True):
    """ "The creature you each control with the greatest power": for each of two players, one of their own."""

    test: Test
    stat: Stat
    extreme: Literal["greatest", "least"]

    def of(self, player: Players) -> Pick:
        own = Each(all_of(self.test, ControlledBy(player)))
        return Pick(Each(all_of(own.test, StatIs(self.stat, "==", StatOf(self.stat, own, self.extreme)))))


_EACH_ONES: Rule[_EachOnes] = Rule("each one's")
_EACH_ONES.add(
    "the <noun> (you | they) each control with the <=greatest|least> <stat>",
    lambda noun, extreme, stat: _EachOnes(noun.test, stat, extreme) if noun.objects == Each(noun.test) else None,
)
CLAUSE.add(
    "<players> and <players> exchange control of <each one's> [<duration>]",
    lambda one, two, own, duration: (ExchangeControl(own.of(one), duration or Duration(), own.of(two)),),
)


def _same_way(earlier: Instructions, test: Test) -> Instructions | None:
    """The last exchange again, for another card type."""
    exchanges = find(earlier, ExchangeControl)[-1:]
    types = set(find(tuple(each.others for each in exchanges), HasType))
    return (*earlier, substitute(exchanges[0], types.pop(), test)) if len(types) == 1 else None


def _own_choice(earlier: Instructions) -> Instructions | None:
    """A pick already leaves it to the board."""
    return earlier if contains(earlier, Pick) else None


RIDER.add("[then] exchange control of <noun> [in] the same way", lambda noun: Rider(_same_way, (noun.test,)))
_TIE: Rule[bool] = Rule("tie")
_TIE.means("two or more <kind> [a player controls] are tied [for (greatest | least)]", True)
RIDER.means("if <tie> , their controller chooses one [of them]", Rider(_own_choice))


@PICK.reads("the same number of <noun>", span=True)
def _as_many(span: Span, noun: Noun) -> Mention | None:
    """As many as have just been chosen."""
    return Mention(Pick(noun.objects, Count(Bound("result"))), span.start, noun.kinds, True) if noun.objects else None


@ACTION.reads("gains? control of all <noun> that were attached to <reference>", span=True)
def _gain_attachments(span: Span, noun: Noun, host: Objects) -> Instructions | None:
    """Of something that has left during this resolution: nothing falls off before state-based actions (704.5m-n)."""
    attached = narrowed(noun, AttachedTo(host)).objects
    return _gain_control(span, Mention(attached, span.end - 0.5, noun.kinds, True), None) if attached else None


_ILLEGAL: Rule[bool] = Rule("targets are illegal")
_ILLEGAL.means("[all [of]] its targets? (becomes? | is | are | has become | have become) illegal", True)
SENTENCE.means(
    "this (ability | spell) (still resolves [even] | resolves even) if <targets are illegal>", (StillResolves(),)
)


@TARGET.reads("another target player | target player other than <players>", span=True)
def _other_player(span: Span, but: Players | None = None) -> Mention:
    players = OthersThan(but or PlayerPronoun(span.start))
    return Mention(NewTarget(TargetSpec(span.text, players=players)), span.start, ("player",))
