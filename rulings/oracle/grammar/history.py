"""What has happened: this turn, earlier in this resolution, or as a spell was cast."""

from rulings.oracle.ast.amounts import (
    And,
    ChosenNumber,
    CommanderCasts,
    Compare,
    Is,
    ManaSpent,
    Not,
    Or,
    ThisTurn,
    TimesPaid,
    WasCast,
)
from rulings.oracle.ast.base import Amount, Condition, Event, Objects, Players, Zone
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    AnyOf,
    Bound,
    ControlledBy,
    Each,
    Everyone,
    HasStatus,
    Involved,
    Non,
    OwnedBy,
    Satisfies,
    Seats,
    You,
)
from rulings.oracle.grammar.amounts import COUNTED, SIMPLE
from rulings.oracle.grammar.conditions import FACT, HOLDS, STATE
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.qualifiers import CLOSED, narrowed
from rulings.oracle.grammar.rules import NOUN, Bounds, Noun, all_of
from rulings.oracle.mana import symbols
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, NewTarget, ThisWay, bare

_ACTOR = Actor()

# This turn
_DID: Rule[Event] = Rule("did")  # by a player, to objects
_DID.table({
    "cast": "cast", "sacrificed | sacrifice": "sacrificed", "discarded | discard": "discarded", "cycled": "cycled",
    "(attacked | attack) with": "attacks", "drawn | drew": "draws",
})  # fmt: skip
_HAPPENED: Rule[Event] = Rule("happened")  # to objects
_HAPPENED.table({
    "died | (was | were) put into (a graveyard | graveyards) from the battlefield": "dies",
    "entered [the battlefield]": "enters", "left the battlefield": "leaves", "attacked": "attacks",
    "(was | were) cast": "cast", "(was | were) sacrificed": "sacrificed",
    "(was | were) turned face up": "turned face up",
})  # fmt: skip
_LIFE: Rule[Event] = Rule("gained or lost")
_LIFE.table({"gained": "gains life", "lost": "loses life"})
_HAVE = "[has | have]"
_MANY: Rule[tuple[Bounds, Noun]] = Rule("so many")
_MANY.add("<there are> <noun>", lambda bounds, noun: (bounds, noun))
_MANY.add("another <noun>", lambda span, noun: ((">=", 1), another(span, noun)), span=True)
_MANY.add("<so many> <players> controlled", lambda many, players: (many[0], narrowed(many[1], ControlledBy(players))))


def _did(event: Event, many: tuple[Bounds, Noun], players: Players = _ACTOR, last: bool = False) -> Condition:
    bounds, noun = many
    return Compare(ThisTurn(event, players, noun.test, last), *bounds)


def _happened(event: Event, players: Players = _ACTOR) -> Condition:
    return Compare(ThisTurn(event, players), ">=", 1)


HOLDS.add(f"{_HAVE} <did> <so many> this turn", _did)
HOLDS.add("(has | have | did) not <did> <so many> this turn", lambda event, many: Not(_did(event, many)))
HOLDS.add(
    f"{_HAVE} <gained or lost> [<how many>] life this turn",
    lambda event, bounds: Compare(ThisTurn(event, Actor()), *(bounds or (">=", 1))),
)
HOLDS.means(f"{_HAVE} gained or lost life this turn", Or((_happened("gains life"), _happened("loses life"))))
HOLDS.means(f"{_HAVE} gained and lost life this turn", And((_happened("gains life"), _happened("loses life"))))
HOLDS.means(f"{_HAVE} attacked this turn", _happened("attacks"))
HOLDS.means("(did not attack | have not attacked) this turn", Not(_happened("attacks")))
FACT.add(
    f"<so many> {_HAVE} <happened> [under <whose> control] this turn",
    lambda many, event, whose: _did(event, many, whose or Everyone()),
)
FACT.add(
    "<so many> (was | were) put into <whose> graveyard from anywhere this turn",
    lambda many, whose: _did("put into graveyard", many, whose),
)
FACT.add(
    "<so many> (was | were) put into (a graveyard | graveyards) from anywhere this turn",
    lambda many: _did("put into graveyard", many, Everyone()),
)
HOLDS.add(
    "had <so many> enter [the battlefield] under (your | their) control <=this|last> turn",
    lambda many, which: _did("enters", many, last=which == "last"),
)
COUNTED.add(
    "<noun> you had enter [the battlefield] under your control this turn",
    lambda noun: ThisTurn("enters", You(), noun.test),
)


@HOLDS.reads("[has | have | did] [<=not>] cast <so many> <cast from> this turn", weak=-1)
def _cast_from(denied: str | None, many: tuple[Bounds, Noun], zone: Zone) -> Condition:
    cast = _did("cast", (many[0], narrowed(many[1], Satisfies(WasCast(None, Bound("candidate"), zone)))))
    return Not(cast) if denied else cast


COUNTED.add(
    f"<noun> <players> {_HAVE} <did> this turn", lambda noun, players, event: ThisTurn(event, players, noun.test)
)
COUNTED.add("<noun> cast this turn", lambda noun: ThisTurn("cast", Everyone(), noun.test))


@COUNTED.reads(f"<noun> that {_HAVE} <happened> [under <whose> control] this turn")
def _that_happened(noun: Noun, event: Event, whose: Players | None) -> Amount | None:
    """Without "under your control", those that entered or attacked are counted only if they are still there."""
    return ThisTurn(event, whose or Everyone(), noun.test) if whose or event not in ("enters", "attacks") else None


COUNTED.add(
    "times? <reference> has attacked this turn", lambda objects: ThisTurn("attacks", Everyone(), Among(objects))
)
COUNTED.add(f"1 life <players> {_HAVE} <gained or lost> this turn", lambda players, event: ThisTurn(event, players))
SIMPLE.add(
    f"the [total] [amount of] life <players> {_HAVE} <gained or lost> this turn",
    lambda players, event: ThisTurn(event, players),
)
COUNTED.means("times? you have cast (your | a) commander from the command zone this game", CommanderCasts())

for _wording, _test in {
    "entered [the battlefield] this turn": HasStatus("entered this turn"),
    "did not enter [the battlefield] this turn": Non(HasStatus("entered this turn")),
    "[has] attacked this turn": HasStatus("attacked this turn"),
    "(did not attack | has not attacked) this turn": Non(HasStatus("attacked this turn")),
    "attacked or blocked this turn": AnyOf((HasStatus("attacked this turn"), Involved("blocks"))),
    "(was | were | has been) dealt damage this turn": Involved("dealt damage"),
}.items():
    STATE.means(_wording, _test)
    CLOSED.means(f"that ({_wording})", _test)
CLOSED.add("[that (was | were)] dealt damage by <reference> this turn", lambda by: Involved("dealt damage", by))
CLOSED.add("[that (was | were)] dealt damage this turn by <reference>", lambda by: Involved("dealt damage", by))
CLOSED.add(
    "dealt damage this turn by (a | an) <noun> you controlled",
    lambda noun: Involved("dealt damage", Each(all_of(noun.test, ControlledBy(You())))),
)
CLOSED.means("that (was | were) put there [from anywhere] this turn", Involved("put into graveyard"))

CLOSED.add(
    "that (was | were) put there from (the | your | their) <=battlefield|library> this turn",
    lambda zone: Involved("put into graveyard", detail=zone),
)
CLOSED.means("that (was | were) milled this turn", Involved("put into graveyard", detail="library"))
FACT.add(
    "<reference> entered from <=exile|your graveyard>",
    lambda objects, zone: (
        Is(objects, Involved("enters", detail="exile"))
        if zone == "exile"
        else Is(objects, all_of(Involved("enters", detail="graveyard"), OwnedBy(You())))
    ),
)

HOLDS.add("<did> <so many> last turn", lambda event, many: _did(event, many, last=True))
HOLDS.add("<gained or lost> life last turn", lambda event: Compare(ThisTurn(event, _ACTOR, last=True), ">=", 1))
FACT.add("<so many> <happened> last turn", lambda many, event: _did(event, many, Everyone(), last=True))

# This way


@COUNTED.reads("<noun> [you | that (was | were)] drawn this way", span=True)
def _drawn_this_way(span: Span, noun: Noun) -> Amount:
    plain = noun.kinds == ("card",) and noun.test == AllOf()
    return ThisWay(span.start, "drawn", None if plain else noun.test, span.text)


def _removed(span: Span, kind: str | None = None) -> Amount:
    return ThisWay(span.start, f"{kind} removed" if kind else "removed", None, span.text)


COUNTED.add("<counter> removed [this way]", _removed, span=True)
COUNTED.add("counters? removed [this way]", _removed, span=True)
COUNTED.add("1 life <=gained|lost> this way", lambda span, how: ThisWay(span.start, how, None, span.text), span=True)
SIMPLE.add(
    "the [amount of] (life | damage) <=gained|lost|dealt> this way",
    lambda span, how: ThisWay(span.start, how, None, span.text),
    span=True,
)

SIMPLE.means("the life paid as it entered [the battlefield]", ChosenNumber())

# As it was cast
_CAST: Rule[Objects] = Rule("what was cast")
_CAST.add("<reference>", lambda objects: None if isinstance(bare(objects), NewTarget) else objects)
_WAY: Rule[str] = Rule("cast way")
_WAY.table({"kicked": "kicker", "bargained": "bargain", "foretold": "foretell", "cast using teamwork": "teamwork"})
_WAY.add("cast (for | with) its <keyword name> cost")
_FROM: Rule[Zone] = Rule("cast from")
_FROM.add("from (your | a) <owned zone>")
_FROM.table({"from exile": "exile", "from the command zone": "command"})

_WAS_CAST = "(<what was cast> was %s cast | you %s cast <what was cast>)"
FACT.add(f"{_WAS_CAST % ('', '')} [<cast from>]", lambda spell, zone: WasCast(None, spell, zone))
FACT.add(f"{_WAS_CAST % ('not', 'did not')} [<cast from>]", lambda spell, zone: Not(WasCast(None, spell, zone)))
FACT.add(
    f"{_WAS_CAST % ('', '')} from anywhere other than your hand",
    lambda spell: And((WasCast(None, spell), Not(WasCast(None, spell, "hand")))),
)
FACT.add("<what was cast> was <cast way>", lambda spell, way: WasCast(way, spell))
FACT.add("<what was cast> was not <cast way>", lambda spell, way: Not(WasCast(way, spell)))
FACT.add(
    "<its> <=madness|surge|prowl|spectacle|sneak|mayhem|freerunning|emerge|dash|blitz> cost was paid",
    lambda spell, way: WasCast(way, spell),
)
FACT.add("<what was cast> escaped", lambda spell: WasCast("escape", spell))
FACT.table({"the gift was promised": WasCast("gift"), "the gift was not promised": Not(WasCast("gift"))})
CLOSED.means("that was not cast", Satisfies(Not(WasCast(None, Bound("candidate")))))
CLOSED.add("cast <cast from>", lambda zone: Satisfies(WasCast(None, Bound("candidate"), zone)))
CLOSED.add(
    "<players> casts? <cast from>",
    lambda players, zone: all_of(ControlledBy(players), Satisfies(WasCast(None, Bound("candidate"), zone))),
)
NOUN.add("kicked <noun>", lambda noun: narrowed(noun, Satisfies(WasCast("kicker", Bound("candidate")))))
COUNTED.add("times? <what was cast> was kicked", lambda spell: TimesPaid("kicker", spell))
FACT.means("evidence was collected", WasCast("evidence"))
FACT.add("<its> additional cost was paid", lambda spell: WasCast("additional", spell))
HOLDS.add(
    f"{_HAVE} put one or more <counter> on <some> this turn",
    lambda kind, objects: Is(objects, Involved("counters put", Seats(_ACTOR), detail=kind)),
)

_SPENT = "spent to cast <what was cast>"
FACT.add(
    f"<there are> [<color>] mana was {_SPENT}",
    lambda bounds, color, spell: Compare(ManaSpent(color or "total", spell), *bounds),
)
COUNTED.add(f"colors? of mana {_SPENT}", lambda spell: ManaSpent("colors", spell))
COUNTED.add(f"mana {_SPENT}", lambda spell: ManaSpent("total", spell))
SIMPLE.add(f"the amount of mana {_SPENT}", lambda spell: ManaSpent("total", spell))


@FACT.reads(f"<mana> was [<=not>] {_SPENT}")
def _spent(mana: str, denied: str | None, spell: Objects) -> Condition | None:
    letters = symbols(mana)
    if not set(letters) <= set("WUBRGC"):
        return None
    each = tuple(Compare(ManaSpent(letter, spell), ">=", letters.count(letter)) for letter in dict.fromkeys(letters))
    spent = And(each) if len(each) > 1 else each[0]
    return Not(spent) if denied else spent
