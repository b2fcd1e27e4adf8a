"""Letters that the text defines: "where X is ..." (107.3c)."""

import re
from typing import TypeVar, cast

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.amounts import Arithmetic, Life, StatOf, X
from rulings.oracle.ast.base import Amount
from rulings.oracle.ast.changes import AddAbilities, ModifySize, Template
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.pending import Define
from rulings.oracle.trees import contains, find, map_children, rewrite, substitute

T = TypeVar("T")
_X = re.compile(r"\bX\b")


def define(tree: T, definition: Define) -> T:
    """The tree with the letter replaced. A granted ability such as "ward {X}" gets a blank for it."""

    def with_blank(given: Ability | Template) -> Ability | Template:
        if isinstance(given, Ability) and _X.search(given.text) and "X is" not in given.text:
            return Template(_X.sub("%s", given.text), X())
        return given

    tree = rewrite(tree, AddAbilities, lambda grant: replace(grant, abilities=tuple(map(with_blank, grant.abilities))))
    if _may_be_negative(definition.amount):  # 107.1b
        at_least_zero = Arithmetic("max", definition.amount, 0)
        tree = rewrite(tree, ModifySize, lambda bonus: substitute(bonus, definition.letter, at_least_zero))
    return substitute(tree, definition.letter, definition.amount)


def _may_be_negative(amount: Amount) -> bool:
    sizes = any(each.stat in ("power", "toughness") for each in find(amount, StatOf))
    return sizes or contains(amount, Life) or any(each.operator == "-" for each in find(amount, Arithmetic))


def without_definitions(tree: T) -> T:
    tree = map_children(tree, without_definitions)
    return cast(T, tuple(each for each in tree if not isinstance(each, Define))) if type(tree) is tuple else tree


def definitions_last(instructions: Instructions) -> Instructions:
    """A definition holds throughout, so it makes no difference which clause it is attached to."""
    return (*without_definitions(instructions), *find(instructions, Define))
