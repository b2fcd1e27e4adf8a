"""The record of what an ability's words mention, which later pronouns may refer to."""

from rulings.oracle.ast.amounts import Compare, Is
from rulings.oracle.ast.base import Node, Objects, Players, Quantity, Test
from rulings.oracle.ast.instructions import TargetSpec, Trigger
from rulings.oracle.ast.selectors import (
    AllOf,
    AsAnnounced,
    AttachedTo,
    Bound,
    Each,
    HasStatus,
    HasType,
    Host,
    Linked,
    Pick,
    PlayersIn,
    Status,
    ThatPlayer,
    This,
    Those,
    Together,
)
from rulings.oracle.pending import (
    Heard,
    Mention,
    NewTarget,
    PlayerMention,
    Pronoun,
    done_this_way,
    end_of,
)
from rulings.oracle.referents import Referent, holder_of
from rulings.oracle.trees import children, find

_ATTACKER: tuple[Status, ...] = ("attacking", "blocked")
_BLOCKER: tuple[Status, ...] = ("blocking",)
_COMBAT_ROLES = {"blocks": (_BLOCKER, _ATTACKER), "becomes blocked": (_ATTACKER, _BLOCKER)}  # of the two parties
_DONE_BY_EVENT = {"dies": "died", "discarded": "discarded"}


class Mentions:
    """Objects, players and targets, by position in the text."""

    def __init__(self, is_static: bool) -> None:
        self.is_static = is_static  # nothing happens between one mention and the next
        self.referents: dict[float, Referent] = {}
        self.players: dict[float, Players | None] = {}
        self.targets: dict[float, TargetSpec] = {}  # as read
        self.reminders: dict[float, Pronoun] = {}  # pronouns that bring their antecedent back to mind

    def before(self, position: float) -> list[Referent]:
        """Nearest first."""
        return [each for at, each in sorted(self.referents.items(), reverse=True) if at < position]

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
            self.reminders[tree.at] = tree
        elif isinstance(tree, Compare):
            self.note(children(tree.left), salient)
        for child in children(tree):
            if isinstance(child, (Node, tuple)):
                self.note(child, salient and not isinstance(child, (Test, Quantity)))
        match tree:
            case Is(objects=Mention(objects=This()), test=AttachedTo(hosts=Mention(objects=Each(), at=at))):
                self.referents[at].source, self.referents[at].is_party = Host(), True

    def _note_mention(self, mention: Mention, salient: bool) -> None:
        if mention.at in self.referents:
            return
        referent = Referent(mention.at, mention.objects, mention.kinds, mention.plural, salient, words=mention.objects)
        self.referents[mention.at] = referent
        if isinstance(mention.objects, Each) and (done := done_this_way(mention.objects)):
            referent.how, referent.is_fixed = done.how, True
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
            self.referents[targets.at].is_party = isinstance(targets.objects, (Those, Host, AsAnnounced))
        for index, (mention, role) in enumerate(parties):
            if not isinstance(mention, Mention):
                continue
            referent = self.referents[mention.at]
            referent.salient, referent.is_party = index == 0, True
            if referent.is_group or (isinstance(referent.source, Host) and isinstance(role, Bound)):
                referent.source = role
            if statuses := _COMBAT_ROLES.get(getattr(trigger, "event", "")):
                referent.words = Those(mention.objects, AllOf((HasType("Creature"), *map(HasStatus, statuses[index]))))
            if index == 0:
                referent.how = _DONE_BY_EVENT.get(getattr(trigger, "event", ""), "")
            if not has_player and (holder := holder_of(mention, role)):
                self.players[mention.at] = holder

    def hide(self, at: float) -> None:
        """The words that end here may have singled out objects that we can't name."""
        self.referents[end_of(at)] = Referent(end_of(at), None, plural=None)
