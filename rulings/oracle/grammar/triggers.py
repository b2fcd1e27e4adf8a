"""Trigger events (603), and delayed triggers."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.amounts import Compare, Is, ThisTurn
from rulings.oracle.ast.base import Event, Objects, Players
from rulings.oracle.ast.instructions import OpaqueTrigger, Trigger
from rulings.oracle.ast.selectors import Each, Everyone, HasStatus, Host, ThatPlayer
from rulings.oracle.grammar.rules import SENTENCE, SOME, TRIGGERS, Noun, series
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Heard, Mention

Triggers = tuple[Trigger, ...]
_EVENT: Rule[Triggers] = Rule("event")  # said of a subject
_EVENTS: Rule[Triggers] = Rule("events")
_HINTS: dict[str, Event] = {
    "enter": "enters", "enters": "enters", "dies": "dies", "die": "dies", "leaves": "leaves", "leave": "leaves",
    "cast": "cast", "casts": "cast", "mutates": "mutates", "turned": "turned face up", "transforms": "transforms",
    "attached": "becomes attached", "attack": "attacks", "attacks": "attacks", "blocks": "blocks", "block": "blocks",
    "blocked": "becomes blocked", "mana": "tapped for mana",
}  # fmt: skip


def taken_for_granted(span: Span) -> Heard:
    """An event that the grammar doesn't read."""
    events = tuple(dict.fromkeys(_HINTS[word] for word in span.words if word in _HINTS))
    mentions = tuple(each for _, each in span.scan(SOME) if isinstance(each, Mention))
    return Heard(OpaqueTrigger(span.text, events), mentions)


for _pattern, _event in {
    "enters? [the battlefield]": "enters", "dies? | (is | are) put into (a | your) graveyard from the battlefield": "dies",
    "leaves? the battlefield": "leaves", "mutates": "mutates", "is turned face up": "turned face up", "attacks?": "attacks",
    "blocks?": "blocks", "becomes? blocked": "becomes blocked", "is tapped for mana": "tapped for mana",
    "becomes? tapped": "becomes tapped", "becomes? untapped": "becomes untapped", "is dealt damage": "dealt damage",
    "becomes the target of a spell or ability": "becomes target", "is put into a graveyard from anywhere": "put into graveyard",
    "transforms": "transforms",
}.items():  # fmt: skip
    _EVENT.means(_pattern, (Trigger(_event),))  # type: ignore[arg-type]
_EVENT.add("transforms into <name>", lambda name: (Trigger("transforms", detail=name),))
_EVENT.add("becomes attached to <some>", lambda other: (Trigger("becomes attached", other=other),))
_EVENT.add("crews <some>", lambda other: (Trigger("crews", other=other),))
_EVENT.add(
    "enters attached to a creature",
    lambda span: (Trigger("enters", only_if=Is(Mention(Host(), span.start, ("creature",)))),),
    span=True,
)
_EVENT.add("blocks <some>", lambda other: (Trigger("blocks", other=other),))
series(_EVENTS, "<event>", "or")


@TRIGGERS.reads("(when | whenever) <some> <events>", span=True)
def _happens(span: Span, subject: Objects, events: Triggers) -> Triggers:
    return tuple(replace(event, subject=subject, once=span.words[1:4] == ["one", "or", "more"]) for event in events)


for _pattern, _event in {"[next] casts?": "cast", "cycles?": "cycled", "sacrifices?": "sacrificed"}.items():
    TRIGGERS.add(
        f"(when | whenever) <players> {_pattern} <some>",
        lambda players, subject, event=_event: (Trigger(event, subject, players=players),),
    )
TRIGGERS.add(
    "(when | whenever) <players> taps? <some> for mana",
    lambda players, subject: (Trigger("tapped for mana", subject, players=players),),
)

TRIGGERS.add(
    "(when | whenever) <players> taps? <some> for <mana>",
    lambda players, subject, mana: (Trigger("tapped for mana", subject, players=players, detail=mana.strip("{}")),),
)


@TRIGGERS.reads("(when | whenever) <players> casts? (your | their) <ordinal> <noun> each turn", span=True)
def _nth_spell(span: Span, players: Players, place: int, noun: Noun) -> Triggers:
    so_far = Compare(ThisTurn("cast", ThatPlayer(), noun.test), "==", place)
    return (
        Trigger(
            "cast", Mention(Each(noun.test, ("stack",)), span.start + 3, noun.kinds), players=players, only_if=so_far
        ),
    )


TRIGGERS.add(
    "(when | whenever) the <ordinal> spell of a turn is cast",
    lambda place: (
        Trigger("cast", Each(zones=("stack",)), only_if=Compare(ThisTurn("cast", Everyone()), "==", place)),
    ),
)

TRIGGERS.add(
    "whenever <this> and at least one <noun> attack",
    lambda this, noun: (Trigger("attacks", this, only_if=Is(noun.objects, HasStatus("attacking"))),),
)

_LATER: Rule[OpaqueTrigger] = Rule("later")
_LATER.add(
    "at (the beginning of (the | your) next (end step | upkeep) | [the] end of combat)",
    lambda span: OpaqueTrigger(span.text),
    span=True,
)
SENTENCE.add(
    "<clauses> <later>", lambda span, then, when: (do.Later(when, do.Script((), then), text=span.text),), span=True
)
SENTENCE.add(
    "<later> , <sentence>", lambda span, when, then: (do.Later(when, do.Script((), then), text=span.text),), span=True
)
SENTENCE.add(
    "<triggers> this turn , <sentence>",
    lambda span, when, then: (
        (do.Later(when[0], do.Script((), then), this_turn=True, text=span.text, repeats=span.words[0] == "whenever"),)
        if len(when) == 1
        else None
    ),
    span=True,
)
