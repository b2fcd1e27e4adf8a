"""How verbs get their subjects, and clauses make sentences: and, then, may, if, unless, for each, instead."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.amounts import Did, Is, Not
from rulings.oracle.ast.base import Condition, Objects, Players
from rulings.oracle.ast.changes import Duration, SetController
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import Everyone, Opponents, ThatPlayer, Those, You
from rulings.oracle.grammar.effects import lasting
from rulings.oracle.grammar.rules import ACTION, CLAUSE, CONDITION, MODES, RIDER, SENTENCE, Noun
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import (
    Actor,
    Limit,
    Mention,
    NewTarget,
    PlayerMention,
    Pronoun,
    Rider,
    Statement,
    Subject,
    Unperformed,
)
from rulings.oracle.trees import amend_last, contains, substitute
from rulings.oracle.verdicts import unperformed

_VERBS: Rule[Instructions] = Rule("verbs")
_ACTIONS: Rule[Instructions] = Rule("actions")
_CLAUSES: Rule[Instructions] = Rule("clauses")
_THEN = "(, | and | , and | , then | then | and then)"


def inert(span: Span, reason: str) -> Instructions:
    return (unperformed(span, do.NoVisibleEffect(span.text, reason), hides=False),)


def _then_verb(first: Instructions, second: Instructions) -> Instructions | None:
    """Predicates that share a duration are one effect, which `predicates` reads."""
    undated = isinstance(first[-1], do.Apply) and first[-1].duration == Duration()
    if undated and isinstance(second[0], (do.Apply, do.OneOf)):
        return None
    return _then(first, "and", second)


def _then(first: Instructions, joint: str, second: Instructions) -> Instructions:
    """A duration at the end of "A and B" covers A as well."""
    last, dated = first[-1], [each for each in second[:1] if isinstance(each, (do.Apply, do.BecomeCopy))]
    if (
        dated
        and "then" not in joint
        and isinstance(last, (do.Apply, do.BecomeCopy))
        and not contains(last, SetController)
    ):
        first = lasting(first, dated[0].duration) or first
    return first + second


_VERBS.add("[each | also] <verb>")
_VERBS.add(f"<verbs> {_THEN} <verb>", _then_verb, weak=1)
_ACTIONS.add("<action>")
_ACTIONS.add(f"<actions> {_THEN} <action>", lambda first, second: first + second)
_CHOICES: Rule[Instructions] = Rule("actions or may")
_CHOICES.add("<actions>")
_CHOICES.add(f"[<actions> {_THEN}] may <actions>", lambda first, optional: (*(first or ()), do.May(optional)))


def said_of(objects: Objects, instructions: Instructions) -> Instructions:
    return substitute(instructions, Subject(), objects)


def done_by(span: Span, players: Players, instructions: Instructions) -> Instructions:
    if players not in (Opponents(), Everyone()):
        return substitute(instructions, Actor(), players)
    if all(isinstance(each, do.PlayerAction) and isinstance(each.amount, int) for each in instructions):
        return substitute(instructions, Actor(), players)
    return (do.ForEachPlayer(players, substitute(instructions, Actor(), PlayerMention(ThatPlayer(), span.start))),)


CLAUSE.add("<objects> <verbs>", said_of)
CLAUSE.add(
    "<actions>",
    lambda span, instructions: (
        None if span.words[0].endswith("s") and span.words[0] != "amass" else done_by(span, You(), instructions)
    ),
    span=True,
)
CLAUSE.add(
    "<players> [each] <actions or may>",
    lambda span, players, instructions: (
        None if span.words[0] in ("an", "a", "any") else done_by(span, players, instructions)
    ),
    span=True,
)
ACTION.add("have <objects> <verbs>", said_of)

_CLAUSES.add("<clause>")
_CLAUSES.add("<clauses> <=,|and|, and|, then|then|and then> <clause>", _then, weak=2)
SENTENCE.add("<clauses>")
SENTENCE.add("then <sentence>")
SENTENCE.add("<sentence> <definition>", lambda instructions, definitions: instructions + definitions)
SENTENCE.add(
    f"<sentence> <definition> (, then | , and) <clauses>",
    lambda first, definitions, rest: first + definitions + rest,
    weak=1,
)
SENTENCE.add("if <condition> , <sentence>", lambda condition, then: (do.If(condition, then),))
SENTENCE.add("<clauses> if <condition>", lambda then, condition: (do.If(condition, then),), weak=1)
SENTENCE.add("<clauses> unless <condition>", lambda then, condition: (do.If(Not(condition), then),))
SENTENCE.add(
    "<clauses> unless <players> <payment>",
    lambda then, player, cost: (do.Unless(substitute(cost, Actor(), player), then, player),),
)
SENTENCE.add(
    "when (you | they) do , <sentence>",
    lambda span, then: (do.Later(None, do.Script((), then), text=span.text),),
    span=True,
)
CONDITION.table(
    {
        "(you | they | that player | the player | it) (do | does)": Did(),
        "(you | they | that player | the player) ((do | does) not | can't)": Not(Did()),
    }
)
PAYMENT: Rule[Instructions] = Rule("payment")
PAYMENT.add("<action>")
PAYMENT.add("<action> or <action>", lambda span, one, two: (do.OneOf((("first", one), ("second", two))),), span=True)
SENTENCE.add(
    "when (you | they) <action> this way , <sentence>",
    lambda span, _, then: (do.Later(None, do.Script((), then), text=span.text),),
    span=True,
)
CONDITION.add("<reference> (dies | is put into a graveyard | is destroyed | is countered) this way", lambda _: Did())
CONDITION.add("<reference> did not transform this way", lambda _: Not(Did()))
CONDITION.add(
    "(a | an | one or more) <noun> (is | was | are | were) (exiled | revealed | destroyed | sacrificed) this way",
    lambda span, noun: Is(Pronoun(span.start, how=span.words[-3]), noun.test),
    span=True,
)


@SENTENCE.reads("for each <noun> , <sentence>", span=True)
def _for_each(span: Span, noun: Noun, then: Instructions) -> Instructions | None:
    return noun.objects and (do.ForEach(Mention(noun.objects, span.start, noun.kinds), then),)


SENTENCE.add("for each of <reference> , <sentence>", lambda objects, then: (do.ForEach(objects, then),))
SENTENCE.add(
    "for each <noun> <=exiled|destroyed|sacrificed|returned> this way , <sentence>",
    lambda span, noun, how, then: (
        do.ForEach(Mention(Those(Pronoun(span.start, how=how), noun.test), span.start, noun.kinds), then),
    ),
    span=True,
)


def _otherwise(earlier: Instructions, then: Instructions) -> Instructions | None:
    return amend_last(earlier, do.If, lambda last: None if last.otherwise else replace(last, otherwise=then))


def _instead(earlier: Instructions, condition: Condition, new: Instructions) -> Instructions | None:
    """Replaces the previous sentence, if that did the same kinds of thing."""
    old = earlier[-1]
    assert isinstance(old, Statement) and isinstance(new[0], Statement)
    if [type(each) for each in old.instructions] != [type(each) for each in new[0].instructions] or contains(
        new, NewTarget, Unperformed
    ):
        return None
    return (*earlier[:-1], Statement((do.If(condition, new[0].instructions, (old,)),), new[0].index))


RIDER.add("otherwise , <sentence>", lambda then: Rider(_otherwise, (then,)))
RIDER.add(
    "[<words> —] if <condition> , (<sentence> instead | instead <sentence>)",
    lambda _, condition, then: Rider(_instead, (condition, then)),
)
RIDER.add(
    "[<words> —] <sentence> instead if <condition>", lambda _, then, condition: Rider(_instead, (condition, then))
)
SENTENCE.add(
    "<words> — <sentence>", lambda label, then: then if label.text[0].isupper() and len(label.words) < 4 else None
)

MODES.table({
    "choose one —": do.Modal(()), "choose two —": do.Modal((), 2, 2), "choose three —": do.Modal((), 3, 3),
    "choose one or both —": do.Modal((), 1, 2), "choose one or more —": do.Modal((), 1, 0), "choose up to one —": do.Modal((), 0, 1),
    "choose up to two —": do.Modal((), 0, 2), "choose any number —": do.Modal((), 0, 0),
})  # fmt: skip

# Limits on activating
_TIMING = "timing and once-a-turn limits are taken as satisfied"
_WHEN = "(as a sorcery | as an instant | once | once each turn | during <words> | before <words> | twice each turn)"
SENTENCE.add(
    f"activate [this ability] only {_WHEN} [and only {_WHEN}]", lambda span, *_: inert(span, _TIMING), span=True
)
SENTENCE.add(f"activate [this ability] only [{_WHEN} and only] if <condition>", lambda *values: (Limit(values[-1]),))
SENTENCE.add(f"activate [this ability] only if <condition> and only {_WHEN}", lambda condition, *_: (Limit(condition),))
SENTENCE.add(
    "this ability triggers only once each turn | do this only once each turn",
    lambda span: inert(span, _TIMING),
    span=True,
)
SENTENCE.means("any player may activate this ability [but only as a sorcery]", (Limit(any_player=True),))
SENTENCE.add("x can't be 0", lambda span: inert(span, "X is taken as given"), span=True)
