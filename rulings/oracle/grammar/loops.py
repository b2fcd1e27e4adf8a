"""Instructions that are followed more than once: "for each", "repeat this process"."""

import re

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import DOERS
from rulings.oracle.ast.amounts import Compare, Count, CountPlayers, Distinct, IsPlayer, Not
from rulings.oracle.ast.base import Amount, Chosen, Condition, Players
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    Bound,
    ControllerOf,
    Each,
    Everyone,
    Opponents,
    PlayersIn,
    PlayersWhere,
    ThatPlayer,
)
from rulings.oracle.grammar.clauses import for_each_player
from rulings.oracle.grammar.conditions import FACT, HOLDS
from rulings.oracle.grammar.rules import ACTION, PLAYERS, SENTENCE, Noun
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import (
    Actor,
    Mention,
    NewTarget,
    PlayerPronoun,
    Pronoun,
)
from rulings.oracle.trees import contains, find, rewrite, substitute


@SENTENCE.reads("for each <noun> , <sentence>", span=True)
def _for_each(span: Span, noun: Noun, then: Instructions) -> Instructions | None:
    return (do.ForEach(Mention(noun.objects, span.start, noun.kinds), then),) if noun.objects else None


SENTENCE.add("for each of <reference> , <sentence>", lambda objects, then: (do.ForEach(objects, then),))


@SENTENCE.reads("for each <=opponent|other player|player> , <sentence>")
def _for_each_player(word: str, then: Instructions) -> Instructions | None:
    players = Everyone() if word == "player" else Opponents()
    if not contains(then, NewTarget):
        return for_each_player(players, then)
    targets = set(find(then, NewTarget))
    if len(targets) > 1 or (spec := targets.pop().spec).count != 1 or not contains(spec, PlayerPronoun):
        return None
    chosen = Bound("candidate")
    one_each = Compare(CountPlayers(ControllerOf(chosen)), "==", Count(chosen))
    every = replace(rewrite(spec, PlayerPronoun, lambda _: players), count=CountPlayers(players), as_a_set=one_each)
    once = rewrite(then, NewTarget, lambda _: NewTarget(replace(every, least=0)))
    once = rewrite(once, Mention, lambda each: replace(each, plural=None) if contains(each, NewTarget) else each)
    return None if contains(once, PlayerPronoun) else once


@SENTENCE.reads("for each <per> , <sentence>", weak=3)
def _so_many_times(per: Amount, then: Instructions) -> Instructions | None:
    """Only if the words needn't tell one time from another."""
    singles_out = contains(per, Each, Distinct, CountPlayers) and contains(then, Pronoun, PlayerPronoun, Chosen)
    return None if singles_out or contains(then, NewTarget) else (do.Repeat(per, then),)


# Some of the players
def _of_each(span: Span) -> bool:
    """Whether earlier words have told each of several players to do something."""
    return (
        re.search(r"(?:each|any) (?:other )?(?:player|opponent)", span.cut(0, span.start).text, re.IGNORECASE)
        is not None
    )


_DID = IsPlayer(Actor(), PlayersIn(DOERS))
_WHO: Rule[Players] = Rule("players who")
_DEED: Rule[Condition] = Rule("whether they did")
_DEED.table({"does | do | did": _DID, "(does | do | did) not | can't": Not(_DID)})
HOLDS.add("<whether they did>", lambda span, did: did if _follows_who(span) and _of_each(span) else None, span=True)
_WHO.add(
    "<player kind> who <holds>", lambda players, what: PlayersWhere(players, substitute(what, Actor(), ThatPlayer()))
)
PLAYERS.add("each <players who>", weak=1)
FACT.add("no one does", lambda span: Compare(Count(DOERS), "==", 0) if _of_each(span) else None, span=True)
FACT.add(
    "(a player | an opponent) does", lambda span: Compare(Count(DOERS), ">", 0) if _of_each(span) else None, span=True
)


def _follows_who(span: Span) -> bool:
    return span.parser.tokens[span.start - 1].word == "who"


@SENTENCE.reads("for each <players who> , <sentence>")
def _for_each_who(players: Players, then: Instructions) -> Instructions | None:
    if contains(then, NewTarget):
        return None
    return for_each_player(players, then)


# Processes
ACTION.add("repeat this process [<=once>]", lambda span, once: _again(span, 1 if once else None), span=True)
ACTION.add(
    "repeat this process <number> more times",
    lambda span, times: _again(span, times) if isinstance(times, int) else None,
    span=True,
)


def _again(span: Span, most: int | None) -> Instructions | None:
    """A "may" is taken as done, so a process that may go on for ever would."""
    return None if span.parser.tokens[span.start - 1].word == "may" else (do.Again(most),)
