"""The things that an ability has spoken of, and which of them a pronoun can mean."""

from dataclasses import dataclass

from rulings.oracle.ast.base import Objects, Players, Test
from rulings.oracle.ast.selectors import (
    Bound,
    ControlledBy,
    ControllerOf,
    Each,
    Everyone,
    Linked,
    Opponents,
    OwnedBy,
    OwnerOf,
    Pick,
    This,
    Those,
    Together,
    TopCards,
)
from rulings.oracle.pending import Pronoun
from rulings.oracle.trees import find
from rulings.oracle.words import PERMANENT_TYPES, subtype_kind

_OFF_BATTLEFIELD = frozenset({"card", "spell", "ability"})
_PERMANENT_KINDS = frozenset(map(str.lower, PERMANENT_TYPES))
_NEVER_AFFECTED = frozenset({"spell", "drawn", "discarded", "milled"})
_SAME_PARTICIPLE = {"revealed": "chosen", "put": "returned"}


@dataclass(eq=False)
class Referent:
    """Something that has been spoken of. `source` is None if we can't name it."""

    at: float
    source: Objects | None
    kinds: tuple[str, ...] = ()
    plural: bool | None = False
    salient: bool = True  # not a mere detail of a test or an amount
    is_party: bool = False  # to the triggering event
    is_object: bool = True
    used: bool = False  # an instruction has acted on it, so its words may now describe other objects
    slot: int | None = None  # where it is remembered as it was
    result: int | None = None  # it is `Bound("result")` while the discourse's count of results is this
    result_slot: int | None = None  # where that result is remembered
    left: bool = False  # it has changed zones, so `source` gives its last known information
    words: Objects | None = None  # as it was described
    how: str = ""  # what was last done to it: "exiled", "chosen"

    @property
    def is_group(self) -> bool:
        """Whether asking again might give other objects."""
        return isinstance(self.source, (Each, Pick, Those, Together, TopCards))

    @property
    def is_made(self) -> bool:
        """Whether it is known only as a result: a new token, or cards that no one can know beforehand."""
        return self.source == Bound("result") or ("card" in self.kinds and self.is_group)

    def was(self, how: str) -> bool:
        return self.how == _SAME_PARTICIPLE.get(how, how)


def agreeing(pronoun: Pronoun, earlier: list[Referent], acted_on: Referent | None, permanent: bool) -> Referent | None:
    """The best of the referents, which are given nearest first."""
    fitting = [
        each
        for each in earlier
        if each.is_object
        and (each.plural in (None, pronoun.plural) or (each is acted_on and each.plural))
        and _is_a(each, pronoun.kind)
    ]
    if pronoun.described:
        wanted = set(find(pronoun.described, Test)) - {pronoun.described}
        return next((each for each in fitting if wanted and wanted <= set(find(each.words, Test))), None)
    if permanent:
        fitting = [each for each in fitting if _NEVER_AFFECTED.isdisjoint((*each.kinds, each.how))] or fitting
    if pronoun.kind:
        fitting = [each for each in fitting if each.salient or each.is_party] or fitting
        fitting = [each for each in fitting if each.source != This() or each.result is not None] or fitting
    else:
        fitting = [each for each in fitting if each.salient] or fitting
    return fitting[0] if fitting else None


def singled_out(pronoun: Pronoun, earlier: list[Referent]) -> Referent:
    """ "The exiled card": by an earlier instruction, or else by the cost or a linked ability (607.2)."""
    for each in earlier:
        if each.was(pronoun.how) or each.source is None:
            return each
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
    if not kind or not kinds or kind in kinds:
        return True
    if kind == "card":
        return referent.left or not kinds & {"spell", "ability", "token"}
    if kind in ("spell", "ability", "copy", "token"):
        return False
    if kind in ("permanent", "source"):
        return not kinds & _OFF_BATTLEFIELD
    general = subtype_kind(kind) or kind
    return general in kinds or "permanent" in kinds or (general == "creature" and "Vehicle" in kinds)


def same_sort(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    """Whether one object could be described by both."""
    if set(first) & _OFF_BATTLEFIELD != set(second) & _OFF_BATTLEFIELD:
        return False
    types, others = set(first) & _PERMANENT_KINDS, set(second) & _PERMANENT_KINDS
    return not types or not others or bool(types & others)
