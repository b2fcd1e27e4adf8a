"""Abilities, their parts, and the verdict on each sentence."""

from typing import Literal

from rulings.oracle.ast.base import Amount, Change, Condition, Node, Objects, Part, Players, Quantity, Test, Zone
from rulings.oracle.ast.changes import CopyException
from rulings.oracle.ast.instructions import Instructions, OpaqueTrigger, Script, TargetSpec, Trigger
from rulings.oracle.ast.selectors import This, You

Verdict = Literal["applied", "inert", "not played out", "unmodelled"]
BATTLEFIELD: tuple[Zone, ...] = ("battlefield",)


UNCOUNTED_COST = "mana is taken as paid, and changes to an ability's cost aren't counted"  # a `Sentence.reason`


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


class OnTheStack(Objects, frozen=True):
    """The abilities that wait there, other than the one that is resolving."""

    kinds: tuple[Literal["activated", "triggered"], ...] = ("activated", "triggered")
    controller: Players | None = None


class TargetCount(Quantity, frozen=True):
    """How many targets these spells have, of any kind (115.9a)."""

    spells: Objects


class CouldBeTargetOf(Test, frozen=True):
    """It would be legal as each of this spell's targets (707.10d)."""

    spell: Objects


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
    once: bool = False  # "activate only once" (702.177a)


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
    discarded: bool = False  # only if the card was discarded
    repeats: bool = False  # it may be paid any number of times
    implied: bool = False  # a step that casts the card from `zone` in no other way means this one


class Splice(Part, frozen=True):
    """702.47a: from the hand, this card's text may be added to such a spell."""

    onto: Test
    cost: Instructions


class FromHand(Part, frozen=True):
    """A special action that sets the card aside, to be cast later (116.2f, 116.2h, 116.2k)."""

    instructions: Instructions


class EndsEffect(Part, frozen=True):
    """A special action ends the effects with these timestamps (116.2c)."""

    cost: str
    effects: tuple[int, ...]


class AdditionalCost(Part, frozen=True):
    cost: Instructions
    per_extra_mode: bool = False  # 702.120a


class CostChange(Part, frozen=True):
    """Spells cost this much more generic mana; less, if it is negative (601.2f). Each spell is `affected`."""

    objects: Objects
    generic: Amount
    condition: Condition | None = None
    colored: tuple[tuple[str, Amount], ...] = ()  # other symbols, each so many times
    colored_only: bool = False  # what is left of a colored reduction doesn't reduce generic mana (118.7b-c)
    less_cost_of: Objects | None = None  # reduced by these objects' mana costs (702.48c)


class MinimumCost(Part, frozen=True):
    """A spell's total cost is made up to this much mana, after every other change (601.2f)."""

    mana: int
    condition: Condition | None = None


class ActivationCost(Part, frozen=True):
    """These objects' activated abilities have an additional cost (602.2b)."""

    objects: Objects
    cost: Instructions
    mana_only: bool = False


class TurnUpCostChange(Part, frozen=True):
    """Morph costs are this much more generic mana. Beside a morph or disguise ability, it is about that one."""

    generic: Amount


class Permission(Part, frozen=True):
    """Lets a player cast spells or play lands from a zone (the top, for a library), or cast them for another cost."""

    action: Literal["cast", "play"]
    test: Test
    zone: Zone
    free: bool = False  # its mana cost isn't paid
    players: Players = You()
    condition: Condition | None = None
    way: str | None = None  # only if it is cast in this way
    price: Instructions = ()  # paid as well, and worded as the spell's own cost
    instructions: Instructions = ()  # followed as it is used, with the spell or land as `Bound("event")`


class AsCast(Part, frozen=True):
    """Followed as such a spell is put on the stack (610.5, 611.2f), with the spell as `Bound("event")`."""

    subject: Objects
    instructions: Instructions


class MoreCopies(Part, frozen=True):
    """Whenever its controller copies a spell, there are this many more copies (614.1a)."""

    plus: int
    may_retarget: bool = False


class ManaRider(Part, frozen=True):
    """106.6: followed if the mana just added is spent on such a spell, which is `Bound("event")`."""

    subject: Objects
    instructions: Instructions


class EntersAs(Part, frozen=True):
    """What a `SpellEnters` leaves for the spell that is `Bound("event")`, with its amounts fixed."""

    counters: tuple[tuple[str, int], ...]
    tapped: bool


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
