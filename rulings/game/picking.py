"""Untargeted picks of objects (608.2d), for an effect or to pay a cost."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rulings.game import unknown_cards
from rulings.game.crewing import total_power
from rulings.game.nodes import mentions
from rulings.game.steps import Option, RefusedError
from rulings.oracle.ast.amounts import Count
from rulings.oracle.ast.selectors import CANDIDATE, Pick

if TYPE_CHECKING:
    from rulings.game.resolution import Resolution

_UNKNOWN = Option("unknown", "An unknown card")


class NoPickError(Exception):
    """An optional pick was left out: the copy is declined, or the cost is taken as paid."""


class Picking:
    """One pick. `why` ends the question: "to sacrifice". `field` is where the step answers it."""

    def __init__(self, run: "Resolution", pick: Pick, why: str, field: str) -> None:
        self.run, self.table, self.pick, self.why, self.field = run, run.table, pick, why, field
        self.most = None if pick.count is None else run.amount(pick.count)
        self.least = 0 if pick.up_to or self.most is None else self.most
        self.fewest = run.amount(pick.least)  # of "one or more", which a step needn't name

    def made(self, where: Callable[[int], bool] | None) -> list[int]:
        if self.most == 0:
            return []
        run, table = self.run, self.table
        among = [id_ for id_ in run.present(run.refs(self.pick.among, self.why)) if where is None or where(id_)]
        known = [id_ for id_ in among if table[id_].label]
        unnamed = [id_ for id_ in among if not table[id_].label]
        if run.paying:
            picked = self._to_pay(known)
        elif known and unnamed:
            picked = self._from_mixed(known, unnamed)
        else:
            picked = self._from_either(known, unnamed)
        picked += self._shortfall(picked, [*known, *unnamed])
        self._check_as_a_set(picked)
        return picked

    def _shortfall(self, picked: list[int], among: list[int]) -> list[int]:
        """The first that will do, where the step names too few."""
        more = [id_ for id_ in among if id_ not in picked][: max(0, self.fewest - len(picked))]
        if more and len(among) > self.fewest:
            names = ", ".join(map(self.table.name, more))
            self.table.presume(self.run.source, f"The choice is taken to be {names}, since “{self.field}” doesn’t say.")
        return more

    @property
    def _prompt(self) -> str:
        """With no purpose to name, the ability's own words say what the pick is for."""
        run, most = self.run, self.most
        number = "any number" if most is None else f"{'' if self.least else 'up to '}{'one' if most == 1 else most}"
        if self.fewest:
            number = f"{'one' if self.fewest == 1 else self.fewest} {'or more' if most is None else f'to {most}'}"
        why = self.why or ("to copy" if run.copying else f"for “{run.origin.held.ability.text.rstrip('.')}”")
        return f"{run.name}: choose {number} {why}{', or none' if run.optional and not run.paying else ''}."

    def _options(self, ids: Sequence[int]) -> dict[int, Option]:
        return {id_: self.table.option(id_) for id_ in ids}

    def _from_mixed(self, known: list[int], unnamed: list[int]) -> list[int]:
        """Among the top cards of a library, named ones are meant unless the step says not."""
        ask, least = self.table.ask, self.least
        options = {**self._options(known), unnamed[0]: _UNKNOWN}
        taken = self._named(known)
        taken += ask.take(self.field, lambda entry: unnamed[0] if entry == _UNKNOWN.value else None, 1)
        default = list(dict.fromkeys([*taken, *known, *unnamed]))[:least]
        picked = ask.settle(self.field, self._prompt, options, taken, min(least, len(options) - 1), self.most, default)
        return list(dict.fromkeys([*picked, *default]))[: max(least, len(picked))]

    def _from_either(self, known: list[int], unnamed: list[int]) -> list[int]:
        run, table, least = self.run, self.table, self.least
        taken = self._named(known)
        wanted = (self.most or 0) - len(taken)
        unknown = unnamed[:wanted]
        if not run.optional and (least or not known):
            others = len(known) - len(taken)
            unknown += unknown_cards.find(table, run.origin, self.pick.among, wanted - len(unknown), others)
        needed = 0 if run.optional else max(0, least - len(unknown))
        picked = table.ask.settle(self.field, self._prompt, self._options(known), taken, needed, self.most)
        if run.optional and len(picked) < max(least, 1):
            raise NoPickError
        if not picked and (spent := [entry for entry in table.ask.spare if table.look_up(entry) in known]):
            run.flag_unplayed(f"“{spent[0]}” answered an earlier choice. Name it twice to choose it again.")
        return [] if run.whole and len(picked) + len(unknown) < least else [*picked, *unknown][: self.most]

    def _take(self, field: str, among: Sequence[int]) -> list[int]:
        table, legal = self.table, {id_: id_ for id_ in among}
        return table.ask.take(field, lambda entry: legal.get(table.state.labels.get(entry, 0)), self.most)

    def _named(self, among: Sequence[int]) -> list[int]:
        """Those that the step names. A neighbouring option will do as well as the right one."""
        table, field = self.table, self.field
        neighbours = [] if field == "copy" and table.step.copy else ["paying" if field == "choose" else "choose"]
        for each in (field, *neighbours):
            if taken := self._take(each, among):
                return taken
        if field == "copy" and table.ask.unused("copy"):
            other = table.find(table.ask.unused("copy")[0])
            raise RefusedError("707.5", f"{table.name(other)} isn’t something that {self.run.name} may copy.")
        return []

    def _to_pay(self, among: Sequence[int]) -> list[int]:
        run, table = self.run, self.table
        given = [table.find(entry) for entry in table.ask.unused("paying")]
        taken = self._take("choose" if run.optional and not given else "paying", among)
        prompt = f"{self._prompt} Leave this out to take the cost as paid."
        table.ask.settle("paying", prompt, self._options(among), taken, 0, self.most)
        if not given and not taken:
            if run.optional and not mentions(self.pick.among, Pick) and run.amount(Count(self.pick.among)) < self.least:
                table.presume(run.source, "The cost is taken as paid, though nothing on the board could pay it.")
            raise NoPickError
        unusable = [table.name(ref) for ref in given if ref not in among]
        if len(taken) < self.least or (unusable and not taken):
            why = f"{unusable[0]} can’t be used for it" if unusable else f"it takes {self.least}, not {len(taken)}"
            raise RefusedError("118.3", f"The cost of {run.name} can’t be paid: {why}.")
        if self.pick.total_power is not None:
            needed = run.amount(self.pick.total_power)
            if (total := total_power(table, taken, run.origin.held.ability.keyword)) < needed:
                raise RefusedError("118.3", f"The cost of {run.name} takes total power {needed}, not {total}.")
        run.bind("paid", (*run.role("paid"), *taken))
        return taken

    def _check_as_a_set(self, picked: list[int]) -> None:
        run, known = self.run, tuple(id_ for id_ in picked if self.table[id_].label)
        if self.pick.as_a_set is None or not known:
            return
        bindings = replace(run.bindings, roles={**run.bindings.roles, CANDIDATE.role: known})
        if not run.scope.bound(bindings).holds(self.pick.as_a_set):
            names = ", ".join(map(self.table.name, known))
            raise RefusedError("118.3" if run.paying else "608.2d", f"{run.name} doesn’t allow this choice: {names}.")
