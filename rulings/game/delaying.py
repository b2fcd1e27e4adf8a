"""Delayed (603.7) and reflexive (603.12) triggered abilities."""

from msgspec.structs import replace

from rulings.game.abilities import declare
from rulings.game.choices import read_number
from rulings.game.durations import Ending, end_effects
from rulings.game.resolution import Resolution, perform
from rulings.game.scripts import follow_sections
from rulings.game.table import Table
from rulings.game.triggers import report
from rulings.oracle.ast.abilities import Ability, Triggered
from rulings.oracle.ast.instructions import Later, OpaqueTrigger, Trigger
from rulings.oracle.ast.instructions.triggers import PayRepeatedly
from rulings.state.effects import Triggering


@perform.register
def _delay(later: Later, run: Resolution) -> bool | None:
    table, ability = run.table, run.origin.held.ability
    if later.trigger is None and not run.bindings.did:
        return None
    triggers: tuple[Trigger | OpaqueTrigger, ...] = (later.trigger,) if later.trigger else ()
    text = later.text or later.script.text or ability.text
    for last in table.state.delayed[-1:] if later.alternative else ():
        if (last.origin.source, last.origin.held.ability.text) == (run.source, text):
            triggers = (*last.part.triggers, *triggers)
            table.record(delayed=table.state.delayed[:-1])
    part = Triggered(triggers, later.script)
    held = replace(run.origin.held, ability=Ability(text, (part,), card_name=ability.card_name))
    origin = replace(run.origin, held=held)
    label = table[run.source].label if run.source else ""
    triggering = Triggering(
        label, origin, part, delayed=True, repeats=later.repeats, duration=later.duration, turn=table.state.turn
    )
    if later.trigger is None and later.script.targets and table.ask.unused("targets"):
        reflex = Resolution(table, origin)  # the step has named its targets already, so it needn't wait
        table.triggered += [label] if label else []
        follow_sections(reflex, declare(reflex, part)[1])
    elif not label:
        run.flag_unplayed(text)
    elif later.trigger is None:
        report(table, triggering)
    else:
        table.record(delayed=(*table.state.delayed, triggering))
    return None


@perform.register
def _pay_repeatedly(instruction: PayRepeatedly, run: Resolution) -> bool:
    ask = run.table.ask
    if ask.step.x is None and not any(map(read_number, ask.unused("choose"))):
        run.flag_unplayed(f"“choose” doesn’t say how many times {instruction.cost} is paid, so it is taken to be none.")
    times = int(ask.free(f"How many times is {instruction.cost} paid?", "number", read_number, str(ask.step.x or 0)))
    run.set(that_much=times, measured=True)
    return times > 0


def end_all(table: Table, is_over: Ending, rule: str) -> None:
    """Ends the effects whose time is up, and the delayed triggers that waited for as long (603.7b)."""
    waiting = (each for each in table.state.delayed if not is_over(each.duration, each.origin, each.turn, None))
    table.record(delayed=tuple(waiting))
    end_effects(table, is_over, rule)
