"""Everything that has happened on a board. Current characteristics are derived by `rulings.layers`, never stored."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import takewhile

from msgspec import Struct, field

from rulings.oracle.ast.base import Event
from rulings.oracle.ast.turns import Period
from rulings.state.characteristics import Characteristics, Copiable
from rulings.state.effects import Banishment, Effect, Standing, Triggering
from rulings.state.objects import GameObject, Ref
from rulings.state.ruleset import CURRENT, Ruleset


class Player(Struct, frozen=True):
    name: str
    life: int = 20
    hand: int = 0  # unknown cards only
    library: int = 60  # likewise
    graveyard: int = 0  # likewise
    poison: int = 0
    lost: bool = False
    skips: tuple[Period, ...] = ()  # one for each that is to be skipped (614.10a)
    facts: Mapping[str, int] = field(default_factory=dict)  # those that effects have settled for this player


class LastKnown(Struct, frozen=True):
    """An object as it last existed before it changed zones (608.2h)."""

    object: GameObject
    values: Characteristics
    copiable: Copiable
    became: tuple[int, ...] = ()
    base: Characteristics | None = None  # before its size was modified (208.4b)


class Happening(Struct, frozen=True):
    event: Event
    player: str
    subject: Ref | None = None
    other: Ref | None = None
    amount: int = 1
    detail: str = ""
    excess: int = 0  # of damage (120.10)
    by: str = ""  # who controlled the source of damage
    power: int = 0  # of an attacker, as it was declared


class Use(Struct, frozen=True):
    """One use of an ability that counts its uses or remembers its modes."""

    source: int
    ability: Hashable  # `Held.slot`
    turn: int
    modes: tuple[int, ...] = ()


class GameState(Struct, frozen=True):
    """The mappings are never changed in place. `objects` is in the order in which they reached their zones."""

    players: tuple[Player, ...]
    rules: Ruleset = CURRENT
    objects: Mapping[int, GameObject] = field(default_factory=dict)
    labels: Mapping[str, int] = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    last_known: Mapping[int, LastKnown] = field(default_factory=dict)
    this_turn: tuple[Happening, ...] = ()
    last_turn: tuple[Happening, ...] = ()
    facts: Mapping[str, int] = field(default_factory=dict)  # what `assume` steps have set
    passing_facts: frozenset[str] = frozenset()  # those of them that end with the turn
    triggerings: tuple[Triggering, ...] = ()
    delayed: tuple[Triggering, ...] = ()  # those whose event is still to come
    standing: tuple[Standing, ...] = ()
    banishments: tuple[Banishment, ...] = ()
    uses: tuple[Use, ...] = ()
    resolved_names: frozenset[tuple[str, str]] = frozenset()  # player and name, for spells that act only the first time
    commander_casts: Mapping[str, int] = field(default_factory=dict)  # by label (903.8)
    turn: int = 0
    active: str = ""
    regular: str = ""  # during extra turns, whose the latest ordinary turn was
    extra_turns: tuple[str, ...] = ()  # whose they are, the next first (500.7)
    absent: frozenset[str] = frozenset()  # players who have left the game, and whose turn has come round since
    extra_combats: int = 0  # those still to come this turn (500.8)
    time: str | None = None  # "day" or "night"
    clock: int = 0  # the latest timestamp or id given out

    def player(self, name: str) -> Player:
        return next(player for player in self.players if player.name == name)

    def has_left(self, name: str) -> bool:
        """Whether the player has lost, and the others play on (800.4)."""
        return self.player(name).lost and sum(not player.lost for player in self.players) > 1

    def this_combat(self) -> Iterator[Happening]:
        """What has happened since any additional combat phase began, the latest first."""
        return takewhile(lambda each: each.event != "combat begins", reversed(self.this_turn))
