"""What continuous effects do, and for how long."""

from typing import TYPE_CHECKING, Literal

from rulings.oracle.ast.base import Amount, Change, Condition, Node, Objects, Part, Players, Test, Word, WordKind
from rulings.oracle.ast.selectors import AllOf

if TYPE_CHECKING:
    from rulings.oracle.ast.abilities import Ability


class SetController(Change, frozen=True):
    player: Players | str


class ReplaceWord(Change, frozen=True):
    """612.2. As read, the words are empty: they are asked for on resolution, from one of `kinds`."""

    kinds: tuple[WordKind, ...]
    old: str = ""
    new: str = ""
    forbidden: tuple[str, ...] = ()


class ReplaceEveryWord(Change, frozen=True):
    """612.2: every word of a kind becomes the same one."""

    kind: WordKind
    new: Word


class AddCreatureNames(Change, frozen=True):
    """612.7: the name of every nonlegendary creature card."""


class SetName(Change, frozen=True):
    name: Word | None


class TakeText(Change, frozen=True):
    """Has another object's full text (612.6) or just its text box (612.5), and `extra` as well."""

    of: Objects
    full: bool = True
    extra: "tuple[Ability, ...]" = ()


class SetManaCost(Change, frozen=True):
    """Only ever a copiable change: a copy's exception, or prototype."""

    cost: str


class SetLoyalty(Change, frozen=True):
    """Only ever a copy's exception."""

    loyalty: Amount


class AddTypes(Change, frozen=True):
    """Types gained "in addition", or while "still" something (205.1b)."""

    words: tuple[Word, ...]


class SetTypes(Change, frozen=True):
    """205.1a: card types replace the card types, subtypes replace those of their own kind, supertypes are added.

    "A Golem artifact creature" is `AddTypes` for the card types and then `SetTypes` for Golem (205.1b).
    """

    words: tuple[Word, ...]


class RemoveTypes(Change, frozen=True):
    words: tuple[Word, ...]


class SetColors(Change, frozen=True):
    colors: tuple[Word, ...]


class AddColors(Change, frozen=True):
    colors: tuple[Word, ...]


class Template(Node, frozen=True):
    """An ability with a blank, marked `%s`: "protection from %s", "%swalk", "ward {%s}". One for each word."""

    wording: str
    blank: Word | Amount


class AddAbilities(Change, frozen=True):
    abilities: "tuple[Ability | Template, ...]"


class BorrowAbilities(Change, frozen=True):
    """Has the abilities of this kind that other objects have. With `keywords`, only those keywords."""

    of: Objects
    kind: Literal["all", "activated", "triggered", "loyalty", "keywords"]
    keywords: tuple[str, ...] = ()
    but: Literal["loyalty", "mana"] | None = None  # except for such abilities


class RemoveAbilities(Change, frozen=True):
    """Keywords as for `HasKeyword`, or an ability's whole text. `forbid` is "can't have or gain" (113.11)."""

    keywords: tuple[str, ...]
    forbid: bool = False


class RemoveAllAbilities(Change, frozen=True):
    """Applied before the same effect's own grants, so that it also serves for "all other abilities"."""

    except_mana: bool = False


class SetSize(Change, frozen=True):
    power: Amount | None
    toughness: Amount | None


class ModifySize(Change, frozen=True):
    power: Amount
    toughness: Amount


class SwitchSize(Change, frozen=True): ...


class Duration(Node, frozen=True):
    """How long a resolved effect lasts (611.2a-b). `while` goes with a condition, which may use `affected`."""

    until: Literal[
        "forever", "end of turn", "end of combat", "your next turn", "end of your next turn", "next end step",
        "your next end step", "your next upkeep", "end of your next upkeep",
        "its controller's next untap step", "while",
    ] = "forever"  # fmt: skip
    condition: Condition | None = None


class Continues(Part, frozen=True):
    """The continuous effects of this ability go on for a time after its source leaves the battlefield."""

    duration: Duration


class MoreDevotion(Part, frozen=True):
    """Your devotion is greater by this much (700.5a): to each of these colours, and perhaps to all combinations."""

    plus: int
    colors: tuple[str, ...]
    combinations: bool


class PlayerProtection(Part, frozen=True):
    """Players have protection, or hexproof, from what passes the test."""

    players: Players
    against: Test
    hexproof: bool = False
    condition: Condition | None = None
    text: str = ""


class CopyException(Node, frozen=True):
    """One exception to a copy effect (707.9). `only_if` is tested on the copy without it (707.9f)."""

    changes: tuple[Change, ...] = ()  # 707.9a-b
    this_ability: bool = False
    keeps: tuple[Literal["colors", "name", "size"], ...] = ()  # 707.9c
    counters: tuple[tuple[str, Amount], ...] = ()  # 707.9e
    only_if: Test | None = None
    if_original: Test = AllOf()  # of the object that is copied, as it is
    phrase: str = ""
