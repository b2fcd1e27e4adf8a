"""Control-changing effects (613.1b), and exchanges of control (701.12b)."""

from rulings.oracle.ast.amounts import And, Count, HasFact, IsPlayer, Not, Untracked
from rulings.oracle.ast.base import Objects, Players
from rulings.oracle.ast.changes import Duration, SetController
from rulings.oracle.ast.instructions import ExchangeControl, Instructions, TargetSpec
from rulings.oracle.ast.instructions.effects import StillResolves
from rulings.oracle.ast.interventions import MONARCH
from rulings.oracle.ast.selectors import (
    AFFECTED,
    AttachedTo,
    Bound,
    ControlledBy,
    ControllerOf,
    Everyone,
    OthersThan,
    Pick,
    PlayersIn,
    PlayersWhere,
    Seats,
    ThatPlayer,
    You,
)
from rulings.oracle.grammar.descriptions import stamped
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.qualifiers import narrowed
from rulings.oracle.grammar.rules import ACTION, CLAUSE, PICK, SENTENCE, STATIC, TARGET, Noun, together
from rulings.oracle.grammar.statics import static
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, NewTarget, PlayerPronoun, Pronoun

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


ACTION.add(
    "exchange control of <objects> [<duration>]",
    lambda objects, duration: (ExchangeControl(objects, duration or Duration()),),
)


@CLAUSE.reads("those players exchange control of those <kind> [<duration>]", span=True)
def _exchange_groups(span: Span, kind: str, duration: Duration | None) -> Instructions:
    """Each player's are mentioned apart, and two pronouns of one instruction never mean the same."""
    ones, others = Pronoun(span.start, kind, plural=True), Pronoun(span.start + 1, kind, plural=True)
    return (ExchangeControl(ones, duration or Duration(), others),)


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
