"""Nodes that stand in until a whole ability has been read. None of them leaves `rulings.oracle`.

`at` is the position of the words in the paragraph. `kinds` are the nouns that could refer back to the thing:
"creature", "card", "spell", "Goblin".
"""

from collections.abc import Callable

from rulings.oracle.ast.base import (
    Amount,
    Change,
    Condition,
    Instruction,
    Node,
    Objects,
    Part,
    Players,
    Quantity,
    Test,
    Variable,
    WordKind,
)
from rulings.oracle.ast.instructions import Arrival, Instructions, OpaqueTrigger, TargetSpec
from rulings.oracle.ast.instructions.zones import Participle
from rulings.oracle.ast.selectors import AllOf, Each
from rulings.oracle.parser import MOST_TOKENS
from rulings.oracle.trees import walk

_GAP = 1 / 8
_SLIVER = _GAP / MOST_TOKENS  # a paragraph's worth of these stays between two words
_AST = Node.__module__.rpartition(".")[0]


class Mention(Objects, frozen=True):
    """Objects that a later pronoun may refer to. `plural` is None where either number would do."""

    objects: Objects
    at: float
    kinds: tuple[str, ...] = ()
    plural: bool | None = False


class NewTarget(Objects, frozen=True):
    """One use of the word "target", always inside a `Mention`."""

    spec: TargetSpec


class Pronoun(Objects, frozen=True):
    """ "It" and "them", or with a `kind`, "that creature"."""

    at: int
    kind: str = ""
    plural: bool = False
    how: str = ""  # "the exiled card", "the sacrificed creature"
    reflexive: bool = False
    described: Test | None = None  # "the creature you control"
    other: bool = False  # "the other card"

    @property
    def is_current(self) -> bool:
        """Whether it means a moved object where it is now: "that card", but not "the sacrificed creature" (608.2h)."""
        return self.kind == "card" or (not self.kind and self.how not in ("", "sacrificed"))


class Other(Test, frozen=True):
    """ "Other" than something that the context supplies."""

    at: int
    kinds: tuple[str, ...] = ()


class PlayerMention(Players, frozen=True):
    players: Players
    at: int


class PlayerPronoun(Players, frozen=True):
    """ "That player", "they"."""

    at: int


class Subject(Objects, frozen=True):
    """The subject of a verb phrase, until the sentence supplies it."""


class Actor(Players, frozen=True):
    """The player who is the subject of a verb phrase; in an imperative, "you"."""


class ThisWay(Quantity, frozen=True):
    """How much was `how` ("removed", "dealt") this way; with a test, how many objects that pass it."""

    at: int
    how: str
    test: Test | None
    fact: str


class DoneThisWay(Test, frozen=True):
    """ "Exiled this way". An `Each` that has this test ranges over those objects, wherever they are now."""

    how: Participle
    cards: bool
    fact: str = ""  # the words, for an assumption if what did it isn't followed


class ThoseTokens(Instruction, frozen=True):
    """ "Create two of those tokens"."""

    count: Amount
    arrival: Arrival


class Y(Quantity, frozen=True): ...


class Define(Instruction, frozen=True):
    """ "Where X is ..."."""

    letter: Quantity
    amount: Amount


class RuleChange(Change, frozen=True):
    """A predicate that changes the rules, not characteristics: a `Restriction` if `cant`, or else inert."""

    cant: tuple[str, ...] = ()
    other: Test | None = None
    reason: str = ""


class Unperformed(Instruction, frozen=True):
    """An instruction that isn't followed, with the targets and other objects that its words mention.

    With `hides`, it may single out objects that we can't name, so later pronouns can't be trusted.
    """

    instruction: Instruction
    mentions: tuple[Mention, ...]
    at: int
    hides: bool
    hides_player: bool = False


class Naming(Condition, frozen=True):
    """Always true. Inside an `And`, it puts forward objects for later words to refer to."""

    objects: Mention


class Heard(Node, frozen=True):
    """An event that is taken for granted, with the objects that its words mention."""

    trigger: OpaqueTrigger
    mentions: tuple[Mention, ...]


class Statement(Instruction, frozen=True):
    """The instructions of one sentence."""

    instructions: Instructions
    index: int


class Rider(Node, frozen=True):
    """A sentence that alters what came before it: `amend(earlier, *arguments)` gives the new whole, or None."""

    amend: Callable[..., object]
    arguments: tuple[object, ...] = ()


class YourChoice(Variable, frozen=True):
    """ "The color of your choice": a `Choose` goes before the instruction that has it."""

    kind: WordKind
    excluding: tuple[str, ...] = ()
    several: bool = False


class Options(Change, frozen=True):
    """ "Your choice of flying or haste": the instruction that has it becomes a `OneOf`."""

    branches: tuple[tuple[str, tuple[Change, ...]], ...]


class LosesOthers(Change, frozen=True):
    """ "Loses all other card types": what came before it replaces, even where it would have added."""

    kind: WordKind


class OtherAbilities(Change, frozen=True):
    """A copy's exception: it keeps the rest of its own card's abilities."""


class Entering(Instruction, frozen=True):
    """What follows "enters": it has a meaning only inside an `AsItEnters`."""

    instructions: Instructions


class Limit(Instruction, frozen=True):
    """ "Activate only if ...", which belongs to the ability and not to its script."""

    only_if: Condition | None = None
    any_player: bool = False
    once: bool = False


class Inert(Part, frozen=True):
    """A static sentence that can't change anything that is shown."""

    reason: str


def just_after(at: float) -> float:
    """The position of something that has no words of its own, such as what an instruction makes."""
    return at + _SLIVER


def just_before(at: float) -> float:
    return at - _GAP


def end_of(at: float) -> float:
    """After all that the words up to here mention, and before whatever comes `just_before` the next."""
    return at - _GAP - _GAP


def done_this_way(each: Each) -> DoneThisWay | None:
    tests = each.test.tests if isinstance(each.test, AllOf) else (each.test,)
    return next((test for test in tests if isinstance(test, DoneThisWay)), None)


def bare(objects: Objects) -> Objects:
    return objects.objects if isinstance(objects, Mention) else objects


def is_finished(tree: object) -> bool:
    """Whether no stand-in is left, but for those that are taken out last of all."""
    last = (Inert, Limit, OtherAbilities)
    return all(type(node).__module__.startswith(_AST) or isinstance(node, last) for node in walk(tree))
