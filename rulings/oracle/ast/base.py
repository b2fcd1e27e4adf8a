"""The families of things that Oracle text can say. Every node is a frozen value."""

from typing import Literal

from msgspec import Struct

Zone = Literal["battlefield", "stack", "graveyard", "hand", "exile", "command", "library", "gone"]
ALL_ZONES: tuple[Zone, ...] = ("battlefield", "stack", "graveyard", "hand", "exile", "command", "library")
OFF_BATTLEFIELD: tuple[Zone, ...] = tuple(zone for zone in ALL_ZONES if zone != "battlefield")
Comparison = Literal["<", "<=", "==", "!=", ">=", ">"]
WordKind = Literal[
    "color", "creature type", "land type", "basic land type", "nonbasic land type", "artifact type",
    "enchantment type", "card type", "supertype", "card name", "keyword", "player", "number", "option", "mana cost",
    "counter", "subtype", "mana value",
]  # fmt: skip
Event = Literal[
    "enters", "leaves", "dies", "put into graveyard", "cast", "mutates", "turned face up", "transforms",
    "becomes attached", "becomes unattached", "attacks", "blocks", "becomes blocked", "tapped for mana",
    "becomes tapped", "becomes untapped", "becomes target", "sacrificed", "discarded", "cycled", "counters put",
    "dealt damage", "gains life", "loses life", "draws", "copied", "leaves graveyard", "unlocks", "exerted", "explores",
    "plays land", "crews", "phases in", "deals damage", "activates", "resolves", "commits crime", "spends mana",
    "counters removed", "scries", "surveils", "proliferates", "connives", "searches", "designated", "gains level",
    "time changes", "loses game", "changes control", "combat begins", "state", "evolves", "exploits", "mentors",
    "trains", "enlists", "becomes crewed", "rolls", "flips coin", "manifests dread", "clashes", "is tempted", "forages",
    "becomes monarch", "gets energy", "phases out", "exiled", "triggers", "adds mana", "plotted", "foretells",
    "made to discard",
]  # fmt: skip
MEASURED_EVENTS: tuple[Event, ...] = (
    "dealt damage", "deals damage", "gains life", "loses life", "counters put", "counters removed", "rolls", "scries",
)  # fmt: skip


class Node(Struct, frozen=True, cache_hash=True):
    """Fields called `text` and `phrase` hold source words; all other fields hold meaning."""


class Objects(Node, frozen=True):
    """Names some objects. A target or an event's subject may turn out to be a player."""


class Players(Node, frozen=True):
    """Names some players."""


class Test(Node, frozen=True):
    """True or false of one object."""

    __test__ = False  # not a pytest class


class Quantity(Node, frozen=True):
    """A number that depends on the game."""


class Condition(Node, frozen=True):
    """True or false of the game."""


class Variable(Node, frozen=True):
    """Stands for words that depend on the game."""


class Change(Node, frozen=True, kw_only=True):
    """What a continuous effect does to one object in one layer."""

    phrase: str = ""  # the words responsible, exactly as they stand in the ability's text


class Instruction(Node, frozen=True):
    """One thing that a spell, an ability or a cost tells a player to do."""


class Part(Node, frozen=True):
    """One thing that an ability does. A paragraph or a keyword may have several."""


Amount = int | Quantity
Word = str | Variable  # a colour is its letter, a type is capitalised and singular


class Chosen(Variable, frozen=True):
    """What was chosen earlier in this resolution, or else by a linked ability (607.2d). May be undefined."""

    kind: WordKind
    place: int | None = None  # from 0, for "the first chosen type"


class Every(Variable, frozen=True):
    """All creature types, every basic land type, all colours."""

    kind: WordKind


class WordsOf(Variable, frozen=True):
    """The colours, types or names that other objects have."""

    kind: WordKind
    of: Objects


class MostCommon(Variable, frozen=True):
    """The words of a kind that the most of some objects have, ties included."""

    kind: WordKind
    among: Objects


class ColorIdentity(Variable, frozen=True):
    """The colours in your commander's colour identity, or those `outside` it. With no commander, none (903.4f)."""

    outside: bool = False
