"""What permanents can't do because another object says so. Such effects apply after every layer (613.11)."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from rulings.game.restrictions import forbids
from rulings.game.table import Table
from rulings.layers.nodes import is_mana_ability
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Activated, Restriction
from rulings.oracle.ast.selectors import This
from rulings.state.characteristics import Characteristics
from rulings.state.effects import Origin
from rulings.teaching.differences import agreeing
from rulings.teaching.english import listed, quote, sentence
from rulings.teaching.names import Names
from rulings.teaching.results import News, Remark, news
from rulings.teaching.words import gained_types, type_phrase

_RULES = {"activate": "602.5", "activate nonmana": "602.5", "attack": "508.1c", "block": "509.1b", "untap": "502.3"}


class Prohibition(Struct, frozen=True):
    object: int
    action: str  # a `Restriction.cant`
    origin: Origin


def prohibitions(view: View) -> Iterator[Prohibition]:
    """Only of what the permanent could otherwise do."""
    table = Table(view.state, view)
    in_force = {part.cant for _, part in table.in_force(Restriction) if part.objects != This()}
    for action in (it for it in _RULES if it in in_force):
        for thing in table.permanents():
            origin = _is_able(view.of(thing.id), action) and forbids(table, action, thing.id)
            if origin:
                yield Prohibition(thing.id, action, origin)


def prohibition_news(view: View) -> Iterator[News]:
    """A prohibition that reaches a permanent whose types have been changed is the upshot of the layers, and leads."""
    by_object: dict[int, list[Prohibition]] = defaultdict(list)
    for it in prohibitions(view):
        by_object[it.object].append(it)
    alike: dict[tuple[str, int, tuple[str, ...]], list[int]] = defaultdict(list)
    for each, found in by_object.items():
        gained = gained_types(view, each, found[0].origin.held.ability.parts)
        alike[_deeds(view.of(each), found, False), found[0].origin.source, gained].append(each)
    names = Names(view)
    for (_, source, gained), ids in alike.items():
        found, many, who = by_object[ids[0]], len(ids) > 1, names.group(ids)
        speaker = names.phrase(source) if source and view.knows(source) else "an effect"
        why = sentence(f"{speaker} says {quote(found[0].origin.held.ability.text)}")
        if gained:
            why += (
                f" That applies after all the layers, by when {who} {agreeing('is', many)} {type_phrase(gained, many)}."
            )
        remark = Remark(why, (_RULES[found[0].action], "613.11"))
        yield news(tuple(ids), who, _deeds(view.of(ids[0]), found, many), remark, leads=bool(gained))


def _is_able(values: Characteristics, action: str) -> bool:
    if action in ("activate", "activate nonmana"):
        return any("battlefield" in part.zones for _, part in values.parts(Activated))
    return action == "untap" or values.is_a("Creature")


def _deeds(values: Characteristics, found: list[Prohibition], many: bool) -> str:
    actions, its = [it.action for it in found], "their" if many else "its"
    for_mana = [is_mana_ability(held.ability) for held, _ in values.parts(Activated)]
    barred = [it for it in actions if it in ("attack", "block")]
    besides = [f"{agreeing('stays', many)} tapped in {its} controller's untap step"] * ("untap" in actions)
    if "activate" in actions:
        mana = ", even for mana" * any(for_mana)
        barred.append("be used for mana" if all(for_mana) else f"use {its} activated abilities{mana}")
    elif "activate nonmana" in actions:
        barred += [f"use {its} activated abilities"] * (not any(for_mana))
        besides += [f"can still use {its} mana abilities" + ", but no others" * (not all(for_mana))] * any(for_mana)
    return listed([f"can't {listed(barred, 'or')}"] * bool(barred) + besides)
