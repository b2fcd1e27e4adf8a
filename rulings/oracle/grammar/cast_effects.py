"""Effects that cast cards as they resolve (608.2g), and what is said of a spell that an effect lets be cast."""

from collections.abc import Callable

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Permission, Replacement
from rulings.oracle.ast.amounts import Is, ThatMuch
from rulings.oracle.ast.base import Node, Objects, Test, Zone
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import AllOf, Among, Each, OwnedBy, Pick, Those
from rulings.oracle.grammar.permissions import ANYWHERE, Terms
from rulings.oracle.grammar.rules import ACTION, AMOUNT, RIDER, STATIC_RIDER, Extent, Noun, all_of
from rulings.oracle.grammar.spell_riders import SPELL, about_the_spell, triggering
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, Pronoun, Rider, Statement
from rulings.oracle.trees import contains, find, rewrite

Earlier = tuple[Node, ...]
_AFTERWARDS: Rule[Instructions] = Rule("about the spell cast")  # which is `SPELL`
_THE_SPELL: Rule[Test] = Rule("spell cast this way")


@ACTION.reads("casts? <reference> [<terms>]")
def _cast_now(cards: Objects, terms: Terms | None) -> Instructions:
    return (do.CastCard(cards, **(terms or Terms())._asdict()),)


@ACTION.reads("casts? <some cards> <source of cards> [with <possession>] [<terms>]", span=True)
def _cast_some(
    span: Span, cards: tuple[Extent, Noun], source: tuple[Zone, Test], having: Test | None, terms: Terms | None
) -> Instructions | None:
    ((count, _), noun), (zone, there) = cards, source
    if ("spell" not in noun.kinds and noun.objects) or zone == "library":
        return None
    test = all_of(noun.test, having or AllOf())
    among: Objects = Each(all_of(test, OwnedBy(Actor()) if there == AllOf() else there), (zone,))
    if zone == ANYWHERE and isinstance(there, Among):  # they were spoken of before the spell was
        among = Those(rewrite(there.objects, Pronoun, lambda each: replace(each, at=span.start)), test)
    return _cast_now(Mention(Pick(among, count, up_to=True), span.start + 0.5, noun.kinds, count != 1), terms)


AMOUNT.means("that damage", ThatMuch())


def _amended(earlier: Earlier, change: Callable[[Permission | do.CastCard], Node]) -> Earlier | None:
    """Changes each way of casting that the latest sentence gives."""
    latest = tuple(find(earlier, Statement)[-1:]) or earlier
    casts = [*find(latest, do.CastCard), *(each for each in find(latest, Permission) if each.action == "cast")]
    if not casts:
        return None
    return rewrite(
        earlier,
        Node,
        lambda each: change(each) if isinstance(each, Permission | do.CastCard) and each in casts else each,
    )


def _afterwards(earlier: Earlier, then: Instructions) -> Earlier | None:
    said = then[0].instructions if isinstance(then[0], Statement) else then
    return _amended(earlier, lambda cast: replace(cast, instructions=cast.instructions + said))


def _dearer(earlier: Earlier, mana: str) -> Earlier | None:
    return _amended(earlier, lambda cast: replace(cast, price=(*cast.price, do.PayMana(mana))))


_THE_SPELL.means("that spell", AllOf())
_THE_SPELL.add("(a | an) <spells> [you] [cast] this way", lambda spells: spells.test)


@_AFTERWARDS.reads("(if | when) you cast <spell cast this way> , <sentence>", span=True)
def _if_cast(span: Span, test: Test, then: Instructions) -> Instructions | None:
    said = about_the_spell(then)
    return said and _if_it_is(test, triggering(span, said))


def _if_it_is(test: Test, instructions: Instructions) -> Instructions:
    return instructions if test == AllOf() else (do.If(Is(SPELL, test), instructions),)


@_AFTERWARDS.reads("if <spell cast this way> would be put into (a | your | its owner 's) graveyard , <action> instead")
def _not_to_the_graveyard(test: Test, instead: Instructions) -> Instructions | None:
    said = about_the_spell(instead)
    if not (said and isinstance(said[0], do.Move)) or contains(said, Actor):
        return None
    return _if_it_is(test, (do.Establish(Replacement("put into graveyard", said, SPELL)),))


for _rule in (RIDER, STATIC_RIDER):
    _rule.add("<about the spell cast>", lambda then: Rider(_afterwards, (then,)), weak=-1)
    _rule.add("(a | each) spell cast this way costs <mana> more to cast", lambda mana: Rider(_dearer, (mana,)))


def _either_way(earlier: Earlier, then: Instructions) -> Earlier | None:
    """A land that is played counts as well."""
    said = about_the_spell(then)
    if not said or not all(isinstance(each, Permission) for each in earlier):
        return None
    return rewrite(earlier, Permission, lambda each: replace(each, instructions=each.instructions + said))


@STATIC_RIDER.reads("if you do , <sentence>", span=True)
def _if_you_do(span: Span, then: Instructions) -> Rider | None:
    return None if {"cast", "play"}.isdisjoint(span.cut(0, span.start).words) else Rider(_either_way, (then,))
