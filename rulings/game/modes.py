"""Choosing modes (700.2)."""

from collections.abc import Sequence

from rulings.game.steps import Option, RefusedError
from rulings.game.table import Table
from rulings.game.targeting import NoTargetsError
from rulings.game.uses import earlier_uses, record_use
from rulings.oracle.ast.instructions import Modal
from rulings.state.effects import Origin


def pick_modes(table: Table, origin: Origin, modal: Modal) -> tuple[int, ...]:
    """Their numbers, from 1 and in the order in which they are printed."""
    options = {number: Option(str(number), mode.text or f"Mode {number}") for number, mode in enumerate(modal.modes, 1)}
    if "entwine" in table.step.ways:  # 702.42a
        return tuple(options)
    given, most = table.step.modes, _most(table, origin, modal)
    _check(table, modal, given, most)
    if modal.fresh:
        options = {number: options[number] for number in _not_yet_chosen(table, origin, modal, given)}
    if modal.repeats and len(given) >= max(1, modal.least) and not table.ask.dry_run:
        return tuple(sorted(given))
    prompt = "Choose a mode." if most == 1 else "Choose the modes."
    modes = tuple(sorted(table.ask.settle("modes", prompt, options, given, modal.least, most)))
    if modal.pawprints and not modes:
        table.presume(origin.source, "The step names no modes, so none is chosen.")
    if modal.fresh:
        record_use(table, origin, modes)
    return modes


def _most(table: Table, origin: Origin, modal: Modal) -> int:
    scope = table.scope(origin)
    if modal.more_if and scope.holds(modal.more_if):
        return modal.more or len(modal.modes)
    return max(0, scope.amount(modal.most))


def _check(table: Table, modal: Modal, given: Sequence[int], most: int) -> None:
    if any(not 1 <= mode <= len(modal.modes) for mode in given):
        raise RefusedError("700.2", f"Its modes are numbered from 1 to {len(modal.modes)}.")
    if len(set(given)) < len(given) and not modal.repeats:
        raise RefusedError("700.2d", "The same mode can’t be chosen twice.")
    if modal.pawprints and (worth := sum(modal.pawprints[mode - 1] for mode in given)) > most:
        raise RefusedError("700.2i", f"Those modes are worth {worth} pawprints, and it allows {most}.")
    if len(given) > most or (0 < len(given) < modal.least and not table.ask.dry_run):
        wanted = str(most) if modal.least == most else f"from {modal.least} to {most}"
        raise RefusedError("700.2", f"It takes {wanted} of its modes, not {len(given)}.")


def _not_yet_chosen(table: Table, origin: Origin, modal: Modal, given: Sequence[int]) -> list[int]:
    uses = [use for use in earlier_uses(table, origin) if modal.fresh == "ever" or use.turn == table.state.turn]
    chosen = {mode for use in uses for mode in use.modes}
    when = "already" if modal.fresh == "ever" else "this turn"
    if again := chosen.intersection(given):
        raise RefusedError("700.2", f"Mode {min(again)} has been chosen {when}, and can’t be chosen again.")
    if len(chosen) == len(modal.modes):
        raise NoTargetsError("700.2b", f"Every mode has been chosen {when}.")
    return [number for number in range(1, len(modal.modes) + 1) if number not in chosen]
