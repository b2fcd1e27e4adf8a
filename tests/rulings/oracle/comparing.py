"""Comparing what two wordings of a card mean."""

from msgspec import Struct

from rulings.cards import Face
from rulings.oracle.meaning import meaning
from rulings.oracle.reader import read_face


def whole_meaning(face):
    """The meaning of a face's abilities, down to the abilities of the tokens that it makes."""
    return meaning(_with_tokens_read(read_face(face)))


def _with_tokens_read(node):
    if isinstance(node, Face):
        return node.name, node.type_line, node.power, node.toughness, node.color_indicator, whole_meaning(node)
    if isinstance(node, tuple):
        return tuple(map(_with_tokens_read, node))
    if isinstance(node, Struct):
        return type(node)(**{name: _with_tokens_read(getattr(node, name)) for name in node.__struct_fields__})
    return node


def verdicts(face):
    return {sentence.verdict for ability in read_face(face) for sentence in ability.sentences}
