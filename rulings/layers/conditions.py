"""Whether a condition holds on a board."""

from functools import singledispatch
from typing import TYPE_CHECKING

from rulings.layers.matching import COMPARISONS
from rulings.layers.nodes import is_mana_ability
from rulings.layers.selecting import casting_of, unknown_cards, unknown_share, with_role
from rulings.oracle.ast import amounts as a
from rulings.oracle.ast import selectors as s
from rulings.oracle.ast.abilities import Activated
from rulings.oracle.ast.base import Condition
from rulings.oracle.ast.instructions import PayMana, SetStatus
from rulings.state.flags import Unsupported

if TYPE_CHECKING:
    from rulings.layers.scope import Scope


@singledispatch
def holds(condition: Condition, scope: "Scope") -> bool:
    raise Unsupported(type(condition).__name__)


@holds.register(a.Compare)
def _compare(condition: a.Compare, scope: "Scope") -> bool:
    return COMPARISONS[condition.comparison](scope.amount(condition.left), scope.amount(condition.right))


@holds.register(a.Is)
def _is(condition: a.Is, scope: "Scope") -> bool:
    if scope.objects(s.Those(condition.objects, condition.test)):
        return True
    if condition.test == s.AllOf() and unknown_cards(condition.objects, scope):
        return True
    return unknown_share(condition.objects, scope) > 0


@holds.register(a.SomePlayer)
def _some_player(condition: a.SomePlayer, scope: "Scope") -> bool:
    return any(with_role(scope, "player", name).holds(condition.condition) for name in scope.players(condition.players))


@holds.register(a.IsPlayer)
def _is_player(condition: a.IsPlayer, scope: "Scope") -> bool:
    return not set(scope.players(condition.players)).isdisjoint(scope.players(condition.others))


@holds.register(a.TurnOf)
def _turn_of(condition: a.TurnOf, scope: "Scope") -> bool:
    return scope.view.state.active in scope.players(condition.players)


@holds.register(a.TimeIs)
def _time_is(condition: a.TimeIs, scope: "Scope") -> bool:
    return scope.view.state.time == condition.time


@holds.register(a.WasCast)
def _was_cast(condition: a.WasCast, scope: "Scope") -> bool:
    casting = casting_of(condition.of, scope)
    if casting is None or condition.zone not in (None, casting.cast_from):
        return False
    return condition.way in casting.ways if condition.way else casting.cast_from is not None


@holds.register(a.CastSince)
def _cast_since(condition: a.CastSince, scope: "Scope") -> bool:
    """Ids and timestamps come from the same clock. It is asked after every step, so this turn's spells are enough."""
    if condition.since is None:
        raise Unsupported("a duration with no start")
    players = scope.players(condition.players)
    spells = (past.subject for past in scope.view.state.this_turn if past.event == "cast" and past.player in players)
    return any(isinstance(one, int) and one > condition.since and scope.passes(one, condition.test) for one in spells)


@holds.register(a.ChoiceWas)
def _choice_was(condition: a.ChoiceWas, scope: "Scope") -> bool:
    return condition.option.casefold() in map(str.casefold, scope.chosen(condition.kind))


@holds.register(a.Did)
def _did(_: a.Did, scope: "Scope") -> bool:
    return scope.bindings.did


@holds.register(a.Not)
def _not(condition: a.Not, scope: "Scope") -> bool:
    return not scope.holds(condition.condition)


@holds.register(a.And)
def _and(condition: a.And, scope: "Scope") -> bool:
    return all(map(scope.holds, condition.conditions))


@holds.register(a.Or)
def _or(condition: a.Or, scope: "Scope") -> bool:
    return any(map(scope.holds, condition.conditions))


@holds.register(a.Untracked)
def _untracked(condition: a.Untracked, scope: "Scope") -> bool:
    return bool(scope.fact(condition.fact, numeric=False))


@holds.register(a.Presumed)
def _presumed(condition: a.Presumed, scope: "Scope") -> bool:
    assumed = scope.view.state.facts.get(condition.fact)
    return scope.holds(condition.condition) if assumed is None else bool(assumed)


@holds.register(a.HasFact)
def _has_fact(condition: a.HasFact, scope: "Scope") -> bool:
    state = scope.view.state
    if not any(condition.fact in player.facts for player in state.players):
        return scope.holds(condition.otherwise)
    return any(state.player(name).facts.get(condition.fact) for name in scope.players(condition.players))


@holds.register(a.AbilityIs)
def _ability_is(condition: a.AbilityIs, scope: "Scope") -> bool:
    casting = casting_of(s.Bound("event"), scope)
    if not (casting and casting.ability and isinstance(casting.part, Activated)):
        return False
    ability, cost = casting.ability.ability, casting.part.cost
    kinds = {
        "mana": is_mana_ability(ability),
        "loyalty": casting.part.loyalty,
        "{T}": SetStatus(s.This(), "tap") in cost,
        "{X}": any(isinstance(each, PayMana) and "{X}" in each.cost for each in cost),
    }
    return kinds.get(
        condition.kind, condition.kind == ability.keyword or ability.text.lower().startswith(condition.kind)
    )
