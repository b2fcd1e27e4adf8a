"""Starting continuous effects (611.2): their objects and amounts are fixed now, and the layers do the rest."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rulings.game.choices import choose_word, word_options
from rulings.game.nodes import mentions
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.table import Table
from rulings.layers.copying import copy_values, values_to_copy
from rulings.oracle.ast.abilities import Ability, Restriction, Static
from rulings.oracle.ast.actions import Handled
from rulings.oracle.ast.amounts import CastSince
from rulings.oracle.ast.base import Change, Objects, Part
from rulings.oracle.ast.changes import AddAbilities, CopyException, Duration, ReplaceWord, SetController
from rulings.oracle.ast.instructions import Apply, BecomeCopy, Establish, ExchangeControl
from rulings.oracle.ast.instructions.effects import StillResolves
from rulings.oracle.ast.interventions import Prevention
from rulings.oracle.ast.selectors import UNGOADED, Bound, HasStatus, Linked, This
from rulings.oracle.trees import find, rewrite
from rulings.state.characteristics import is_keyword
from rulings.state.effects import Effect, Origin, Standing, TakeValues


def lasts(table: Table, origin: Origin, duration: Duration, id_: int | None = None) -> bool:
    """Whether a "for as long as" still holds (611.2b).

    It can't see an object that has left or phased out (702.26f), though phasing out isn't leaving (702.26d).
    """
    if duration.condition is None:
        return True
    if origin.bindings.begun.get(duration.condition) is False:
        return False
    scope = table.scope(origin).about(id_)
    if not mentions(duration.condition, HasStatus("yet to leave")):
        tracked = [words for words in (This(), Bound("event")) if mentions(duration.condition, words)]
        if not all(table.exists(each) for words in tracked for each in scope.objects(words)):
            return False
    return scope.holds(duration.condition)


def start_effect(
    run: Resolution,
    changes: Mapping[int, tuple[Change, ...]],
    duration: Duration | None = None,
    copiable: bool = False,
    selector: Objects | None = None,
) -> bool:
    table = run.table
    duration = rewrite(duration or Duration(), CastSince, lambda cast: replace(cast, since=table.state.clock))
    if run.replacing is None:
        changes = {id_: each for id_, each in changes.items() if lasts(table, run.origin, duration, id_)}
    if not changes:
        return False
    effect = Effect(
        timestamp=table.tick(),
        source=run.source or None,
        name=run.name,
        text=run.origin.held.ability.text,
        controller=run.controller,
        changes=changes,
        duration=duration,
        turn=table.state.turn,
        copiable=copiable,
        selector=selector,
        bindings=run.bindings,
    )
    table.update(effects=(*table.state.effects, effect))
    return True


def apply_changes(run: Resolution, ids: list[int], instruction: Apply) -> bool:
    changes = tuple(_with_words(run, c) if isinstance(c, ReplaceWord) and ids else c for c in instruction.changes)
    scope = run.scope
    fixed = {id_: tuple(_gainable(run.table, id_, change) for change in scope.fix(changes, id_)) for id_ in ids}
    fixed = {id_: kept for id_, own in fixed.items() if (kept := _without_barred_control(run.table, id_, own))}
    remember_exiled(run, ids, changes)
    return start_effect(run, fixed, instruction.duration, instruction.copiable, instruction.objects)


def remember_exiled(run: Resolution, ids: Sequence[int], given: object) -> None:
    """In an ability that a resolution gives, "the exiled card" may be the one that the resolution exiled (607.2a)."""
    if any(mentions(ability.parts, Linked("exiled")) for ability in find(given, Ability)):
        cards = run.scope.objects(Handled("exiled", cards=True))
        for id_ in ids if cards else ():
            run.table.link(id_, "exiled", cards)


def _gainable(table: Table, id_: int, change: Change) -> Change:
    """113.11: what an object can't have when the effect begins, it never gets from that effect."""
    forbidden = table.values(id_).forbidden
    if not forbidden or not isinstance(change, AddAbilities):
        return change
    barred = [a for a in change.abilities if isinstance(a, Ability) and any(is_keyword(a, word) for word in forbidden)]
    for ability in barred:
        table.note(f"{table.name(id_)} can’t have {ability.text.lower()}, so it doesn’t gain it.", "113.11", id_)
    return replace(change, abilities=tuple(ability for ability in change.abilities if ability not in barred))


def _without_barred_control(table: Table, id_: int, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    taking = [each for each in changes if isinstance(each, SetController) and each.player != table.controller(id_)]
    return tuple(each for each in changes if each not in taking) if taking and _stays(table, id_) else changes


def _stays(table: Table, id_: int) -> bool:
    if by := forbids(table, "change control", id_):
        table.note(
            f"{table.name(by.source)} keeps other players from gaining control of {table.name(id_)}.", "101.2", id_
        )
    return by is not None


@perform.register
def _apply(instruction: Apply, run: Resolution) -> bool:
    return apply_changes(run, run.objects(instruction.objects, "to be affected"), instruction)


def _with_words(run: Resolution, change: ReplaceWord) -> ReplaceWord:
    """612.2: the new word is another of the same kind."""
    if change.old and change.new:
        return change
    kinds = {word: kind for kind in change.kinds for word in word_options(kind)}
    old = change.old or choose_word(run, "Which word is replaced?", change.kinds)
    kind = kinds.get(old, change.kinds[0])
    new = change.new or choose_word(run, "Which word replaces it?", (kind,), excluding=(old, *change.forbidden))
    return replace(change, old=old, new=new)


@perform.register
def _exchange_control(instruction: ExchangeControl, run: Resolution) -> bool:
    """701.12a-b: all or nothing, and only between different players."""
    ids = run.objects(instruction.objects, "to exchange")
    ones, others = (ids, run.objects(instruction.others, "to exchange")) if instruction.others else (ids[:1], ids[1:])
    if not ones or len(ones) != len(others):
        return False
    first, second = run.table.controller(ones[0]), run.table.controller(others[0])
    if first == second or any(_stays(run.table, id_) for id_ in (*ones, *others)):
        return False
    changes = dict.fromkeys(ones, (SetController(second),)) | dict.fromkeys(others, (SetController(first),))
    return start_effect(run, changes, instruction.duration)


def copy_of(run: Resolution, id_: int, original: int, exceptions: tuple[CopyException, ...]) -> TakeValues:
    view = run.table.view
    own = view.copiable(id_).normal
    values = copy_values(run.scope, values_to_copy(view, original), exceptions, own, run.origin.held.ability)
    return TakeValues(values, original, tuple(exception.phrase for exception in exceptions if exception.phrase))


def originals(run: Resolution, objects: Objects) -> list[int]:
    """What is to be copied, as it last existed (608.2h). An unknown card's values can't be had."""
    ids = [ref for ref in run.refs(objects, "to copy", field=run.original_field) if isinstance(ref, int)]
    known = [id_ for id_ in ids if run.table[id_].base.kind != "unknown" or run.table[id_].face_down]
    if len(known) < len(ids):
        run.flag_unplayed()
    return known


@perform.register
def _become_copy(instruction: BecomeCopy, run: Resolution) -> bool:
    found = originals(run, instruction.original)
    if not found:
        return False
    ids = run.objects(instruction.objects, "to become a copy")
    exceptions = tuple(each for each in instruction.exceptions if run.scope.passes(found[0], each.if_original))
    changes = {id_: (copy_of(run, id_, found[0], exceptions),) for id_ in ids}
    if run.replacing in changes:
        run.copied = exceptions
    return start_effect(run, changes, instruction.duration, selector=instruction.objects)


def bears_on_layers(part: Part) -> bool:
    """Whether characteristics must be worked out again when a resolution's effect of this kind begins or ends."""
    return isinstance(part, Static) or (isinstance(part, Restriction) and part.cant == UNGOADED)


@perform.register
def _establish(instruction: Establish, run: Resolution) -> bool:
    table = run.table
    part = instruction.part
    if isinstance(part, Prevention) and part.amount is not None:
        part = replace(part, amount=run.amount(part.amount))  # 608.2h
    standing = Standing(run.origin, part, instruction.duration, table.state.turn, instruction.once)
    (table.update if bears_on_layers(part) else table.record)(standing=(*table.state.standing, standing))
    return True


@perform.register
def _still_resolves(_: StillResolves, __: Resolution) -> None:
    """It has had its say when the targets were checked."""
