"""Copying a spell for each thing that it could target (707.10d), and changing targets (115.7)."""

from msgspec.structs import replace

from rulings.oracle.ast.abilities import CouldBeTargetOf, MoreCopies
from rulings.oracle.ast.amounts import AbilityIs, Is, Not, Or, SpellsBefore
from rulings.oracle.ast.base import Amount, Condition, Objects
from rulings.oracle.ast.instructions import ChangeTargets, CopySpell, ForEach, ForEachPlayer, If, Instructions
from rulings.oracle.ast.selectors import (
    CANDIDATE,
    Bound,
    ControlledBy,
    Each,
    Everyone,
    HasDesignation,
    HasStatus,
    PlayersWhere,
    Satisfies,
    Seats,
    Targeting,
    ThatPlayer,
    Those,
    You,
)
from rulings.oracle.grammar.conditions import FACT
from rulings.oracle.grammar.qualifiers import CLOSED
from rulings.oracle.grammar.rules import ACTION, EXCEPT, POSSESSION, RIDER, STATIC, STATIC_RIDER, Noun, all_of
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, Pronoun, Rider
from rulings.oracle.trees import amend_last, find

_COPY = "(copy | copies) <reference>"
_EACH = Bound("each")


@ACTION.reads(
    f"{_COPY} for each other <noun> [<=or player>] [that] (the | that) spell [or ability] could target", weak=-1
)
def _for_each_target(spell: Objects, noun: Noun, players_too: str | None) -> Instructions:
    others = Each(all_of(noun.test, Satisfies(Not(Is(spell, Targeting(CANDIDATE))))))
    for_objects = ForEach(others, (CopySpell(spell, targeting=_EACH, player=Actor()),))
    seat = Seats(ThatPlayer())
    untargeted = PlayersWhere(Everyone(), Not(Is(spell, Targeting(seat))))
    for_players = ForEachPlayer(untargeted, (CopySpell(spell, targeting=seat, player=Actor()),))
    return (for_objects, for_players) if players_too else (for_objects,)


def _already_aimed(earlier: Instructions) -> Instructions | None:
    return earlier if any(copy.targeting == _EACH for copy in find(earlier, CopySpell)) else None


RIDER.means("each copy targets a different one of those <noun> [and players]", Rider(_already_aimed))
EXCEPT.add(
    "[,] except if <this> was <=embalmed> , <exceptions>",
    lambda _, mark, exceptions: tuple(replace(each, only_if=HasDesignation(mark)) for each in exceptions),
)
ACTION.add(
    f"{_COPY} for each other <noun> you have cast before it this turn",
    lambda spell, noun: (
        CopySpell(spell, SpellsBefore(spell, all_of(noun.test, ControlledBy(You()))), player=Actor()),
    ),
    weak=-1,
)
ACTION.add(f"{_COPY} an additional time", lambda spell: (CopySpell(spell, player=Actor()),))


def _with_new_targets(copying: Instructions) -> Instructions | None:
    return amend_last(copying, CopySpell, lambda copy: replace(copy, may_retarget=True))


ACTION.add("<action> and may choose new targets for the copy they control", _with_new_targets)


def _more_often(earlier: Instructions, condition: Condition, count: Amount) -> Instructions | None:
    return amend_last(earlier, CopySpell, lambda copy: If(condition, (replace(copy, count=count),), (copy,)))


RIDER.add("if <condition> , copy that spell <repeats> instead", lambda *said: Rider(_more_often, said), weak=-1)
RIDER.means(
    "each of those players may choose new targets for their copy",
    Rider(_with_new_targets),
)
ACTION.add("change the targets? of <objects>", lambda spells: (ChangeTargets(spells),))
ACTION.add(
    "change <=the|a> target of <objects> to <this>",
    lambda which, spells, to: (ChangeTargets(spells, to, "one" if which == "a" else "all"),),
)
ACTION.add("chooses? new targets for <selection>", lambda spells: (ChangeTargets(spells, how="any"),), weak=2)
ACTION.add(
    "change <its> target to another <noun>",
    lambda spells, noun: (ChangeTargets(spells, noun.objects),) if noun.objects else None,
)
FACT.add(
    "<reference> has only one target and that target is <some>",
    lambda spell, what: Is(spell, all_of(HasStatus("single target"), Targeting(what))),
)
CLOSED.add("that spell could target", lambda span: CouldBeTargetOf(Pronoun(span.start, "spell")), span=True, weak=1)


@FACT.reads("<reference> targets one or more <noun>", span=True, weak=-1)
def _those_targeted(span: Span, spell: Objects, noun: Noun) -> Condition | None:
    """Later words may speak of those that it targets."""
    if noun.objects is None:
        return None
    targeted = Those(noun.objects, Satisfies(Is(spell, Targeting(CANDIDATE))))
    return Is(Mention(targeted, span.end - 0.5, noun.kinds, True))


@FACT.reads("you control one or more <noun>", span=True, weak=-1)
def _those_it_could_target(span: Span, noun: Noun) -> Condition | None:
    """Likewise, of those that it could."""
    yours = Each(all_of(noun.test, ControlledBy(You())))
    return Is(Mention(yours, span.end - 0.5, noun.kinds, True)) if find(noun, CouldBeTargetOf) else None


_WITH_X: Rule[Condition] = Rule("cost with x")  # that the cost named contains {X}
_WITH_X.add("<its> mana cost", lambda objects: Is(objects, HasStatus("X in cost")))
_WITH_X.means("that ability 's activation cost", AbilityIs("{X}"))
POSSESSION.means("a mana cost that contains {x}", HasStatus("X in cost"))
FACT.add("<cost with x> [or <cost with x>] contains {x}", lambda one, two: Or((one, two)) if two else one)
_MORE: Rule[Amount] = Rule("more times")
_MORE.add("[that many times plus] <count> additional times?")
STATIC.add(
    "if you would copy a spell [one or more times] , (instead copy it <more times> | copy it <more times> instead)",
    lambda more: (MoreCopies(more),) if isinstance(more, int) else None,
)
STATIC_RIDER.means(
    "you may choose new targets for the additional (copy | copies)",
    Rider(lambda earlier: amend_last(earlier, MoreCopies, lambda more: replace(more, may_retarget=True))),
)
