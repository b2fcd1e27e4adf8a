"""What became of each card on a board, as facts that can be compared between boards whoever's cards they are."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulings.boards.labels import mentioned
from rulings.boards.running import Run
from rulings.game.inspect import labelled
from rulings.game.steps import Step
from rulings.teaching.prohibitions import prohibitions
from rulings.teaching.words import ability_texts, type_words

Fact = tuple[object, ...]  # begins with its kind
UNPLAYED: frozenset[Fact] = frozenset({("triggers", 0)})  # all that is so of a card that never came
_NO_TARGET = "601.2c"  # This refusal says only that the cards have nothing to do with each other.


class Fingerprint(NamedTuple):
    """A permanent or a spell, in a form that can be compared between boards."""

    name: str | None
    controller: str
    colors: frozenset[str]
    types: frozenset[str]
    size: object
    abilities: frozenset[str]
    tapped: bool
    counters: tuple[tuple[str, int], ...]
    damage: int
    triggers: int  # how often its abilities have triggered


def fingerprint(played: Run, object_id: int, index: int | None = None) -> Fingerprint:
    view = played.view(index)
    thing, values = view.object(object_id), view.of(object_id)
    return Fingerprint(
        values.name,
        values.controller,
        frozenset(values.colors),
        frozenset(type_words(values)),
        view.size(object_id),
        frozenset(ability_texts(values)),
        thing.tapped,
        tuple(sorted((it.kind, it.count) for it in thing.counters if it.count)),
        thing.damage,
        _times_triggered(played, thing.label, index),
    )


def _times_triggered(played: Run, label: str, index: int | None = None) -> int:
    return sum(result.triggered.count(label) for result in played.through(index))


def fates(played: Run) -> dict[str, set[Fact]]:
    found: dict[str, set[Fact]] = defaultdict(set)
    view = played.view()
    for label in view.state.labels:
        found[label].update(_standing(played, label))
    for it in prohibitions(view):
        found[view.object(it.object).label].add(("can't", it.action))
    for result in played.results:
        if result.refused and result.refused.rule != _NO_TARGET:
            found[result.step.label or result.step.value].add(("can't", result.step.verb))
    for thing in (it.object for it in view.state.last_known.values()):
        if thing.zone == "stack" and thing.casting and thing.casting.total_cost != view.of(thing.id).mana_cost:
            found[thing.label].add(("cost", thing.casting.total_cost))
    return found


def is_drastic(facts: Iterable[Fact]) -> bool:
    """Whether the card has left the battlefield, or is kept from doing something."""
    return any(kind in ("left", "can't") for kind, *_ in facts)


def involves(step: Step, label: str) -> bool:
    return step.label == label or label in mentioned(step)


def _standing(played: Run, label: str) -> Iterator[Fact]:
    view = played.view()
    yield "triggers", _times_triggered(played, label)
    thing = labelled(view.state, label)
    if thing and thing.zone == "battlefield":
        now = fingerprint(played, thing.id)
        yield "is", now.name, now.colors, now.types, now.size
        yield "has", now.abilities
        yield "status", now.tapped, now.controller == thing.owner, *now.counters
    elif any(it.object.label == label and it.object.zone == "battlefield" for it in view.state.last_known.values()):
        yield "left", thing and thing.zone
