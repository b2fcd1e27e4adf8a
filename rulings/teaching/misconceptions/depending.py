"""Misconceptions about when one effect depends on another."""

from rulings.layers.view import View
from rulings.state.ruleset import EffectOrigin
from rulings.teaching.misconceptions.base import Dependencies, Misconception, dependencies_in, overlaps


class NoDependency(Misconception):
    key = "no-dependency"
    title = "Timestamps always decide"
    by = "following timestamps alone"
    truth = "an effect that depends on another in its layer waits for it, whatever their timestamps"
    rule = "613.8"
    lesson = "waiting-for-new-members"
    topics = ("values", "order", "dependency")

    def may_depend(self, origin: EffectOrigin, other: EffectOrigin) -> bool:
        return False


class DependencyReversed(Misconception):
    key = "dependency-reversed"
    title = "The effect that interferes is the one that depends"
    by = "reading “depends on” the wrong way round"
    truth = "the effect that would be changed is the one that depends, and it waits for the one that changes it"
    rule = "613.8a"
    lesson = "running-the-dependency-test"
    topics = ("dependency",)

    def dependencies(self, view: View) -> Dependencies:
        return [(on, effect) for effect, on in dependencies_in(view)]


class OverwritingIsDependency(Misconception):
    key = "overwriting-is-dependency"
    title = "An effect depends on one that would overwrite it"
    by = "counting it as a dependency when a later effect changes the same thing again"
    truth = (
        "a dependency needs the other effect to change this one's text, its existence, what it applies to or "
        "what it does; changing its result isn't enough"
    )
    rule = "613.8a"
    lesson = "running-the-dependency-test"
    topics = ("dependency",)

    def dependencies(self, view: View) -> Dependencies:
        true = dependencies_in(view)
        clashes = ((one.source, later.source) for one, later in overlaps(view))
        return [*true, *(pair for pair in clashes if pair not in true and pair[::-1] not in true)]


class BuildingOnIsDependency(OverwritingIsDependency):
    key = "building-on-is-dependency"
    title = "An effect depends on any that changed the object before it"
    by = "counting it as a dependency when an effect starts from what an earlier one left"

    def dependencies(self, view: View) -> Dependencies:
        true = dependencies_in(view)
        return [pair if pair in true else (pair[1], pair[0]) for pair in super().dependencies(view)]


class NoLoops(Misconception):
    key = "no-loops"
    title = "A dependency runs only one way"
    by = "stopping at the older effect's dependency, without testing the newer one"
    truth = "the test is run in both directions, and two effects that depend on each other go by timestamp after all"
    rule = "613.8b"
    lesson = "dependency-loops"
    topics = ("dependency",)

    def dependencies(self, view: View) -> Dependencies:
        true = dependencies_in(view)
        return [(effect, on) for effect, on in true if effect.timestamp < on.timestamp or (on, effect) not in true]
