"""Copies of a spell for each thing that it could target (707.10d), and exceptions that keywords bring about."""

from rulings.oracle.ast.amounts import Is, Not, SpellsBefore
from rulings.oracle.ast.base import Objects
from rulings.oracle.ast.instructions import ChangeTargets, CopySpell, ForEach, Instructions
from rulings.oracle.ast.selectors import Bound, ControlledBy, Each, HasDesignation, Satisfies, Targeting, You
from rulings.oracle.grammar.copying import exceptions
from rulings.oracle.grammar.rules import ACTION, EXCEPT, RIDER, Noun, all_of
from rulings.oracle.pending import Actor, Rider
from rulings.oracle.trees import find


@ACTION.reads("(copy | copies) <reference> for each other <noun> [that] (the | that) spell could target", weak=-1)
def _for_each_target(spell: Objects, noun: Noun) -> Instructions:
    others = Each(all_of(noun.test, Satisfies(Not(Is(spell, Targeting(Bound("candidate")))))))
    return (ForEach(others, (CopySpell(spell, targeting=Bound("each"), player=Actor()),)),)


def _already_aimed(earlier: Instructions) -> Instructions | None:
    return earlier if any(copy.targeting == Bound("each") for copy in find(earlier, CopySpell)) else None


RIDER.means("each copy targets a different one of those <noun>", Rider(_already_aimed))
EXCEPT.add(
    "[,] except if <this> was embalmed , the token <exception predicates> , it <exception predicates> , and it "
    "<exception predicates>",
    lambda span, _, *said: exceptions(span, sum(said, ()), HasDesignation("embalmed")),
    span=True,
)
ACTION.add(
    "(copy | copies) <reference> for each other <noun> you have cast before it this turn",
    lambda spell, noun: (
        CopySpell(spell, SpellsBefore(spell, all_of(noun.test, ControlledBy(You()))), player=Actor()),
    ),
    weak=-1,
)

ACTION.add("change the targets? of <objects>", lambda spells: (ChangeTargets(spells),))
ACTION.add("change (the | a) target of <objects> to <this>", lambda spells, to: (ChangeTargets(spells, to),))
ACTION.add("chooses? new targets for <objects>", lambda spells: (ChangeTargets(spells),), weak=2)
