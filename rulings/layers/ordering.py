"""Which effect goes next within a layer (613.3, 613.8b)."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from rulings.allowance import check_allowance
from rulings.layers.dependency import Trials
from rulings.layers.effects import Continuous


def next_effect(trials: Trials) -> Continuous:
    """The first in timestamp order that waits for nothing, or only for others in a loop with it."""
    if len(trials.pending) == 1:
        return trials.pending[0]
    return next(effect for effect in trials.pending if _is_ready(effect, trials))


def awaited_by(effect: Continuous, trials: Trials) -> list[Continuous]:
    """Everything that the effect depends on, directly or not. It includes the effect itself if it is in a loop."""
    return _reachable(effect, trials.dependencies)


def _is_ready(effect: Continuous, trials: Trials) -> bool:
    check_allowance()
    awaited = awaited_by(effect, trials)
    if effect not in awaited:
        return not awaited
    dependents = defaultdict[Continuous, list[Continuous]](list)
    for waiting in awaited:
        for other in trials.dependencies(waiting):
            dependents[other].append(waiting)
    return len(_reachable(effect, dependents.__getitem__)) == len(awaited)


def _reachable(start: Continuous, onward: Callable[[Continuous], Iterable[Continuous]]) -> list[Continuous]:
    found = list(onward(start))
    seen = set(found)
    for one in found:
        new = [other for other in onward(one) if other not in seen]
        seen.update(new)
        found.extend(new)
    return found
