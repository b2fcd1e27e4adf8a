"""The record of what a resolution has done so far, for words such as "exiled this way"."""

from collections.abc import Iterable, Mapping, Sequence

from rulings.layers.counting import count
from rulings.layers.scope import Scope
from rulings.layers.selecting import select
from rulings.oracle.ast.actions import ExcessDealt, Handled
from rulings.oracle.ast.instructions.zones import Participle
from rulings.state.game import Happening
from rulings.state.objects import Ref

Roles = Mapping[str, tuple[Ref, ...]]
_PREFIX = "this way: "


def _role(handled: Handled) -> str:
    return f"{_PREFIX}{handled.how}{' cards' if handled.cards else ''}"


def recorded(roles: Roles, how: Participle, refs: Iterable[Ref], cards: Iterable[Ref]) -> Roles:
    return merged(roles, {_role(Handled(how)): tuple(refs), _role(Handled(how, cards=True)): tuple(cards)})


def set_aside(roles: Roles) -> tuple[Roles, Roles]:
    """The other roles, and the record."""
    record = {role: refs for role, refs in roles.items() if role.startswith(_PREFIX)}
    return {role: refs for role, refs in roles.items() if role not in record}, record


def merged(roles: Roles, record: Roles) -> Roles:
    return {**roles, **{role: tuple(dict.fromkeys((*roles.get(role, ()), *refs))) for role, refs in record.items()}}


def told_by(happenings: Sequence[Happening]) -> Iterable[tuple[Participle, Ref]]:
    """What is known from events, whichever instruction caused them."""
    for each in happenings:
        if each.subject is not None and each.event == "becomes tapped":
            yield "tapped", each.subject
        if each.subject is not None and each.event == "dealt damage":
            yield "dealt damage", each.subject
            if each.excess:
                yield "dealt excess damage", each.subject


@select.register
def _handled(handled: Handled, scope: Scope) -> Sequence[Ref]:
    refs = scope.bindings.roles.get(_role(handled), ())
    return [ref for ref in refs if isinstance(ref, str) or scope.view.knows(ref)]


@count.register
def _excess(_: ExcessDealt, scope: Scope) -> int:
    latest = {each.subject: each.excess for each in scope.view.state.this_turn if each.event == "dealt damage"}
    return sum(latest.get(ref, 0) for ref in scope.refs(Handled("dealt excess damage")))
