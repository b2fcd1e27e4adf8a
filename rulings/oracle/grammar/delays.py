"""Delayed triggered abilities (603.7)."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.amounts import Compare, TimesResolved
from rulings.oracle.ast.base import Condition, Players
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions, OpaqueTrigger
from rulings.oracle.ast.instructions.triggers import PayRepeatedly
from rulings.oracle.grammar.clauses import done_by, reflexive
from rulings.oracle.grammar.rules import ACTION, CLAUSE, SENTENCE, VERB
from rulings.oracle.grammar.triggers import Triggers
from rulings.oracle.grammar.unplayed_events import taken_for_granted, unplayed
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Heard, Mention, NewTarget
from rulings.oracle.trees import contains, find

_LATER: Rule[OpaqueTrigger] = Rule("later")
_STEP = "(end step | upkeep | cleanup step | [first | precombat] main phase | combat | draw step)"
_LATER.add(
    f"at the beginning of ((the | your | their | that player 's | its controller 's) next | the next turn 's) {_STEP}"
    "| at the beginning of combat this turn | at the beginning of (the | your) next main phase this turn"
    "| at [the | this turn 's next] end of combat",
    lambda span: unplayed(span.plain_text),
    span=True,
)


def _later(span: Span, when: OpaqueTrigger, then: Instructions) -> Instructions:
    """Its targets are those of the spell or ability that sets it up."""
    targets = (do.ChooseObjects(each) for each in find(then, Mention) if isinstance(each.objects, NewTarget))
    return *dict.fromkeys(targets), do.Later(when, do.Script((), then), text=span.text)


@CLAUSE.reads("<players> <action> <later>", span=True, weak=-1)
def _target_player_later(span: Span, players: Players, then: Instructions, when: OpaqueTrigger) -> Instructions | None:
    return _later(span, when, done_by(span, players, then)) if contains(players, NewTarget) else None


ACTION.add("<action> <later>", lambda span, then, when: _later(span, when, then), span=True)
SENTENCE.add("<later> , <sentence>", _later, span=True)


def _waiting(span: Span, when: Triggers, then: Instructions, duration: Duration, repeats: bool) -> Instructions:
    """Each of several events has an instruction of its own, and all make one delayed trigger."""
    script = do.Script((), then)
    return tuple(do.Later(each, script, duration, span.text, repeats, at > 0) for at, each in enumerate(when))


def _for_a_time(span: Span, duration: Duration, when: Triggers, then: Instructions) -> Instructions | None:
    """603.7b."""
    if duration.until not in ("end of turn", "end of combat", "your next turn", "end of your next turn"):
        return None
    repeats = next(word for word in span.words if word in ("when", "whenever")) == "whenever"
    return _waiting(span, when, then, duration, repeats)


def _this_turn(span: Span, when: Triggers, period: str, then: Instructions) -> Instructions | None:
    return _for_a_time(span, Duration("end of turn" if period == "turn" else "end of combat"), when, then)


SENTENCE.add("<triggers> this <=turn|combat> , <sentence>", _this_turn, span=True)
SENTENCE.add("<duration> , <triggers> , <sentence>", _for_a_time, span=True)

_UNREAD: Rule[tuple[Heard]] = Rule("unread event")
_UNREAD.add(
    "(when | whenever) <some> (deals? combat damage [to <recipient>] | attacks? and (is | are) not blocked)",
    lambda span, *_: (taken_for_granted(span),),
    span=True,
)
SENTENCE.add("<unread event> this <=turn|combat> , <sentence>", _this_turn, span=True, weak=1)
SENTENCE.add("<duration> , <unread event> , <sentence>", _for_a_time, span=True, weak=1)


@SENTENCE.reads("(<triggers> | <unread event>) , <sentence>", span=True, weak=1)
def _next_time(span: Span, when: Triggers, then: Instructions) -> Instructions | None:
    """603.7b."""
    return _waiting(span, when, then, Duration(), repeats=False) if span.words[0] == "when" else None


SENTENCE.add(
    "<clause> <triggers>",
    lambda span, then, when: (
        None if contains(then, NewTarget) else _waiting(span, when, then, Duration(), "whenever" in span.words)
    ),
    span=True,
    weak=2,
)
VERB.add("<verb> <later>", lambda span, then, when: _later(span, when, then), span=True, weak=1)


@SENTENCE.reads("you may pay <mana> any number of times")
def _pay_repeatedly(cost: str) -> Instructions:
    return (PayRepeatedly(cost),)


SENTENCE.add(
    "when you pay this cost one or more times , <sentence>",  # 603.12a
    reflexive,
    span=True,
)


@SENTENCE.reads("when this ability resolves for the <ordinal> time this turn , <sentence>", span=True)
def _on_resolving(span: Span, place: int, then: Instructions) -> Instructions:
    """603.12."""
    return (do.If(Compare(TimesResolved(), "==", place), reflexive(span, then)),)


@SENTENCE.reads("when <condition> , <sentence>", span=True, weak=1)
def _reflexive(span: Span, condition: Condition, then: Instructions) -> Instructions | None:
    """603.12: "when a creature card is exiled this way"."""
    event = span.words[: span.words.index(",")]
    (later,) = reflexive(span, then)
    return (do.If(condition, (later,)),) if event[-2:] == ["this", "way"] else None
