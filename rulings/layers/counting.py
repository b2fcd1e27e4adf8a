"""What an amount comes to on a board as it stands. `history` adds the amounts that look back."""

import operator
from collections.abc import Callable, Sequence
from functools import singledispatch
from typing import TYPE_CHECKING

from rulings.layers.matching import stat_of
from rulings.layers.selecting import unknown_cards, unknown_share, with_role
from rulings.layers.wording import tally
from rulings.oracle.ast import amounts as a
from rulings.oracle.ast import selectors as s
from rulings.oracle.ast.base import Quantity
from rulings.oracle.ast.changes import MoreDevotion
from rulings.oracle.mana import symbols
from rulings.state.flags import Unsupported

if TYPE_CHECKING:
    from rulings.layers.scope import Scope

_COMBINE: dict[str, Callable[[Sequence[int]], int]] = {
    "total": sum,
    "greatest": lambda numbers: max(numbers, default=0),
    "least": lambda numbers: min(numbers, default=0),
    "distinct": lambda numbers: len(set(numbers)),
}
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "min": min, "max": max,
    "/ down": lambda left, right: left // right if right else 0,
    "/ up": lambda left, right: -(-left // right) if right else 0,
}  # fmt: skip


@singledispatch
def count(amount: Quantity, scope: "Scope") -> int:
    raise Unsupported(type(amount).__name__)


@count.register(a.X)
def _x(_: a.X, scope: "Scope") -> int:
    return scope.bindings.x


@count.register(a.ChosenNumber)
def _chosen_number(_: a.ChosenNumber, scope: "Scope") -> int:
    return int(next(reversed(scope.chosen("number")), 0))


@count.register(a.ThatMuch)
def _that_much(_: a.ThatMuch, scope: "Scope") -> int:
    if scope.bindings.that_much is None:
        raise Unsupported("that much")
    return scope.bindings.that_much


@count.register(a.Count)
def _count(amount: a.Count, scope: "Scope") -> int:
    return len(scope.refs(amount.objects)) + (
        unknown_cards(amount.objects, scope) or unknown_share(amount.objects, scope)
    )


@count.register(a.CountPlayers)
def _count_players(amount: a.CountPlayers, scope: "Scope") -> int:
    return len(scope.players(amount.players))


@count.register(a.OverPlayers)
def _over_players(amount: a.OverPlayers, scope: "Scope") -> int:
    each = [with_role(scope, "player", name).amount(amount.amount) for name in scope.players(amount.players)]
    return _COMBINE[amount.combine](each)


@count.register(a.OverWords)
def _over_words(amount: a.OverWords, scope: "Scope") -> int:
    excluded = scope.words(amount.excluding) if amount.excluding else ()
    return max(
        (number for word, number in tally(amount.kind, amount.among, scope).items() if word not in excluded), default=0
    )


@count.register(a.Poison)
def _poison(amount: a.Poison, scope: "Scope") -> int:
    return sum(scope.view.state.player(name).poison for name in scope.players(amount.players))


@count.register(a.PartySize)
def _party_size(_: a.PartySize, scope: "Scope") -> int:
    """700.8a-b: each creature fills at most one role, in whatever way fills the most."""
    parties: set[frozenset[str]] = {frozenset()}
    for member in scope.objects(s.Each(s.AllOf((s.HasType("Creature"), s.ControlledBy(s.You()))))):
        roles = [role for role in ("Cleric", "Rogue", "Warrior", "Wizard") if scope.view.of(member).is_a(role)]
        parties |= {party | {role} for party in parties for role in roles}
    return max(map(len, parties))


@count.register(a.StatOf)
def _stat(amount: a.StatOf, scope: "Scope") -> int:
    numbers = (stat_of(amount.stat, found, scope.view.of(found), scope.view) for found in scope.objects(amount.of))
    known = _COMBINE[amount.combine]([number for number in numbers if number is not None])
    return known + unknown_share(amount.of, scope)


@count.register(a.CountersOn)
def _counters_on(amount: a.CountersOn, scope: "Scope") -> int:
    return sum(scope.view.object(found).count(amount.kind) for found in scope.objects(amount.on))


@count.register(a.KeywordPoints)
def _keyword_points(amount: a.KeywordPoints, scope: "Scope") -> int:
    abilities = (held.ability for found in scope.objects(amount.of) for held in scope.view.of(found).abilities)
    points = [ability.argument for ability in abilities if ability.keyword == amount.keyword]
    if not all(map(str.isdecimal, points)):
        raise Unsupported(amount.keyword)
    return sum(map(int, points))


@count.register(a.PlayersLost)
def _players_lost(_: a.PlayersLost, scope: "Scope") -> int:
    return sum(player.lost for player in scope.view.state.players)


@count.register(a.Distinct)
def _distinct(amount: a.Distinct, scope: "Scope") -> int:
    if amount.kind == "counter":
        return len({each.kind for found in scope.objects(amount.among) for each in scope.view.object(found).counters})
    return len(tally(amount.kind, amount.among, scope)) + unknown_share(amount.among, scope)


@count.register(a.ManaSymbols)
def _mana_symbols(amount: a.ManaSymbols, scope: "Scope") -> int:
    letters = {letter for color in amount.colors for letter in scope.words(color)}
    costs = (scope.view.of(found).mana_cost for found in scope.objects(amount.of))
    return sum(not letters.isdisjoint(symbol.split("/")) for cost in costs for symbol in symbols(cost))


@count.register(a.Devotion)
def _devotion(amount: a.Devotion, scope: "Scope") -> int:
    """700.5a: an ability that adds to it counts even if it is lost in a later layer."""
    own = s.Each(s.ControlledBy(amount.players))
    colors = [letter for color in amount.colors for letter in scope.words(color)]
    parts = (part for one in scope.objects(own) for _, part in scope.view.as_worded(one).parts(MoreDevotion))
    more = (part.plus for part in parts if (part.combinations if len(colors) > 1 else set(colors) & set(part.colors)))
    return scope.amount(a.ManaSymbols(amount.colors, own)) + sum(more)


@count.register(a.Life)
def _life(amount: a.Life, scope: "Scope") -> int:
    return _COMBINE[amount.combine]([scope.view.state.player(name).life for name in scope.players(amount.players)])


@count.register(a.LevelOf)
def _level(amount: a.LevelOf, scope: "Scope") -> int:
    return max((scope.view.object(found).level for found in scope.objects(amount.of)), default=0)


@count.register(a.Arithmetic)
def _arithmetic(amount: a.Arithmetic, scope: "Scope") -> int:
    return _OPERATORS[amount.operator](scope.amount(amount.left), scope.amount(amount.right))


@count.register(a.UntrackedNumber)
def _untracked_number(amount: a.UntrackedNumber, scope: "Scope") -> int:
    return scope.fact(amount.fact, numeric=True)
