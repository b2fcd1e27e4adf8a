"""Trigger events (603)."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import (
    And,
    Arithmetic,
    Compare,
    Count,
    Is,
    IsPlayer,
    Life,
    Not,
    ThatMuch,
    ThisTurn,
    TurnOf,
    WasCast,
)  # fmt: skip
from rulings.oracle.ast.base import Amount, Comparison, Condition, Event, Objects, Players, Test, Zone
from rulings.oracle.ast.instructions import OpaqueTrigger, Trigger
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    Bound,
    DefendingPlayer,
    Each,
    Everyone,
    HasDesignation,
    HasStatus,
    HasType,
    Host,
    Non,
    OwnedBy,
    ThatPlayer,
    This,
    You,
)  # fmt: skip
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.rules import SOME, TRIGGERS, Noun, all_of, both, series
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Heard, Mention, PlayerMention

Triggers = tuple[Trigger | OpaqueTrigger, ...]
Bounds = tuple[Comparison, Amount]
_EVENT: Rule[Triggers] = Rule("event")  # said of objects
_EVENTS: Rule[Triggers] = Rule("events")
_DEED: Rule[Triggers] = Rule("deed")  # said of a player
_DEEDS: Rule[Triggers] = Rule("deeds")
_HAPPENING: Rule[Triggers] = Rule("happening")
_HAPPENINGS: Rule[Triggers] = Rule("happenings")
_CARDS: Rule[Mention] = Rule("cards in an event")
_DEFENDER: Rule[Condition] = Rule("defender")
_SUBJECT = Bound("event")
_ATTACKING = HasStatus("attacking")
_HINTS: dict[str, Event] = {
    "enter": "enters", "enters": "enters", "dies": "dies", "die": "dies", "from the battlefield": "leaves",
    "leaves the": "leaves", "leave the": "leaves", "cast": "cast", "casts": "cast", "mutates": "mutates",
    "face up": "turned face up", "transforms": "transforms", "becomes attached": "becomes attached",
    "attack": "attacks", "attacks": "attacks", "are attacked": "attacks", "is attacked": "attacks", "blocks": "blocks",
    "block": "blocks", "blocked": "becomes blocked", "for mana": "tapped for mana", "to add": "tapped for mana",
}  # fmt: skip


def taken_for_granted(span: Span) -> Heard:
    """An event that the grammar doesn't read. Its words show which of those that are played out it may be."""
    words = f" {' '.join(span.words)} ".replace(" a die ", " ")
    hinted = (event for hint, event in _HINTS.items() if f" {hint} " in words and span.words[0] != "at")
    events = () if span.read(_UNPLAYED) else tuple(dict.fromkeys(hinted))
    mentions = tuple(each for _, each in span.scan(SOME) if isinstance(each, Mention))
    return Heard(OpaqueTrigger(span.plain_text, events), mentions)


_UNPLAYED: Rule[bool] = Rule("unplayed event")
_UNPLAYED.means("(when | whenever) <some> attacks? (a battle | [you] and (is | are) not blocked)", True)


def _if(triggers: Triggers, condition: Condition) -> Triggers:
    return tuple(
        replace(each, only_if=both(each.only_if, condition)) if isinstance(each, Trigger) else each for each in triggers
    )


# What happens to objects
_PLAIN: dict[str, Event] = {
    "enters? [the battlefield]": "enters", "leaves? the battlefield": "leaves", "mutates": "mutates",
    "dies? | (is | are) put into a graveyard [from the battlefield]": "dies", "is turned face up": "turned face up",
    "attacks?": "attacks", "blocks?": "blocks", "becomes? blocked": "becomes blocked", "transforms": "transforms",
    "is tapped for mana": "tapped for mana", "becomes? tapped": "becomes tapped", "phases in": "phases in",
    "becomes? untapped": "becomes untapped", "is dealt damage": "dealt damage", "explores": "explores",
    "becomes the target of a spell or ability": "becomes target", "is sacrificed": "sacrificed",
    "is put into a graveyard from anywhere": "put into graveyard",
}  # fmt: skip
for _wording, _event in _PLAIN.items():
    _EVENT.means(_wording, (Trigger(_event),))
_EVENT.means("is put into exile [from the battlefield]", (Trigger("leaves", detail="exile"),))
_EVENT.means("attacks alone", (Trigger("attacks", only_if=Is(_SUBJECT, HasStatus("attacking alone"))),))
_EVENT.means("attacks while saddled", (Trigger("attacks", only_if=Is(_SUBJECT, HasDesignation("saddled"))),))
_EVENT.add("attacks? <defender>", lambda condition: (Trigger("attacks", only_if=condition),))
_EVENT.add("transforms into <name>", lambda name: (Trigger("transforms", detail=name),))
_EVENT.add("becomes attached to <some>", lambda other: (Trigger("becomes attached", other=other),))
_EVENT.add("crews <some>", lambda other: (Trigger("crews", other=other),))
_EVENT.add("enters? [the battlefield] from a graveyard", lambda: (Trigger("enters", detail="graveyard"),))
_EVENT.add(
    "enters? [the battlefield] from your graveyard",
    lambda: (Trigger("enters", detail="graveyard", only_if=Is(_SUBJECT, OwnedBy(You()))),),
)
_EVENT.add(
    "enters? [the battlefield] under <whose> control",
    lambda whose: (Trigger("enters", players=whose),),
)
_EVENT.add(
    "(is | are) put into <whose> graveyard from the battlefield",
    lambda whose: (Trigger("dies", only_if=Is(_SUBJECT, OwnedBy(whose))),),
)
_EVENT.add(
    "enters attached to a creature",
    lambda span: (Trigger("enters", only_if=Is(Mention(Host(), span.start, ("creature",)))),),
    span=True,
)
_EVENT.add(
    "deals? [combat] damage [to <recipient>] | (is | are) dealt combat damage",
    lambda span, *_: (OpaqueTrigger(span.plain_text),),
    span=True,
)


@_EVENT.reads("<=blocks|becomes blocked by|blocks or becomes blocked by> <some>", span=True, weak=-1)
def _blocking(span: Span, verbs: str, other: Objects) -> Triggers:
    once = "one or more" in span.text
    blocks = (Trigger("blocks", other=other, once=once),) if "blocks" in verbs else ()
    return blocks + ((Trigger("becomes blocked", other=other, once=once),) if "blocked" in verbs else ())


@_EVENT.reads("becomes the target of (a | an) <noun>", span=True)
def _targeted(span: Span, noun: Noun) -> Triggers | None:
    spell = Mention(Each(all_of(noun.test, Among(Each(zones=("stack",)))), ("stack",)), span.start, noun.kinds)
    return (Trigger("becomes target", other=spell),) if "spell" in noun.kinds else None


@_EVENT.reads("becomes the target of a spell or ability <players> controls?", span=True)
def _targeted_by(span: Span, players: Players) -> Triggers:
    return (Trigger("becomes target", other=Mention(Each(), span.start, ("spell", "ability")), players=players),)


@_DEFENDER.reads(
    "<players> [or (a planeswalker | one or more planeswalkers) (<players> controls? | they control)]", span=True
)
def _defender(span: Span, players: Players, *_: object) -> Condition:
    """An attack is always against the next player, who is afterwards "that player"."""
    return IsPlayer(DefendingPlayer() if players == You() else PlayerMention(DefendingPlayer(), span.end), players)


_DEFENDER.means(
    "the player with the most life or tied for most life",
    Compare(Life(DefendingPlayer()), "==", Life(Everyone(), "greatest")),
)
_EVENTS.add("<event>")
_EVENTS.add("<events> (, | or | , or) <event>", lambda first, second: first + second)


@_HAPPENING.reads("<some> <events>", span=True)
def _happens(span: Span, subject: Objects, events: Triggers) -> Triggers | None:
    if not any(isinstance(each, Trigger) for each in events):
        return None
    once = span.words[:3] == ["one", "or", "more"]
    return tuple(
        replace(each, subject=subject, once=once or each.once) if isinstance(each, Trigger) else each for each in events
    )


@_HAPPENING.reads("<this> and at least <number> <noun> attack")
def _attacks_with_others(this: Objects, count: Amount, noun: Noun) -> Triggers:
    company = Count(Each(all_of(noun.test, _ATTACKING)))
    return (Trigger("attacks", this, only_if=Compare(company, ">=", count)),)


@_HAPPENING.reads("<how many> <noun> attack [<defender>]", span=True, weak=1)
def _several_attack(span: Span, bounds: Bounds, noun: Noun, defender: Condition | None = None) -> Triggers:
    enough = Compare(Count(Each(all_of(noun.test, _ATTACKING))), *bounds)
    attackers = Mention(Each(noun.test), span.start, noun.kinds, True)
    return (Trigger("attacks", attackers, once=True, only_if=both(defender, enough)),)


@_HAPPENING.reads("(a | an | one or more) (<counter> | <=counter|counters>) (is | are) put on <some>", span=True)
def _counters_put(span: Span, kind: str, subject: Objects) -> Triggers | None:
    detail = "" if kind.startswith("counter") else kind
    return (Trigger("counters put", subject, detail=detail),) if span.words[0] == "one" else None


@_CARDS.reads("<=a|an|another|one or more> <noun>", span=True)
def _cards(span: Span, article: str, noun: Noun) -> Mention | None:
    if noun.objects or "card" not in noun.kinds:
        return None
    test = all_of((another(span, noun) if article == "another" else noun).test, Non(HasStatus("token")))
    return Mention(Each(test, ("graveyard",)), span.start, noun.kinds, article == "one or more")


@_HAPPENING.reads(
    "<cards in an event> (is | are) put into (<whose> | <=a>) graveyard from <=anywhere|your library|their library>"
)
def _to_graveyard(cards: Mention, whose: Players | str, source: str) -> Triggers:
    players = None if isinstance(whose, str) else whose
    detail = "library" if "library" in source else ""
    return (Trigger("put into graveyard", cards, players=players, once=bool(cards.plural), detail=detail),)


_HAPPENING.add(
    "<cards in an event> leaves? <whose> graveyard",
    lambda cards, whose: (Trigger("leaves graveyard", cards, players=whose, once=cards.plural),),
)
_HAPPENING.add("<this> becomes crewed", lambda this: (Trigger("crews", other=this, once=True),))
_HAPPENING.add(
    "the <ordinal> spell of a turn is cast",
    lambda place: (
        Trigger("cast", Each(zones=("stack",)), only_if=Compare(ThisTurn("cast", Everyone()), "==", place)),
    ),
)

# What players do
_TO_OBJECTS: dict[str, tuple[Event, ...]] = {
    "[next] casts?": ("cast",), "casts? or (copy | copies)": ("cast", "copied"), "(copy | copies)": ("copied",),
    "cycles?": ("cycled",), "discards?": ("discarded",), "cycles? or discards?": ("discarded",),
    "sacrifices?": ("sacrificed",), "exerts?": ("exerted",), "plays?": ("plays land",),
}  # fmt: skip


def _deed(wording: str, events: tuple[Event, ...]) -> None:
    def done_to(span: Span, subject: Objects) -> Triggers | None:
        if "plays land" in events and "land" not in getattr(subject, "kinds", ()):
            return None
        return tuple(Trigger(event, subject, once="one or more" in span.text) for event in events)

    _DEED.add(f"{wording} (<some> | <cards in an event>)", done_to, span=True)


for _wording, _events in _TO_OBJECTS.items():
    _deed(_wording, _events)
_ATTACK = Trigger("attacks", Each(HasType("Creature")), once=True)
_DEED.table({
    "gains? life": (Trigger("gains life"),),
    "loses? life": (Trigger("loses life"),),
    "gains? or loses? life": (Trigger("gains life"), Trigger("loses life")),
    "draws? a card": (Trigger("draws"),),
    "attacks?": (_ATTACK,),
    "unlock this door": (Trigger("unlocks", This(), detail="own"),),
    "fully unlock a room": (Trigger("unlocks", Each(), detail="fully"),),
})  # fmt: skip
_DEED.add("attacks? <defender>", lambda condition: _if((_ATTACK,), condition))
_DEED.add(
    "attacks? [<defender>] with <how many> <noun>",
    lambda span, defender, bounds, noun: _several_attack(span, bounds, noun, defender),
    span=True,
)
_DEED.add(
    "attacks? with <some>",
    lambda subject: (Trigger("attacks", subject, once=bool(subject.plural)),) if isinstance(subject, Mention) else None,
    weak=1,
)
_DEED.add("turns? <some> face up", lambda subject: (Trigger("turned face up", subject),))
_DEED.add("taps? <some> for mana", lambda subject: (Trigger("tapped for mana", subject),))
_DEED.add("taps? <some> for <mana>", lambda subject, mana: (Trigger("tapped for mana", subject, detail=mana[1:-1]),))


@_DEED.reads("casts? <some> (<cast from> | from anywhere other than your <=hand>)", span=True, weak=-1)
def _cast_from(span: Span, spell: Objects, zone: Zone) -> Triggers:
    there = WasCast(None, _SUBJECT, zone)
    return (Trigger("cast", spell, only_if=Not(there) if "anywhere" in span.words else there),)


@_DEED.reads("casts? (your | their) <ordinal> <noun> (each turn | in a turn)", "casts? your <=next> <noun>", span=True)
def _nth_spell(span: Span, place: int | str, noun: Noun) -> Triggers:
    spell = Mention(Each(noun.test, ("stack",)), span.start + 2, noun.kinds)
    so_far = None if isinstance(place, str) else Compare(ThisTurn("cast", ThatPlayer(), noun.test), "==", place)
    return (Trigger("cast", spell, only_if=so_far),)


@_DEED.reads("casts? (your | their) <ordinal> <noun> during each opponent 's turn", span=True)
def _nth_spell_off_turn(span: Span, place: int, noun: Noun) -> Triggers:
    return _if(_nth_spell(span, place, noun), Not(TurnOf()))


@_DEED.reads("draws? (your | their) <ordinal> card (each turn | in a turn)")
def _nth_card(place: int) -> Triggers:
    drawn = ThisTurn("draws", ThatPlayer())
    reached = And((Compare(drawn, ">=", place), Compare(Arithmetic("-", drawn, ThatMuch()), "<", place)))
    return (Trigger("draws", once=True, only_if=reached),)


_DEED.add("activates? <words>", lambda span, _: (OpaqueTrigger(span.plain_text),), span=True)
series(_DEEDS, "<deed>", ", | or | , or")


@_HAPPENING.reads("<players> <deeds>")
def _player_does(players: Players, deeds: Triggers) -> Triggers | None:
    if not any(isinstance(each, Trigger) for each in deeds):
        return None
    return tuple(replace(each, players=players) if isinstance(each, Trigger) else each for each in deeds)


@_HAPPENINGS.reads("<happening> for the first time each turn")
def _first_time(triggers: Triggers) -> Triggers | None:
    trigger = triggers[0]
    if len(triggers) > 1 or not isinstance(trigger, Trigger) or trigger.other or trigger.detail or trigger.once:
        return None
    test: Test = Among(_SUBJECT) if trigger.subject else AllOf()
    if trigger.subject and trigger.players:
        return None
    return _if(triggers, Compare(ThisTurn(trigger.event, ThatPlayer(), test), "==", ThatMuch()))


_HAPPENINGS.add("<happening>")
_HAPPENINGS.add("<happenings> (<during> | while <condition>)", _if)
_HAPPENINGS.add("<happenings> or <happening>", lambda first, second: first + second, weak=2)
TRIGGERS.add("(when | whenever) <happenings>")
TRIGGERS.add("<triggers> (and | or) (when | whenever) <happenings>", lambda first, second: first + second)
TRIGGERS.add(
    "<triggers> and at the beginning of <words>",
    lambda first, time: (*first, OpaqueTrigger(f"At the beginning of {time.plain_text}")),
)
