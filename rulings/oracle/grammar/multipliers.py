"""Replacement effects that make more, fewer or other tokens, counters or life (614.1a)."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Multiplier, Replacement, Restriction
from rulings.oracle.ast.amounts import Compare, IsPlayer, ThisTurn
from rulings.oracle.ast.base import Condition, Objects, Players, Test
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.interventions import CounterLimit, MoreLife, MoreTokens
from rulings.oracle.ast.selectors import (
    ControlledBy,
    Each,
    Everyone,
    HasStatus,
    Satisfies,
    Seats,
    ThatPlayer,
    Together,
    You,
)  # fmt: skip
from rulings.oracle.grammar.rules import SENTENCE, STATIC, Parts, all_of, both
from rulings.oracle.grammar.tokens import made_by
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, bare
from rulings.oracle.trees import contains, substitute

_TURN = Duration("end of turn")
_MORE: Rule[tuple[int, int]] = Rule("more")  # how many times as many, and how many besides
_MORE.table({"twice that (many | much)": (2, 0), "three times that (many | much)": (3, 0)})
_MORE.add("that (many | much) [life] plus <number>", lambda plus: (1, plus) if isinstance(plus, int) else None)
_MORE.add("that many [<counter>] minus one", lambda _: (1, -1))
_TOKENS: Rule[Test] = Rule("tokens made")
_TOKENS.add(
    "(an effect would create one or more <described> | one or more <described> would be created) "
    "[<=under your control>]",
    lambda test, yours: all_of(test, ControlledBy(You())) if yours else test,
)
_TOKENS.add("you would create one or more <described>", lambda test: all_of(test, ControlledBy(You())))
STATIC.add(
    "if <tokens made> , (it creates <more> of those tokens | <more> of those tokens are created) instead",
    lambda test, more: (Multiplier("tokens", Each(test), None, *more),),
)
STATIC.add(
    "if <tokens made> , (those tokens plus <extra tokens> are created instead | instead create those tokens plus "
    "<extra tokens>)",
    lambda test, made: (MoreTokens(test, made_by(You(), made)),) if contains(test, ControlledBy) else None,
)
_EXTRA: Rule[Instructions] = Rule("extra tokens")
_EXTRA.add("<made>")
_EXTRA.add("an additional <token>", lambda tokens: (tokens,))
_ON_IT = "on (it | that (permanent | creature | artifact | permanent or player))"
STATIC.add(
    "if one or more <any counter> would be put on <some> , <more> "
    f"[(of those | of each of those kinds of | <counter kind>) counters] are put {_ON_IT} instead",
    lambda kind, subject, more, *_: (Multiplier("counters", subject, kind[0], *more),),
)
STATIC.add(
    f"if an effect would put one or more <any counter> on <some> , it puts <more> of those counters {_ON_IT} instead",
    lambda kind, subject, more: (Multiplier("counters", subject, kind[0], more[0], more[1], effects_only=True),),
)


@STATIC.reads(
    "if <players> would put one or more <any counter> on <some> [<=or player>] , put <more> "
    f"(of those | of each of those kinds of | <counter kind>) counters {_ON_IT} instead"
)
def _more_put_by(
    players: Players, kind: tuple[str | None], on: Objects, or_player: str | None, more: tuple[int, int], *_: object
) -> Parts | None:
    """Whoever puts the counters is `ThatPlayer`."""
    if not isinstance(each := bare(on), Each):
        return None
    objects = Each(all_of(each.test, Satisfies(IsPlayer(ThatPlayer(), players))))
    return (Multiplier("counters", Together((objects, Seats(Everyone()))) if or_player else objects, kind[0], *more),)


SENTENCE.add(
    "until end of turn , <static>",
    lambda parts: (do.Establish(parts[0], _TURN),) if [type(each) for each in parts] == [Multiplier] else None,
)
STATIC.add(
    "<objects> can't have <counter> put on (it | them)",
    lambda objects, kind: (Multiplier("counters", objects, kind, times=0),),
)
STATIC.add("counters can't be put on <objects>", lambda objects: (Restriction("have counters", objects),))
STATIC.add("if you would gain life , you gain <more> [life] instead", lambda more: (MoreLife(You(), *more),))


@STATIC.reads("if <tokens made> , <made> are created instead")
def _other_tokens(test: Test, made: Instructions) -> Parts | None:
    instead = Replacement("tokens", made_by(You(), made), Each(test))
    return (instead,) if contains(test, ControlledBy) else None


@STATIC.reads("the first time you would create one or more tokens [each turn] [<during>] , you may instead <actions>")
def _first_tokens(during: Condition | None, instead: Instructions) -> Parts:
    first = both(during, Compare(ThisTurn("enters", You(), HasStatus("token")), "==", 0))
    return (Replacement("tokens", (do.May(substitute(instead, Actor(), You())),), Each(ControlledBy(You())), first),)


STATIC.add(
    "<this> can't have more than <number> <counter> on (it | him | her)",
    lambda _, most, kind: (CounterLimit(kind, most),) if isinstance(most, int) else None,
)
