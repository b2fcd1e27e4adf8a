"""What a reading means, with the words that it was read from set aside."""

from collections.abc import Hashable

from msgspec import Struct

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.selectors import AllOf, AnyOf

_SOURCE_FIELDS = frozenset({"text", "phrase", "sentences", "card_name"})


def meaning(node: object) -> Hashable:
    """A value that is equal for two readings exactly when they say the same."""
    if isinstance(node, tuple):
        return tuple(meaning(each) for each in node)
    if not isinstance(node, Struct):
        return node
    if isinstance(node, (AllOf, AnyOf)):
        return type(node).__name__, frozenset(map(meaning, node.tests))
    fields = [meaning(getattr(node, name)) for name in node.__struct_fields__ if name not in _SOURCE_FIELDS]
    if isinstance(node, Ability):
        fields[-1] = "" if node.parts else node.argument.lower()  # parts say what the argument does
    return (type(node).__name__, *fields)
