"""Works out what pronouns refer to, and numbers the targets (115.1).

A pronoun takes the nearest earlier mention that agrees with it. Where that is something we can't name, such as a card
found by a search that isn't played out, the sentence is given up: it never falls back on another object.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from rulings.oracle.ast.amounts import And, Compare, Count, Is, ThatMuch, UntrackedNumber
from rulings.oracle.ast.base import Amount, Node, Objects, Players, Quantity, Test
from rulings.oracle.ast.instructions import TargetSpec, Trigger
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    AttachedTo,
    Blocks,
    Bound,
    Each,
    Host,
    Linked,
    Non,
    Pick,
    PlayersIn,
    Remembered,
    Shares,
    Target,
    ThatPlayer,
    This,
    Those,
    Together,
)
from rulings.oracle.grammar.rules import together
from rulings.oracle.pending import (
    Heard,
    Mention,
    Naming,
    NewTarget,
    Other,
    PlayerMention,
    PlayerPronoun,
    Pronoun,
    ThisWay,
)
from rulings.oracle.referents import Referent, Wanted, agreeing, holder_of, is_rival, same_sort, singled_out
from rulings.oracle.trees import children, contains, find, map_children

T = TypeVar("T")


class UnresolvedError(Exception):
    """A reference that has no safe reading."""


class UnboundError(UnresolvedError):
    """What was mentioned at this position is referred to later, so it has to be remembered."""

    def __init__(self, at: float) -> None:
        self.at = at


class Discourse:
    """What one ability has spoken of so far, by position in its text."""

    def __init__(self, in_spell: bool = False, is_static: bool = False) -> None:
        self.in_spell = in_spell
        self.is_static = is_static  # nothing happens between one mention and the next
        self.referents: dict[float, Referent] = {}
        self.players: dict[float, Players | None] = {}
        self.targets: dict[float, TargetSpec] = {}  # as read
        self.specs: dict[float, TargetSpec] = {}  # resolved
        self.reached: float = 0  # the furthest position that has been resolved
        self._pronouns: dict[float, Pronoun] = {}  # those that bring their antecedent back to mind
        self._antecedents: dict[float, Referent] = {}
        self.results = 0  # how many instructions may have set `Bound("result")`
        self.measured = ""  # what `ThatMuch` now counts: "removed", "dealt", "lost"
        self.skipped = False  # some instruction has not been followed
        self._acted_on: Referent | None = None
        self._stand_in: Objects = Bound("affected")
        self._described: tuple[Referent, ...] = ()  # a pronoun in a description never means the thing described

    def note(self, tree: object, salient: bool = True) -> None:
        """Records every mention in a tree."""
        if isinstance(tree, Mention):
            self._note_mention(tree, salient)
            salient = salient and isinstance(tree.objects, Together)
        elif isinstance(tree, PlayerMention):
            self.players.setdefault(tree.at, tree.players)
        elif isinstance(tree, Pronoun) and tree.how == "exiled" and self.is_static:
            self.referents.setdefault(tree.at, Referent(tree.at, Linked("exiled"), (tree.kind,), tree.plural, salient))
        elif isinstance(tree, Pronoun) and salient and (tree.kind or tree.how) and not tree.other:
            self._pronouns[tree.at] = tree
        elif isinstance(tree, Compare):
            self.note(children(tree.left), salient)
        for child in children(tree):
            if isinstance(child, (Node, tuple)):
                self.note(child, salient and not isinstance(child, (Test, Quantity)))

    def _note_mention(self, mention: Mention, salient: bool) -> None:
        if mention.at in self.referents:
            return
        referent = Referent(mention.at, mention.objects, mention.kinds, mention.plural, salient, words=mention.objects)
        self.referents[mention.at] = referent
        if isinstance(mention.objects, NewTarget):
            spec = self.targets[mention.at] = mention.objects.spec
            referent.salient = True
            referent.is_object = spec.players is None or spec.objects is not None
            if spec.players is not None:
                self.players[mention.at] = PlayersIn(mention)
            elif holder := holder_of(spec.objects, mention):
                self.players[mention.at] = holder

    def note_trigger(self, trigger: object) -> None:
        """Afterwards, "it" is the event's subject and "that player" its player."""
        self.note(trigger, salient=False)
        parties: list[tuple[Objects | None, Objects]]
        if isinstance(trigger, Trigger):
            parties = [(trigger.subject, Bound("event")), (trigger.other, Bound("event other"))]
        else:
            parties = [(mention, Pick(mention.objects)) for mention in getattr(trigger, "mentions", ())]
        if isinstance(trigger, Heard) and " card" in trigger.trigger.wording:
            self.referents.setdefault(0.5, Referent(0.5, None, ("card",), None, is_party=True))
        has_player = isinstance(trigger, Heard) or getattr(trigger, "players", None)
        if has_player:
            self.players.setdefault(-1, ThatPlayer())
        for targets in find(getattr(trigger, "only_if", None), Mention):
            self.referents[targets.at].is_party = isinstance(targets.objects, (Those, Host))  # targeted or enchanted
        for index, (mention, role) in enumerate(parties):
            if not isinstance(mention, Mention):
                continue
            referent = self.referents[mention.at]
            referent.salient, referent.is_party = index == 0, True
            if referent.is_group or (isinstance(referent.source, Host) and isinstance(role, Bound)):
                referent.source = role
            if index == 0 and getattr(trigger, "event", "") == "dies":
                referent.how = "died"
            if not has_player and (holder := holder_of(mention, role)):
                self.players[mention.at] = holder

    def hide(self, at: float) -> None:
        """The words that end here may have singled out objects that we can't name."""
        self.referents[at - 0.25] = Referent(at - 0.25, None, plural=None)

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
            case Other():
                return Non(Among(self._other_than(node)))
            case ThisWay():
                return self._this_way(node)
            case And():
                kept = tuple(self.resolve(each) for each in node.conditions if not isinstance(each, Naming))
                return And(kept) if len(kept) > 1 else kept[0]
            case Is(objects=Mention() as subject, test=AttachedTo() | Blocks() | Shares()):
                return Is(self.resolve(subject), self._describing(subject.at, node.test))
            case Heard():
                return node.trigger
            case PlayerMention():
                return self.resolve(node.players)
            case PlayerPronoun():
                return self._that_player(node.at)
        return map_children(node, self._resolve)

    def _describing(self, at: float, tree: T) -> T:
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
        return self._describing(mention.at, mention.objects)

    def target(self, at: float) -> Target:
        if at not in self.specs:
            self.specs[at] = TargetSpec(self.targets[at].text)  # stays, if the rest can't be resolved
            with self.acting_on(None, self._stand_in):
                self.specs[at] = self._describing(at, self.targets[at])
        return Target(sorted(self.targets).index(at))

    def antecedent(self, pronoun: Pronoun, unlike: tuple[Referent, ...] = (), wanted: Wanted = "") -> Referent:
        """`unlike` are the clause's other parties. `wanted` is what the verb needs, if it makes sense of only that."""
        earlier = [each for at, each in sorted(self.referents.items(), reverse=True) if at < pronoun.at]
        if pronoun.how:
            return self._antecedents.setdefault(pronoun.at, singled_out(pronoun, earlier))
        if pronoun.reflexive and unlike:
            return unlike[0]
        barred = [each.source for each in (*unlike, *self._described)]
        recalled = self._recalled(pronoun.at, earlier)
        fitting = [each for each in (*recalled, *earlier) if each.source is None or each.source not in barred]
        found = agreeing(pronoun, fitting, recalled, self._acted_on, wanted)
        if found is None:
            raise UnresolvedError
        self._antecedents.setdefault(pronoun.at, found)
        return found

    def _recalled(self, position: float, earlier: list[Referent]) -> list[Referent]:
        """What "that creature" has brought back to mind, if nothing new has been mentioned since."""
        newest = next((each.at for each in earlier if each.salient), -1)
        latest = max((at for at in self._pronouns if newest < at < position), default=None)
        if latest is None:
            return []
        return [self._antecedents.get(latest) or self.antecedent(self._pronouns[latest])]

    def name(self, referent: Referent, as_it_is_now: bool = False) -> Objects:
        """How to refer back to something. One that has left is known by its last information, unless wanted now."""
        if referent is self._acted_on:
            return self._stand_in
        if referent.source is None:
            raise UnresolvedError
        if referent.result is not None and (as_it_is_now or not referent.left or referent.is_made):
            if referent.result_slot is not None:
                return Remembered(referent.result_slot)
            if referent.result != self.results:
                raise UnboundError(referent.at + 0.0001)
            return Bound("result")
        in_passing = not (referent.salient or referent.is_party or referent.used or self.is_static)
        if in_passing and isinstance(referent.source, Each):
            raise UnresolvedError  # "one or more creatures" in a test names no creatures in particular
        as_before = self.is_static or (not referent.used and not contains(referent.source, Pick))
        if referent.is_group and referent.slot is None and not as_before:
            raise UnboundError(referent.at)
        return self._mentioned(Mention(referent.source, referent.at))

    def _the_other(self, pronoun: Pronoun) -> Objects:
        """The event's second party, or what is left of two after "one of them"."""
        earlier = [each for at, each in sorted(self.referents.items(), reverse=True) if at < pronoun.at]
        for each in earlier:
            if each.source == Bound("event other"):
                return each.source
            if isinstance(each.source, Pick) and isinstance(each.source.among, Pronoun):
                each.used = True
                return Those(self.resolve(each.source.among), Non(Among(self.name(each))))
        raise UnresolvedError

    def _this_way(self, amount: ThisWay) -> Amount:
        """What an instruction that isn't followed would have done is a fact that the board doesn't have."""
        pronoun = Pronoun(amount.at, how=amount.how)
        if amount.test is None and self.measured == amount.how:
            return ThatMuch()
        done = [each for each in self.referents.values() if each.at < amount.at and each.was(amount.how)]
        if amount.test is not None and done and self.antecedent(pronoun).source is not None:
            objects = self.resolve(pronoun)
            return Count(objects if amount.test == AllOf() else Those(objects, self.resolve(amount.test)))
        if self.skipped:
            return UntrackedNumber(amount.fact)
        if amount.test is not None and self.in_spell and not self.results:  # its additional cost
            return Count(Those(Bound("paid"), self.resolve(amount.test)))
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
        if self.in_spell and not {"spell", "card"} & set(other.kinds):
            raise UnresolvedError
        return This()
