"""Working out a change's variable words and amounts for one object at one moment (608.2h, 611.2d)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rulings.layers.fixed import GainText
from rulings.layers.nodes import is_mana_ability
from rulings.oracle.ast import changes as c
from rulings.oracle.ast.abilities import Ability, Activated, Triggered
from rulings.oracle.ast.base import Amount, Change, Quantity, Word
from rulings.oracle.reader import read_abilities
from rulings.oracle.trees import walk
from rulings.oracle.words import COLORS, words_of
from rulings.state.characteristics import Held, is_keyword

if TYPE_CHECKING:
    from rulings.layers.scope import Scope


@lru_cache(maxsize=4096)
def is_constant(changes: tuple[Change, ...]) -> bool:
    return all(isinstance(node, Change | Ability) for node in walk(changes))


def fix(changes: tuple[Change, ...], scope: "Scope") -> tuple[Change, ...]:
    """A change that hangs on an undefined choice is left out (607.5a)."""
    if is_constant(changes):
        return changes
    single = (one for change in changes for one in _spelled_out(change, scope))
    return tuple(fixed for change in single if (fixed := _fix(change, scope)) is not None)


def _spelled_out(change: Change, scope: "Scope") -> Iterator[Change]:
    if not isinstance(change, c.ReplaceEveryWord):
        yield change
        return
    for new in scope.words(change.new)[:1]:
        yield from (
            c.ReplaceWord((change.kind,), old, new, phrase=change.phrase) for old in words_of(change.kind) if old != new
        )


def _fix(change: Change, scope: "Scope") -> Change | None:
    match change:
        case c.SetController(player=player) if not isinstance(player, str):
            return next((replace(change, player=name) for name in scope.players(player)), None)
        case c.SetName(name=name) if name is not None:
            return next((replace(change, name=word) for word in scope.words(name)), None)
        case c.TakeText():
            return _take_text(change, scope)
        case c.AddTypes() | c.SetTypes() | c.RemoveTypes():
            return replace(change, words=_words(change.words, scope))
        case c.SetColors() | c.AddColors():
            colors = _words(change.colors, scope)
            return replace(change, colors=colors) if colors or not change.colors else None
        case c.AddAbilities():
            return replace(change, abilities=tuple(one for given in change.abilities for one in _filled(given, scope)))
        case c.BorrowAbilities():
            return c.AddAbilities(_borrowed(change, scope), phrase=change.phrase)
        case c.SetSize() | c.ModifySize():
            return replace(change, power=_number(change.power, scope), toughness=_number(change.toughness, scope))
        case c.SetLoyalty():
            return replace(change, loyalty=scope.amount(change.loyalty))
    return change


def _words(words: tuple[Word, ...], scope: "Scope") -> tuple[str, ...]:
    return tuple(one for word in words for one in scope.words(word))


def _number(amount: Amount | None, scope: "Scope") -> int | None:
    return None if amount is None else scope.amount(amount)


def _take_text(change: c.TakeText, scope: "Scope") -> GainText | None:
    for other in scope.objects(change.of):
        if other != scope.affected:
            values = scope.view.as_worded(other)  # an ability lost in layer 6 is still in the text box
            abilities = values.abilities + tuple(map(Held, change.extra))
            return GainText(replace(values, abilities=abilities), change.full, phrase=change.phrase)
    return None


def _filled(given: Ability | c.Template, scope: "Scope") -> Iterator[Ability]:
    if isinstance(given, Ability):
        yield given
        return
    blank = given.blank
    for word in [str(scope.amount(blank))] if isinstance(blank, int | Quantity) else scope.words(blank):
        text = given.wording.replace("%s", COLORS.get(word, word))
        yield from read_abilities(text[:1].upper() + text[1:])


def _borrowed(change: c.BorrowAbilities, scope: "Scope") -> tuple[Ability, ...]:
    abilities = [held.ability for other in scope.objects(change.of) for held in scope.view.of(other).abilities]
    wanted = [ability for ability in abilities if _is_of_kind(ability, change.kind, change.keywords)]
    wanted = [ability for ability in wanted if not (change.but and _is_of_kind(ability, change.but))]
    return tuple(dict.fromkeys(wanted) if change.kind == "keywords" else wanted)


def _is_of_kind(ability: Ability, kind: str, keywords: tuple[str, ...] = ()) -> bool:
    match kind:
        case "mana":
            return is_mana_ability(ability)
        case "keywords":
            return any(is_keyword(ability, word) for word in keywords or filter(None, [ability.keyword]))
        case "activated":
            return any(isinstance(part, Activated) for part in ability.parts)
        case "loyalty":
            return any(isinstance(part, Activated) and part.loyalty for part in ability.parts)
        case "triggered":
            return any(isinstance(part, Triggered) for part in ability.parts)
    return True
