"""A spell or ability's text as a whole: its modes (700.2) and targets, first chosen and later followed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rulings.game.modes import pick_modes
from rulings.game.nodes import mentions, within
from rulings.game.resolution import Resolution, perform
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.game.targeting import (
    Groups,
    bounds,
    choose_targets,
    fits_as_a_set,
    legal_targets,
    refuse_extra_targets,
    with_targets,
)
from rulings.oracle.ast.amounts import Not, WasCast
from rulings.oracle.ast.base import Condition
from rulings.oracle.ast.instructions import (
    CastCard,
    If,
    Later,
    Modal,
    NotPlayedOut,
    Script,
    TargetSpec,
    UnreadInstruction,
)
from rulings.oracle.ast.instructions.effects import StillResolves
from rulings.oracle.ast.selectors import Target
from rulings.oracle.trees import rewrite
from rulings.state.characteristics import Held
from rulings.state.effects import Origin


class Section(NamedTuple):
    """A paragraph or a mode. Each numbers its own targets from 0."""

    held: Held
    script: Script


def _modal(script: Script) -> Modal | None:
    only = script.instructions[0] if len(script.instructions) == 1 else None
    return only if isinstance(only, Modal) else None


def sections(paragraphs: Sequence[Section], modes: Sequence[int]) -> list[Section]:
    """The paragraphs, with the chosen modes in place of the choice."""
    chosen: list[Section] = []
    for held, script in paragraphs:
        modal = _modal(script)
        scripts = [modal.modes[mode - 1] for mode in modes if mode <= len(modal.modes)] if modal else [script]
        chosen += [Section(held, each) for each in scripts]
    return chosen


def mode_costs(paragraphs: Sequence[Section], modes: Sequence[int]) -> list[str]:
    """700.2h."""
    modals = [modal for _, script in paragraphs if (modal := _modal(script))]
    return [modal.costs[mode - 1] for modal in modals for mode in modes if mode <= len(modal.costs)]


def choose_modes(table: Table, origin: Origin, paragraphs: Sequence[Section]) -> tuple[int, ...]:
    modal = next((modal for _, script in paragraphs if (modal := _modal(script))), None)
    given = table.step.modes
    if modal is None:
        if given and not _asks_later(paragraphs):
            raise RefusedError("700.2", "It has no modes to choose among.")
        return ()
    return pick_modes(table, origin, modal)


def _asks_later(paragraphs: Sequence[Section]) -> bool:
    """Whether the step may name targets or modes for something that comes later, or for unread text."""
    return any(
        mentions(script, (UnreadInstruction, NotPlayedOut, Modal, CastCard))
        or any(later.trigger is None and later.script.targets for later in within(script, Later))
        or any(sentence.verdict == "unmodelled" for sentence in held.ability.sentences)
        for held, script in paragraphs
    )


def choose_all_targets(table: Table, origin: Origin, chosen: Sequence[Section], itself: int | None = None) -> Groups:
    """The targets of every section, after those that a delayed trigger has inherited."""
    groups: Groups = ()
    for number, section in enumerate(chosen):
        later = sum(bounds(table, origin, spec)[0] for other in chosen[number + 1 :] for spec in other.script.targets)
        groups += choose_targets(table, origin, _needed(table, origin, section.script), itself, later)
    if not _asks_later(chosen):
        specs = [spec for section in chosen for spec in section.script.targets]
        refuse_extra_targets(table, with_targets(origin, (*origin.bindings.targets, *groups)), specs)
    return (*origin.bindings.targets, *groups)


def _needed(table: Table, origin: Origin, script: Script) -> list[TargetSpec]:
    """702.33g: a target is chosen only if the way in which the spell was cast gives it a use."""
    if not script.targets or not mentions(script, WasCast):
        return list(script.targets)

    def as_cast(branch: If) -> object:
        if not all(isinstance(each, WasCast | Not) for each in within(branch.condition, Condition)):
            return branch
        return branch.then if table.scope(origin).holds(branch.condition) else branch.otherwise

    live = rewrite(script.instructions, If, as_cast)
    uses = [
        Target(at) for at in range(len(origin.bindings.targets), len(origin.bindings.targets) + len(script.targets))
    ]
    return [
        replace(spec, count=0, least=None) if mentions(script.instructions, use) and not mentions(live, use) else spec
        for use, spec in zip(uses, script.targets, strict=True)
    ]


def slots(origin: Origin, chosen: Sequence[Section]) -> Iterator[tuple[int, Origin, TargetSpec]]:
    """Each group of targets that is the spell or ability's own: its place, its setting, and its words."""
    for start, setting, section in _settings(origin, chosen):
        for at, spec in enumerate(section.script.targets, start):
            if at < len(origin.bindings.targets):
                yield at, setting, spec


def _settings(origin: Origin, chosen: Sequence[Section]) -> Iterator[tuple[int, Origin, Section]]:
    groups = origin.bindings.targets
    start = max(0, len(groups) - sum(len(section.script.targets) for section in chosen))
    inherited = groups[:start]
    for section in chosen:
        end = start + len(section.script.targets)
        own = groups[start:end] + ((),) * max(0, end - max(start, len(groups)))
        yield start, with_targets(origin, (*inherited, *own)), section
        start = end


def recheck_targets(table: Table, origin: Origin, chosen: Sequence[Section]) -> Origin | None:
    """608.2b: drops the targets that have become illegal. None means that it has lost them all."""
    groups = list(origin.bindings.targets)
    had = kept = 0
    for at, setting, spec in slots(origin, chosen):
        legal = (
            legal_targets(table, setting, spec)
            if groups[at] and fits_as_a_set(table, setting, spec, groups[at])
            else []
        )
        had += len(groups[at])
        groups[at] = tuple(ref for ref in groups[at] if ref in legal)
        kept += len(groups[at])
    bindings = replace(origin.bindings, targets=tuple(groups), lost_targets=kept < had)
    fizzles = had and not kept and not any(mentions(each.script, StillResolves) for each in chosen)
    return None if fizzles else replace(origin, bindings=bindings)


def follow_sections(run: Resolution, chosen: Sequence[Section]) -> None:
    for _, setting, section in list(_settings(run.origin, chosen)):
        run.origin = replace(with_targets(run.origin, setting.bindings.targets), held=section.held)
        run.follow(section.script.instructions)


@perform.register
def _inner_modal(modal: Modal, run: Resolution) -> bool:
    """Modes inside an "if" or a "may" are chosen when they are reached."""
    outer = run.bindings.targets
    paragraphs = [Section(run.origin.held, Script(instructions=(modal,)))]
    chosen = sections(paragraphs, choose_modes(run.table, run.origin, paragraphs))
    run.set(targets=choose_all_targets(run.table, with_targets(run.origin, ()), chosen))
    follow_sections(run, chosen)
    run.set(targets=outer)
    return True
