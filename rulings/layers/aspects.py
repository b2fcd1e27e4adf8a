"""What an effect looks at and what it alters, so that dependency trials that can't matter are skipped."""

from functools import lru_cache

from rulings.layers.kinds import kind_of
from rulings.oracle.ast import amounts as a
from rulings.oracle.ast import changes as c
from rulings.oracle.ast import selectors as s
from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.base import Change, Chosen, Every, Node
from rulings.oracle.trees import walk

Aspects = frozenset[str]
EVERYTHING: Aspects = frozenset({"control", "type", "color", "ability", "size", "text"})

# A node that is not listed is taken to read everything, which costs time but is never wrong.
_READS: dict[type[Node], tuple[str, ...]] = {
    **dict.fromkeys((s.You, s.Opponents, s.ControllerOf, s.ControlledBy), ("control",)),
    s.HasType: ("type",), s.HasColor: ("color",), s.HasKeyword: ("ability",), s.HasName: ("text",),
    a.ManaSymbols: ("text",), a.Devotion: ("text", "control"),
    **dict.fromkeys((
        s.AllOf, s.AnyOf, s.Non, s.Among, s.OwnedBy, s.HasCounter, s.HasDesignation, s.AttachedTo, s.This, s.Host,
        s.Each, s.Those, s.Together, s.Bound, s.Linked, s.Everyone, Chosen, Every, c.Template, a.Count,
        a.CountersOn, a.Life, a.LevelOf, a.Arithmetic, a.Compare, a.Is, a.TurnOf, a.Not, a.And, a.Or,
    ), ()),
}  # fmt: skip
_STATS = {"mana value": ("text",), "colors": ("color",)}
_LOCAL = (s.AllOf, s.AnyOf, s.Non, s.HasType, s.HasColor, s.HasKeyword, s.HasName, s.HasCounter, s.ControlledBy,
          s.OwnedBy, s.Among, s.This, s.You, s.Opponents, Chosen)  # fmt: skip


@lru_cache(maxsize=4096)
def reads(nodes: tuple[Node | tuple[Node, ...] | None, ...]) -> Aspects:
    return frozenset(aspect for node in walk(nodes) for aspect in _reads(node))


@lru_cache(maxsize=4096)
def writes(changes: tuple[Change, ...]) -> Aspects:
    kinds = {kind_of(change) for change in changes}
    if "text" in kinds:
        return EVERYTHING
    aspects = {kind if kind in EVERYTHING else "size" for kind in kinds}
    return frozenset(aspects | ({"ability", "size"} if "type" in kinds else set()))  # 305.6, 208.3


@lru_cache(maxsize=4096)
def can_remove_abilities(changes: tuple[Change, ...]) -> bool:
    """Or reword them. Setting a type can, through 305.7."""
    removing = c.RemoveAbilities | c.RemoveAllAbilities | c.SetTypes
    return any(isinstance(change, removing) or kind_of(change) == "text" for change in changes)


@lru_cache(maxsize=4096)
def is_local(test: Node) -> bool:
    """Whether an object passes hangs on no other object's values, but for who controls the source."""
    return all(isinstance(node, _LOCAL) or node == s.HasStatus("token") for node in walk(test))


def _reads(node: Node) -> tuple[str, ...] | Aspects:
    if isinstance(node, s.StatIs | a.StatOf):
        return _STATS.get(node.stat, ("size",))
    if isinstance(node, Change | Ability):
        return EVERYTHING if isinstance(node, c.TakeText | c.BorrowAbilities) else ()
    if node == s.HasStatus("token"):
        return ()
    if node == s.GOADED:
        return EVERYTHING
    return _READS.get(type(node), EVERYTHING)
