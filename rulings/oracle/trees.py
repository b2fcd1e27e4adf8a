"""Searching and rewriting trees of nodes. A quoted ability is a tree of its own, and is not entered."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

from msgspec.structs import astuple, replace

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.base import Node

T = TypeVar("T")
N = TypeVar("N", bound=Node)


def children(tree: object) -> tuple[Any, ...]:
    if isinstance(tree, tuple):
        return tree
    return astuple(tree) if isinstance(tree, Node) and not isinstance(tree, Ability) else ()


def walk(tree: object) -> Iterator[Node]:
    """Every node, each before its children."""
    waiting = [tree]
    while waiting:
        each = waiting.pop()
        if isinstance(each, Node):
            yield each
        waiting += [child for child in reversed(children(each)) if isinstance(child, (Node, tuple))]


def find(tree: object, kind: type[N]) -> list[N]:
    return [node for node in walk(tree) if isinstance(node, kind)]


def contains(tree: object, *kinds: type[Node]) -> bool:
    return any(isinstance(node, kinds) for node in walk(tree))


def map_children(tree: T, change: Callable[[Any], Any]) -> T:
    """The same node or tuple, with a function applied to each node or tuple directly inside it."""
    if type(tree) is tuple:
        return cast(T, tuple(change(each) if isinstance(each, (Node, tuple)) else each for each in children(tree)))
    if not isinstance(tree, Node) or isinstance(tree, Ability):
        return tree
    fields = zip(tree.__struct_fields__, astuple(tree), strict=True)
    changed = {name: change(value) for name, value in fields if value and isinstance(value, (Node, tuple))}
    return cast(T, replace(tree, **changed)) if changed else tree


def rewrite(tree: T, kind: type[N], change: Callable[[N], object]) -> T:
    """Every node of a kind is replaced by what the function makes of it, innermost first."""
    rebuilt = map_children(tree, lambda child: rewrite(child, kind, change))
    return cast(T, change(rebuilt)) if isinstance(rebuilt, kind) else rebuilt


def rewrite_deeply(tree: T, kind: type[N], change: Callable[[N], object]) -> T:
    """As `rewrite`, inside abilities too."""
    inner = rewrite(tree, Ability, lambda ability: replace(ability, parts=rewrite_deeply(ability.parts, kind, change)))
    return rewrite(inner, kind, change)


def substitute(tree: T, old: Node, new: object) -> T:
    return rewrite(tree, type(old), lambda node: new if node == old else node)


def amend_last(tree: T, kind: type[N], change: Callable[[N], Node | None]) -> T | None:
    """The tree with its last node of a kind changed. None, if there is no such node or the change declines."""
    found = find(tree, kind)
    if not found or (new := change(found[-1])) is None:
        return None

    def swap(node: Any) -> Any:
        return new if node is found[-1] else map_children(node, swap)

    return cast(T, swap(tree))
