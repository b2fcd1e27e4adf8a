"""Works out what pronouns refer to, and numbers the targets (115.1).

A pronoun takes the nearest earlier mention that agrees with it. Where that is something we can't name, such as a card
found by a search that isn't played out, the sentence is given up: it never falls back on another object.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from rulings.oracle.ast.amounts import And, Compare, Is
from rulings.oracle.ast.base import Node, Objects, Players, Quantity, Test
from rulings.oracle.ast.instructions import TargetSpec, Trigger
from rulings.oracle.ast.selectors import (
    Among, AttachedTo, Bound, ControlledBy, ControllerOf, Each, Everyone, Opponents, Host, Linked, Non, OwnedBy, OwnerOf, Pick, PlayersIn, Target, ThatPlayer, This, Those,
    Together, TopCards, You,
)  # fmt: skip
from rulings.oracle.pending import Heard, Mention, Naming, NewTarget, Other, PlayerMention, PlayerPronoun, Pronoun
from rulings.oracle.trees import children, contains, find, map_children
from rulings.oracle.words import subtype_kind

T = TypeVar("T")
_OFF_BATTLEFIELD = frozenset({"card", "spell", "ability"})
_PERMANENT_KINDS = frozenset({"creature", "artifact", "enchantment", "land", "planeswalker", "battle"})


class UnresolvedError(Exception):
    """A reference that has no safe reading."""


class UnboundError(Exception):
    """The mention at this position is referred to later, so what it picked out has to be remembered."""

    def __init__(self, at: float) -> None:
        self.at = at


@dataclass
class Referent:
    """Something that has been spoken of. `source` is None if we can't name it."""

    at: float
    source: Objects | None
    kinds: tuple[str, ...] = ()
    plural: bool | None = False
    salient: bool = True  # not a mere detail of a test or an amount
    result: int | None = None  # it is `Bound("result")` for as long as this many instructions have set that
    left: bool = False  # it has changed zones, so `source` gives its last known information
    is_object: bool = True
    how: str = ""  # what was last done to it: "exiled", "chosen"

    @property
    def is_group(self) -> bool:
        """Whether asking again might give other objects."""
        return isinstance(self.source, (Each, Pick, Those, Together, TopCards))


class Discourse:
    """What one ability has spoken of so far."""

    def __init__(self, in_spell: bool = False, is_static: bool = False) -> None:
        self.is_static = is_static  # nothing happens between one mention and the next
        self.in_spell = in_spell
        self.referents: dict[float, Referent] = {}
        self.players: dict[float, Players] = {}
        self.target_positions: list[int] = []
        self.specs: dict[int, TargetSpec] = {}
        self.results = 0
        self.acted_on: Referent | None = None  # the subject of the effect being resolved
        self.stand_in: Objects = Bound("affected")  # what a pronoun for that subject becomes

    def note(self, tree: object, salient: bool = True) -> None:
        """Records every mention in a tree."""
        if isinstance(tree, Mention):
            self._note_mention(tree, salient)
            salient = salient and isinstance(tree.objects, Together)
        elif isinstance(tree, PlayerMention):
            self.players.setdefault(tree.at, tree.players)
        elif isinstance(tree, Compare):
            self.note(children(tree.left), salient)
        for child in children(tree):
            if isinstance(child, (Node, tuple)):
                self.note(child, salient and not isinstance(child, (Test, Quantity)))

    def _note_mention(self, mention: Mention, salient: bool) -> None:
        if mention.at in self.referents:
            return
        referent = self.referents[mention.at] = Referent(mention.at, mention.objects, mention.kinds, mention.plural)
        referent.salient = salient
        if isinstance(mention.objects, NewTarget):
            spec = mention.objects.spec
            self.target_positions = sorted([*self.target_positions, mention.at])
            referent.salient = True
            referent.is_object = spec.players is None or spec.objects is not None
            if spec.players is not None:
                self.players[mention.at] = PlayersIn(mention)
            elif holder := holder_of(spec.objects, mention):
                self.players[mention.at] = holder

    def note_trigger(self, trigger: object) -> None:
        """Afterwards, "it" is the event's subject and "that player" its player."""
        self.note(trigger, salient=False)
        if isinstance(trigger, Trigger):
            parties = [(trigger.subject, Bound("event")), (trigger.other, Bound("event other"))]
        else:
            parties = [(mention, Pick(mention.objects)) for mention in getattr(trigger, "mentions", ())]
        if isinstance(trigger, Heard) or getattr(trigger, "players", None):
            self.players.setdefault(-1, ThatPlayer())
        for index, (mention, role) in enumerate(parties):
            if not isinstance(mention, Mention):
                continue
            for inner in find(mention.objects, Mention):
                self.referents[inner.at].salient = False
            referent = self.referents[mention.at]
            referent.salient = index == 0
            if referent.is_group or (isinstance(referent.source, Host) and isinstance(role, Bound)):
                referent.source = role
            if isinstance(trigger, Trigger) and trigger.players is None and (holder := holder_of(mention, role)):
                self.players[mention.at] = holder

    def hide(self, at: float) -> None:
        """The words that end here may have singled out objects that we can't name."""
        self.referents[at - 0.25] = Referent(at - 0.25, None, plural=None)

    @contextmanager
    def acting_on(self, referent: Referent, stand_in: Objects) -> Iterator[None]:
        """Meanwhile, "it" may mean each of the referent's objects in turn."""
        plural, referent.plural = referent.plural, None
        self.acted_on, self.stand_in = referent, stand_in
        try:
            yield
        finally:
            self.acted_on, referent.plural = None, plural

    def resolve(self, tree: T) -> T:
        """The tree without pending references."""
        return cast(T, self._resolve(tree))

    def _resolve(self, node: Any) -> Any:
        match node:
            case Mention():
                return self.mentioned(node)
            case Pronoun():
                return self.name(self.antecedent(node), as_it_is_now=node.kind == "card")
            case Other():
                return Non(Among(self._other_than(node)))
            case And():
                kept = tuple(self.resolve(each) for each in node.conditions if not isinstance(each, Naming))
                return And(kept) if len(kept) > 1 else kept[0]
            case Is(objects=Mention(at=at), test=AttachedTo(hosts=Pronoun() as host)):
                named = self.name(self.antecedent(host, unlike=(self.referents[at],)))
                return Is(self.resolve(node.objects), AttachedTo(named))
            case Heard():
                return node.trigger
            case PlayerMention():
                return self.resolve(node.players)
            case PlayerPronoun():
                earlier = [at for at in self.players if at < node.at]
                if not earlier:
                    raise UnresolvedError
                return self.resolve(self.players[max(earlier)])
        return map_children(node, self._resolve)

    def mentioned(self, mention: Mention) -> Objects:
        if not isinstance(mention.objects, NewTarget):
            return self.resolve(mention.objects)
        if mention.at not in self.specs:
            self.specs[mention.at] = TargetSpec(mention.objects.spec.text)  # stays, if the rest can't be resolved
            acted_on, self.acted_on = self.acted_on, None
            self.specs[mention.at] = self.resolve(mention.objects.spec)
            self.acted_on = acted_on
        return Target(self.target_positions.index(mention.at))

    def antecedent(self, pronoun: Pronoun, unlike: tuple[Referent, ...] = (), permanent: bool = False) -> Referent:
        """`unlike` are the clause's other parties, and `permanent` says that a spell would make no sense."""
        earlier = [each for at, each in sorted(self.referents.items(), reverse=True) if at < pronoun.at]
        if pronoun.how:
            return _singled_out(pronoun, earlier)
        if pronoun.reflexive and unlike:
            return unlike[0]
        fitting = [each for each in earlier if _agrees(pronoun, each)]
        fitting = [each for each in fitting if not any(each.source == party.source for party in unlike)]
        if permanent:
            fitting = [each for each in fitting if "spell" not in each.kinds] or fitting
        if pronoun.kind:
            fitting = [each for each in fitting if each.source != This() or each.result is not None] or fitting
        else:
            fitting = [each for each in fitting if each.salient] or fitting
        if not fitting:
            raise UnresolvedError
        return fitting[0]

    def name(self, referent: Referent, as_it_is_now: bool = False) -> Objects:
        """How to refer back to something. One that has left is known by its last information, unless it's wanted now."""
        if referent is self.acted_on:
            return self.stand_in
        if referent.source is None:
            raise UnresolvedError
        if referent.result is not None and (as_it_is_now or not referent.left or referent.is_group):
            if referent.result != self.results:
                raise UnresolvedError
            return Bound("result")
        if referent.is_group and not self.is_static:
            raise UnboundError(referent.at)
        return self.mentioned(Mention(referent.source, int(referent.at)))

    def _other_than(self, other: Other) -> Objects:
        def rival(each: Referent) -> bool:
            return each.is_object and each.source is not None and _same_sort(other.kinds, each.kinds)

        if self.acted_on and self.acted_on.at < other.at and rival(self.acted_on):
            return self.stand_in
        own = max((at for at in self.referents if at <= other.at and other.at - at < 6), default=-1)
        inside = own >= 0 and other in find(self.referents[own].source, Other)
        ordered = [each for at, each in sorted(self.referents.items()) if rival(each) and not (inside and at == own)]
        earlier = [each for each in ordered if each.at < other.at and (each.salient or isinstance(each.source, Bound))]
        targets = [each for each in earlier if isinstance(each.source, NewTarget)]
        if inside and isinstance(self.referents[own].source, NewTarget) and len(targets) > 1:
            return Together(tuple(self.name(each) for each in targets))
        single = [each for each in earlier if not each.is_group or each.result == self.results]
        if single and not contains(single[-1].source, Other) or single and single[-1] in targets:
            return self.name(single[-1])
        later = [each for each in ordered if each.at > other.at and isinstance(each.source, (NewTarget, Host))]
        if later and self.in_spell:
            return self.name(later[0])
        if self.in_spell and "spell" not in other.kinds and "card" not in other.kinds:
            raise UnresolvedError
        return This()


def _singled_out(pronoun: Pronoun, earlier: list[Referent]) -> Referent:
    """ "The exiled card": by an earlier instruction, or else by the cost or a linked ability (607.2)."""
    for each in earlier:
        if each.how == pronoun.how.replace("revealed", "chosen") or each.source is None:
            return each
    if pronoun.how in ("exiled", "chosen"):
        return Referent(pronoun.at, Linked("exiled" if pronoun.how == "exiled" else "chosen"))
    return Referent(pronoun.at, Bound("paid"))


def holder_of(objects: Objects | None, named: Objects) -> Players | None:
    """After "a creature an opponent controls", "that player" is its controller."""
    if any(test.players in (Opponents(), Everyone()) for test in find(objects, ControlledBy)):
        return ControllerOf(named)
    if any(test.players in (Opponents(), Everyone()) for test in find(objects, OwnedBy)):
        return OwnerOf(named)
    return None


def _agrees(pronoun: Pronoun, referent: Referent) -> bool:
    if not referent.is_object or referent.plural not in (None, pronoun.plural):
        return False
    kind, kinds = pronoun.kind, set(referent.kinds)
    if not kind or not kinds or kind in kinds:
        return True
    if kind == "card":
        return referent.left or not kinds & {"spell", "ability", "token"}
    if kind in ("spell", "ability", "copy", "token"):
        return False
    if kind == "permanent":
        return not kinds & _OFF_BATTLEFIELD
    general = subtype_kind(kind) or kind
    return general in kinds or "permanent" in kinds or (general == "creature" and "Vehicle" in kinds)


def _same_sort(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    if set(first) & _OFF_BATTLEFIELD != set(second) & _OFF_BATTLEFIELD:
        return False
    types, others = set(first) & _PERMANENT_KINDS, set(second) & _PERMANENT_KINDS
    return not types or not others or bool(types & others)
