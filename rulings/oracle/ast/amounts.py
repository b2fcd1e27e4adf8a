"""Numbers and conditions that depend on the game."""

from typing import Literal

from rulings.oracle.ast.base import (
    Amount,
    Comparison,
    Condition,
    Event,
    Objects,
    Players,
    Quantity,
    Test,
    Word,
    WordKind,
    Zone,
)
from rulings.oracle.ast.selectors import AllOf, Stat, This, You


class X(Quantity, frozen=True):
    """The X that a player chose. An X that the text defines is replaced by its definition."""


class ChosenNumber(Quantity, frozen=True): ...


class ThatMuch(Quantity, frozen=True):
    """The amount of the triggering event, or of the previous instruction."""


class Count(Quantity, frozen=True):
    """Unknown cards in hands and libraries count too, where the test asks only whose they are."""

    objects: Objects


class CountPlayers(Quantity, frozen=True):
    players: Players


class OverPlayers(Quantity, frozen=True):
    """An amount worked out for each player, who is `ThatPlayer` inside it."""

    players: Players
    amount: Amount
    combine: Literal["total", "greatest", "least"] = "total"


class OverWords(Quantity, frozen=True):
    """The most objects that have any one word of a kind in common; with `excluding`, any other word."""

    kind: WordKind
    among: Objects
    excluding: Word | None = None


class Poison(Quantity, frozen=True):
    players: Players


class CommanderCasts(Quantity, frozen=True):
    """How often you have cast a commander from the command zone (903.8)."""


class PartySize(Quantity, frozen=True):
    """How many creatures are in your party (700.8)."""


class StatOf(Quantity, frozen=True):
    stat: Stat
    of: Objects
    combine: Literal["total", "greatest", "least", "distinct"] = "total"


class CountersOn(Quantity, frozen=True):
    kind: str | None
    on: Objects


class KeywordPoints(Quantity, frozen=True):
    """The total of the numbers that go with the objects' instances of a keyword, such as bushido."""

    keyword: str
    of: Objects


class PlayersLost(Quantity, frozen=True):
    """How many players have lost the game."""


class Distinct(Quantity, frozen=True):
    """How many card types, basic land types, colours or names there are among some objects."""

    kind: WordKind
    among: Objects


class ManaSymbols(Quantity, frozen=True):
    """Mana symbols of any of these colours in the objects' mana costs."""

    colors: tuple[Word, ...]
    of: Objects


class Devotion(Quantity, frozen=True):
    """700.5."""

    colors: tuple[Word, ...]
    players: Players = You()


class Life(Quantity, frozen=True):
    players: Players = You()
    combine: Literal["total", "greatest", "least"] = "total"


class ManaSpent(Quantity, frozen=True):
    """Mana spent to cast this spell: all of it, how many colours, or (a letter) how much of one colour."""

    measure: str = "total"
    of: Objects = This()


class TimesPaid(Quantity, frozen=True):
    """How often an optional cost such as multikicker was paid."""

    way: str
    of: Objects = This()


class LevelOf(Quantity, frozen=True):
    """A Class's level (716.2a)."""

    of: Objects


class ThisTurn(Quantity, frozen=True):
    """How often an event has happened this turn; for life, damage and draws, the total amount."""

    event: Event
    players: Players
    test: Test = AllOf()
    last: bool = False  # last turn instead


class SpellsBefore(Quantity, frozen=True):
    """How many spells that pass the test were cast before this one this turn (702.40a)."""

    spell: Objects = This()
    test: Test = AllOf()


class DamageTaken(Quantity, frozen=True):
    """The damage dealt to these players this turn."""

    players: Players


class Arithmetic(Quantity, frozen=True):
    operator: Literal["+", "-", "*", "/ down", "/ up", "min", "max"]
    left: Amount
    right: Amount


class UntrackedNumber(Quantity, frozen=True):
    """A number that the board doesn't track. An `assume` step sets it; until then it is 0, and that is shown."""

    fact: str


class Compare(Condition, frozen=True):
    left: Amount
    comparison: Comparison
    right: Amount


class Is(Condition, frozen=True):
    """At least one of the objects passes the test: "you control a Swamp", "this creature is tapped"."""

    objects: Objects
    test: Test = AllOf()


class SomePlayer(Condition, frozen=True):
    """The condition holds for at least one of the players, who is `ThatPlayer` inside it."""

    players: Players
    condition: Condition


class IsPlayer(Condition, frozen=True):
    """One of `players` is among the `others`."""

    players: Players
    others: Players


class TurnOf(Condition, frozen=True):
    players: Players = You()


class TimeIs(Condition, frozen=True):
    time: Literal["day", "night"]


class WasCast(Condition, frozen=True):
    """This spell, or the spell that this permanent was, was cast; with `way`, in that way ("kicker")."""

    way: str | None = None
    of: Objects = This()
    zone: Zone | None = None  # where from


class CastSince(Condition, frozen=True):
    """In a duration: one of the players has cast such a spell since the effect began, at timestamp `since`."""

    players: Players
    test: Test
    since: int | None = None


class ChoiceWas(Condition, frozen=True):
    """A named option was chosen, as for an anchor word (614.12c)."""

    option: str
    kind: WordKind = "option"


class Did(Condition, frozen=True):
    """ "If you do": the previous instruction was carried out."""


class Not(Condition, frozen=True):
    condition: Condition


class And(Condition, frozen=True):
    conditions: tuple[Condition, ...]


class Or(Condition, frozen=True):
    conditions: tuple[Condition, ...]


class Untracked(Condition, frozen=True):
    """A fact that the board doesn't track. An `assume` step sets it; until then it is false, and that is shown."""

    fact: str


class ThisCombat(Quantity, frozen=True):
    """How many of these players' creatures that pass the test have attacked, or blocked, in the latest combat."""

    event: Event
    players: Players
    test: Test = AllOf()


class TimesResolved(Quantity, frozen=True):
    """How often this ability has resolved this turn, this time included."""


class AbilityIs(Condition, frozen=True):
    """The ability of the triggering event is a "mana" or "loyalty" ability, has "{T}" or "{X}" in its cost, or else
    has this keyword."""

    kind: str


class Presumed(Condition, frozen=True):
    """A condition that the board works out, unless an `assume` step has set the fact."""

    fact: str
    condition: Condition


class HasFact(Condition, frozen=True):
    """An effect has made the fact true of one of the players. If none has settled it for anyone, `otherwise`."""

    players: Players
    fact: str
    otherwise: Condition
