"""Where a sentence belongs: after the ones before it, or inside a condition, a loop or a delayed trigger."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import DOERS
from rulings.oracle.ast.amounts import Did, Is, Not, Untracked
from rulings.oracle.ast.base import Chosen, Instruction
from rulings.oracle.ast.chance import ASSUMED_CLASH, ASSUMED_WIN, Clash, FlipCoin, ResultIn, Voters
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import Among, Each, Pick, Remembered, TopCards
from rulings.oracle.outcomes import MAKERS
from rulings.oracle.pending import Limit, NewTarget, PlayerPronoun, Pronoun, Statement
from rulings.oracle.trees import contains, find


def nested(earlier: Instructions, statement: Statement) -> Instructions | None:
    """A sentence that goes on from what a condition, a loop or a delayed trigger brought about belongs inside it."""
    last = earlier[-1] if earlier else None

    def extended(body: Instructions) -> Instructions:
        return nested(body, statement) or (*body, statement)

    match last:
        case _ if contains(statement, Limit):
            return None
        case do.If(condition=ResultIn(), then=body):
            return (*earlier[:-1], replace(last, then=extended(body)))
        case _ if DOERS in find(statement, Remembered) or contains(statement, Voters):
            return None
        case Statement(instructions=body) if inner := nested(body, statement):
            return (*earlier[:-1], replace(last, instructions=inner))
        case do.Later(script=script) if last.trigger is None or _goes_on(script.instructions, statement):
            return (*earlier[:-1], replace(last, script=replace(script, instructions=extended(script.instructions))))
        case do.If(otherwise=()) if _is_contrary(last, statement.instructions[0]):
            settled = ASSUMED_WIN in find(last.condition, Untracked)  # so the second is all that the first isn't
            return (*earlier[:-1], replace(last, otherwise=(statement,))) if settled else None
        case do.If(then=body, otherwise=()) if _goes_on(body, statement, made_only=last.trailing):
            return (*earlier[:-1], replace(last, then=extended(body)))
        case do.If(otherwise=(*_, Statement(index=index)) as body) if index == statement.index - 1:
            afresh = isinstance(statement.instructions[0], do.If) or _goes_on(last.then, statement)
            alone = _goes_on(body, statement) and not afresh
            return (*earlier[:-1], replace(last, otherwise=extended(body))) if alone else None
        case do.ForEach() if all(each.plural for each in find(statement, Pronoun)):  # "they" are all that it made
            return None
        case do.ForEach(instructions=body) | do.ForEachPlayer(instructions=body) if _goes_on(
            body, statement, made_only=True
        ):
            return (*earlier[:-1], replace(last, instructions=extended(body)))
    return None


def _is_contrary(first: do.If, second: Instruction) -> bool:
    if not isinstance(second, do.If) or contains(first.condition, Did):
        return False
    if isinstance(first.condition, Untracked) and isinstance(second.condition, Untracked):
        return first.condition != second.condition  # heads, and then tails
    return first.condition == Not(second.condition) or second.condition == Not(first.condition)


def _goes_on(body: Instructions, statement: Statement, made_only: bool = False) -> bool:
    opening = statement.instructions[0]
    match opening:
        case do.If(condition=Not(condition=Is(test=Among(objects=Each())))):  # "if you don't put it into your hand"
            return False
    if isinstance(opening, do.If) and opening.condition == Not(Did()):
        return contains(body, do.May)
    if (isinstance(opening, do.If) and opening.condition == Did()) or (
        isinstance(opening, do.Later) and not opening.trigger
    ):
        return True
    if contains(statement, Chosen) and contains(body, do.Choose):
        return True
    if contains(statement, PlayerPronoun) and any(each.kind == "player" for each in find(body, do.Choose)):
        return True
    if ASSUMED_WIN in find(opening, Untracked) and contains(body, FlipCoin):
        return True
    if ASSUMED_CLASH in find(opening, Untracked) and contains(body, Clash):
        return True
    arrives = any(move.to == "battlefield" for move in find(body, do.Move))
    singles_out = not made_only and (arrives or contains(body, NewTarget, Pick, TopCards))
    return contains(statement, Pronoun) and (singles_out or contains(body, *MAKERS))
