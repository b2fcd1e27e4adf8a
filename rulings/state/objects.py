"""Objects (109.1) as they physically are: cards, status, counters and what was decided for them."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from rulings.cards.records import Card
from rulings.oracle.ast.base import Condition, Part, WordKind, Zone
from rulings.state.characteristics import Characteristics, Copiable, Held

Ref = int | str  # an object's id, or a player's name
ON_THE_BOTTOM = "on the bottom"  # designates a named card that lies beneath a library's unknown cards


def player_name(name: str) -> str:
    return f"Player {name}" if len(name) == 1 else name


class Component(Struct, frozen=True):
    """One card, token or copy. A merged or melded permanent has several."""

    label: str
    owner: str
    faces: tuple[Copiable, ...]  # two if it is double-faced
    card: Card | None = None  # None for a token, a copy, an emblem, an ability or an unknown card
    kind: Literal["card", "token", "copy", "emblem", "ability", "unknown"] = "card"
    back_up: bool = False
    face_down: bool = False
    commander: bool = False

    @property
    def up_face(self) -> Copiable:
        return self.faces[-1 if self.back_up else 0]


class FaceDown(Struct, frozen=True):
    how: str  # "morph", "disguise", "manifest", "cloak" or "effect"
    values: Characteristics  # 708.2
    turns_up_when_used: bool = False


class Counter(Struct, frozen=True):
    kind: str
    count: int
    timestamp: int  # 613.7c


class Choice(Struct, frozen=True):
    kind: WordKind
    value: str  # a color is its letter
    link: int = 0  # `Held.timestamp` of the ability that asked: other copies' abilities can't see it (607.5a)


class Term(Struct, frozen=True):
    """How long a designation lasts: until a player's next turn, or with no player until the end of this one."""

    designation: str
    player: str | None = None


class Bindings(Struct, frozen=True):
    """What a spell or ability's variable words stand for."""

    targets: tuple[tuple[Ref, ...], ...] = ()  # one group for each use of "target"
    x: int = 0
    roles: Mapping[str, tuple[Ref, ...]] = field(default_factory=dict)  # by `Bound.role`, and "player"
    choices: tuple[Choice, ...] = ()
    that_much: int | None = None  # None until an event or an instruction gives an amount
    measured: bool = False  # `that_much` is fixed: the amount of the triggering event, or one that was noted
    did: bool = False
    lost_targets: bool = False  # some became illegal, and have been dropped (608.2b)
    begun: Mapping[Condition, bool] = field(default_factory=dict)  # a "for as long as" has held; False once it lapsed
    held_since: int | None = None  # the clock when an ability was left on the stack (701.27f)


class Casting(Struct, frozen=True):
    """What was decided when a spell or ability was put on the stack (601.2). A permanent remembers its spell's."""

    bindings: Bindings = Bindings()
    modes: tuple[int, ...] = ()
    ways: tuple[str, ...] = ()
    cast_from: Zone | None = None  # None for a copy, which isn't cast (707.10)
    mana_spent: str = ""
    total_cost: str = ""
    ability: Held | None = None  # for an ability on the stack, with the id of its source
    source: int | None = None
    part: Part | None = None  # which of the ability's parts is being used


class GameObject(Struct, frozen=True):
    id: int  # new with every zone change (400.7)
    label: str
    zone: Zone
    components: tuple[Component, ...]  # top first; the one labelled `label` is the base that effects build on
    controller: str  # before layer 2; its owner, where it has no controller
    timestamp: int
    values: Copiable | None = None  # stands in for the card's own: a melded permanent, one half of a split card
    tapped: bool = False
    flipped: bool = False
    phased_out: bool = False
    face_down: FaceDown | None = None
    counters: tuple[Counter, ...] = ()
    damage: int = 0
    attached_to: Ref | None = None
    attacking: bool = False
    blocking: tuple[int, ...] = ()
    choices: tuple[Choice, ...] = ()
    links: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # by `Linked.link`
    designations: frozenset[str] = frozenset()
    terms: frozenset[Term] = frozenset()  # of the designations that end
    level: int = 1
    times_mutated: int = 0
    entered_turn: int | None = None
    casting: Casting | None = None
    last_controller: str = ""  # after layer 2, as of the last step
    summoning_sick: bool = False  # it came under that player's control since their latest turn began (302.6)
    turns_controlled: int = 0  # how many of that player's turns have begun since

    @property
    def base(self) -> Component:
        if len(self.components) == 1:
            return self.components[0]
        return next((part for part in self.components if part.label == self.label), self.components[0])

    @property
    def owner(self) -> str:
        return self.base.owner

    @property
    def token(self) -> bool:
        return self.components[0].kind == "token"  # 730.2d

    def out_of_combat(self) -> "GameObject":
        """506.4."""
        return replace(self, attacking=False, blocking=())

    def count(self, kind: str | None) -> int:
        """How many counters of this kind it has; of all kinds, for None."""
        return sum(counter.count for counter in self.counters if kind in (None, counter.kind))
