"""Whether an object is as a phrase describes it. A test is prepared once, then put to many objects."""

import operator
from collections.abc import Callable
from functools import singledispatch
from typing import TYPE_CHECKING

from rulings.layers.goading import is_goaded_by_effect
from rulings.layers.names import has_name, share_a_name
from rulings.layers.nodes import mentions_affected
from rulings.layers.selecting import with_role
from rulings.layers.size import shown_size
from rulings.layers.statuses import BY_OBJECT, BY_VALUES
from rulings.layers.wording import words_on
from rulings.oracle.ast import selectors as s
from rulings.oracle.ast.base import Comparison, Test
from rulings.oracle.words import CARD_TYPES
from rulings.state.characteristics import UNLOCKED, Characteristics
from rulings.state.flags import Unsupported

if TYPE_CHECKING:
    from rulings.layers.scope import Scope
    from rulings.layers.view import View

Predicate = Callable[[int, Characteristics], bool]
COMPARISONS: dict[Comparison, Callable[[int, int], bool]] = {
    "<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne, ">=": operator.ge, ">": operator.gt,
}  # fmt: skip


def predicate(test: Test, scope: "Scope") -> Predicate:
    """Unless an object is already being changed, "affected" is the one being tested."""
    if scope.affected is None and mentions_affected(test):
        return lambda found, values: prepare(test, scope.about(found))(found, values)
    return prepare(test, scope)


@singledispatch
def prepare(test: Test, scope: "Scope") -> Predicate:
    raise Unsupported(type(test).__name__)


@prepare.register(s.AllOf)
def _all_of(test: s.AllOf, scope: "Scope") -> Predicate:
    parts = [prepare(part, scope) for part in test.tests]
    if len(parts) == 2:  # the usual case, as in "creatures you control"
        first, second = parts
        return lambda found, values: first(found, values) and second(found, values)

    def passes(found: int, values: Characteristics) -> bool:
        for part in parts:  # noqa: SIM110 (the engine's hottest loop, and twice as fast as `all`)
            if not part(found, values):
                return False
        return True

    return passes


@prepare.register(s.AnyOf)
def _any_of(test: s.AnyOf, scope: "Scope") -> Predicate:
    parts = [prepare(part, scope) for part in test.tests]
    return lambda found, values: any(part(found, values) for part in parts)


@prepare.register(s.Non)
def _non(test: s.Non, scope: "Scope") -> Predicate:
    passes = prepare(test.test, scope)
    return lambda found, values: not passes(found, values)


@prepare.register(s.HasType)
def _has_type(test: s.HasType, scope: "Scope") -> Predicate:
    words = scope.words(test.word)
    if len(words) != 1:
        return lambda _, values: any(map(values.is_a, words))
    word = words[0]
    return (lambda _, values: word in values.types) if word in CARD_TYPES else (lambda _, values: values.is_a(word))


@prepare.register(s.HasColor)
def _has_color(test: s.HasColor, scope: "Scope") -> Predicate:
    letters = set(scope.words(test.color))
    return lambda _, values: not letters.isdisjoint(values.colors)


@prepare.register(s.HasName)
def _has_name(test: s.HasName, scope: "Scope") -> Predicate:
    names = [half for name in scope.words(test.name) for half in name.split(" // ")]
    return lambda _, values: any(has_name(values, name, scope) for name in names)


@prepare.register(s.HasManaCost)
def _has_mana_cost(test: s.HasManaCost, scope: "Scope") -> Predicate:
    return lambda _, values: values.mana_cost == test.cost


@prepare.register(s.HasKeyword)
def _has_keyword(test: s.HasKeyword, scope: "Scope") -> Predicate:
    return lambda _, values: values.has(test.keyword)


@prepare.register(s.HasStatus)
def _has_status(test: s.HasStatus, scope: "Scope") -> Predicate:
    view = scope.view
    if by_values := BY_VALUES.get(test.status):
        return lambda _, values: by_values(values)
    if by_object := BY_OBJECT.get(test.status):
        return lambda found, _: by_object(view.object(found), view)
    raise Unsupported(test.status)


@prepare.register(s.HasDesignation)
def _has_designation(test: s.HasDesignation, scope: "Scope") -> Predicate:
    view, goading = scope.view, test == s.GOADED
    return lambda found, _: (
        test.designation in view.object(found).designations or (goading and is_goaded_by_effect(found, view))
    )


@prepare.register(s.HasCounter)
def _has_counter(test: s.HasCounter, scope: "Scope") -> Predicate:
    return lambda found, _: scope.view.object(found).count(test.kind) > 0


@prepare.register(s.StatIs)
def _stat_is(test: s.StatIs, scope: "Scope") -> Predicate:
    compare, amount = COMPARISONS[test.comparison], scope.amount(test.amount)

    def passes(found: int, values: Characteristics) -> bool:
        number = stat_of(test.stat, found, values, scope.view)
        return number is not None and compare(number, amount)

    return passes


@prepare.register(s.ControlledBy)
def _controlled_by(test: s.ControlledBy, scope: "Scope") -> Predicate:
    players = scope.players(test.players)
    return lambda _, values: values.controller in players


@prepare.register(s.OwnedBy)
def _owned_by(test: s.OwnedBy, scope: "Scope") -> Predicate:
    players = scope.players(test.players)
    return lambda found, _: scope.view.object(found).owner in players


@prepare.register(s.Among)
def _among(test: s.Among, scope: "Scope") -> Predicate:
    members, state = set(scope.refs(test.objects)), scope.view.state
    if isinstance(test.objects, s.This) and (last := state.last_known.get(scope.source or 0)):
        became = last.became  # "another card" isn't the one that it became
        members.update(card for card in became if card in state.objects and state.objects[card].zone != "battlefield")
    return lambda found, _: found in members


@prepare.register(s.AttachedTo)
def _attached_to(test: s.AttachedTo, scope: "Scope") -> Predicate:
    hosts = set(scope.refs(test.hosts))
    return lambda found, _: scope.view.object(found).attached_to in hosts


@prepare.register(s.Shares)
def _shares(test: s.Shares, scope: "Scope") -> Predicate:
    if test.kind == "card name":
        others = {scope.view.of(other) for other in scope.objects(test.other)}
        return lambda _, values: any(share_a_name(values, other, scope) for other in others)
    words = {word for other in scope.objects(test.other) for word in words_on(test.kind, scope.view.of(other))}
    return lambda _, values: not words.isdisjoint(words_on(test.kind, values))


@prepare.register(s.Targeting)
def _targeting(test: s.Targeting, scope: "Scope") -> Predicate:
    wanted = set(scope.refs(test.objects))

    def passes(found: int, _: Characteristics) -> bool:
        casting = scope.view.object(found).casting
        targets = {ref for group in casting.bindings.targets for ref in group} if casting else set()
        return bool(targets & wanted) and (not test.only or len(targets) == 1)

    return passes


@prepare.register(s.Satisfies)
def _satisfies(test: s.Satisfies, scope: "Scope") -> Predicate:
    return lambda found, _: with_role(scope, "candidate", found).holds(test.condition)


@prepare.register(s.Blocks)
def _blocks(test: s.Blocks, scope: "Scope") -> Predicate:
    """506.4: nothing blocks an attacker that has been removed from combat."""
    view, others = scope.view, scope.objects(test.objects)
    if test.blocked:
        blocked = {attacker for other in others for attacker in view.object(other).blocking}
        return lambda found, _: found in blocked and view.object(found).attacking
    attackers = {other for other in others if view.object(other).attacking}
    return lambda found, _: not attackers.isdisjoint(view.object(found).blocking)


@prepare.register(s.Involved)
def _involved(test: s.Involved, scope: "Scope") -> Predicate:
    events = (past for past in scope.view.state.this_turn if past.event == test.event)
    pairs = [(past.subject, past.other) for past in events if test.detail in ("", past.detail)]
    if not test.as_subject:
        pairs = [(other, subject) for subject, other in pairs]
    others: set[object] | None = None
    if isinstance(test.others, s.Each):  # they may have left since (608.2h)
        others = {other for _, other in pairs if isinstance(other, int) and scope.passes(other, test.others.test)}
    elif test.others is not None:
        others = set(scope.refs(test.others))
    members = {one for one, other in pairs if others is None or other in others}
    return lambda found, _: found in members


def stat_of(stat: s.Stat, found: int, values: Characteristics, view: "View") -> int | None:
    """None for a number that the object doesn't have."""
    if stat == "colors":
        return len(values.colors)
    obj = view.object(found)
    match stat:
        case "mana value":
            return view.mana_value(found) if obj.zone == "stack" else values.mana_value
        case "loyalty":
            return obj.count("loyalty") if obj.zone == "battlefield" else values.loyalty  # 306.5c
        case "times mutated":
            return obj.times_mutated
        case "unlocked doors":
            return len(obj.designations.intersection(UNLOCKED))
        case "base power" | "base toughness":
            values = view.before_modifying(found) or values
    power, toughness = shown_size(values, obj.zone == "battlefield")
    return power if stat.endswith("power") else toughness
