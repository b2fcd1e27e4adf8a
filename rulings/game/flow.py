"""Instructions that decide which other instructions are followed, and those that aren't followed at all."""

from rulings.game.costs import pay
from rulings.game.nodes import mentions
from rulings.game.resolution import NoPickError, Resolution, perform
from rulings.game.steps import RefusedError
from rulings.oracle.ast.amounts import ThatMuch
from rulings.oracle.ast.instructions import (
    ForEach,
    ForEachPlayer,
    If,
    May,
    NotPlayedOut,
    NoVisibleEffect,
    Unless,
    UnreadInstruction,
)
from rulings.oracle.ast.selectors import Pick


@perform.register
def _may(may: May, run: Resolution) -> bool:
    if run.copying and mentions(may, Pick):
        return _may_copy(may, run)
    if not run.table.ask.accepts(f"{run.name}: “{_wording(run, 'may')}”. Do it?"):
        run.bind("result", ())
        return False
    run.whole = True
    run.follow(may.instructions[:1])
    run.whole = False
    did = run.bindings.did
    run.follow(may.instructions[1:])
    return did or run.bindings.did


def _wording(run: Resolution, word: str) -> str:
    """The sentence that the question is about, if only one has this word."""
    found = [sentence for sentence in run.origin.held.ability.text.split(". ") if word in sentence.lower().split()]
    return (found[0] if len(found) == 1 else run.origin.held.ability.text).rstrip(".")


def _may_copy(may: May, run: Resolution) -> bool:
    """Naming nothing to copy declines the whole of it."""
    before = run.table.state
    run.optional = True
    try:
        run.follow(may.instructions)
    except NoPickError:
        if run.table.state is not before:
            run.table.restore(before)
        return False
    finally:
        run.optional = False
    return True


@perform.register
def _unless(unless: Unless, run: Resolution) -> bool:
    """118.12a. The cost is paid unless the step declines it or it can't be paid."""
    table = run.table
    before, origin = table.state, run.origin
    payer = next(iter(run.scope.players(unless.player)), run.controller)
    if table.ask.accepts(f"{run.name}: “{_wording(run, 'unless')}”. Does {table.name(payer)} pay?"):
        run.optional = True
        try:
            pay(run, unless.cost)
        except RefusedError:
            if table.step.paying:
                raise
            table.restore(before)
            run.origin = origin
        else:
            return False
        finally:
            run.optional = False
    run.follow(unless.instructions)
    return True


@perform.register
def _if(instruction: If, run: Resolution) -> bool | None:
    did, holds = run.bindings.did, run.scope.holds(instruction.condition)
    run.follow(instruction.then if holds else instruction.otherwise)
    return did


@perform.register
def _for_each(instruction: ForEach, run: Resolution) -> bool:
    results: list[int | str] = []
    refs = run.refs(instruction.objects)
    before, amounts = run.bindings, []
    adds_up = not before.measured and not mentions(instruction.instructions, ThatMuch)
    for ref in refs:
        run.bind("each", (ref,))
        if adds_up:
            run.set(that_much=None)
        run.follow(instruction.instructions)
        results += run.role("result")
        amounts += [] if run.bindings.that_much is None else [run.bindings.that_much]
    if adds_up:  # afterwards, "that much" is the total
        run.set(that_much=sum(amounts) if amounts else before.that_much)
    run.bind("result", dict.fromkeys(results))
    return bool(refs)


@perform.register
def _for_each_player(instruction: ForEachPlayer, run: Resolution) -> bool:
    outer, did = run.role("player"), False
    for player in run.scope.players(instruction.players):
        run.bind("player", (player,))
        run.follow(instruction.instructions)
        did = did or run.bindings.did
    if outer:
        run.bind("player", outer)
    return did


@perform.register
def _no_visible_effect(instruction: NoVisibleEffect, run: Resolution) -> bool:
    return True


@perform.register
def _not_performed(instruction: NotPlayedOut | UnreadInstruction, run: Resolution) -> bool:
    (run.flag if isinstance(instruction, UnreadInstruction) else run.flag_unplayed)(instruction.text)
    run.bind("result", ())  # a later "it" must not land on something else
    return True
