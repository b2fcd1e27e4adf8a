"""Keyword actions (701) and other instructions that can't be composed of the plain ones."""

from rulings.oracle.ast.base import Amount, Condition, Instruction, Objects, Players, Quantity, Test
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions.zones import Participle
from rulings.oracle.ast.selectors import Bound, Remembered, This, You

RESULT = Bound("result")
EACH = Bound("each")
SEEN = Remembered(-1)  # the cards that were looked at or revealed, of which later words take "the rest"
FOUND = Remembered(-2)  # those of them at which revealing or exiling stopped
DOERS = Remembered(-3)  # of the players who were each told to do something, those who did
RING_BEARER = "Ring-bearer"  # a designation (701.54b)
EXPERIENCE = "the number of experience counters you have"  # a fact that `SetFact` adds to


class Regenerate(Instruction, frozen=True):
    """701.19a: a shield for each, until end of turn. With `now`, it is itself what replaces a destruction."""

    objects: Objects
    now: bool = False


class RemoveFromCombat(Instruction, frozen=True):
    objects: Objects


class PhaseOutUntil(Instruction, frozen=True):
    """610.4: they phase in when the duration ends, and not before. With `tapped`, they are tapped as they do."""

    objects: Objects
    until: Duration
    tapped: bool = False


class Exert(Instruction, frozen=True):
    objects: Objects


class Explore(Instruction, frozen=True):
    objects: Objects


class Connive(Instruction, frozen=True):
    objects: Objects
    amount: Amount = 1


class Proliferate(Instruction, frozen=True): ...


class Distribute(Instruction, frozen=True):
    """Divides counters of a kind, or with no kind damage from `source`, so that each gets at least one (601.2d)."""

    objects: Objects
    amount: Amount
    kind: str | None = None
    source: Objects = This()


class MoveCounters(Instruction, frozen=True):
    """122.5. None is every kind, or all of them. With `copied`, the source keeps its own, or has left (122.8)."""

    objects: Objects
    to: Objects
    kind: str | None = None
    amount: Amount | None = None
    copied: bool = False


class GatherCounters(Instruction, frozen=True):
    """Removes so many counters of a kind from among the objects."""

    objects: Objects
    kind: str
    amount: Amount


class Shuffle(Instruction, frozen=True):
    players: Players = You()


class Scry(Instruction, frozen=True):
    """Scrying, surveilling or fatesealing these players' libraries. The cards stay on top."""

    amount: Amount
    players: Players = You()


class Dig(Instruction, frozen=True):
    """Reveals or exiles cards from the top of a library until `count` pass. Those are `FOUND`; all are `SEEN`."""

    test: Test
    players: Players = You()
    exile: bool = False
    count: Amount = 1


class Handled(Objects, frozen=True):
    """What this resolution has "exiled this way", as it last was; with `cards`, the cards that it became."""

    how: Participle
    cards: bool = False


class ExcessDealt(Quantity, frozen=True):
    """The excess damage (120.10) that this resolution has dealt."""


class HandledBy(Test, frozen=True):
    """Where several players each did something, one of these players did it to this object."""

    players: Players


class Require(Instruction, frozen=True):
    """In a cost: it can be paid only if the condition holds."""

    condition: Condition


class SetFact(Instruction, frozen=True):
    """Settles an untracked fact for some players, worded as their own cards would ask: "you are the monarch".

    With `adds`, the amount is added to the number. With `sole`, it stops being true of everyone else.
    """

    fact: str
    amount: Amount = 1
    players: Players = You()
    adds: bool = False
    sole: bool = False
