"""Points that the rules leave open, on which an answer has had to take a side."""

from collections.abc import Iterator

from rulings.state.effects import TakeValues
from rulings.state.flags import Flag
from rulings.teaching.traces import Traced


def unsettled_points(traced: Traced) -> Iterator[Flag]:
    """A copy effect that is in force on a face-up pile, but that layer 1 passed over (708.10 against 613.2b)."""
    state = traced.view.state
    applied = {entry.source.timestamp for entry in traced.entries if entry.outcomes}
    for effect in state.effects:
        for object_id, changes in effect.changes.items():
            pile = state.objects.get(object_id)
            copies = any(isinstance(change, TakeValues) for change in changes)
            if pile and pile.base.face_down and copies and effect.timestamp not in applied:
                text = (
                    "whether a face-up pile gets anything from a copy effect on its face-down card. "
                    "This answer says no (708.10, 730.2e); 613.2b can be read as saying yes"
                )
                yield Flag(traced.view.of(object_id).name or traced.names.itself(object_id), text, "unsettled")
