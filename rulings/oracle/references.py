"""Works out what pronouns refer to, and numbers the targets (115.1).

A pronoun takes the nearest earlier mention that agrees with it. Where that is something we can't name, such as a card
found by a search that isn't played out, the sentence is given up: it never falls back on another object.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from rulings.oracle.ast.actions import Handled
from rulings.oracle.ast.amounts import And, Count, Is, StatOf, ThatMuch, UntrackedNumber
from rulings.oracle.ast.base import Amount, Node, Objects, Players
from rulings.oracle.ast.instructions import TargetSpec
from rulings.oracle.ast.instructions.zones import Participle
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    AttachedTo,
    Blocks,
    Bound,
    Each,
    Linked,
    Non,
    Pick,
    Remembered,
    Shares,
    Target,
    This,
    Those,
)
from rulings.oracle.grammar.rules import all_of, together
from rulings.oracle.mentions import Mentions
from rulings.oracle.pending import (
    DoneThisWay,
    Heard,
    Mention,
    Naming,
    NewTarget,
    Other,
    PlayerMention,
    PlayerPronoun,
    Pronoun,
    ThisWay,
    done_this_way,
)
from rulings.oracle.referents import Memory, Referent, Wanted, agreeing, all_together, is_rival, same_sort, singled_out
from rulings.oracle.trees import contains, find, map_children

T = TypeVar("T")
_WAYS_TO_PAY = ("sacrificed", "discarded", "exiled", "revealed", "tapped", "returned")


class UnresolvedError(Exception):
    """A reference that has no safe reading."""


class UnboundError(UnresolvedError):
    """Something is referred to later, so it has to be remembered."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory


class Discourse(Mentions):
    """One ability's mentions, and what its instructions have done with them so far."""

    def __init__(self, in_spell: bool = False, is_static: bool = False) -> None:
        super().__init__(is_static)
        self.in_spell = in_spell
        self.specs: dict[float, TargetSpec] = {}  # resolved
        self.reached: float = 0  # the furthest position that has been resolved
        self._antecedents: dict[float, Referent] = {}
        self.results = 0  # how many instructions may have set `Bound("result")`
        self.measured: tuple[str, ...] = ()  # words for what `ThatMuch` now counts: "dealt", "charge removed"
        self.skipped = False  # some instruction has not been followed
        self.deeds: dict[Participle, set[int]] = defaultdict(set)  # the sentences that may have done each thing
        self._acted_on: Referent | None = None
        self._stand_in: Objects = Bound("affected")
        self._described: tuple[Referent, ...] = ()  # a pronoun in a description never means the thing described

    @contextmanager
    def acting_on(self, referent: Referent | None, stand_in: Objects) -> Iterator[None]:
        """Meanwhile, "it" may mean each of the referent's objects in turn."""
        before = self._acted_on, self._stand_in
        self._acted_on, self._stand_in = referent, stand_in
        try:
            yield
        finally:
            self._acted_on, self._stand_in = before

    def resolve(self, tree: T) -> T:
        """The tree without pending references."""
        return cast(T, self._resolve(tree))

    def _resolve(self, node: Any) -> Any:
        if isinstance(node, (Mention, Pronoun)):
            self.reached = max(self.reached, node.at)
        match node:
            case Mention():
                return self._mentioned(node)
            case Pronoun(other=True):
                return self._the_other(node)
            case Pronoun(plural=True) if node.kind:  # "those creatures" are all of them, not each in turn
                with self.acting_on(None, self._stand_in):
                    return self.name(self.antecedent(node), node.is_current)
            case Pronoun():
                return self.name(self.antecedent(node), node.is_current)
            case StatOf(of=Pronoun(kind="card") as card) if self._was_a_card(referent := self.antecedent(card)):
                self.reached = max(self.reached, card.at)
                return replace(node, of=self._as_it_was(referent))
            case Other():
                return Non(Among(self._other_than(node)))
            case ThisWay() | DoneThisWay() | Count() | Each():
                return self._this_way(node)
            case And():
                kept = tuple(self.resolve(each) for each in node.conditions if not isinstance(each, Naming))
                return And(kept) if len(kept) > 1 else kept[0]
            case Is(objects=Mention() | Pronoun(other=False) as subject, test=AttachedTo() | Blocks() | Shares()):
                at = subject.at if isinstance(subject, Mention) else self.antecedent(subject).at
                return Is(self.resolve(subject), self.describing(at, node.test))
            case Heard():
                return node.trigger
            case PlayerMention():
                return self.resolve(node.players)
            case PlayerPronoun():
                return self._that_player(node.at)
        return map_children(node, self._resolve)

    def describing(self, at: float, tree: T) -> T:
        """Resolves words in which no pronoun means what is mentioned at this position."""
        before = self._described
        self._described += (self.referents[at],) if at in self.referents else ()
        try:
            return self.resolve(tree)
        finally:
            self._described = before

    def _that_player(self, position: float) -> Players:
        earlier = [at for at in self.players if at < position and all(at != each.at for each in self._described)]
        players = self.players[max(earlier)] if earlier else None
        if players is None:
            raise UnresolvedError
        return self.resolve(players)

    def _mentioned(self, mention: Mention) -> Objects:
        if isinstance(mention.objects, NewTarget):
            return self.target(mention.at)
        referent = self.referents.get(mention.at)
        if referent and referent.slot is not None:
            return Remembered(referent.slot)
        return self.describing(mention.at, mention.objects)

    def target(self, at: float) -> Target:
        if at not in self.specs:
            self.specs[at] = TargetSpec(self.targets[at].text)  # stays, if the rest can't be resolved
            with self.acting_on(None, self._stand_in):
                self.specs[at] = self.describing(at, self.targets[at])
        return Target(sorted(self.targets).index(at))

    def antecedent(self, pronoun: Pronoun, unlike: tuple[Referent, ...] = (), wanted: Wanted = "") -> Referent:
        """`unlike` are the clause's other parties. `wanted` is what the verb needs, if it makes sense of only that."""
        earlier = self.before(pronoun.at)
        if pronoun.how:
            return self._antecedents.setdefault(pronoun.at, singled_out(pronoun, earlier))
        if pronoun.reflexive and unlike:
            return unlike[0]
        barred = [each.source for each in (*unlike, *self._described)]
        recalled = self._recalled(pronoun.at, earlier)
        fitting = [each for each in (*recalled, *earlier) if each.source is None or each.source not in barred]
        found = agreeing(pronoun, fitting, recalled, self._acted_on, wanted)
        if found is None and pronoun.plural and (found := all_together(pronoun, fitting)):
            self.referents[found.at] = found
        if found is None and pronoun.kind == "token" and not (self.in_spell or self.skipped or pronoun.plural):
            found = Referent(-2, Linked("created"), ("token",))  # 607.2c
        if found is None:
            raise UnresolvedError
        self._antecedents.setdefault(pronoun.at, found)
        return found

    def _recalled(self, position: float, earlier: list[Referent]) -> list[Referent]:
        """What "that creature" has brought back to mind, if nothing new has been mentioned since."""
        newest = next((each.at for each in earlier if each.salient), -1)
        latest = max((at for at in self.reminders if newest < at < position), default=None)
        if latest is None:
            return []
        return [self._antecedents.get(latest) or self.antecedent(self.reminders[latest])]

    def name(self, referent: Referent, as_it_is_now: bool = False) -> Objects:
        """How to refer back to something. One that has left is known by its last information, unless wanted now."""
        if referent is self._acted_on:
            return self._stand_in
        if referent.source and referent.result is not None and (as_it_is_now or not referent.left or referent.is_made):
            if referent.result_slot is not None:
                return Remembered(referent.result_slot)
            if referent.result != self.results:
                raise UnboundError(Memory(referent.at, is_result=True))
            return Bound("result")
        return self._as_it_was(referent)

    def _was_a_card(self, referent: Referent) -> bool:
        """Whether it was described in another zone, and has been put onto the battlefield as a new object (400.7)."""
        if referent.result is None or referent.left or referent is self._acted_on or referent.how != "returned":
            return False
        return any("battlefield" not in each.zones for each in find(referent.source, Each)[:1])

    def _as_it_was(self, referent: Referent) -> Objects:
        if referent.source is None:
            raise UnresolvedError
        in_passing = not (referent.salient or referent.is_party or referent.used or self.is_static)
        if in_passing and isinstance(referent.source, Each):
            raise UnresolvedError  # "one or more creatures" in a test names no creatures in particular
        is_stable = referent.is_fixed or not referent.used
        as_before = self.is_static or (is_stable and not contains(referent.source, Pick))
        if referent.is_group and referent.slot is None and not as_before:
            raise UnboundError(Memory(referent.at))
        return self._mentioned(Mention(referent.source, referent.at))

    def _the_other(self, pronoun: Pronoun) -> Objects:
        """The event's second party, or what is left of two after "one of them"."""
        earlier = self.before(pronoun.at)
        for each in earlier:
            if each.source == Bound("event other"):
                return each.source
            if isinstance(each.source, Pick) and isinstance(each.source.among, Pronoun):
                if each.slot is None:
                    raise UnboundError(Memory(each.at))
                return Those(self.resolve(each.source.among), Non(Among(Remembered(each.slot))))
        raise UnresolvedError

    def _this_way(self, node: Node) -> Node | Amount:
        match node:
            case ThisWay():
                return self._how_much(node)
            case Count(objects=Each() as each) if (
                (done := done_this_way(each)) and self.skipped and not self.deeds[done.how]
            ):
                return UntrackedNumber(done.fact)
            case Each() if done := done_this_way(node):
                rest = all_of(*(test for test in getattr(node.test, "tests", ()) if test != done))
                return self._handled(done) if rest == AllOf() else Those(self._handled(done), self.resolve(rest))
            case DoneThisWay():
                return Among(self._handled(node))
        return map_children(node, self._resolve)

    def _how_much(self, amount: ThisWay) -> Amount:
        """What an instruction that isn't followed would have done is a fact that the board doesn't have."""
        in_a_target = any(each.at in self.targets for each in self._described)  # chosen before anything is done
        if amount.test in (None, AllOf()) and amount.how in self.measured and not in_a_target:
            return ThatMuch()
        if self.skipped:
            return UntrackedNumber(amount.fact)
        raise UnresolvedError

    def _handled(self, done: DoneThisWay) -> Objects:
        """By an instruction; or else by the triggering event, or to pay the cost."""
        if len(self.deeds[done.how]) > 1:
            raise UnresolvedError  # several sentences did so
        if self.deeds[done.how]:
            return Handled(done.how, done.cards)
        if not self.skipped:
            for each in self.referents.values():
                if each.was(done.how) and each.result is None and each.source in (Bound("event"), Bound("paid")):
                    return each.source
            if self.in_spell and not self.results and done.how in _WAYS_TO_PAY:
                return Bound("paid")
        raise UnresolvedError

    def _other_than(self, other: Other) -> Objects:
        if self._acted_on and self._acted_on.at < other.at and same_sort(other.kinds, self._acted_on.kinds):
            return self._stand_in
        known = [each for _, each in sorted(self.referents.items()) if each not in self._described]
        gone = [each for each in known if each.left and each.at < other.at and "card" in other.kinds]
        if gone:  # "exile it, then return each other card exiled with this"
            return self.name(gone[-1], as_it_is_now=True)
        rivals = [each for each in known if is_rival(each, other, self.in_spell)]
        earlier = [each for each in rivals if each.at < other.at and (each.salient or each.is_party)]
        targets = [each for each in earlier if each.at in self.targets]
        if targets and any(each.at in self.targets for each in self._described):
            return together(*map(self.name, targets))
        if earlier and (earlier[-1] in targets or not contains(earlier[-1].words, Other)):
            return self.name(earlier[-1])
        later = [each for each in rivals if each.at > other.at and each.at in self.targets]
        if self.in_spell and later:
            return self.name(later[0])
        groups = [each for each in known if each.used and each.plural and same_sort(other.kinds, each.kinds)]
        if self.in_spell and len(groups) == 1:  # "Zombies get +2/+1. Other creatures get +1/+1."
            return self.name(groups[0])
        if self.in_spell and not {"spell", "card"} & set(other.kinds):
            raise UnresolvedError
        return This()
