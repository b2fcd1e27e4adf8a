"""The record that an evaluation keeps of itself. Explanations are rendered from it."""

from collections.abc import Hashable, Mapping
from typing import Literal

from msgspec import Struct

from rulings.oracle.ast.base import Change
from rulings.state.characteristics import Characteristics
from rulings.state.ruleset import EffectOrigin, Layer


class Source(Struct, frozen=True):
    """One continuous effect, as a reader would name it."""

    key: Hashable  # the same in every layer that the effect has a part in
    object: int | None
    name: str
    text: str  # of the ability or spell; for counters, "2 +1/+1 counters"
    origin: EffectOrigin
    timestamp: int


class Dependency(Struct, frozen=True):
    """Applying `on` first would change something about `effect` (613.8a)."""

    effect: Source
    on: Source
    changes: Literal["existence", "text", "what it applies to", "what it does"]
    objects: tuple[int, ...] = ()  # those for which it differs


class Outcome(Struct, frozen=True):
    object: int
    changes: tuple[Change, ...]  # with amounts and choices worked out
    before: Characteristics
    after: Characteristics  # equal to `before` if the effect applied and changed nothing


class Entry(Struct, frozen=True):
    """One effect's turn in one layer."""

    layer: Layer
    source: Source
    phrases: tuple[str, ...]  # the words of `source.text` that act in this layer
    outcomes: tuple[Outcome, ...] = ()
    order: Literal["only", "defining", "timestamp", "waited", "loop"] = "only"
    waited_for: tuple[Dependency, ...] = ()  # also those of a loop, which were ignored
    ahead_of: tuple[Dependency, ...] = ()  # older effects that are waiting for this one
    skipped: Literal["ability removed", "condition false", "nothing to affect"] | None = None
    removed_by: Source | None = None  # what took its ability away; if it still applies, that is 613.6
    began_in: Layer | None = None  # the earlier layer that fixed its set of objects (613.6)


class Trace(Struct, frozen=True):
    printed: Mapping[int, Characteristics]
    entries: tuple[Entry, ...]
    dependencies: tuple[tuple[Layer, Dependency], ...]  # every one found, whether or not it changed the order

    def after(self, count: int) -> dict[int, Characteristics]:
        """Every object's values once the first `count` entries have had their turn."""
        values = dict(self.printed)
        for entry in self.entries[:count]:
            values.update((outcome.object, outcome.after) for outcome in entry.outcomes)
        return values
