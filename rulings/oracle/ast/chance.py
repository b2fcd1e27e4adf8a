"""Outcomes that the board has to be told: dice (706), coins (705) and votes (701.38)."""

from rulings.oracle.ast.amounts import ChoiceWas, Untracked, UntrackedNumber
from rulings.oracle.ast.base import Amount, Condition, Instruction, Objects, Players, Quantity
from rulings.oracle.ast.selectors import Everyone

# An `assume` step may give an outcome that `choose` doesn't.
ASSUMED_RESULT = UntrackedNumber("the result")
ASSUMED_ENERGY = UntrackedNumber("the amount of {E} paid this way")
ASSUMED_WIN = Untracked("you win the flip")
ASSUMED_CLASH = Untracked("you win")
WON_THE_FLIP = ChoiceWas("win")


class RollDie(Instruction, frozen=True):
    """The result, with the modifier added (706.2), is afterwards the `ChosenNumber`."""

    sides: int
    count: Amount = 1
    modifier: Amount = 0


class Results(Quantity, frozen=True):
    """How many of the dice that were rolled came up odd, or else even."""

    odd: bool


class ResultIn(Condition, frozen=True):
    """One row of a results table (706.3a). None is no limit."""

    least: int | None
    most: int | None


class FlipCoin(Instruction, frozen=True):
    """Sets `WON_THE_FLIP`. A `count` of None is until a flip is lost."""

    count: Amount | None = 1


class FlipsWon(Quantity, frozen=True):
    """`assumed` stands in if the step doesn't say how any flip came out."""

    assumed: Amount


class Vote(Instruction, frozen=True):
    """Each player in turn picks a word or one of some objects. What has the most votes is the result, or `Chosen`."""

    words: tuple[str, ...] = ()
    among: Objects | None = None
    players: Players = Everyone()


class Voters(Objects, frozen=True):
    """The players who picked this word; with None, any word."""

    word: str | None = None


class Clash(Instruction, frozen=True):
    """701.30, with an opponent who is afterwards the `ChosenPlayer`. Like a flip, it sets `WON_THE_FLIP`."""
