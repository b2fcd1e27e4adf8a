"""Creatures that a continuous effect says are goaded (701.15b). The keyword action leaves a designation instead."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulings.layers.statuses import functions
from rulings.oracle.ast.abilities import Restriction
from rulings.oracle.ast.base import Objects
from rulings.oracle.ast.selectors import GOADED, UNGOADED, Each
from rulings.oracle.trees import walk
from rulings.state.flags import Unsupported

if TYPE_CHECKING:
    from rulings.layers.scope import Scope
    from rulings.layers.view import View


def is_goaded_by_effect(object_id: int, view: "View") -> bool:
    """An object that has just left is judged as it last existed (603.10a)."""
    for scope, part in _restrictions(view):
        if part.cant == UNGOADED:
            if GOADED in walk(part):  # it would be its own reason
                raise Unsupported(GOADED.designation)
            if _takes_in(part.objects, object_id, scope) and (
                part.condition is None or scope.about(object_id).holds(part.condition)
            ):
                return True
    return False


def _takes_in(objects: Objects, object_id: int, scope: "Scope") -> bool:
    if isinstance(objects, Each):
        return scope.view.object(object_id).zone in objects.zones and scope.passes(object_id, objects.test)
    return object_id in scope.objects(objects)


def _restrictions(view: "View") -> Iterator[tuple["Scope", Restriction]]:
    for source in (obj.id for obj in view.state.objects.values() if functions(obj)):
        for held, part in view.of(source).parts(Restriction):
            yield view.scope(source, view.of(source).controller, held=held), part
    for each in view.state.standing:
        if isinstance(each.part, Restriction):
            origin = each.origin
            yield view.scope(origin.source, origin.controller, origin.bindings, origin.held), each.part
