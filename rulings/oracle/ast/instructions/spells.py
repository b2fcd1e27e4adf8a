"""Instructions about spells and mana."""

from typing import Literal

from rulings.oracle.ast.base import (
    Amount,
    Instruction,
    Objects,
    Players,
    Word,
    Zone,
)
from rulings.oracle.ast.changes import CopyException
from rulings.oracle.ast.instructions.flow import ChooseObjects
from rulings.oracle.ast.instructions.scripts import Instructions
from rulings.oracle.ast.selectors import You

NOTED = "noted"  # designates a card whose name has been noted
ENERGY = "your energy"  # the fact that counts a player's energy counters


class CopySpell(Instruction, frozen=True):
    """707.10, for abilities too."""

    originals: Objects
    count: Amount = 1
    exceptions: tuple[CopyException, ...] = ()
    may_retarget: bool = False
    targeting: Objects | None = None  # 707.10e
    player: Players = You()
    into: Zone | None = None  # the copy is made there, like that of a card (707.12), whatever the original is


class CopyNamedCard(CopySpell, frozen=True):
    """707.13-14: of the card whose name was chosen, or of the one that was `NOTED` and became `originals`."""


class ChooseNewName(Instruction, frozen=True):
    """Sets `Chosen("card name")` to one of these that this ability hasn't yet chosen."""

    names: tuple[str, ...]


class MayEndEffect(Instruction, frozen=True):
    """From now on, paying this mana ends the effects that this resolution has started."""

    cost: str


class DoubleX(Instruction, frozen=True):
    spells: Objects


class ChangeTargets(Instruction, frozen=True):
    spells: Objects
    to: Objects | None = None
    how: Literal["all", "one", "any"] = "all"  # how many of them change (115.7a-d)


class CastCard(Instruction, frozen=True):
    """An effect casts a card, which waits on the stack."""

    objects: Objects
    face_down: bool = False
    turns_up_when_used: bool = False  # instead of being tapped, or dealing or being dealt damage
    free: bool = True
    transformed: bool = False
    way: str = ""  # the keyword whose cost `price` is
    price: Instructions = ()  # paid as well, and worded as the spell's own cost
    instructions: Instructions = ()  # followed as it is cast, with the spell as `Bound("event")`


class ChooseAffordable(ChooseObjects, frozen=True):
    """Only cards whose mana costs could be paid with the mana that was spent on X."""


class Encode(Instruction, frozen=True):
    """702.99a: the spell's card may be exiled. It then remembers one of these creatures as `Linked("chosen")`."""

    among: Objects


class FirstResolution(Instruction, frozen=True):
    """Followed only the first time in the game that its player's spell of this name reaches it (702.192a)."""

    instructions: Instructions


class SpellEnters(Instruction, frozen=True):
    """How the permanents that these spells become will enter."""

    spells: Objects
    counters: tuple[tuple[str, Amount], ...] = ()
    tapped: bool = False


class AddMana(Instruction, frozen=True):
    """One of `options` ("G", "CC", the chosen colour), or else mana that `like` could produce (106.7)."""

    options: tuple[Word, ...] = ()
    times: Amount = 1
    like: Objects | None = None
    colors_only: bool = False
    like_produced: bool = False  # "any type that land produced"


class PayMana(Instruction, frozen=True):
    cost: str
    x: Amount | None = None  # what its {X} stands for, where the text may define that


class PayEnergy(Instruction, frozen=True):
    amount: Amount
