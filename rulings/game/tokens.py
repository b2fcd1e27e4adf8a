"""Creating tokens (111) and emblems (114)."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rulings.game.continuous import originals, remember_exiled
from rulings.game.entering import enter
from rulings.game.entries import Entry, arriving, back_up, entry_for
from rulings.game.multiplying import multiplied
from rulings.game.nodes import Tree, mentions
from rulings.game.ordering import first_of
from rulings.game.resolution import Resolution, perform, perform_jointly
from rulings.game.table import Table, is_among
from rulings.game.zones import arrive, new_object
from rulings.layers.copying import copy_values, faces_to_copy
from rulings.layers.printed import characteristics_of
from rulings.oracle.ast.abilities import Multiplier, Replacement
from rulings.oracle.ast.changes import CopyException
from rulings.oracle.ast.instructions import Arrival, CreateCopies, CreateEmblem, CreateTokens, Instructions, May
from rulings.oracle.ast.interventions import MoreTokens
from rulings.oracle.ast.selectors import Granter, Pick, This
from rulings.oracle.trees import contains
from rulings.state.characteristics import Characteristics, Copiable, Held
from rulings.state.effects import Origin
from rulings.state.flags import Unsupported
from rulings.state.objects import Component


def token_faces(instruction: CreateTokens, run: Resolution) -> tuple[Copiable, ...]:
    faces = [characteristics_of(face) for face in instruction.faces]
    named = {each.text: each for each in instruction.quoted if contains(each.parts, Granter)}
    if named:  # 201.5a: the name in its text means the object that created it
        abilities = tuple(
            replace(held, ability=named[text], granter=run.source) if (text := held.ability.text) in named else held
            for held in faces[0].abilities
        )
        faces[0] = replace(faces[0], abilities=abilities)
    if instruction.size:
        power, toughness = (run.amount(amount) for amount in instruction.size)
        faces[0] = replace(faces[0], power=power, toughness=toughness)
    return tuple(map(Copiable, faces))


def copied_faces(run: Resolution, original: int, exceptions: tuple[CopyException, ...]) -> tuple[Copiable, ...]:
    """707.8a: both faces of a double-faced original, each with the exceptions."""
    ability = run.origin.held.ability
    return tuple(copy_values(run.scope, f, exceptions, None, ability) for f in faces_to_copy(run.table.view, original))


@perform_jointly.register
def _create_tokens(instruction: CreateTokens, runs: Sequence[Resolution]) -> list[bool]:
    count, arrival = instruction.count, instruction.arrival
    batches = (_entries(run, token_faces(instruction, run), run.amount(count), arrival) for run in runs)
    return _create(runs, batches, instruction.quoted)


@perform_jointly.register
def _create_copies(instruction: CreateCopies, runs: Sequence[Resolution]) -> list[bool]:
    return _create(runs, (_copies(instruction, run) for run in runs), instruction.exceptions)


def _copies(instruction: CreateCopies, run: Resolution) -> list[Entry]:
    table = run.table
    entries: list[Entry] = []
    for original in originals(run, instruction.originals):
        faces = copied_faces(run, original, instruction.exceptions)
        table.make_room(len(entries))
        for entry in _entries(run, faces, run.amount(instruction.count), instruction.arrival):
            if table[original].base.back_up:
                entry.thing = back_up(entry.thing)
            entry.counters = {**entry.counters, **_extra_counters(run, original, instruction.exceptions)}
            entries.append(entry)
    return entries


def _extra_counters(run: Resolution, original: int, exceptions: Sequence[CopyException]) -> dict[str, int]:
    return {
        kind: run.amount(amount)
        for exception in exceptions
        if exception.counters and (exception.only_if is None or run.scope.passes(original, exception.only_if))
        for kind, amount in exception.counters
    }


def _entries(run: Resolution, faces: tuple[Copiable, ...], count: int, arrival: Arrival) -> list[Entry]:
    """111.2: a token is owned by the player who creates it."""
    table = run.table
    entries: list[Entry] = []
    for player in run.scope.players(arrival.controller) if arrival.controller else [run.controller]:
        token = Component("", player, faces, kind="token")
        total = _really(table, token, count)
        table.make_room(len(entries) + total)
        for _ in range(total):
            labelled = replace(token, label=table.created_label(faces[0].normal.name or "Token"))
            entries.append(arriving(entry_for(table, labelled, player), replace(arrival, controller=None), run))
    return entries


def _really(table: Table, token: Component, count: int) -> int:
    if not any(part.what == "tokens" for _, part in table.in_force(Multiplier)):
        return count
    sample = new_object(table, token, "gone")
    trial = Table(replace(table.state, objects={**table.state.objects, sample.id: sample}))
    return multiplied(trial, "tokens", sample.id, count)


def _create(runs: Sequence[Resolution], batches: Iterable[list[Entry]], given: Tree) -> list[bool]:
    """`given` has the abilities that the text gives the tokens."""
    table = runs[0].table
    entries: list[Entry] = []
    shares: list[list[int]] = []
    for batch in batches:
        entries += batch
        shares.append([entry.thing.id for entry in batch])
        table.make_room(len(entries))
    substitute_tokens(table, entries)
    entered = set(enter(table, entries) if entries else ())
    for run, ids in zip(runs, shares, strict=True):
        remember_exiled(run, [id_ for id_ in ids if id_ in entered], given)
    return [_created(run, [id_ for id_ in ids if id_ in entered]) for run, ids in zip(runs, shares, strict=True)]


def substitute_tokens(table: Table, entries: Sequence[Entry]) -> None:
    """Applies the effects that have other tokens created instead. All else that was said of the tokens still holds."""
    effects = [(origin, part) for origin, part in table.in_force(Replacement) if part.event == "tokens"]
    while effects and entries:
        trial = Table(replace(table.state, objects={**table.state.objects, **{e.thing.id: e.thing for e in entries}}))
        due = [effect for effect in effects if _replaced_by(trial, entries, *effect)]
        if not due:
            return
        origin, part = effect = first_of(table, entries[0].thing.controller, due)
        effects.remove(effect)
        run = Resolution(table, origin)
        if faces := _faces_instead(run, part.instructions):
            table.note(f"{run.name} has other tokens created instead.", "614.1a")
            for entry in _replaced_by(trial, entries, origin, part):
                entry.thing = replace(entry.thing, components=(replace(entry.thing.base, faces=faces, back_up=False),))


def _replaced_by(trial: Table, entries: Sequence[Entry], origin: Origin, part: Replacement) -> list[Entry]:
    scope = trial.scope(origin)
    applies = part.condition is None or scope.holds(part.condition)
    return [entry for entry in entries if applies and is_among(scope, entry.thing.id, part.subject or This())]


def _faces_instead(run: Resolution, instructions: Instructions) -> tuple[Copiable, ...]:
    """None at all, if the effect is declined."""
    *before, last = instructions
    run.follow(tuple(before))
    if isinstance(last, May):
        if mentions(last, Pick) and not (run.table.ask.unused("choose") or run.table.ask.dry_run):
            run.flag_unplayed(f"“choose” picks nothing for {run.name}, so the tokens are taken to stay as they are.")
            return ()
        wanted = run.table.ask.accepts(f"{run.name}: create other tokens instead?")
        return _faces_instead(run, last.instructions) if wanted else ()
    if isinstance(last, CreateTokens):
        return token_faces(last, run)
    if not isinstance(last, CreateCopies):
        raise Unsupported(last)
    found = originals(run, last.originals)[:1]
    return tuple(face for id_ in found for face in copied_faces(run, id_, last.exceptions))


def _created(run: Resolution, created: list[int]) -> bool:
    run.link("created", created)
    for origin, part in [] if run.extra_tokens else run.table.in_force(MoreTokens):
        more = Resolution(run.table, origin)
        more.extra_tokens = True  # 614.5
        own = [id_ for id_ in created if run.table[id_].owner == more.controller and more.scope.passes(id_, part.test)]
        if own:
            more.set(that_much=len(own))
            more.follow(part.tokens)
            created += more.present(more.role("result"))
    run.bind("result", created)
    run.did_to("created", created)
    return bool(created)


@perform.register
def _create_emblem(instruction: CreateEmblem, run: Resolution) -> bool:
    table = run.table
    abilities = tuple(Held(ability, slot) for slot, ability in enumerate(instruction.abilities))
    faces = (Copiable(Characteristics(abilities=abilities)),)
    for player in run.scope.players(instruction.players):
        table.make_room(1)
        label = table.created_label(f"{run.name} emblem" if run.source else "Emblem")
        emblem = new_object(table, Component(label, player, faces, kind="emblem"), "command")
        arrive(table, [replace(emblem, choices=tuple(replace(choice, link=0) for choice in run.bindings.choices))])
    return True
