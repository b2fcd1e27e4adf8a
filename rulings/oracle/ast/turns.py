"""Adding turns and phases (500.7-8), and skipping them (614.10); counting within a turn."""

from typing import Literal

from rulings.oracle.ast.base import Amount, Condition, Instruction, Objects, Part, Players, Quantity, Test

Period = Literal["turn", "extra turn", "untap step"]


class TakeExtraTurns(Instruction, frozen=True):
    players: Players
    count: Amount = 1


class AddCombat(Instruction, frozen=True):
    """There is one more combat phase this turn."""


class SkipNext(Instruction, frozen=True):
    period: Period
    players: Players
    count: Amount = 1


class Skipping(Part, frozen=True):
    """The players skip every one of these."""

    period: Period
    players: Players
    condition: Condition | None = None


class TimesActivated(Quantity, frozen=True):
    """How often this ability has been activated this turn."""


class PowerDeclared(Quantity, frozen=True):
    """The total power, as they were declared, of these players' attackers in the latest combat that pass the test."""

    players: Players
    test: Test


class ExcessVictims(Quantity, frozen=True):
    """How many permanents that pass the test have been dealt excess damage this turn (120.10)."""

    test: Test


class DamageDealtTo(Quantity, frozen=True):
    """The damage dealt to these objects this turn, by sources that `by` control if that is given."""

    objects: Objects
    by: Players | None = None


class DiceRolled(Quantity, frozen=True):
    """How many dice you have rolled this turn."""
