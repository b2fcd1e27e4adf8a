"""Instructions that decide which other instructions are followed, and those that aren't followed at all."""

from collections.abc import Sequence

from rulings.game.costs import pay
from rulings.game.nodes import mentions, within
from rulings.game.resolution import NoPickError, Resolution, follow_jointly, perform, perform_jointly
from rulings.game.steps import RefusedError
from rulings.oracle.ast.instructions import (
    If,
    May,
    NotPlayedOut,
    NoVisibleEffect,
    Remember,
    Unless,
    UnreadInstruction,
)
from rulings.oracle.ast.selectors import Each, Pick, Remembered


@perform_jointly.register
def _may(may: May, runs: Sequence[Resolution]) -> list[bool]:
    if runs[0].copying and mentions(may, Pick):
        return [_may_copy(may, run) for run in runs]
    willing = [run for run in runs if _accepts(run, runs, not _has_run_out(may, run))]
    for run in runs:
        run.whole = run in willing
        if not run.whole:
            run.bind("result", ())
    follow_jointly(willing, may.instructions[:1])
    begun = [run for run in willing if run.bindings.did]
    for run in runs:
        run.whole = False
    follow_jointly(willing, may.instructions[1:])
    return [run in begun or (run in willing and run.bindings.did) for run in runs]


def _has_run_out(may: May, run: Resolution) -> bool:
    """In "for each of them, you may ...", a step that names fewer picks than there are turns declines the rest."""
    ask = run.table.ask
    return bool(run.role("each") and ask.step.choose and not ask.unused("choose")) and mentions(may, Pick)


def _accepts(run: Resolution, runs: Sequence[Resolution], default: bool) -> bool:
    players = run.role("player")
    several = len({each.role("player") for each in runs}) > 1
    asked = f"Does {run.table.name(players[0])} do it?" if several else "Do it?"
    return run.table.ask.accepts(f"{run.name}: “{_wording(run, 'may')}”. {asked}", default)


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


@perform_jointly.register
def _if(instruction: If, runs: Sequence[Resolution]) -> list[bool]:
    did = [run.bindings.did for run in runs]
    holding = [run for run in runs if run.scope.holds(instruction.condition)]
    for run in holding:
        _flag_skipped_groups(instruction, run)
    follow_jointly(holding, instruction.then)
    follow_jointly([run for run in runs if run not in holding], instruction.otherwise)
    return did


def _flag_skipped_groups(instruction: If, run: Resolution) -> None:
    """ "Those creatures" may have been described only under an earlier "if" that didn't hold."""
    for group in within(run.origin.held.ability.parts, Remember):
        memory = Remembered(group.slot)
        elsewhere = mentions(instruction.then, memory) and not mentions(instruction.then, group)
        if elsewhere and isinstance(group.objects, Each) and not run.has_kept(memory):
            run.table.presume(run.source, "A group that it describes only in a skipped part is taken as empty.")


@perform.register
def _no_visible_effect(instruction: NoVisibleEffect, run: Resolution) -> bool:
    return True


@perform.register
def _not_performed(instruction: NotPlayedOut | UnreadInstruction, run: Resolution) -> bool:
    (run.flag if isinstance(instruction, UnreadInstruction) else run.flag_unplayed)(instruction.text)
    run.bind("result", ())  # a later "it" must not land on something else
    return True
