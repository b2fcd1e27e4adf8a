"""What a copy gets (707.2), and the exceptions to it (707.9)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulings.layers.applying import apply_as_text
from rulings.layers.copiable import each_half, layer_one, printed_values, supplied_at
from rulings.layers.scope import Scope
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Ability, Static
from rulings.oracle.ast.base import Change
from rulings.oracle.ast.changes import AddAbilities, AddTypes, CopyException, SetColors, SetSize, SetTypes
from rulings.oracle.mana import mana_value
from rulings.oracle.words import subtype_kind
from rulings.state.characteristics import Characteristics, Copiable, Held


def values_to_copy(view: View, object_id: int) -> Copiable:
    """The face that is up (707.8). A copy of a back face or of a melded permanent has mana value 0 (202.3b-c)."""
    return each_half(
        _copied(view, object_id), lambda half: _detached(replace(half, mana_value=mana_value(half.mana_cost)))
    )


def faces_to_copy(view: View, object_id: int) -> tuple[Copiable, ...]:
    """707.8a: a token copy of something double-faced gets both faces, each as layer 1 leaves it."""
    obj = view.object(object_id)
    if len(obj.components) > 1 or len(obj.base.faces) < 2 or obj.face_down or obj.values:
        return (values_to_copy(view, object_id),)
    faces = []
    for back_up in (False, True):
        turned = replace(obj, components=(replace(obj.base, back_up=back_up),))
        face = layer_one(replace(view.state, objects={obj.id: turned})).get(obj.id) or printed_values(turned)
        faces.append(each_half(face, _detached))
    faces[obj.base.back_up] = each_half(_copied(view, object_id), _detached)
    return tuple(faces)


def copy_values(
    scope: Scope,
    original: Copiable,
    exceptions: Sequence[CopyException],
    own: Characteristics | None = None,
    this_ability: Ability | None = None,
) -> Copiable:
    """The original's values with the exceptions worked in. `own` is what the copy was before, for 707.9c."""
    subject = scope.source if scope.affected is None else scope.affected

    def with_exceptions(values: Characteristics) -> Characteristics:
        for exception in sorted(exceptions, key=lambda one: one.only_if is not None):  # 707.9f
            if exception.only_if and not scope.would_pass(subject, values, exception.only_if):
                continue
            changes = scope.fix(exception.changes, subject)
            if exception.this_ability and this_ability:
                changes += (AddAbilities((this_ability,)),)
            values = apply_as_text(changes + _kept(exception, own), _without_overridden(values, changes, exception))
            if "name" in exception.keeps and own:
                values = replace(values, name=own.name)
        return _detached(values)

    return each_half(original, with_exceptions)


def _copied(view: View, object_id: int) -> Copiable:
    return view.state.rules.copied(view.copiable(object_id), view.of(object_id), view.object(object_id), view.state)


def _detached(values: Characteristics) -> Characteristics:
    return supplied_at(0, replace(values, controller=""))


def _kept(exception: CopyException, own: Characteristics | None) -> tuple[Change, ...]:
    own = own or Characteristics()
    kept: dict[str, Change] = {"colors": SetColors(tuple(own.colors)), "size": SetSize(own.power, own.toughness)}
    return tuple(kept[name] for name in exception.keeps if name in kept)


def _without_overridden(
    values: Characteristics, changes: tuple[Change, ...], exception: CopyException
) -> Characteristics:
    """707.9d: an ability that defines a characteristic is left behind when the exception supplies that one."""
    supplied = {*exception.keeps, *(_defines(change) for change in changes if not isinstance(change, AddTypes))} - {
        None
    }

    def overridden(held: Held) -> bool:
        defining = (part for part in held.ability.parts if isinstance(part, Static) and part.defining)
        return any(_defines(change) in supplied for part in defining for change in part.changes)

    return replace(values, abilities=tuple(held for held in values.abilities if not overridden(held)))


def _defines(change: Change) -> str | None:
    match change:
        case SetSize():
            return "size"
        case SetColors():
            return "colors"
        case SetTypes(words=words) | AddTypes(words=words):
            if any(not isinstance(word, str) or subtype_kind(word) == "creature" for word in words):
                return "creature types"
    return None
