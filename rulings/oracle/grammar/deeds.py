"""Trigger events that are worded as something that a player does (603)."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import (
    And,
    Arithmetic,
    Compare,
    Is,
    IsPlayer,
    Not,
    StatOf,
    ThatMuch,
    ThisTurn,
    TurnOf,
    WasCast,
)  # fmt: skip
from rulings.oracle.ast.base import Amount, Event, Objects, Players, Zone
from rulings.oracle.ast.instructions import Trigger
from rulings.oracle.ast.selectors import (
    Bound,
    DefendingPlayer,
    Each,
    Everyone,
    HasStatus,
    HasType,
    Involved,
    Opponents,
    Satisfies,
    Seats,
    Targeting,
    ThatPlayer,
    This,
    Those,
    You,
)  # fmt: skip
from rulings.oracle.grammar.qualifiers import narrowed
from rulings.oracle.grammar.rules import Noun, all_of, together
from rulings.oracle.grammar.triggers import (
    ATTACKING,
    HAPPENING,
    SUBJECT,
    Triggers,
    either_event,
    only_if,
    several_attack,
)
from rulings.oracle.grammar.unplayed_events import unplayed
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Mention, PlayerMention, PlayerPronoun
from rulings.oracle.trees import find, rewrite, substitute

DEED: Rule[Triggers] = Rule("deed")
_MANA_EVENTS: tuple[Event, ...] = ("tapped for mana", "adds mana")
_DEEDS: Rule[Triggers] = Rule("deeds")
_TO_OBJECTS: dict[str, tuple[Event, ...]] = {
    "[next] casts?": ("cast",), "casts? or (copy | copies)": ("cast", "copied"), "(copy | copies)": ("copied",),
    "cycles?": ("cycled",), "discards?": ("discarded",), "cycles? or discards?": ("discarded",),
    "sacrifices?": ("sacrificed",), "exerts?": ("exerted",), "plays?": ("plays land",),
}  # fmt: skip


def _naming_targets(trigger: Trigger) -> Trigger:
    """After "a spell that targets a creature", "that creature" is the one that it targets, not any."""
    aimed = {each.objects for each in find(trigger, Targeting)}
    words = aimed.pop() if len(aimed) == 1 else None
    if not isinstance(words, Mention) or not isinstance(words.objects, Each):
        return trigger
    targets = Those(words.objects, Satisfies(Is(SUBJECT, Targeting(Bound("candidate")))))
    return replace(substitute(trigger, words, words.objects), only_if=Is(replace(words, objects=targets)))


def _deed(wording: str, events: tuple[Event, ...]) -> None:
    def done_to(span: Span, subject: Objects) -> Triggers | None:
        if "plays land" in events and "land" not in getattr(subject, "kinds", ()):
            return None
        once = bool(getattr(subject, "plural", False))
        return tuple(_naming_targets(Trigger(event, subject, once=once)) for event in events)

    DEED.add(f"{wording} (<some> | <cards in an event>)", done_to, span=True)


for _wording, _events in _TO_OBJECTS.items():
    _deed(_wording, _events)
_ATTACK = Trigger("attacks", Each(HasType("Creature")), once=True)
DEED.table({
    "gains? life": (Trigger("gains life"),),
    "loses? life": (Trigger("loses life"),),
    "gains? or loses? life": (Trigger("gains life"), Trigger("loses life")),
    "scry | scries": (Trigger("scries"),),
    "surveils?": (Trigger("surveils"),),
    "proliferates?": (Trigger("proliferates"),),
    "(search | searches) (your | their) library": (Trigger("searches"),),
    "commits? a crime": (Trigger("commits crime"),),
    "loses? the game": (Trigger("loses game"),),
    "draws? a card": (Trigger("draws"),),
    "[next] attacks?": (_ATTACK,),
    "unlock this door": (Trigger("unlocks", This(), detail="own"),),
    "fully unlock a room": (Trigger("unlocks", Each(), detail="fully"),),
})  # fmt: skip
DEED.add("attacks? <defender>", lambda condition: only_if((_ATTACK,), condition))
DEED.add(
    "attacks? [<defender>] with <how many> <noun>",
    lambda span, defender, bounds, noun: several_attack(span, bounds, noun, defender),
    span=True,
)
DEED.add(
    "attacks? with <some>",
    lambda subject: (Trigger("attacks", subject, once=bool(subject.plural)),) if isinstance(subject, Mention) else None,
    weak=1,
)
DEED.add(
    "attacks? with <noun> with total power <bound>",
    lambda noun, bounds: only_if((_ATTACK,), Compare(StatOf("power", Each(all_of(noun.test, ATTACKING))), *bounds)),
)
DEED.add("turns? <some> face up", lambda subject: (Trigger("turned face up", subject),))
DEED.add("taps? <some> for mana", lambda subject: (Trigger("tapped for mana", subject),))
DEED.add("taps? <some> for <mana>", lambda subject, mana: (Trigger("tapped for mana", subject, mana=mana[1:-1]),))


@DEED.reads("casts? <some> (<cast from> | from anywhere other than your <=hand>)", span=True, weak=-1)
def _cast_from(span: Span, spell: Objects, zone: Zone) -> Triggers:
    there = WasCast(None, SUBJECT, zone)
    return (Trigger("cast", spell, only_if=Not(there) if "anywhere" in span.words else there),)


def _nth_spell(span: Span, place: int | str, noun: Noun) -> Triggers:
    spell = Mention(Each(noun.test, ("stack",)), span.start + 2, noun.kinds)
    so_far = None if isinstance(place, str) else Compare(ThisTurn("cast", ThatPlayer(), noun.test), "==", place)
    return (Trigger("cast", spell, only_if=so_far),)


@DEED.reads("casts? (your | their) <ordinal> <noun> <cast from> each turn", span=True, weak=1)
def _nth_spell_from(span: Span, place: int, noun: Noun, zone: Zone) -> Triggers:
    return _nth_spell(span, place, narrowed(noun, Satisfies(WasCast(None, Bound("candidate"), zone))))


DEED.add(
    "casts? (your | their) <ordinal> <noun> (each turn | in a turn) | casts? your <=next> <noun>", _nth_spell, span=True
)


@DEED.reads("casts? (your | their) <ordinal> <noun> during each opponent 's turn", span=True)
def _nth_spell_off_turn(span: Span, place: int, noun: Noun) -> Triggers:
    return only_if(_nth_spell(span, place, noun), Not(TurnOf()))


def _reaching(event: Event, total: Amount) -> Triggers:
    """The event takes the player's total for the turn from below a number to at least that."""
    so_far = ThisTurn(event, ThatPlayer())
    reached = And((Compare(so_far, ">=", total), Compare(Arithmetic("-", so_far, ThatMuch()), "<", total)))
    return (Trigger(event, once=True, only_if=reached),)


DEED.add("draws? (your | their) <ordinal> card (each turn | in a turn)", lambda place: _reaching("draws", place))
DEED.add("expends? <number>", lambda total: _reaching("spends mana", total))  # 700.14
DEED.add("gains? control of <some> [from another player]", lambda subject: (Trigger("changes control", subject),))


@DEED.reads("creates? <some>")
def _creates(tokens: Objects) -> Triggers | None:
    """A token that a permanent spell's copy becomes isn't created (111.13)."""
    made = Trigger("enters", tokens, detail="created", once=bool(getattr(tokens, "plural", False)))
    return (made,) if HasStatus("token") in find(tokens, HasStatus) else None


@HAPPENING.reads("<players> taps? an untapped <noun>", span=True)
def _taps(span: Span, players: Players, noun: Noun) -> Triggers:
    return (Trigger("becomes tapped", Mention(Each(noun.test), span.start + 2, noun.kinds), Seats(players)),)


@DEED.reads("attacks? with <this> <=and|and/or> (<some> | <group>)", weak=-1)
def _attacks_with_both(this: Objects, joint: str, others: Objects) -> Triggers:
    if joint == "and":
        return (Trigger("attacks", this, only_if=Is(others, ATTACKING)),)
    return (Trigger("attacks", together(this, others), once=True),)


DEED.add(
    "gains? control of <some> from <players>",
    lambda subject, loser: (Trigger("changes control", subject, Seats(loser)),),
    weak=1,
)
DEED.add(
    "plays? a land <cast from>",
    lambda zone: (Trigger("plays land", Each(), only_if=Is(SUBJECT, Involved("enters", detail=zone))),),
)
HAPPENING.add(
    "<some> 's ability causes you to add one or more mana of <chosen color>",
    lambda source, color: tuple(Trigger(event, source, players=You(), mana=color) for event in _MANA_EVENTS),
)
HAPPENING.add(
    "one or more players <deeds>",
    lambda deeds: tuple(replace(each, once=True) if isinstance(each, Trigger) else each for each in deeds),
)


@HAPPENING.reads("<players> loses? control of <some>")
def _loses_control(players: Players, subject: Objects) -> Triggers:
    return Trigger("changes control", subject, Seats(players)), Trigger("leaves", subject, players=players)


DEED.add("activates? <words>", lambda span, _: (unplayed(span.plain_text, ("activates",)),), span=True, weak=3)
DEED.add("[next] activates? <activated ability>")
_DEEDS.add("<deed>")
_DEEDS.add("<deed> [, <deed> ,] or <deed>", either_event)


@HAPPENING.reads("<players> <deeds>")
def _player_does(players: Players, deeds: Triggers) -> Triggers | None:
    if not any(isinstance(each, Trigger) for each in deeds):
        return None
    if isinstance(players.players if isinstance(players, PlayerMention) else players, Everyone | Opponents):
        deeds = rewrite(deeds, PlayerPronoun, lambda _: ThatPlayer())
    return tuple(replace(each, players=players) if isinstance(each, Trigger) else each for each in deeds)


HAPPENING.add(
    "<players> (is | are) attacked",
    lambda players: only_if((_ATTACK,), IsPlayer(DefendingPlayer(), players)),
)
