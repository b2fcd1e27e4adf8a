"""Looking inside typed abilities, remembering what was found: the same ones are asked about at every step."""

from functools import lru_cache
from typing import TypeVar

from rulings.oracle.ast.base import Node
from rulings.oracle.trees import walk

N = TypeVar("N", bound=Node)
Tree = Node | tuple[object, ...] | None


def within(tree: Tree, kind: type[N]) -> list[N]:
    """The nodes of this kind in a tree, leaving out the abilities that it quotes."""
    return [node for node in _nodes(tree) if isinstance(node, kind)]


def mentions(tree: Tree, wanted: Node | type[Node] | tuple[type[Node], ...]) -> bool:
    if isinstance(wanted, Node):
        return wanted in _nodes(tree)
    return any(isinstance(node, wanted) for node in _nodes(tree))


@lru_cache(maxsize=4096)
def _nodes(tree: Tree) -> tuple[Node, ...]:
    return tuple(walk(tree))
