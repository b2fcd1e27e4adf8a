"""Trigger events (603)."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import (
    Compare,
    Count,
    Is,
    IsPlayer,
    Life,
    ThatMuch,
    ThisTurn,
)  # fmt: skip
from rulings.oracle.ast.base import Amount, Comparison, Condition, Event, Objects, Players, Test
from rulings.oracle.ast.instructions import OpaqueTrigger, Trigger
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    Bound,
    ControlledBy,
    DefendingPlayer,
    Each,
    Everyone,
    HasDesignation,
    HasStatus,
    Host,
    Non,
    OwnedBy,
    ThatPlayer,
    Together,
    You,
)  # fmt: skip
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.rules import SOME, TRIGGERS, Noun, all_of, both
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Heard, Mention, PlayerMention
from rulings.oracle.trees import contains

Triggers = tuple[Trigger | OpaqueTrigger, ...]
Bounds = tuple[Comparison, Amount]
_EVENT: Rule[Triggers] = Rule("event")  # said of objects
_EVENTS: Rule[Triggers] = Rule("events")
HAPPENING: Rule[Triggers] = Rule("happening")
_HAPPENINGS: Rule[Triggers] = Rule("happenings")
_CARDS: Rule[Mention] = Rule("cards in an event")
_DEFENDER: Rule[Condition] = Rule("defender")
SUBJECT = Bound("event")
ATTACKING = HasStatus("attacking")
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
    if len(mentions) == 2 and "deals" in span.words and isinstance(victims := mentions[1].objects, Each):
        dealer = mentions[0].objects
        others = victims.test if isinstance(dealer, Each) else all_of(victims.test, Non(Among(dealer)))
        mentions = (mentions[0], replace(mentions[1], objects=replace(victims, test=others)))
    if {"activate", "activates"} & set(span.words):
        mentions = (Mention(Each(zones=("stack",)), span.start, ("ability", "spell")), *mentions)
    return Heard(OpaqueTrigger(span.plain_text, events), mentions)


_UNPLAYED: Rule[bool] = Rule("unplayed event")
_UNPLAYED.means("(when | whenever) <some> attacks? (a battle | [you] and (is | are) not blocked)", True)


def either_event(first: Triggers, second: Triggers | None, last: Triggers) -> Triggers:
    return first + (second or ()) + last


def only_if(triggers: Triggers, condition: Condition) -> Triggers:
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
    "is sacrificed": "sacrificed",
    "is put into a graveyard from anywhere": "put into graveyard",
}  # fmt: skip
for _wording, _event in _PLAIN.items():
    _EVENT.means(_wording, (Trigger(_event),))
_EVENT.means("is put into exile [from the battlefield]", (Trigger("leaves", detail="exile"),))
_EVENT.means("attacks alone", (Trigger("attacks", only_if=Is(SUBJECT, HasStatus("attacking alone"))),))
_EVENT.means("attacks while saddled", (Trigger("attacks", only_if=Is(SUBJECT, HasDesignation("saddled"))),))
_EVENT.add("attacks? <defender>", lambda condition: (Trigger("attacks", only_if=condition),))
_EVENT.means("enters [the battlefield] untapped", (Trigger("enters", only_if=Is(SUBJECT, Non(HasStatus("tapped")))),))
_EVENT.means("enters? [the battlefield] tapped", (Trigger("enters", only_if=Is(SUBJECT, HasStatus("tapped"))),))
_EVENT.add("transforms into <name>", lambda name: (Trigger("transforms", detail=name),))
_EVENT.add("becomes attached to <some>", lambda other: (Trigger("becomes attached", other=other),))
_EVENT.add("becomes unattached from <some>", lambda other: (Trigger("becomes unattached", other=other),))
_EVENT.add("crews <some>", lambda other: (Trigger("crews", other=other),))
_EVENT.add("enters? [the battlefield] from a graveyard", lambda: (Trigger("enters", detail="graveyard"),))
_EVENT.add(
    "enters? [the battlefield] from your graveyard",
    lambda: (Trigger("enters", detail="graveyard", only_if=Is(SUBJECT, OwnedBy(You()))),),
)
_EVENT.add(
    "(is | are) put into <whose> graveyard from the battlefield",
    lambda whose: (Trigger("dies", only_if=Is(SUBJECT, OwnedBy(whose))),),
)
_EVENT.add(
    "enters [the battlefield] attached to a creature",
    lambda span: (Trigger("enters", only_if=Is(Mention(Host(), span.start, ("creature",)))),),
    span=True,
)
_EVENT.add(
    "deals? [combat] damage [to <recipient>] | (is | are) dealt combat damage",
    lambda span, *_: (OpaqueTrigger(span.plain_text),),
    span=True,
)


@_EVENT.reads("<=blocks|becomes blocked by|blocks or becomes blocked by> <some>", span=True)
def _blocking(span: Span, verbs: str, other: Objects) -> Triggers:
    once = "one or more" in span.text
    blocks = (Trigger("blocks", other=other, once=once),) if "blocks" in verbs else ()
    return blocks + ((Trigger("becomes blocked", other=other, once=once),) if "blocked" in verbs else ())


@_EVENT.reads("becomes the target of (a | an) <noun>", span=True)
def _targeted(span: Span, noun: Noun) -> Triggers | None:
    spell = Mention(Each(all_of(noun.test, Among(Each(zones=("stack",)))), ("stack",)), span.start, noun.kinds)
    return (Trigger("becomes target", other=spell),) if "spell" in noun.kinds else None


@_EVENT.reads("becomes the target of a spell or ability [<players> controls?]", span=True)
def _targeted_by(span: Span, players: Players | None) -> Triggers:
    spoken_of = "that spell or ability" in span.parser.text
    other = Mention(Each(), span.start, ("spell", "ability")) if spoken_of else None
    return (Trigger("becomes target", other=other, players=players),)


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
_EVENTS.add("<event> [, <event> ,] or <event>", either_event, weak=1)


@HAPPENING.reads("<some> <events>", span=True)
def _happens(span: Span, subject: Objects, events: Triggers) -> Triggers | None:
    if not any(isinstance(each, Trigger) for each in events):
        return None
    once = span.words[:3] == ["one", "or", "more"]
    return tuple(
        replace(each, subject=subject, once=once or each.once) if isinstance(each, Trigger) else each for each in events
    )


@HAPPENING.reads("<some> enters? [the battlefield] under <whose> control", span=True)
def _enters_under(span: Span, subject: Objects, whose: Players) -> Triggers | None:
    """The older way to say "a land you control enters"."""
    if not contains(subject, Each):
        return _happens(span, subject, (Trigger("enters", players=whose),))
    return _happens(span, _controlled(subject, whose), (Trigger("enters"),))


def _controlled(subject: Objects, whose: Players) -> Objects:
    match subject:
        case Mention(objects=inner):
            return replace(subject, objects=_controlled(inner, whose))
        case Together(groups=groups):
            return Together(tuple(_controlled(each, whose) for each in groups))
        case Each(test=test):
            return replace(subject, test=all_of(test, ControlledBy(whose)))
    return subject


@HAPPENING.reads("<this> and at least <number> <noun> attack")
def _attacks_with_others(this: Objects, count: Amount, noun: Noun) -> Triggers:
    company = Count(Each(all_of(noun.test, ATTACKING)))
    return (Trigger("attacks", this, only_if=Compare(company, ">=", count)),)


@HAPPENING.reads("<how many> <noun> attack [<defender>]", span=True, weak=1)
def several_attack(span: Span, bounds: Bounds, noun: Noun, defender: Condition | None = None) -> Triggers:
    enough = Compare(Count(Each(all_of(noun.test, ATTACKING))), *bounds)
    attackers = Mention(Each(noun.test), span.start, noun.kinds, True)
    return (Trigger("attacks", attackers, once=True, only_if=both(defender, enough)),)


@HAPPENING.reads("(a | an | one or more) (<counter> | <=counter|counters>) (is | are) put on <some>", span=True)
def _counters_put(span: Span, kind: str, subject: Objects) -> Triggers | None:
    detail = "" if kind.startswith("counter") else kind
    return (Trigger("counters put", subject, detail=detail),) if span.words[0] == "one" else None


@_CARDS.reads("<=a|an|another|one or more> <noun>", span=True)
def _cards(span: Span, article: str, noun: Noun) -> Mention | None:
    if noun.objects or "card" not in noun.kinds:
        return None
    test = (another(span, noun) if article == "another" else noun).test
    test = test if "token" in noun.kinds else all_of(test, Non(HasStatus("token")))
    return Mention(Each(test, ("graveyard",)), span.start, noun.kinds, article == "one or more")


@HAPPENING.reads(
    "<cards in an event> (is | are) put into (<whose> | <=a>) graveyard from <=anywhere|your library|their library>"
)
def _to_graveyard(cards: Mention, whose: Players | str, source: str) -> Triggers:
    players = None if isinstance(whose, str) else whose
    detail = "library" if "library" in source else ""
    return (Trigger("put into graveyard", cards, players=players, once=bool(cards.plural), detail=detail),)


HAPPENING.add(
    "<cards in an event> leaves? <whose> graveyard",
    lambda cards, whose: (Trigger("leaves graveyard", cards, players=whose, once=cards.plural),),
)
HAPPENING.add("<this> becomes crewed", lambda this: (Trigger("crews", other=this, once=True),))
HAPPENING.add(
    "the <ordinal> spell of a turn is cast",
    lambda place: (
        Trigger("cast", Each(zones=("stack",)), only_if=Compare(ThisTurn("cast", Everyone()), "==", place)),
    ),
)


@_HAPPENINGS.reads("<happening> for the first time each turn")
def _first_time(triggers: Triggers) -> Triggers | None:
    trigger = triggers[0]
    if len(triggers) > 1 or not isinstance(trigger, Trigger) or trigger.other or trigger.detail or trigger.once:
        return None
    test: Test = Among(SUBJECT) if trigger.subject else AllOf()
    if trigger.subject and trigger.players:
        return None
    return only_if(triggers, Compare(ThisTurn(trigger.event, ThatPlayer(), test), "==", ThatMuch()))


_HAPPENINGS.add("<happening>")
_HAPPENINGS.add("<happenings> (<during> | while <condition>)", only_if)
_HAPPENINGS.add("<happenings> or <happening>", lambda first, second: first + second, weak=2)
TRIGGERS.add("(when | whenever) <happenings>")
TRIGGERS.add("<triggers> (and | or) (when | whenever) <happenings>", lambda first, second: first + second)
TRIGGERS.add(
    "<triggers> and at the beginning of <words>",
    lambda first, time: (*first, OpaqueTrigger(f"At the beginning of {time.plain_text}")),
)
