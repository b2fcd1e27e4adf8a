"""Abilities, their parts, and the verdict on each sentence."""

from typing import Literal

from rulings.oracle.ast.base import Amount, Change, Condition, Node, Objects, Part, Players, Test, Zone
from rulings.oracle.ast.changes import CopyException
from rulings.oracle.ast.instructions import Instructions, OpaqueTrigger, Script, TargetSpec, Trigger
from rulings.oracle.ast.selectors import This, You

Verdict = Literal["applied", "inert", "not played out", "unmodelled"]
BATTLEFIELD: tuple[Zone, ...] = ("battlefield",)


class Sentence(Node, frozen=True):
    text: str
    verdict: Verdict
    reason: str = ""


class Ability(Node, frozen=True):
    """One paragraph or one keyword, without reminder text."""

    text: str
    parts: tuple[Part, ...] = ()
    keyword: str | None = None  # in lower case: "flying", "morph", "protection", "landwalk"
    argument: str = ""  # what follows the keyword: "{2}{W}{W}", "from red"
    sentences: tuple[Sentence, ...] = ()
    card_name: str = ""  # what the text calls its own card


class Static(Part, frozen=True):
    """One continuous effect (611.3). Sentences about the same objects belong in one, for 613.6."""

    objects: Objects
    changes: tuple[Change, ...]
    condition: Condition | None = None
    zones: tuple[Zone, ...] = BATTLEFIELD  # where the source must be (113.6)
    defining: bool = False  # worded as a characteristic-defining ability (604.3a)


class StaticCopy(Part, frozen=True):
    """ "Enchanted creature is a copy of the chosen creature", with values fixed when it starts (707.2c)."""

    objects: Objects
    original: Objects
    exceptions: tuple[CopyException, ...] = ()


class SpellText(Part, frozen=True):
    """A spell's paragraphs are one ability each, but number their targets as one run, in order."""

    script: Script


class Activated(Part, frozen=True):
    cost: Instructions
    script: Script
    zones: tuple[Zone, ...] = BATTLEFIELD
    only_if: Condition | None = None
    loyalty: bool = False
    any_player: bool = False


class Triggered(Part, frozen=True):
    triggers: tuple[Trigger | OpaqueTrigger, ...]
    script: Script
    intervening_if: Condition | None = None  # 603.4
    zones: tuple[Zone, ...] = BATTLEFIELD
    chapters: tuple[int, ...] = ()


class AsItEnters(Part, frozen=True):
    """A replacement effect (614.1c-e). What is entering, turning or transforming is `Bound("event")`.

    "Enters tapped" is a `SetStatus`, and "enters with counters" a `PutCounters`.
    """

    instructions: Instructions
    subject: Objects = This()
    events: tuple[Literal["enters", "turned face up", "transforms"], ...] = ("enters",)


class Enchant(Part, frozen=True):
    target: TargetSpec


class Protection(Part, frozen=True):
    """Protection, or hexproof, from what passes the test."""

    against: Test
    hexproof: bool = False


class CastingWay(Part, frozen=True):
    """An optional or alternative way to cast this card, under the word that a step's `with` uses."""

    way: str
    cost: Instructions
    alternative: bool = False
    zone: Zone | None = None
    changes: tuple[Change, ...] = ()  # to the spell: prototype's size and cost
    script: Script | None = None  # replaces the spell's own: overload, cleave
    implied: bool = False  # a step that casts the card from `zone` in no other way means this one


class AdditionalCost(Part, frozen=True):
    cost: Instructions


class CostChange(Part, frozen=True):
    """Spells cost this much more generic mana; less, if it is negative (601.2f)."""

    spells: Objects
    generic: Amount
    condition: Condition | None = None
    colored: tuple[tuple[str, Amount], ...] = ()  # other symbols, each so many times


class Permission(Part, frozen=True):
    """Lets a player cast spells or play lands from a zone (the top, for a library), or cast them for free."""

    action: Literal["cast", "play"]
    test: Test
    zone: Zone
    free: bool = False
    players: Players = You()
    condition: Condition | None = None
    way: str | None = None  # only if it is cast in this way
    cost: str = ""  # paid rather than its mana cost


class Restriction(Part, frozen=True):
    """A rule change that steps must obey, such as "attack", "block", "activate", "transform", "legend rule"."""

    cant: str
    objects: Objects = This()
    condition: Condition | None = None
    other: Test | None = None  # only with such a second party: a blocker, an attacker, an Aura, a spell


class Replacement(Part, frozen=True):
    """Replaces an event other than entering (614.1a), such as "dies", "tapped for mana", "life to zero"."""

    event: str
    instructions: Instructions
    subject: Objects | None = None
    condition: Condition | None = None


class Multiplier(Part, frozen=True):
    """More tokens, counters or mana than there would be: `times` as many, and `plus` more."""

    what: Literal["tokens", "counters", "mana"]
    subject: Objects | None = None
    kind: str | None = None
    times: int = 1
    plus: int = 0
    effects_only: bool = False  # "if an effect would": not what a cost does


class Unread(Part, frozen=True):
    """Static text that may matter and is not applied. It is flagged while its source is in one of `zones`."""

    text: str
    zones: tuple[Zone, ...] = BATTLEFIELD
