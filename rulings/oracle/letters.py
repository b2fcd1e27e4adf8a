"""Letters that the text defines: "where X is ..." (107.3c)."""

import re
from typing import TypeVar, cast

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.amounts import X
from rulings.oracle.ast.changes import AddAbilities, Template
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.pending import Define
from rulings.oracle.trees import find, map_children, rewrite, substitute

T = TypeVar("T")
_X = re.compile(r"\bX\b")


def define(tree: T, definition: Define) -> T:
    """The tree with the letter replaced. A granted keyword such as "ward {X}" gets a blank for it."""

    def with_blank(given: Ability | Template) -> Ability | Template:
        if isinstance(given, Ability) and given.keyword and _X.search(given.argument):
            return Template(_X.sub("%s", given.text), X())
        return given

    tree = rewrite(tree, AddAbilities, lambda grant: replace(grant, abilities=tuple(map(with_blank, grant.abilities))))
    return substitute(tree, definition.letter, definition.amount)


def without_definitions(tree: T) -> T:
    tree = map_children(tree, without_definitions)
    return cast(T, tuple(each for each in tree if not isinstance(each, Define))) if type(tree) is tuple else tree


def definitions_last(instructions: Instructions) -> Instructions:
    """A definition holds throughout, so it makes no difference which clause it is attached to."""
    return (*without_definitions(instructions), *find(instructions, Define))
