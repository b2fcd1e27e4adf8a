"""What has been worked out about one moment of a run. It is kept for as long as the run is."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

from lessons.sandbox.stops import Walk
from rulings.boards.running import Run
from rulings.teaching.answer import answer
from rulings.teaching.departures import last_moments
from rulings.teaching.orders import order_report
from rulings.teaching.results import Conclusion, OrderReport, Remark
from rulings.teaching.timeline import step_remarks, step_sentences

T = TypeVar("T")
_kept: WeakKeyDictionary[Run, dict[object, Any]] = WeakKeyDictionary()


class Study:
    def __init__(self, run: Run, count: int | None = None) -> None:
        """The table after the first `count` steps, or after all of them."""
        self.run = run
        self.count = len(run.results) if count is None else count
        self.index = self.count - 1 if self.count else None

    @property
    def walk(self) -> Walk:
        return self.once("walk", lambda: Walk(self.run.traced(self.index)))

    @property
    def last_moments(self) -> dict[int, Walk]:
        """For each permanent that a state-based action has just removed, the layers as they last applied to it."""
        return self.once("last", lambda: {key: Walk(view) for key, view in last_moments(self.run, self.index).items()})

    @property
    def just_died(self) -> int | None:
        """A creature that this very step's state-based actions removed. The table after it no longer shows why."""
        long_gone = self.run.before(self.index or 0).state.last_known
        fresh = (key for key in self.last_moments if key not in long_gone)
        return next((key for key in fresh if self.last_moments[key].view.of(key).is_a("Creature")), None)

    @property
    def telling_walk(self) -> Walk:
        """The walk that explains the answer."""
        return self.walk if self.just_died is None else self.last_moments[self.just_died]

    @property
    def answer(self) -> Conclusion:
        return self.once("answer", lambda: answer(self.run, self.index))

    def answer_about(self, label: str) -> Conclusion:
        return self.once(f"answer about {label}", lambda: answer(self.run, self.index, label)) if label else self.answer

    @property
    def orders(self) -> OrderReport:
        return self.once("orders", lambda: order_report(self.run, self.index))

    @property
    def remarks(self) -> list[Remark]:
        """What came of the latest step besides itself."""
        return [] if self.index is None or self.run.results[self.index].error else step_remarks(self.run, self.index)

    @property
    def sentences(self) -> list[str]:
        return Study(self.run).once("sentences", lambda: list(step_sentences(self.run)))

    def once(self, what: Hashable, work_out: Callable[[], T]) -> T:
        kept = _kept.setdefault(self.run, {})
        if (what, self.count) not in kept:
            kept[what, self.count] = work_out()
        return cast(T, kept[what, self.count])
