"""Which effect goes next within a layer (613.3, 613.8b)."""

from rulings.layers.dependency import Trials
from rulings.layers.effects import Continuous


def next_effect(trials: Trials) -> Continuous:
    """The first in timestamp order that waits for nothing, or only for others in a loop with it."""
    if len(trials.pending) == 1:
        return trials.pending[0]
    return next(effect for effect in trials.pending if _is_ready(effect, trials))


def _is_ready(effect: Continuous, trials: Trials) -> bool:
    return all(effect in awaited_by(other, trials) for other in awaited_by(effect, trials))


def awaited_by(effect: Continuous, trials: Trials) -> list[Continuous]:
    """Everything that the effect depends on, directly or not. It includes the effect itself if it is in a loop."""
    found = list(trials.dependencies(effect))
    for one in found:
        found.extend(other for other in trials.dependencies(one) if other not in found)
    return found
