"""What has happened this turn, and the facts that a board has no record of."""

from rulings.oracle.ast.amounts import Compare, Event, Not, ThisTurn, Untracked
from rulings.oracle.ast.base import Condition, Players
from rulings.oracle.ast.selectors import Everyone
from rulings.oracle.grammar.amounts import COUNTED, SIMPLE
from rulings.oracle.grammar.conditions import FACT, HOLDS, Bounds
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.rules import Noun
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor

_DID: Rule[Event] = Rule("did")  # by a player, to objects
_DID.table(
    {
        "cast": "cast",
        "sacrificed": "sacrificed",
        "discarded": "discarded",
        "cycled": "cycled",
        "attacked with": "attacks",
        "drawn | drew": "draws",
    }
)
_HAPPENED: Rule[Event] = Rule("happened")  # to objects
_HAPPENED.table(
    {"died": "dies", "entered [the battlefield]": "enters", "left the battlefield": "leaves", "attacked": "attacks"}
)
_LIFE: Rule[Event] = Rule("gained or lost")
_LIFE.table({"gained": "gains life", "lost": "loses life"})
_HAVE = "[has | have]"
_MANY: Rule[tuple[Bounds, Noun]] = Rule("so many")
_MANY.add("<there are> <noun>", lambda bounds, noun: (bounds, noun))
_MANY.add("another <noun>", lambda span, noun: ((">=", 1), another(span, noun)), span=True)


def _did(event: Event, many: tuple[Bounds, Noun], players: Players = Actor()) -> Condition:
    bounds, noun = many
    return Compare(ThisTurn(event, players, noun.test), *bounds)


HOLDS.add(f"{_HAVE} <did> <so many> this turn", _did)
HOLDS.add("((has | have) | did) not <did> <so many> this turn", lambda event, many: Not(_did(event, many)))
HOLDS.add(
    f"{_HAVE} <gained or lost> [<how many>] life this turn",
    lambda event, bounds: Compare(ThisTurn(event, Actor()), *(bounds or (">=", 1))),
)
HOLDS.means(f"{_HAVE} attacked this turn", Compare(ThisTurn("attacks", Actor()), ">=", 1))
FACT.add(
    f"<so many> {_HAVE} <happened> [under <whose> control] this turn",
    lambda many, event, whose: _did(event, many, whose or Everyone()),
)
FACT.add(
    "<players> had <so many> enter [the battlefield] under (your | their) control this turn",
    lambda players, many: _did("enters", many, players),
)
COUNTED.add(
    f"<noun> <players> {_HAVE} <did> this turn", lambda noun, players, event: ThisTurn(event, players, noun.test)
)
COUNTED.add(
    f"<noun> that {_HAVE} <happened> [under <whose> control] this turn",
    lambda noun, event, whose: (
        ThisTurn(event, whose or Everyone(), noun.test) if event in ("dies", "leaves") or whose else None
    ),
)
SIMPLE.add(
    f"the [total] (amount of life | life) <players> {_HAVE} <gained or lost> this turn",
    lambda players, event: ThisTurn(event, players),
)
COUNTED.add(f"1 life <players> {_HAVE} <gained or lost> this turn", lambda players, event: ThisTurn(event, players))

_UNTRACKED_FACTS = (
    "you are the monarch", "an opponent is the monarch", "you have the initiative", "you have the city 's blessing",
    "you have completed a dungeon", "you have max speed", "you have committed a crime this turn",
    "you descended this turn", "no spells were cast last turn", "a player cast two or more spells last turn",
    "an opponent is poisoned", "an opponent has <how many> poison counters",
)  # fmt: skip
for _fact in _UNTRACKED_FACTS:
    FACT.add(_fact, lambda span, *_: Untracked(span.text.lower()), span=True)
