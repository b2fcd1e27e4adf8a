"""Static abilities and lasting effects that step in when something else happens."""

from rulings.oracle.ast.base import Amount, Condition, Event, Objects, Part, Players, Test, Zone
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import Each, This, You

MONARCH = "you are the monarch"  # the fact that `SetFact` settles (725.1)
BLESSING = "you have the city's blessing"  # likewise, for ascend (702.131)
PERMANENTS_TO_ASCEND = 10
ANY_SOURCE = Each(zones=("battlefield", "stack"))


class DamageEffect(Part, frozen=True):
    """With neither `objects` nor `players`, it is about damage to anything."""

    objects: Objects | None = None
    players: Players | None = None
    source: Objects | None = None
    condition: Condition | None = None


class Prevention(DamageEffect, frozen=True):
    """615. With no `amount`, it prevents all. A `shield` is "the next N damage", used up as it prevents (615.7)."""

    amount: Amount | None = None
    shield: bool = False
    all_but: int = 0


class Redirection(DamageEffect, frozen=True):
    """614.9. `amount` and `shield` are as for `Prevention`."""

    to: Objects = This()
    amount: Amount | None = None
    shield: bool = False


class MoreDamage(DamageEffect, frozen=True):
    """A source deals `times` as much damage, and `plus` more."""

    times: int = 1
    plus: Amount = 0


class Unpreventable(DamageEffect, frozen=True):
    """615.12."""


class LifeFloor(DamageEffect, frozen=True):
    """Damage doesn't take the players' life totals below `least`."""

    least: int = 1


class MoreLife(Part, frozen=True):
    players: Players = You()
    times: int = 1
    plus: int = 0
    condition: Condition | None = None


class MoreTokens(Part, frozen=True):
    """When you create tokens that pass the test, these are created too. `ThatMuch` is how many there were."""

    test: Test
    tokens: Instructions


class KeepsCounters(Part, frozen=True):
    """Counters remain on it as it moves to any zone but these."""

    but_in: tuple[Zone, ...] = ()


class CounterLimit(Part, frozen=True):
    """704.5r: it can't have more than `most` counters of a kind."""

    kind: str
    most: int


class LethalByPower(Part, frozen=True):
    """Lethal damage to these creatures goes by their power, not their toughness."""

    objects: Objects


class PlayerRestriction(Part, frozen=True):
    """As `Restriction`, of players: "gain life", "lose life", "lose the game", "win the game", "get poison"."""

    cant: str
    players: Players
    condition: Condition | None = None


class ExtraTrigger(Part, frozen=True):
    """603.2d: the objects' abilities trigger once more; with `events`, only for those, of a subject that is `cause`."""

    objects: Objects
    events: tuple[Event, ...] = ()
    cause: Test | None = None
    condition: Condition | None = None


class AsItAttacks(Part, frozen=True):
    """An optional cost to attack (508.1g)."""

    instructions: Instructions


class CrewBonus(Part, frozen=True):
    """It crews or saddles as though its power were greater, or with no `plus`, as though it were its toughness."""

    keywords: tuple[str, ...]
    plus: int | None
