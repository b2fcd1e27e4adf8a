"""Which objects and players a sentence is about. Pronouns are resolved when the text is read."""

from typing import Literal

from rulings.oracle.ast.base import Amount, Comparison, Condition, Event, Objects, Players, Test, Word, WordKind, Zone

Stat = Literal[
    "power", "toughness", "mana value", "base power", "base toughness", "loyalty", "colors", "times mutated",
    "unlocked doors",
]  # fmt: skip
Status = Literal[
    "tapped", "flipped", "face down", "attacking", "blocking", "blocked", "attacking alone", "token", "commander",
    "enchanted", "equipped", "modified", "paired", "transformed", "double-faced", "entered this turn",
    "attacked this turn", "historic", "permanent", "no abilities", "X in cost", "mana ability", "single target",
    "named", "adventure", "copy of a spell",
    "yet to leave", "new since your last upkeep",
]  # fmt: skip


class You(Players, frozen=True):
    """The controller of the spell or ability (109.5)."""


class Opponents(Players, frozen=True):
    """Each opponent. In a test or a condition, any of them."""


class Everyone(Players, frozen=True):
    """Each player. In a test or a condition, any of them."""


class AnyOnePlayer(Players, frozen=True):
    """The owner of "a single graveyard": anyone, but the same for all the cards that are chosen."""


class Side(Players, frozen=True):
    """The players who chose this word as the permanent entered."""

    word: str


class ActivePlayer(Players, frozen=True): ...


class DefendingPlayer(Players, frozen=True): ...


class ChosenPlayer(Players, frozen=True): ...


class Neighbor(Players, frozen=True):
    """The player this many seats after another in turn order, which passes to the left (103.1)."""

    seats: int
    of: Players = You()


class ThatPlayer(Players, frozen=True):
    """The player of the triggering event, or the one that `ForEachPlayer` has reached."""


class OthersThan(Players, frozen=True):
    """Each player but these. In a test or a condition, any of them."""

    players: Players


class PlayersWhere(Players, frozen=True):
    """Those of some players for whom a condition holds, each being `ThatPlayer` inside it."""

    players: Players
    condition: Condition


class ControllerOf(Players, frozen=True):
    of: Objects


class OwnerOf(Players, frozen=True):
    of: Objects


class PlayersIn(Players, frozen=True):
    """The players among a target or among what an Aura enchants."""

    of: Objects


class AllOf(Test, frozen=True):
    tests: tuple[Test, ...] = ()


def conjuncts(test: Test) -> tuple[Test, ...]:
    return test.tests if isinstance(test, AllOf) else (test,)


class AnyOf(Test, frozen=True):
    tests: tuple[Test, ...]


class Non(Test, frozen=True):
    test: Test


class HasType(Test, frozen=True):
    """A supertype, card type or subtype; any of them, if the word stands for several."""

    word: Word


class HasColor(Test, frozen=True):
    """Colourless and multicoloured are `StatIs("colors", ...)`."""

    color: Word


class HasName(Test, frozen=True):
    name: Word


class HasManaCost(Test, frozen=True):
    cost: str


class HasKeyword(Test, frozen=True):
    """A keyword ("flying", "morph", "landwalk") or a whole keyword text ("protection from red"), in lower case."""

    keyword: str


class HasStatus(Test, frozen=True):
    status: Status


class HasDesignation(Test, frozen=True):
    """Monstrous, renowned, suspected, saddled, solved, goaded and the like."""

    designation: str


GOADED = HasDesignation("goaded")
UNGOADED = "be ungoaded"  # what an object can't, as a `Restriction`, while an effect says that it is goaded


class HasCounter(Test, frozen=True):
    kind: str | None = None


class StatIs(Test, frozen=True):
    stat: Stat
    comparison: Comparison
    amount: Amount


class ControlledBy(Test, frozen=True):
    players: Players


class OwnedBy(Test, frozen=True):
    players: Players


class Among(Test, frozen=True):
    """ "Other" is `Non(Among(This()))`."""

    objects: Objects


class AttachedTo(Test, frozen=True):
    hosts: Objects


class Shares(Test, frozen=True):
    kind: WordKind
    other: Objects


class Targeting(Test, frozen=True):
    """A spell or ability that targets one of these; with `only`, that has no other target."""

    objects: Objects
    only: bool = False


class Blocks(Test, frozen=True):
    """Is blocking one of the objects; with `blocked`, is blocked by one of them."""

    objects: Objects
    blocked: bool = False


class Involved(Test, frozen=True):
    """Took part in such an event this turn, as its subject or else its other party, with one of `others` if any."""

    event: Event
    others: Objects | None = None
    as_subject: bool = True
    detail: str = ""  # a kind of counter, or the zone that it came from


class Satisfies(Test, frozen=True):
    """A condition in which the object being tested is `Bound("candidate")`."""

    condition: Condition


class This(Objects, frozen=True):
    """The object that has the ability."""


class Granter(Objects, frozen=True):
    """The object that a granted ability calls by name (201.5a)."""


class Host(Objects, frozen=True):
    """What `of` is attached to: "enchanted creature", "equipped creature"."""

    of: Objects = This()


class SourceOf(Objects, frozen=True):
    """The sources of those of the objects that are abilities (113.7)."""

    abilities: Objects


class Each(Objects, frozen=True):
    """Every object in these zones that passes the test. "Your graveyard" is an `OwnedBy` test."""

    test: Test = AllOf()
    zones: tuple[Zone, ...] = ("battlefield",)


class Those(Objects, frozen=True):
    """The ones among some objects that pass a test."""

    objects: Objects
    test: Test


class Together(Objects, frozen=True):
    groups: tuple[Objects, ...]


class Latest(Objects, frozen=True):
    """The one of some objects that reached its zone last."""

    objects: Objects


class AsAnnounced(Objects, frozen=True):
    """Those that the words described as this spell was cast or this ability activated."""

    objects: Objects


class Seats(Objects, frozen=True):
    """Players, where objects would otherwise stand: "a spell that targets you"."""

    players: Players


class Target(Objects, frozen=True):
    """What was chosen for one use of the word "target": an index into the script's `targets`."""

    index: int


class Pick(Objects, frozen=True):
    """An untargeted choice, made when the instruction is followed. `count` None is "any number"."""

    among: Objects
    count: Amount | None = 1
    up_to: bool = False
    total_power: Amount | None = None  # what the picked objects must add up to, at least (702.122a)
    as_a_set: Condition | None = None  # must hold with `Bound("candidate")` as all that are picked
    least: Amount = 0  # with `up_to`, the fewest: "one or more"


class Bound(Objects, frozen=True):
    """Objects that the game has singled out.

    `affected`: the one being changed or tested ("its mana value"). `event`: the triggering event's subject.
    `event other`: its second party. `result`: what the latest instruction that moves, creates, copies or
    chooses objects acted on, in their new zones. `paid`: those used to pay the cost. `each`: the one that
    `ForEach` has reached. `candidate`: the one that `Satisfies` is testing.
    """

    role: Literal["affected", "event", "event other", "result", "paid", "each", "candidate"]


class Remembered(Objects, frozen=True):
    """What a `Remember` instruction fixed."""

    slot: int


class Linked(Objects, frozen=True):
    """Objects that the source remembers (607): exiled with it, chosen for it, paired with it, crewed it.

    Those `sacrificed` were so as it entered.
    """

    link: Literal["exiled", "chosen", "paired", "crewed", "returned", "created", "sacrificed"]
    of: Objects = This()  # what remembers them


class TopCards(Objects, frozen=True):
    zone: Zone
    players: Players = You()
    count: Amount = 1


AFFECTED = Bound("affected")
CANDIDATE = Bound("candidate")
