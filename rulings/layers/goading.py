"""Creatures that a continuous effect says are goaded (701.15b). The keyword action leaves a designation instead."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulings.oracle.ast.abilities import Restriction
from rulings.oracle.ast.selectors import GOADED, UNGOADED
from rulings.oracle.trees import walk
from rulings.state.flags import Unsupported

if TYPE_CHECKING:
    from rulings.layers.scope import Scope
    from rulings.layers.view import View


def goaded_by_effects(view: "View") -> set[int]:
    found: set[int] = set()
    for scope, part in _restrictions(view):
        if part.cant == UNGOADED:
            if GOADED in walk(part):  # it would be its own reason
                raise Unsupported(GOADED.designation)
            ids = scope.objects(part.objects)
            found.update(one for one in ids if part.condition is None or scope.about(one).holds(part.condition))
    return found


def _restrictions(view: "View") -> Iterator[tuple["Scope", Restriction]]:
    for source in view.in_zone("battlefield"):
        for held, part in view.of(source).parts(Restriction):
            yield view.scope(source, view.of(source).controller, held=held), part
    for each in view.state.standing:
        if isinstance(each.part, Restriction):
            origin = each.origin
            yield view.scope(origin.source, origin.controller, origin.bindings, origin.held), each.part
