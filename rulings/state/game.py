"""Everything that has happened on a board. Current characteristics are derived by `rulings.layers`, never stored."""

from collections.abc import Mapping

from msgspec import Struct, field

from rulings.oracle.ast.base import Event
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
    facts: Mapping[str, int] = field(default_factory=dict)  # those that effects have settled for this player


class LastKnown(Struct, frozen=True):
    """An object as it last existed before it changed zones (608.2h)."""

    object: GameObject
    values: Characteristics
    copiable: Copiable
    became: tuple[int, ...] = ()


class Happening(Struct, frozen=True):
    event: Event
    player: str
    subject: Ref | None = None
    other: Ref | None = None
    amount: int = 1
    detail: str = ""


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
    triggerings: tuple[Triggering, ...] = ()
    delayed: tuple[Triggering, ...] = ()  # those whose event is still to come
    standing: tuple[Standing, ...] = ()
    banishments: tuple[Banishment, ...] = ()
    commander_casts: Mapping[str, int] = field(default_factory=dict)  # by label (903.8)
    turn: int = 0
    active: str = ""
    time: str | None = None  # "day" or "night"
    clock: int = 0  # the latest timestamp or id given out

    def player(self, name: str) -> Player:
        return next(player for player in self.players if player.name == name)
