"""Sentences that hang on something: if, unless, otherwise, instead."""

from operator import add

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.amounts import Did, Not, ThatMuch
from rulings.oracle.ast.base import Condition, Instruction, Players
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.grammar.clauses import reflexive
from rulings.oracle.grammar.rules import CONDITION, RIDER, SENTENCE
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import (
    Actor,
    NewTarget,
    Rider,
    Statement,
    Unperformed,
)
from rulings.oracle.trees import amend_last, contains, substitute

SENTENCE.add("if <condition> , <sentence>", lambda condition, then: (do.If(condition, then),))
_HEDGED: Rule[Instructions] = Rule("hedged")


def _reaches_back(span: Span) -> bool:
    """Whether a condition at the end can be about all that comes before it."""
    return "then" not in span.words and span.words.count("if") + span.words.count("unless") == 1


@_HEDGED.reads("<clauses> <=if|unless> <condition>", span=True, weak=1)
def _only_if(span: Span, then: Instructions, word: str, condition: Condition) -> Instructions | None:
    return (do.If(condition if word == "if" else Not(condition), then, trailing=True),) if _reaches_back(span) else None


def _unless(player: Players, cost: Instructions, then: Instructions) -> Instructions:
    return (do.Unless(substitute(cost, Actor(), player), then, player),)


@_HEDGED.reads("<clauses> unless <players> <payment>", span=True)
def _unless_paid(span: Span, then: Instructions, player: Players, cost: Instructions) -> Instructions | None:
    return _unless(player, cost, then) if _reaches_back(span) else None


SENTENCE.add("<hedged>")
SENTENCE.add("<clauses> [,] then <hedged> | <hedged> , (and | then) (<hedged> | <clauses>)", add, weak=1)
SENTENCE.add("unless <players> <payment> , <sentence>", _unless)
SENTENCE.add("when (you | they) do , <sentence>", reflexive, span=True)
CONDITION.table(
    {
        "(you | they | that player | the player | it) (do | does)": Did(),
        "(you | they | that player | the player) ((do | does) not | can't)": Not(Did()),
    }
)


def _otherwise(earlier: Instructions, then: Instructions) -> Instructions | None:
    return amend_last(earlier, do.If, lambda last: None if last.otherwise else replace(last, otherwise=then))


def _instead(earlier: Instructions, condition: Condition, new: Instructions) -> Instructions | None:
    """Replaces the previous sentence, if that did one thing or the same kinds of thing."""
    old, said = earlier[-1], new[0]
    if not (isinstance(old, Statement) and isinstance(said, Statement)) or contains(new, NewTarget, Unperformed):
        return None
    if (inner := _inside_if_you_do(old)) and not contains(new, do.If):
        changed = _instead((replace(old, instructions=inner.then),), condition, new)
        return changed and (*earlier[:-1], replace(old, instructions=(replace(inner, then=changed),)))
    if contains(new, ThatMuch) and not contains(old, ThatMuch):  # it would measure what is being replaced
        return None
    alike = [type(each) for each in old.instructions] == [type(each) for each in said.instructions]
    single = len(old.instructions) == 1 and not contains(old, do.If, do.May, Unperformed)
    optional = [type(each) for each in said.instructions] == [do.May]
    if not alike and (not single or (contains(said, do.May) and not optional)):
        return None
    then = (_with_the_rest(old.instructions[0], said.instructions[0]), *said.instructions[1:])
    if optional:  # declining it leaves what it would have replaced
        then = (*then, do.If(Not(Did()), (old,)))
    return (*earlier[:-1], Statement((do.If(condition, then, (old,)),), said.index))


def _inside_if_you_do(statement: Statement) -> do.If | None:
    match statement.instructions:
        case (do.If(condition=Did(), otherwise=()) as only,):
            return only
    return None


def _with_the_rest(old: Instruction, new: Instruction) -> Instruction:
    """An effect that restates only some of what it replaces keeps the rest: other sizes, but still a creature."""
    if not (isinstance(old, do.Apply) and isinstance(new, do.Apply)):
        return new
    new = replace(new, duration=old.duration) if new.duration == Duration() else new
    restated = set(map(type, new.changes))
    if not restated < set(map(type, old.changes)):
        return new
    return replace(new, changes=(*(each for each in old.changes if type(each) not in restated), *new.changes))


_LABEL: Rule[bool] = Rule("label")  # an ability word (207.2c)
_LABEL.add("<words> —", lambda label: True if label.text[0].isupper() and len(label.words) < 4 else None)
RIDER.add("otherwise , <sentence>", lambda then: Rider(_otherwise, (then,)))
RIDER.add(
    "[<label>] if <condition> , (<sentence> instead | instead <sentence>)",
    lambda _, condition, then: Rider(_instead, (condition, then)),
)
RIDER.add("[<label>] <sentence> instead if <condition>", lambda _, then, condition: Rider(_instead, (condition, then)))
SENTENCE.add("<label> <sentence>", lambda _, then: then)
