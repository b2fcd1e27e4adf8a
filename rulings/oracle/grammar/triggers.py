"""Trigger events (603)."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import (
    Compare,
    Count,
    Is,
    IsPlayer,
    Life,
    Not,
    ThisTurn,
)  # fmt: skip
from rulings.oracle.ast.base import Amount, Condition, Event, Objects, Players
from rulings.oracle.ast.instructions import OpaqueTrigger, Trigger
from rulings.oracle.ast.selectors import (
    Among,
    AsAnnounced,
    Blocks,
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
    Seats,
    Together,
    You,
)  # fmt: skip
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.rules import TRIGGERS, Bounds, Noun, all_of, both, together
from rulings.oracle.grammar.unplayed_events import unplayed
from rulings.oracle.grammar.untracked import in_main_phase
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, PlayerMention
from rulings.oracle.trees import contains, substitute

Triggers = tuple[Trigger | OpaqueTrigger, ...]
EVENT: Rule[Triggers] = Rule("event")  # said of objects
_EVENTS: Rule[Triggers] = Rule("events")
HAPPENING: Rule[Triggers] = Rule("happening")
_HAPPENINGS: Rule[Triggers] = Rule("happenings")
LIMIT: Rule[int] = Rule("trigger limit")
_CARDS: Rule[Mention] = Rule("cards in an event")
_DEFENDER: Rule[Condition] = Rule("defender")
SUBJECT = Bound("event")
ATTACKING = HasStatus("attacking")
_COMMANDER = Each(all_of(HasStatus("commander"), OwnedBy(You())))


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
    "becomes? untapped": "becomes untapped", "connives": "connives", "explores": "explores",
    "is sacrificed": "sacrificed", "phases? out": "phases out",
    "is put into a graveyard from anywhere": "put into graveyard",
}  # fmt: skip
for _wording, _event in _PLAIN.items():
    EVENT.means(_wording, (Trigger(_event),))
EVENT.means("is put into exile [from the battlefield]", (Trigger("leaves", detail="exile"),))
EVENT.add(
    "(is | are) returned to <whose> hand from the battlefield",
    lambda whose: (Trigger("leaves", detail="hand", only_if=Is(SUBJECT, OwnedBy(whose))),),
)
EVENT.add("dies under <whose> control", lambda whose: (Trigger("dies", players=whose),))
EVENT.add("is tapped for mana of <chosen color>", lambda color: (Trigger("tapped for mana", mana=color),))
EVENT.means("attacks alone", (Trigger("attacks", only_if=Is(SUBJECT, HasStatus("attacking alone"))),))
EVENT.means("attacks while saddled", (Trigger("attacks", only_if=Is(SUBJECT, HasDesignation("saddled"))),))
EVENT.add("attacks? <defender>", lambda condition: (Trigger("attacks", only_if=condition),))
EVENT.means("enters [the battlefield] untapped", (Trigger("enters", only_if=Is(SUBJECT, Non(HasStatus("tapped")))),))
EVENT.means("enters? [the battlefield] tapped", (Trigger("enters", only_if=Is(SUBJECT, HasStatus("tapped"))),))
EVENT.add("transforms into <name>", lambda name: (Trigger("transforms", detail=name),))
EVENT.add("becomes attached to <some>", lambda other: (Trigger("becomes attached", other=other),))
EVENT.add("becomes unattached from <some>", lambda other: (Trigger("becomes unattached", other=other),))
EVENT.add("crews <some>", lambda other: (Trigger("crews", other=other),))
EVENT.add("becomes <=monstrous|renowned|saddled|solved|suspected>", lambda word: (Trigger("designated", detail=word),))
EVENT.add("becomes level <number>", lambda level: (Trigger("gains level", detail=str(level)),))
EVENT.add(
    "(saddles <some> or crews | crews <some> or saddles) <some>",
    lambda span, *both: (Trigger("crews", other=Mention(together(*both), span.end - 0.5, ("permanent",))),),
    span=True,
)
EVENT.add("saddles <some>", lambda other: (Trigger("crews", other=other),))
EVENT.add("enters? [the battlefield] from (a <owned zone> | <=exile>)", lambda zone: (Trigger("enters", detail=zone),))
EVENT.add(
    "enters? [the battlefield] from your <owned zone>",
    lambda zone: (Trigger("enters", detail=zone, only_if=Is(SUBJECT, OwnedBy(You()))),),
)
EVENT.add(
    "(is | are) put into <whose> graveyard from the battlefield",
    lambda whose: (Trigger("dies", only_if=Is(SUBJECT, OwnedBy(whose))),),
)
EVENT.add(
    "enters [the battlefield] attached to a creature",
    lambda span: (Trigger("enters", only_if=Is(Mention(AsAnnounced(Host()), span.start, ("creature",)))),),
    span=True,
)


@EVENT.reads("<=blocks|becomes blocked by|blocks or becomes blocked by> <some>", span=True)
def _blocking(span: Span, verbs: str, other: Objects) -> Triggers:
    once = "one or more" in span.text
    blocks = (Trigger("blocks", other=other, once=once),) if "blocks" in verbs else ()
    return blocks + ((Trigger("becomes blocked", other=other, once=once),) if "blocked" in verbs else ())


@EVENT.reads("<=blocks|becomes blocked by> <how many> <noun>", weak=1)
def _blocking_several(verb: str, bounds: Bounds, noun: Noun) -> Triggers:
    others = Count(Each(all_of(noun.test, Blocks(SUBJECT, blocked=verb == "blocks"))))
    return (Trigger("blocks" if verb == "blocks" else "becomes blocked", only_if=Compare(others, *bounds)),)


@EVENT.reads("becomes the target of (a | an) <noun>", span=True)
def _targeted(span: Span, noun: Noun) -> Triggers | None:
    spell = Mention(Each(all_of(noun.test, Among(Each(zones=("stack",)))), ("stack",)), span.start, noun.kinds)
    return (Trigger("becomes target", other=spell),) if "spell" in noun.kinds else None


@EVENT.reads("becomes? the target of a spell or ability [<players> controls?]", span=True)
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


_DEFENDER.add(
    "a player who <holds>",
    lambda span, what: substitute(what, Actor(), PlayerMention(DefendingPlayer(), span.end)),
    span=True,
    weak=1,
)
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


@HAPPENING.reads("<players> [or <some>] <event>", span=True, weak=1)
def _player_targeted(span: Span, players: Players, objects: Objects | None, events: Triggers) -> Triggers | None:
    if not all(isinstance(each, Trigger) and each.event == "becomes target" for each in events):
        return None
    return _happens(span, together(Seats(players), objects) if objects else Seats(players), events)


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


@HAPPENING.reads("all <noun> attack")
def _all_attack(noun: Noun) -> Triggers:
    idle = Each(all_of(noun.test, Non(ATTACKING)))
    return (Trigger("attacks", Each(noun.test), once=True, only_if=Not(Is(idle))),)


@HAPPENING.reads("<how many> <noun> attack [<defender>]", span=True, weak=1)
def several_attack(span: Span, bounds: Bounds, noun: Noun, defender: Condition | None = None) -> Triggers:
    enough = Compare(Count(Each(all_of(noun.test, ATTACKING))), *bounds)
    attackers = Mention(Each(noun.test), span.start, noun.kinds, True)
    return (Trigger("attacks", attackers, once=True, only_if=both(defender, enough)),)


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
    "<cards in an event> (is | are) put into exile [from <whose> <owned zone>]",
    lambda cards, whose, zone: (Trigger("exiled", cards, players=whose, once=cards.plural, detail=zone or ""),),
    weak=-1,
)
HAPPENING.add(
    "<cards in an event> leaves? <whose> graveyard",
    lambda cards, whose: (Trigger("leaves graveyard", cards, players=whose, once=cards.plural),),
)
HAPPENING.add(
    "your commander <events>",
    lambda span, events: _happens(span, Mention(_COMMANDER, span.start, ("creature",)), events),
    span=True,
    weak=1,
)
HAPPENING.add(
    "the <ordinal> spell of a turn is cast",
    lambda place: (
        Trigger("cast", Each(zones=("stack",)), only_if=Compare(ThisTurn("cast", Everyone()), "==", place)),
    ),
)


HAPPENING.means("day becomes night or night becomes day", (Trigger("time changes"),))


@_HAPPENINGS.reads("<happening> for the first time (each turn | <during>)")
def _first_time(triggers: Triggers, during: Condition | None = None) -> Triggers | None:
    trigger = triggers[0]
    if len(triggers) > 1 or not isinstance(trigger, Trigger):
        return None
    return (replace(trigger, first_time=True, only_if=both(trigger.only_if, during) if during else trigger.only_if),)


_HAPPENINGS.add("<happening>")
_HAPPENINGS.add("<happenings> (<during> | while <condition>)", only_if)
_HAPPENINGS.add(
    "<happenings> during your main phase", lambda triggers: only_if(triggers, in_main_phase("it is your main phase"))
)
_HAPPENINGS.add("<happenings> or <happening>", lambda first, second: first + second, weak=2)
TRIGGERS.add("(when | whenever) <happenings>")
TRIGGERS.add("<triggers> (and | or) (when | whenever) <happenings>", lambda first, second: first + second)
TRIGGERS.add(
    "<triggers> and at the beginning of <words>",
    lambda first, time: (*first, unplayed(f"At the beginning of {time.plain_text}")),
)
LIMIT.table({"this ability triggers only once each turn": 1, "this ability triggers only twice each turn": 2})
