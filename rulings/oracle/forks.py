"""Keeps alternatives apart: what one branch of an "if" moves or makes hasn't happened in the other."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rulings.oracle.references import Discourse
from rulings.oracle.referents import Referent

_STALE = -1  # a result that is no longer the latest, and so has to be remembered


class _Standing(NamedTuple):
    """The fields of a referent that instructions change."""

    result: int | None
    result_slot: int | None
    used: bool
    slot: int | None
    left: bool
    how: str
    earlier_hows: tuple[str, ...]
    kinds: tuple[str, ...]


def _standing(referent: Referent) -> _Standing:
    return _Standing(*(getattr(referent, field) for field in _Standing._fields))


def _put_back(referent: Referent, standing: _Standing) -> None:
    vars(referent).update(standing._asdict())


class Fork:
    """A discourse as it stood before some instructions that may not be followed."""

    def __init__(self, discourse: Discourse) -> None:
        self.discourse = discourse
        self.before = {each: _standing(each) for each in discourse.referents.values()}
        self.results = discourse.results
        self.deeds = {how: set(sentences) for how, sentences in discourse.deeds.items()}
        self.after: dict[Referent, _Standing] = {}  # of those that some branch has changed or made

    @contextmanager
    def branch(self, undone: "Fork | None" = None) -> Iterator[None]:
        """`undone` is an earlier fork whose instructions, in this branch, are known not to have been followed."""
        discourse = self.discourse
        shift = discourse.results - self.results
        start = {each: _shifted(was, self.results, shift) for each, was in self.before.items()}
        if undone:
            start |= {each: _aged(was) for each, was in undone.before.items() if each in undone.after}
        for each, standing in start.items():
            _put_back(each, standing)
        yield
        self.after |= {
            each: now for each in discourse.referents.values() if (now := _standing(each)) != start.get(each)
        }

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Instructions that no later words are about."""
        discourse = self.discourse
        yield
        discourse.referents = {each.at: each for each in self.before}
        discourse.results, discourse.deeds = self.results, defaultdict(set, self.deeds)
        for each, standing in self.before.items():
            _put_back(each, standing)

    def join(self, sentence: int) -> None:
        """What had a result already has to be remembered, since no one can tell which result is now the latest."""
        discourse = self.discourse
        for each, was in self.before.items():
            now = self.after.get(each, was)
            _put_back(each, _aged(now) if was.result not in (None, now.result) else now)
        for how, sentences in discourse.deeds.items():
            earlier = self.deeds.get(how, set())
            discourse.deeds[how] = earlier | ({sentence} if sentences != earlier else set())


def _shifted(standing: _Standing, results: int, shift: int) -> _Standing:
    """A result that was the latest still is, whatever other branches would have done."""
    return standing._replace(result=results + shift) if standing.result == results else standing


def _aged(standing: _Standing) -> _Standing:
    return standing if standing.result is None else standing._replace(result=_STALE)
