"""Amounts that look back: at this turn, this combat, or how a spell was cast."""

from itertools import takewhile
from typing import TYPE_CHECKING

from rulings.layers.counting import count
from rulings.layers.selecting import casting_of
from rulings.oracle.ast import amounts as a
from rulings.oracle.ast import selectors as s
from rulings.oracle.ast.turns import DamageDealtTo, DiceRolled, ExcessVictims, PowerDeclared, TimesActivated
from rulings.oracle.mana import mana_value, symbols

if TYPE_CHECKING:
    from rulings.layers.scope import Scope


@count.register(a.CommanderCasts)
def _commander_casts(_: a.CommanderCasts, scope: "Scope") -> int:
    state = scope.view.state
    yours = {part.label for one in state.objects.values() for part in one.components if part.owner == scope.controller}
    return sum(times for label, times in state.commander_casts.items() if label in yours)


@count.register(a.ManaSpent)
def _mana_spent(amount: a.ManaSpent, scope: "Scope") -> int:
    casting = casting_of(amount.of, scope)
    spent = symbols(casting.mana_spent) if casting else ()
    if amount.measure == "total":
        return mana_value(casting.mana_spent) if casting else 0
    if amount.measure in ("W", "U", "B", "R", "G", "C"):
        return spent.count(amount.measure)
    return len(set(spent) & set("WUBRG"))


@count.register(a.TimesPaid)
def _times_paid(amount: a.TimesPaid, scope: "Scope") -> int:
    casting = casting_of(amount.of, scope)
    return casting.ways.count(amount.way) if casting else 0


@count.register(a.ThisTurn)
def _this_turn(amount: a.ThisTurn, scope: "Scope") -> int:
    players, view = scope.players(amount.players), scope.view
    happenings = view.state.last_turn if amount.last else view.state.this_turn
    past = [one for one in happenings if one.event == amount.event and one.player in players]
    if amount.test != s.AllOf():
        subjects = [(one, one.subject) for one in past if isinstance(one.subject, int) and view.knows(one.subject)]
        past = [one for one, subject in subjects if scope.passes(subject, amount.test)]
    return sum(one.amount for one in past)


@count.register(a.ThisCombat)
def _this_combat(amount: a.ThisCombat, scope: "Scope") -> int:
    players = scope.players(amount.players)
    latest = scope.view.state.this_combat()
    creatures = {one.subject for one in latest if one.event == amount.event and one.player in players}
    return sum(scope.passes(creature, amount.test) for creature in creatures if isinstance(creature, int))


@count.register(PowerDeclared)
def _power_declared(amount: PowerDeclared, scope: "Scope") -> int:
    players = scope.players(amount.players)
    attacks = (one for one in scope.view.state.this_combat() if one.event == "attacks" and one.player in players)
    return sum(one.power for one in attacks if isinstance(one.subject, int) and scope.passes(one.subject, amount.test))


@count.register(a.TimesResolved)
@count.register(TimesActivated)
def _times_used(amount: a.TimesResolved | TimesActivated, scope: "Scope") -> int:
    event = "activates" if isinstance(amount, TimesActivated) else "resolves"
    own = (event, scope.source, scope.held.ability.text if scope.held else "")
    return sum((one.event, one.other, one.detail) == own for one in scope.view.state.this_turn)


@count.register(a.SpellsBefore)
def _spells_before(amount: a.SpellsBefore, scope: "Scope") -> int:
    own = scope.objects(amount.spell)
    spells = [one.subject for one in scope.view.state.this_turn if one.event == "cast" and isinstance(one.subject, int)]
    return sum(scope.passes(spell, amount.test) for spell in takewhile(lambda spell: spell not in own, spells))


@count.register(a.DamageTaken)
def _damage_taken(amount: a.DamageTaken, scope: "Scope") -> int:
    players, past = scope.players(amount.players), scope.view.state.this_turn
    return sum(one.amount for one in past if one.event == "dealt damage" and one.subject in players)


@count.register(DamageDealtTo)
def _damage_dealt_to(amount: DamageDealtTo, scope: "Scope") -> int:
    victims, view = scope.objects(amount.objects), scope.view
    hits = [one for one in view.state.this_turn if one.event == "dealt damage" and one.subject in victims]
    if amount.by:
        players = scope.players(amount.by)
        hits = [one for one in hits if one.by in players]
    return sum(one.amount for one in hits)


@count.register(DiceRolled)
def _dice_rolled(_: DiceRolled, scope: "Scope") -> int:
    return sum((one.event, one.player) == ("rolls", scope.controller) for one in scope.view.state.this_turn)


@count.register(ExcessVictims)
def _excess_dealt(amount: ExcessVictims, scope: "Scope") -> int:
    damaged = {one.subject for one in scope.view.state.this_turn if one.event == "dealt damage" and one.excess}
    return sum(scope.passes(each, amount.test) for each in damaged if isinstance(each, int))
