"""A board as it looks to someone who holds a misconception, and where that parts from the truth."""

from functools import cached_property

from msgspec.structs import replace

from rulings.boards.running import Run, run
from rulings.game.play import take
from rulings.game.steps import StepError
from rulings.layers.evaluate import evaluate
from rulings.layers.kinds import KINDS
from rulings.layers.trace import Entry
from rulings.layers.view import View
from rulings.state.ruleset import Kind
from rulings.teaching.misconceptions.base import Dependencies, Misconception, dependencies_in
from rulings.teaching.results import Field
from rulings.teaching.words import field_changes

_FIELDS: dict[Kind, Field] = {
    "control": "controller", "text": "abilities", "type": "types", "color": "colors", "ability": "abilities",
    "set size": "size", "modify size": "size", "switch": "size",
}  # fmt: skip


class Belief:
    """The end of a board under one misconception, or with None under the true rules."""

    def __init__(self, played: Run, misconception: Misconception | None = None) -> None:
        self.played = played
        self.misconception = misconception and misconception.about(played.traced())
        self.rules = self.misconception or played.rules

    @cached_property
    def view(self) -> View:
        """With its trace."""
        if self.misconception is None:
            return self.played.traced()
        source = run(self.played.board, self.played.cards, self.rules) if self.misconception.replays else self.played
        return evaluate(self.rules.as_seen(replace(source.view().state, rules=self.rules)), trace=True)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.view.trace.entries if self.view.trace else ()

    @property
    def dependencies(self) -> Dependencies:
        return self.misconception.dependencies(self.view) if self.misconception else dependencies_in(self.view)

    @cached_property
    def triggered(self) -> tuple[str, ...] | None:
        """What the last step triggers, with everything before it as it really was. None if it can't be taken."""
        last = self.played.results[-1]
        if self.misconception is None:
            return last.triggered
        before = self.played.before(len(self.played.results) - 1).state
        try:
            outcome = take(replace(before, rules=self.rules), last.step, self.played.cards)
        except StepError:
            return None
        return None if outcome.refused else outcome.triggered

    def find(self, label: str) -> int | None:
        """The object that truly has this label. One that has died only in this belief is taken as it last was."""
        true_id = self.played.view().state.labels[label]
        if self.view.knows(true_id) and self.view.object(true_id).label == self.played.view().object(true_id).label:
            return true_id
        found = self.view.state.labels.get(label)
        return found if found is not None and self.view.knows(found) else None

    def counterpart(self, entry: Entry) -> int | None:
        """The index in this belief's trace of the same part of the same effect."""
        kinds = _kinds(entry)
        alike = (at for at, it in enumerate(self.entries) if it.source.key == entry.source.key)
        return next((at for at in alike if kinds & _kinds(self.entries[at]) or not kinds), None)

    def parting(self, label: str, field: Field | None = None) -> int | None:
        """The first entry of the true trace that goes otherwise for this object. None if only the result differs.

        Given a field, an entry that bears on it is preferred.
        """
        truth, subject = Belief(self.played), self.played.view().state.labels[label]
        differing = [at for at, entry in enumerate(truth.entries) if self._differs(entry, subject)]
        skipped = [at for at, entry in enumerate(truth.entries) if entry.skipped and self._applies(entry)]
        found = sorted(differing + skipped)
        bearing = [at for at in found if field and bears_on(truth.entries[at], field)]
        return next(iter(bearing or found), None)

    def miscopied(self, label: str) -> str:
        """The label, if it is that of a token or spell copy and this belief goes wrong as that is made."""
        view = self.played.view()
        is_card = view.object(view.state.labels[label]).base.kind == "card"
        return label if self.misconception and self.misconception.replays and not is_card else ""

    def _applies(self, entry: Entry) -> bool:
        return any(it.source.key == entry.source.key and it.outcomes for it in self.entries)

    def _differs(self, entry: Entry, subject: int) -> bool:
        at = self.counterpart(entry)
        true = next((it for it in entry.outcomes if it.object == subject), None)
        believed = None if at is None else next((it for it in self.entries[at].outcomes if it.object == subject), None)
        if true is None or believed is None:
            return true is not believed
        changes = (*field_changes(true.before, believed.before), *field_changes(true.after, believed.after))
        return any(bears_on(entry, change.field) for change in changes)


def bears_on(entry: Entry, field: Field) -> bool:
    """Whether it makes a kind of change that sets this field. Those of layer 1 set every field but the controller."""
    fields = {_FIELDS.get(kind) for kind in _kinds(entry)}
    return field in fields or (None in fields and field != "controller")


def _kinds(entry: Entry) -> set[Kind]:
    return {KINDS[type(change)] for outcome in entry.outcomes for change in outcome.changes if type(change) in KINDS}
