"""The things that an ability has spoken of, and which of them a pronoun can mean."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rulings.oracle.ast.actions import FOUND
from rulings.oracle.ast.base import Objects, Players, Test
from rulings.oracle.ast.selectors import (
    AllOf,
    AnyOf,
    Bound,
    ControlledBy,
    ControllerOf,
    Each,
    Everyone,
    HasType,
    Linked,
    Non,
    Opponents,
    OwnedBy,
    OwnerOf,
    Pick,
    This,
    Those,
    Together,
    TopCards,
)
from rulings.oracle.pending import Mention, NewTarget, Other, Pronoun, just_before
from rulings.oracle.trees import children, find
from rulings.oracle.words import PERMANENT_TYPES, subtype_kind

_NONPERMANENT_KINDS = frozenset({"card", "spell", "ability"})
_PERMANENT_KINDS = frozenset(map(str.lower, PERMANENT_TYPES))
_PARTIES = (Bound("event"), Bound("event other"))
_GONE = ("drawn", "discarded", "milled", "sacrificed", "destroyed", "died")
_CREATURES = frozenset({"creature", "permanent", "land", "Vehicle", "planeswalker", "source"})  # or can become one
Wanted = Literal[
    "", "object", "creature", "attachment", "spell", "named", "original"
]  # "named" is anything but a mere "a creature"
_SAME_PARTICIPLE = {"revealed": "chosen", "put": "returned"}


class Memory(NamedTuple):
    """What a script has to remember: the objects mentioned at a position, or what an instruction made of them."""

    at: float
    is_result: bool = False


@dataclass(eq=False)
class Referent:
    """Something that has been spoken of. `source` is None if we can't name it."""

    at: float
    source: Objects | None
    kinds: tuple[str, ...] = ()
    plural: bool | None = False
    salient: bool = True  # not a mere detail of a test or an amount
    is_party: bool = False  # to an event or a copy effect
    is_object: bool = True
    used: bool = False  # an instruction has acted on it, so its words may now describe other objects
    is_fixed: bool = False  # its words name the same objects whatever is done to them
    slot: int | None = None  # where it is remembered as it was
    result: int | None = None  # it is `Bound("result")` while the discourse's count of results is this
    result_slot: int | None = None  # where that result is remembered
    left: bool = False  # it has changed zones, so `source` gives its last known information
    words: Objects | None = None  # as it was described
    how: str = ""  # what was last done to it: "exiled", "chosen"
    earlier_hows: tuple[str, ...] = ()

    @property
    def is_group(self) -> bool:
        """Whether asking again might give other objects."""
        return isinstance(self.source, (Each, Pick, Those, Together, TopCards))

    @property
    def is_made(self) -> bool:
        """Whether it is known only as a result: a new token, or cards that no one can know beforehand."""
        return self.source == Bound("result") or ("card" in self.kinds and self.is_group)

    def was(self, how: str) -> bool:
        return not {self.how, *self.earlier_hows}.isdisjoint((how, _SAME_PARTICIPLE.get(how)))


def agreeing(
    pronoun: Pronoun, earlier: list[Referent], recalled: list[Referent], acted_on: Referent | None, wanted: Wanted
) -> Referent | None:
    """The best of the referents, which are given nearest first."""
    fitting = [
        each
        for each in earlier
        if each.is_object
        and (each.plural in (None, pronoun.plural) or (each is acted_on and each.plural))
        and _is_a(each, pronoun.kind)
    ]
    if pronoun.described:
        tests = _affirmed(pronoun.described) - {pronoun.described}
        return next((each for each in fitting if tests and tests <= _affirmed(each.words)), None)
    preferences: list[Callable[[Referent], bool]] = [
        lambda each: each.source is None or _suits(each, wanted),
        lambda each: each.salient or each in recalled or (each.is_party and bool(pronoun.kind)),
    ]
    if pronoun.kind:
        preferences.insert(1, lambda each: each.source != This() or each.result is not None)
        preferences.insert(1, lambda each: each.plural in (None, pronoun.plural) or not _has_another(each, fitting))
    if pronoun.kind == "card":
        preferences.insert(0, lambda each: each.left or "card" in each.kinds or each is not acted_on)
        if any("card" in each.kinds and isinstance(each.source, NewTarget) for each in fitting):
            preferences.insert(0, lambda each: bool(each.how) or "card" in each.kinds or each not in recalled)
    if subtype_kind(pronoun.kind) or pronoun.kind == "source":
        preferences.append(lambda each: each.source is None or pronoun.kind in each.kinds)
    for preferred in preferences:
        fitting = [each for each in fitting if preferred(each)] or fitting
    return fitting[0] if fitting else None


def all_together(pronoun: Pronoun, earlier: list[Referent]) -> Referent | None:
    """ "Those creatures", after several that were each spoken of singly."""
    members = [
        Mention(each.source, each.at)
        for each in reversed(earlier)
        if each.source and (isinstance(each.source, NewTarget) or each.source in _PARTIES)
        if each.is_object and each.result is None and _is_a(each, pronoun.kind)
    ]
    if len(members) < 2 or pronoun.described:
        return None
    return Referent(just_before(pronoun.at), Together(tuple(members)), (), True, is_fixed=True)


def _has_another(group: Referent, fitting: list[Referent]) -> bool:
    """Whether "that creature" has a single object to mean, and so needn't be each of a group in turn."""
    return any(each is not group and each.source != This() and (each.salient or each.is_party) for each in fitting)


def _affirmed(words: object) -> set[Test]:
    """What a description says of its own objects: "you don't control" doesn't say "you control"."""
    if not isinstance(words, Test):
        return {test for child in children(words) for test in _affirmed(child)}
    return {words} | (_affirmed(words.tests) if isinstance(words, AllOf | AnyOf) else set())


def _required(words: object) -> tuple[Test, ...]:
    """The tests that every object of a description passes."""
    for each in find(words, Each)[:1]:
        return each.test.tests if isinstance(each.test, AllOf) else (each.test,)
    return ()


def _suits(referent: Referent, wanted: Wanted) -> bool:
    kinds = set(referent.kinds)
    if wanted in ("", "spell"):
        return not wanted or bool(kinds & {"spell", "ability", "copy", "card"})
    if wanted == "original":
        return referent.how != "created"
    if wanted == "named":
        return not (isinstance(referent.source, Each) and referent.plural is False)
    if "spell" in kinds or referent.how in _GONE:
        return False
    if wanted == "attachment":
        return not kinds or bool(kinds & {"artifact", "enchantment", "permanent"}) or referent.source == This()
    return wanted == "object" or (not referent.left and "card" not in kinds and (not kinds or bool(kinds & _CREATURES)))


def singled_out(pronoun: Pronoun, earlier: list[Referent]) -> Referent:
    """ "The exiled card": by an earlier instruction, or else by the cost or a linked ability (607.2)."""
    done = [each for each in earlier if each.was(pronoun.how) or each.source is None]
    if done and done[0].source == FOUND and pronoun.plural:
        return done[1]
    if done and isinstance(done[0].source, Together) and pronoun.kind and not pronoun.plural:
        members = [each.at for each in done[0].source.groups if isinstance(each, Mention)]
        return next((each for each in earlier if each.at in members and pronoun.kind in each.kinds), done[0])
    if done:
        return done[0]
    if pronoun.how in ("exiled", "chosen"):
        return Referent(-2, Linked("exiled" if pronoun.how == "exiled" else "chosen"))
    return Referent(-2, Bound("paid") if pronoun.how in ("sacrificed", "discarded", "revealed", "tapped") else None)


def holder_of(objects: Objects | None, named: Objects) -> Players | None:
    """After "a creature an opponent controls", "that player" is its controller."""
    if any(test.players in (Opponents(), Everyone()) for test in find(objects, ControlledBy)):
        return ControllerOf(named)
    if any(test.players in (Opponents(), Everyone()) for test in find(objects, OwnedBy)):
        return OwnerOf(named)
    return None


def _is_a(referent: Referent, kind: str) -> bool:
    kinds = set(referent.kinds)
    if kind == "token" and referent.source == This() and not kinds:
        return False  # a card's own name
    if not kind or not kinds or kind in kinds:
        return True
    if kind == "card":
        return referent.left or not kinds & {"spell", "ability", "token"}
    if Non(HasType(kind.capitalize())) in _required(referent.words):
        return False
    if kind in ("spell", "ability", "copy", "token"):
        return False
    if kind in ("permanent", "source"):
        return not kinds & _NONPERMANENT_KINDS
    general = subtype_kind(kind) or kind
    return general in kinds or "permanent" in kinds or (general == "creature" and "Vehicle" in kinds)


def same_sort(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    """Whether one object could be described by both."""
    if set(first) & _NONPERMANENT_KINDS != set(second) & _NONPERMANENT_KINDS:
        return False
    types, others = set(first) & _PERMANENT_KINDS, set(second) & _PERMANENT_KINDS
    return not types or not others or bool(types & others)


def is_rival(referent: Referent, other: Other, in_spell: bool) -> bool:
    """Whether "other" could mean other than this."""
    if referent.source in (None, Bound("paid")) or isinstance(referent.source, (Each, Those, Together)):
        return False
    if in_spell:
        return referent.is_object and referent.source != This() and same_sort(other.kinds, referent.kinds)
    subtypes = {kind for kind in other.kinds if subtype_kind(kind)}
    unlike = isinstance(referent.source, NewTarget) and subtypes and subtypes.isdisjoint(referent.kinds)
    return referent.is_object and not unlike and same_sort(other.kinds, referent.kinds)
