"""Trigger events that a board doesn't play out, and what their words show of them."""

from typing import Literal

from msgspec.structs import replace

from rulings.oracle.ast.base import Event
from rulings.oracle.ast.instructions import OpaqueTrigger
from rulings.oracle.ast.selectors import Among, Each, Non
from rulings.oracle.grammar.rules import SOME, all_of
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Heard, Mention

_HINTS: dict[str, Event] = {
    "enter": "enters", "enters": "enters", "dies": "dies", "die": "dies", "from the battlefield": "leaves",
    "leaves the": "leaves", "leave the": "leaves", "cast": "cast", "casts": "cast", "mutates": "mutates",
    "face up": "turned face up", "transforms": "transforms", "becomes attached": "becomes attached",
    "attack": "attacks", "attacks": "attacks", "are attacked": "attacks", "is attacked": "attacks", "blocks": "blocks",
    "block": "blocks", "blocked": "becomes blocked", "for mana": "tapped for mana", "to add": "tapped for mana",
    "activate": "activates", "activates": "activates", "is activated": "activates", "deals damage": "deals damage",
    "deal damage": "deals damage", "noncombat damage": "deals damage", "the target of": "becomes target",
    "dealt damage": "dealt damage", "discard": "discarded", "discards": "discarded", "sacrifice": "sacrificed",
    "sacrifices": "sacrificed", "gain life": "gains life", "gains life": "gains life", "lose life": "loses life",
    "loses life": "loses life", "draw": "draws", "draws": "draws", "counter on": "counters put",
    "counters on": "counters put", "are put on": "counters put", "is put on": "counters put",
    "removed from": "counters removed", "into exile": "exiled", "exiled": "exiled", "exiles": "exiled",
    "graveyard from": "put into graveyard", "mill": "put into graveyard", "mills": "put into graveyard",
    "milled": "put into graveyard", "becomes tapped": "becomes tapped", "become tapped": "becomes tapped",
    "untap": "becomes untapped", "control of": "changes control", "loses the game": "loses game", "roll": "rolls",
    "rolls": "rolls", "create": "enters", "creates": "enters", "play": "plays land", "plays": "plays land",
    "crews": "crews", "crewed": "crews", "copy": "copied", "scry": "scries", "surveil": "surveils",
    "countered": "put into graveyard", "returned to": "leaves", "final chapter": "counters put",
}  # fmt: skip

_UNPLAYED: Rule[bool] = Rule("unplayed event")
_UNPLAYED.means("(when | whenever) <some> attacks? (a battle | [you] and (is | are) not blocked)", True)
_UNPLAYED.means("(when | whenever) (<some> | <players>) attacks? (a | one or more) planeswalkers? [you control]", True)


def unplayed(wording: str, events: tuple[Event, ...] = ()) -> OpaqueTrigger:
    words = wording.lower()
    amount: Literal["damage dealt", "combat damage", "other"] | None = None
    if "damage" in words:
        amount = "combat damage" if " combat damage" in words else "damage dealt"
    elif "life" in words or "counter" in words:
        amount = "other"
    player: Literal["active", "opponent", "damaged", "enchanted"] = "opponent" if "opponent" in words else "active"
    if "damage" in words or "enchanted" in words:
        player = "damaged" if "damage" in words else "enchanted"
    unblocked = words.replace("n't", " not").endswith("not blocked")
    return OpaqueTrigger(wording, events, amount, player, in_end_step="end step" in words, unblocked=unblocked)


def _is_detail(words: Span) -> bool:
    """In "a creature enchanted by an Aura", "that permanent" is the creature."""
    before = [token.word for token in words.parser.tokens[max(0, words.start - 2) : words.start]]
    return before[-1:] == ["by"] and before[0] != "blocked"


def taken_for_granted(span: Span) -> Heard:
    """An event that the grammar doesn't read. Its words show which of those that are played out it may be."""
    words = f" {' '.join(span.words)} ".replace(" a die ", " ")
    hinted = (event for hint, event in _HINTS.items() if f" {hint} " in words and span.words[0] != "at")
    events = () if span.read(_UNPLAYED) else tuple(dict.fromkeys(hinted))
    mentions = tuple(each for words, each in span.scan(SOME) if isinstance(each, Mention) and not _is_detail(words))
    trigger = unplayed(span.plain_text, events)
    if len(mentions) == 2 and "deals" in span.words and isinstance(victims := mentions[1].objects, Each):
        trigger = replace(trigger, hurts_permanent=True)
        dealer = mentions[0].objects
        others = victims.test if isinstance(dealer, Each) else all_of(victims.test, Non(Among(dealer)))
        mentions = (mentions[0], replace(mentions[1], objects=replace(victims, test=others)))
    if {"activate", "activates"} & set(span.words):
        mentions = (Mention(Each(zones=("stack",)), span.start, ("ability", "spell")), *mentions)
    return Heard(trigger, mentions)
