"""What has happened in this combat, what has dealt damage, and how often an ability has been used."""

from rulings.oracle.ast.amounts import (
    And,
    Arithmetic,
    Compare,
    DamageTaken,
    Not,
    Or,
    Presumed,
    SomePlayer,
    ThatMuch,
    ThisCombat,
    ThisTurn,
    TimesResolved,
    Untracked,
    UntrackedNumber,
)
from rulings.oracle.ast.base import Condition, Event, Objects, Players, Test
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    AnyOf,
    ControlledBy,
    Each,
    Everyone,
    HasStatus,
    Involved,
    Non,
    Satisfies,
    Seats,
    ThatPlayer,
    You,
)
from rulings.oracle.ast.turns import ExcessVictims, PowerDeclared, TimesActivated
from rulings.oracle.grammar.amounts import COUNTED, SIMPLE
from rulings.oracle.grammar.conditions import FACT, HOLDS, STATE
from rulings.oracle.grammar.qualifiers import CLOSED
from rulings.oracle.grammar.rules import Bounds, Noun, all_of
from rulings.oracle.grammar.untracked import fact_in
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, Naming

_ANY: Bounds = (">=", 1)
_ATTACKED = HasStatus("attacked this turn")
_FOUGHT: Rule[tuple[Event, ...]] = Rule("fought")
_FOUGHT.table({
    "attacked": ("attacks",), "blocked": ("blocks",), "attacked or blocked": ("attacks", "blocks"),
    "enlisted a creature": ("enlists",),
})  # fmt: skip


def _this_combat(test: Test, events: tuple[Event, ...], bounds: Bounds = _ANY) -> Condition:
    each = tuple(Compare(ThisCombat(event, Everyone(), test), *bounds) for event in events)
    return Or(each) if len(each) > 1 else each[0]


FACT.add("<reference> <fought> this combat", lambda objects, events: _this_combat(Among(objects), events))
FACT.add(
    "(<reference> | (a | an) <noun>) and <so many> attacked this combat",
    lambda first, many: And(
        (
            _this_combat(first.test if isinstance(first, Noun) else Among(first), ("attacks",)),
            _this_combat(many[1].test, ("attacks",), many[0]),
        )
    ),
)


@HOLDS.reads("attacked with <so many> this combat", span=True)
def _attacked_with(span: Span, many: tuple[Bounds, Noun]) -> Condition:
    """After "exactly one creature", "that creature" is the one."""
    bounds, noun = many
    enough = Compare(ThisCombat("attacks", Actor(), noun.test), *bounds)
    attackers = Each(all_of(noun.test, HasStatus("attacking"), ControlledBy(Actor())))
    return And((enough, Naming(Mention(attackers, span.start, noun.kinds)))) if bounds == ("==", 1) else enough


HOLDS.add(
    "attacked with <noun> with total power <bound> this combat",
    lambda noun, bounds: Compare(PowerDeclared(Actor(), noun.test), *bounds),
)
FACT.means(
    "it is the first combat phase of the turn",
    Not(Presumed("there was an earlier combat this turn", Compare(ThisTurn("combat begins", Everyone()), ">=", 1))),
)

# Damage. A board deals none in combat, so what was in a position to deal some is taken to have done so.
_COMBAT_DAMAGE = Satisfies(Not(Untracked("the attackers and blockers dealt no combat damage this turn")))


def _dealt_damage(victims: Objects | None) -> Test:
    in_combat: tuple[Test, ...] = (Involved("attacks", victims), Involved("blocks", victims))
    if victims:
        in_combat += (Involved("blocks", victims, as_subject=False),)
    return AnyOf((Involved("deals damage", victims), AllOf((AnyOf(in_combat), _COMBAT_DAMAGE))))


CLOSED.add("that dealt damage [to <reference>] this turn", _dealt_damage)
CLOSED.means("that dealt damage to you this turn", _dealt_damage(Seats(You())))
CLOSED.means("that attacked you this turn", Involved("attacks", Seats(You())))
STATE.means("attacked a battle this turn", AllOf((_ATTACKED, Satisfies(Untracked("it attacked a battle this turn")))))


@FACT.reads("<players> (was | were | has been | have been) dealt [<how many>] damage this turn", span=True, weak=1)
def _was_damaged(span: Span, players: Players, bounds: Bounds | None) -> Condition | None:
    if bounds and bounds[0] != ">=":
        return None
    enough = SomePlayer(players, Compare(DamageTaken(ThatPlayer()), *(bounds or _ANY)))
    return Or((enough, Untracked(fact_in(span))))


@FACT.reads("(<so many> | <reference>) (was | were) dealt excess damage this turn", span=True)
def _excess_dealt(span: Span, which: tuple[Bounds, Noun] | Objects) -> Condition:
    bounds, test = (which[0], which[1].test) if isinstance(which, tuple) else (_ANY, Among(which))
    return Or((Compare(ExcessVictims(test), *bounds), Untracked(fact_in(span))))


SIMPLE.means("that damage | the damage dealt", ThatMuch())
SIMPLE.means("the amount of damage (it | he | she) dealt to that player", ThatMuch())
COUNTED.means("1 damage dealt to (them | that player)", ThatMuch())

# What a player has done
_DONE: Rule[tuple[Event, ...]] = Rule("done")
_DONE.table({
    "committed a crime": ("commits crime",), "surveilled": ("surveils",), "scried": ("scries",),
    "scried or surveilled": ("scries", "surveils"),
})  # fmt: skip


@FACT.reads("you [have] <done> this turn", span=True)
def _has_done(span: Span, events: tuple[Event, ...]) -> Condition:
    return Presumed(fact_in(span), Or(tuple(Compare(ThisTurn(event, You()), ">=", 1) for event in events)))


@FACT.reads("<so many> left your graveyard this turn", span=True)
def _left_graveyard(span: Span, many: tuple[Bounds, Noun]) -> Condition:
    return Presumed(fact_in(span), Compare(ThisTurn("leaves graveyard", You(), many[1].test), *many[0]))


COUNTED.means("cards? looked at while scrying this way", ThatMuch())

# 700.11. The unknown cards may have been permanent cards too.
_DESCENTS = ThisTurn("put into graveyard", You(), AllOf((HasStatus("permanent"), Non(HasStatus("token")))))
FACT.add(
    "you [have] descended this turn",
    lambda span: Or((Compare(_DESCENTS, ">=", 1), Untracked(fact_in(span)))),
    span=True,
)
COUNTED.add(
    "times? you descended this turn",
    lambda span: Arithmetic("max", _DESCENTS, UntrackedNumber(fact_in(span))),
    span=True,
)

# This ability
FACT.add(
    "this is the <ordinal> time this ability has resolved this turn",
    lambda span, place: Presumed(fact_in(span), Compare(TimesResolved(), "==", place)),
    span=True,
)
FACT.add(
    "this ability has been activated <how many> times this turn", lambda bounds: Compare(TimesActivated(), *bounds)
)
COUNTED.means("times? this ability has resolved this turn", TimesResolved())
