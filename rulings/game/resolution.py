"""Following instructions (608.2c). Each mechanism's module registers its own with `perform`."""

from collections.abc import Callable, Iterable, Sequence
from functools import singledispatch
from typing import Any

from msgspec.structs import replace

from rulings.game import this_way, unknown_cards
from rulings.game.nodes import mentions
from rulings.game.picking import NoPickError, Picking
from rulings.game.table import Table
from rulings.layers.links import record_name
from rulings.layers.scope import Scope
from rulings.oracle.ast.base import Amount, Instruction, Objects
from rulings.oracle.ast.changes import CopyException
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.instructions.zones import Participle
from rulings.oracle.ast.selectors import Pick, Remembered, Those, Together
from rulings.state.effects import Origin
from rulings.state.flags import Unsupported
from rulings.state.objects import Bindings, Ref

Filter = Callable[[int], bool]


__all__ = ["NoPickError", "Resolution", "follow_jointly", "perform", "perform_jointly"]


class Resolution:
    """One spell, ability, cost or replacement effect while it is being carried out."""

    def __init__(self, table: Table, origin: Origin) -> None:
        self.table = table
        self.origin = self.begun_as = origin
        self.paying = False  # a cost must be paid in full (118.3)
        self.replacing: int | None = None  # the permanent that is entering, turning face up or transforming
        self.copying = False  # it may become a copy as it does so, which the step's `copy` decides
        self.optional = False  # a pick may be left out
        self.whole = False  # what follows "may" is done in full or not at all (608.2d)
        self.copied: tuple[CopyException, ...] | None = None  # the exceptions of the copy that it did become
        self.extra_tokens = False  # its tokens come on top of others, and don't bring more
        self.mana = ""  # what has been added
        self.rounds = 0  # how often the process has been repeated
        self.again = False  # it is to be repeated
        self.measurements = 0  # how often "that much" has been set
        self.shares: dict[Ref, int] = {}  # each player's part of it, if several had one

    @property
    def source(self) -> int:
        return self.origin.source

    @property
    def controller(self) -> str:
        return self.origin.controller

    @property
    def bindings(self) -> Bindings:
        return self.origin.bindings

    @property
    def scope(self) -> Scope:
        return self.table.scope(self.origin)

    @property
    def name(self) -> str:
        return self.table.name(self.source)

    @property
    def original_field(self) -> str:
        """The field of the step that names what is copied."""
        return self.table.ask.entering_field("copy") if self.copying else "choose"

    def set(self, **changes: Any) -> None:
        if "that_much" in changes:
            self.measurements, self.shares = self.measurements + 1, {}
        self.origin = replace(self.origin, bindings=replace(self.bindings, **changes))

    def bind(self, role: str, refs: Iterable[Ref]) -> None:
        self.set(roles={**self.bindings.roles, role: tuple(refs)})

    def keep(self, memory: Remembered, refs: Iterable[Ref]) -> None:
        self.bind(_role_of(memory), refs)

    def has_kept(self, memory: Remembered) -> bool:
        return _role_of(memory) in self.bindings.roles

    def role(self, role: str) -> tuple[Ref, ...]:
        return self.bindings.roles.get(role, ())

    def measure(self, amount: int) -> None:
        """Sets "that much", unless those words are about the triggering event."""
        if not self.bindings.measured:
            self.set(that_much=amount)

    def moved(self, old: Iterable[Ref]) -> None:
        """Lets the rest of the effect find what these objects have become (400.7j)."""
        self.bind("moved", (*self.role("moved"), *old))

    def did_to(self, how: Participle, refs: Sequence[Ref], became: Sequence[Ref] | None = None) -> None:
        """Notes what has been done "this way". An ability's own cost is no part of that."""
        if self.optional or not self.paying:
            now = refs if became is None else became
            cards = [ref for ref in now if isinstance(ref, int) and not self.table[ref].token]
            self.set(roles=this_way.recorded(self.bindings.roles, how, refs, cards))

    def amount(self, amount: Amount) -> int:
        """107.1b: a negative result counts as 0."""
        return max(0, self.scope.amount(amount))

    def flag(self, text: str = "") -> None:
        self.table.flag(self.origin, text)

    def flag_unplayed(self, text: str = "") -> None:
        self.table.flag_unplayed(self.origin, text)

    def follow(self, instructions: Instructions) -> None:
        for instruction in instructions:
            _carry_out(instruction, [self])

    def refs(self, objects: Objects, why: str = "", where: Filter | None = None, field: str = "choose") -> list[Ref]:
        """What the words name, asking for any pick. Some of it may have left its zone."""
        if isinstance(objects, Pick):
            return list(Picking(self, objects, why, field).made(where))
        if isinstance(objects, Together) and mentions(objects, Pick):
            return [ref for group in objects.groups for ref in self.refs(group, why, where, field)]
        if isinstance(objects, Those) and mentions(objects, Pick):
            picked = self.refs(objects.objects, why, where, field)
            return [ref for ref in picked if isinstance(ref, int) and self.scope.passes(ref, objects.test)]
        return self.scope.refs(objects)

    def objects(self, objects: Objects, why: str = "", where: Filter | None = None) -> list[int]:
        """The objects that can still be acted on."""
        return [id_ for id_ in self.present(self.refs(objects, why, where)) if where is None or where(id_)]

    def permanents(self, objects: Objects, why: str = "", where: Filter | None = None) -> list[int]:
        return [id_ for id_ in self.objects(objects, why, where) if self.table.is_permanent(id_)]

    def recipients(self, objects: Objects, why: str) -> list[Ref]:
        """The objects that can still be acted on, and the players."""
        refs = self.refs(objects, why)
        return [each for ref in refs for each in ([ref] if isinstance(ref, str) else self.present([ref]))]

    def link(self, link: str, ids: Iterable[int]) -> None:
        """Has the source remember these objects too, for a linked ability (607.2a-c)."""
        table, name, ids = self.table, record_name(link, self.origin.held), tuple(ids)
        if table.exists(self.source):
            table.link(self.source, name, (*table[self.source].links.get(name, ()), *ids))
        elif ids and self.paying and (last := table.state.last_known.get(self.source)):  # it was part of the cost
            thing = replace(last.object, links={**last.object.links, name: (*last.object.links.get(name, ()), *ids)})
            table.update(last_known={**table.state.last_known, self.source: replace(last, object=thing)})

    def present(self, refs: Iterable[Ref]) -> list[int]:
        found: list[int] = []
        for ref in refs:
            if isinstance(ref, str):
                continue
            if self.table.exists(ref):
                found.append(ref)
            elif ref in self.role("moved") and ref in self.table.state.last_known:
                found += self.present(self.table.state.last_known[ref].became)
        return list(dict.fromkeys(found))


def _role_of(memory: Remembered) -> str:
    return f"kept {memory.slot}"


@singledispatch
def perform(instruction: Instruction, run: Resolution) -> bool | None:
    """Carries out one instruction and says whether it was done; None leaves "if you do" as it was."""
    raise Unsupported(instruction)


@singledispatch
def perform_jointly(instruction: Instruction, runs: Sequence[Resolution]) -> Sequence[bool | None]:
    """As `perform`, for an instruction that is one event however many follow it."""
    return [perform(instruction, run) for run in runs]


def follow_jointly(runs: Sequence[Resolution], instructions: Instructions) -> None:
    """608.2e-f: choices are made in turn, and then the action is taken at once."""
    for instruction in instructions if runs else ():
        for group in [runs] if type(instruction) in perform_jointly.registry else [[run] for run in runs]:
            _carry_out(instruction, group)


def _carry_out(instruction: Instruction, runs: Sequence[Resolution]) -> None:
    table = runs[0].table
    table.work(len(runs))
    before = table.state
    try:
        for run in runs:
            unknown_cards.uncover(table, run.origin, instruction)
        outcomes = perform_jointly(instruction, runs)
    except Unsupported:
        table.restore(before)
        runs[0].flag()
        outcomes = [False] * len(runs)
    if len(runs) == 1:
        for how, ref in this_way.told_by(table.state.this_turn[len(before.this_turn) :]):
            runs[0].did_to(how, [ref])
    for run, did in zip(runs, outcomes, strict=True):
        if did is not None:
            run.set(did=did)
