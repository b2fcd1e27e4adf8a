"""Instructions that are followed more than once: "for each", "repeat this process"."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.amounts import Compare, Count, CountPlayers
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    Bound,
    ControllerOf,
    Everyone,
    Opponents,
    ThatPlayer,
    Those,
)
from rulings.oracle.grammar.rules import SENTENCE, Noun
from rulings.oracle.parser import Span
from rulings.oracle.pending import (
    Mention,
    NewTarget,
    PlayerPronoun,
    Pronoun,
)
from rulings.oracle.trees import contains, find, rewrite


@SENTENCE.reads("for each <noun> , <sentence>", span=True)
def _for_each(span: Span, noun: Noun, then: Instructions) -> Instructions | None:
    return (do.ForEach(Mention(noun.objects, span.start, noun.kinds), then),) if noun.objects else None


SENTENCE.add("for each of <reference> , <sentence>", lambda objects, then: (do.ForEach(objects, then),))
SENTENCE.add(
    "for each <noun> <=exiled|destroyed|sacrificed|returned> this way , <sentence>",
    lambda span, noun, how, then: (
        do.ForEach(Mention(Those(Pronoun(span.start, how=how), noun.test), span.start, noun.kinds), then),
    ),
    span=True,
)


@SENTENCE.reads("for each <=opponent|other player|player> , <sentence>")
def _for_each_player(word: str, then: Instructions) -> Instructions | None:
    players = Everyone() if word == "player" else Opponents()
    if not contains(then, NewTarget):
        return (do.ForEachPlayer(players, rewrite(then, PlayerPronoun, lambda _: ThatPlayer())),)
    targets = set(find(then, NewTarget))
    if len(targets) > 1 or (spec := targets.pop().spec).count != 1 or not contains(spec, PlayerPronoun):
        return None
    chosen = Bound("candidate")
    one_each = Compare(CountPlayers(ControllerOf(chosen)), "==", Count(chosen))
    every = replace(rewrite(spec, PlayerPronoun, lambda _: players), count=CountPlayers(players), as_a_set=one_each)
    once = rewrite(then, NewTarget, lambda _: NewTarget(replace(every, least=0)))
    once = rewrite(once, Mention, lambda each: replace(each, plural=None) if contains(each, NewTarget) else each)
    return None if contains(once, PlayerPronoun) else once
