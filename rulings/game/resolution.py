"""Following instructions (608.2c). Each mechanism's module registers its own with `perform`."""

from collections.abc import Callable, Iterable, Sequence
from functools import singledispatch
from typing import Any

from msgspec.structs import replace

from rulings.game import unknown_cards
from rulings.game.crewing import total_power
from rulings.game.nodes import mentions
from rulings.game.steps import Option, RefusedError
from rulings.game.table import Table
from rulings.layers.scope import Scope
from rulings.oracle.ast.base import Amount, Instruction, Objects
from rulings.oracle.ast.changes import CopyException
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import Pick, Those, Together
from rulings.state.effects import Origin
from rulings.state.flags import Unsupported
from rulings.state.objects import Bindings, Ref

Filter = Callable[[int], bool]
_UNKNOWN = Option("unknown", "An unknown card")


class NoPickError(Exception):
    """An optional pick was left out: the copy is declined, or the cost is taken as paid."""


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
        self.origin = replace(self.origin, bindings=replace(self.bindings, **changes))

    def bind(self, role: str, refs: Iterable[Ref]) -> None:
        self.set(roles={**self.bindings.roles, role: tuple(refs)})

    def role(self, role: str) -> tuple[Ref, ...]:
        return self.bindings.roles.get(role, ())

    def measure(self, amount: int) -> None:
        """Sets "that much", unless those words are about the triggering event."""
        if not self.bindings.measured:
            self.set(that_much=amount)

    def moved(self, old: Iterable[Ref]) -> None:
        """Lets the rest of the effect find what these objects have become (400.7j)."""
        self.bind("moved", (*self.role("moved"), *old))

    def amount(self, amount: Amount) -> int:
        """107.1b: a negative result counts as 0."""
        return max(0, self.scope.amount(amount))

    def flag(self, text: str = "", played_out: bool = True) -> None:
        (self.table.flag if played_out else self.table.flag_unplayed)(self.origin, text)

    def flag_unplayed(self, text: str = "") -> None:
        self.table.flag_unplayed(self.origin, text)

    def follow(self, instructions: Instructions) -> None:
        for instruction in instructions:
            self.table.work()
            before = self.table.state
            try:
                unknown_cards.uncover(self.table, self.origin, instruction)
                did = perform(instruction, self)
            except Unsupported:
                self.table.restore(before)
                self.flag()
                did = False
            if did is not None:
                self.set(did=did)

    def refs(self, objects: Objects, why: str = "", where: Filter | None = None, field: str = "choose") -> list[Ref]:
        """What the words name, asking for any pick. Some of it may have left its zone."""
        if isinstance(objects, Pick):
            return list(self._pick(objects, why, where, field))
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
        if self.table.exists(self.source):
            self.table.link(self.source, link, (*self.table[self.source].links.get(link, ()), *ids))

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

    def _pick(self, pick: Pick, why: str, where: Filter | None, field: str) -> list[int]:
        table = self.table
        most = None if pick.count is None else self.amount(pick.count)
        if most == 0:
            return []
        among = [id_ for id_ in self.present(self.refs(pick.among, why)) if where is None or where(id_)]
        known = [id_ for id_ in among if table[id_].label]
        least = 0 if pick.up_to or most is None else most
        prompt = self._prompt(why, least, most)
        if self.paying:
            return self._pay_with(pick, prompt, known, least, most)
        taken = self._named(field, known, most)
        unnamed = [id_ for id_ in among if not table[id_].label]
        options = {id_: table.option(id_) for id_ in known}
        if unnamed and known:  # among the top cards of a library, named ones are meant unless the step says not
            options[unnamed[0]] = _UNKNOWN
            taken += table.ask.take(field, lambda entry: unnamed[0] if entry == _UNKNOWN.value else None, 1)
            default = list(dict.fromkeys([*taken, *known, *unnamed]))[:least]
            picked = table.ask.settle(field, prompt, options, taken, min(least, len(options) - 1), most, default)
            return list(dict.fromkeys([*picked, *default]))[: max(least, len(picked))]
        wanted = (most or 0) - len(taken)
        unknown = unnamed[:wanted]
        if not self.optional and (least or not known):
            unknown += unknown_cards.find(
                table, self.origin, pick.among, wanted - len(unknown), len(known) - len(taken)
            )
        picked = table.ask.settle(
            field, prompt, options, taken, 0 if self.optional else max(0, least - len(unknown)), most
        )
        if self.optional and len(picked) < max(least, 1):
            raise NoPickError
        return [] if self.whole and len(picked) + len(unknown) < least else [*picked, *unknown][:most]

    def _named(self, field: str, among: Sequence[int], most: int | None) -> list[int]:
        """Those that the step names. A neighbouring option will do as well as the right one."""
        table, legal = self.table, set(among)
        fields = (
            [field] if field == "copy" and table.step.copy else [field, "paying" if field == "choose" else "choose"]
        )
        for each in fields:
            if taken := table.ask.take(each, lambda entry: _one_of(table.look_up(entry), legal), most):
                return taken
        if field == "copy" and table.ask.unused("copy"):
            other = table.find(table.ask.unused("copy")[0])
            raise RefusedError("707.5", f"{table.name(other)} isn’t something that {self.name} may copy.")
        return []

    def _prompt(self, why: str, least: int, most: int | None) -> str:
        """With no purpose to name, the ability's own words say what the pick is for."""
        number = "any number" if most is None else f"{'' if least else 'up to '}{'one' if most == 1 else most}"
        why = why or ("to copy" if self.copying else f"for “{self.origin.held.ability.text.rstrip('.')}”")
        return f"{self.name}: choose {number} {why}{', or none' if self.optional and not self.paying else ''}."

    def _pay_with(self, pick: Pick, prompt: str, among: Sequence[int], least: int, most: int | None) -> list[int]:
        table = self.table
        legal = set(among)
        given = [table.find(entry) for entry in table.ask.unused("paying")]
        taken = table.ask.take("paying", lambda entry: _one_of(table.look_up(entry), legal), most)
        if not given and self.optional:
            taken = table.ask.take("choose", lambda entry: _one_of(table.look_up(entry), legal), most)
        options = {id_: table.option(id_) for id_ in among}
        table.ask.settle("paying", f"{prompt} Leave this out to take the cost as paid.", options, taken, 0, most)
        if not given and not taken:
            raise NoPickError
        unusable = [table.name(ref) for ref in given if ref not in legal]
        if len(taken) < least or (unusable and not taken):
            why = f"{unusable[0]} can’t be used for it" if unusable else f"it takes {least}, not {len(taken)}"
            raise RefusedError("118.3", f"The cost of {self.name} can’t be paid: {why}.")
        if pick.total_power is not None:
            needed, total = self.amount(pick.total_power), total_power(table, taken, self.origin.held.ability.keyword)
            if total < needed:
                raise RefusedError("118.3", f"The cost of {self.name} takes total power {needed}, not {total}.")
        self.bind("paid", (*self.role("paid"), *taken))
        return taken


@singledispatch
def perform(instruction: Instruction, run: Resolution) -> bool | None:
    """Carries out one instruction and says whether it was done; None leaves "if you do" as it was."""
    raise Unsupported(instruction)


def _one_of(ref: Ref | None, legal: set[int]) -> int | None:
    return ref if isinstance(ref, int) and ref in legal else None
