"""Delayed triggered abilities (603.7)."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.base import Condition, Players
from rulings.oracle.ast.instructions import Instructions, OpaqueTrigger
from rulings.oracle.grammar.clauses import done_by
from rulings.oracle.grammar.rules import ACTION, CLAUSE, SENTENCE, VERB
from rulings.oracle.grammar.triggers import Triggers, taken_for_granted
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Heard, Mention, NewTarget
from rulings.oracle.trees import contains, find

_LATER: Rule[OpaqueTrigger] = Rule("later")
_STEP = "(end step | upkeep | cleanup step | [first | precombat] main phase | combat | draw step)"
_LATER.add(
    f"at the beginning of ((the | your | their | that player 's | its controller 's) next | the next turn 's) {_STEP}"
    "| at [the | this turn 's next] end of combat",
    lambda span: OpaqueTrigger(span.plain_text),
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


@SENTENCE.reads(
    "<triggers> this (turn | combat) , <sentence>", "until end of turn , <triggers> , <sentence>", span=True
)
def _this_turn(span: Span, when: Triggers, then: Instructions) -> Instructions | None:
    repeats = "whenever" in span.words[:6]
    if not repeats and sum(isinstance(each, do.Trigger) for each in when) > 1:
        return None
    script = do.Script((), then)
    return tuple(
        do.Later(each, script, this_turn=True, text=span.text, repeats=repeats)
        for each in when[: None if repeats else 1]
    )


_UNREAD: Rule[tuple[Heard]] = Rule("unread event")
_UNREAD.add(
    "(when | whenever) <some> deals? [combat] damage [to <recipient>]",
    lambda span, *_: (taken_for_granted(span),),
    span=True,
)
_UNREAD.add("when you lose control of <reference>", lambda span, _: (taken_for_granted(span),), span=True)
SENTENCE.add("<unread event> this turn , <sentence>", _this_turn, span=True, weak=1)
SENTENCE.add("until end of turn , <unread event> , <sentence>", _this_turn, span=True, weak=1)


@SENTENCE.reads("(<triggers> | <unread event>) , <sentence>", span=True, weak=1)
def _next_time(span: Span, when: Triggers, then: Instructions) -> Instructions | None:
    """603.7b."""
    once = span.words[0] == "when" and len(when) == 1
    return (do.Later(when[0], do.Script((), then), text=span.text),) if once else None


SENTENCE.add(
    "<clause> <triggers>",
    lambda span, then, when: (
        (do.Later(when[0], do.Script((), then), text=span.text),)
        if len(when) == 1 and not contains(then, NewTarget)
        else None
    ),
    span=True,
    weak=2,
)
VERB.add("<verb> <later>", lambda span, then, when: _later(span, when, then), span=True, weak=1)


@SENTENCE.reads("when <condition> , <sentence>", span=True, weak=1)
def _reflexive(span: Span, condition: Condition, then: Instructions) -> Instructions | None:
    """603.12: "when a creature card is exiled this way"."""
    event = span.words[: span.words.index(",")]
    later = do.Later(None, do.Script((), then), text=span.text)
    return (do.If(condition, (later,)),) if event[-2:] == ["this", "way"] else None
