"""The optional and alternative costs with which a spell is cast (601.2b)."""

from collections.abc import Mapping, Sequence

from rulings.game.face_down import MORPHS
from rulings.game.nodes import within
from rulings.game.splicing import spliceable
from rulings.game.steps import Option, RefusedError, Step, StepError
from rulings.game.table import Table
from rulings.oracle.ast.abilities import CastingWay, Permission
from rulings.oracle.ast.base import Zone
from rulings.oracle.ast.instructions import PayMana
from rulings.oracle.trees import substitute
from rulings.state.characteristics import Characteristics, Held

Way = tuple[Held, CastingWay]
_OTHER_NAMES = {"multikicker": "kicker", "collect evidence": "evidence"}  # 702.33c
_BY_RULE = ("free", "adventure", "omen", "aftermath", "splice")


def ways_meant(step: Step, front: Characteristics, zone: Zone) -> tuple[str, ...]:
    """The ways that the step names, and the card's only way out of its zone if that has no name of its own."""
    named = tuple(_OTHER_NAMES.get(way, way) for way in step.ways)
    own = {part.way for _, part in front.parts(CastingWay)}
    if "free" in own and "alternative" not in own:
        named = tuple("free" if way == "alternative" else way for way in named)
    from_here = [part for _, part in front.parts(CastingWay) if part.zone == zone]
    if step.face_down or "free" in named or any(part.way in named for part in from_here):
        return named
    return (*named, *[part.way for part in from_here if part.implied][:1])


def with_kickers(table: Table, spell: int, front: Characteristics) -> tuple[str, ...]:
    """702.33b: a step names one of two kicker costs by that cost. Plain `kicker` is the first that is left."""
    ways = table.step.ways
    costs = [part.way for held, part in front.parts(CastingWay) if held.ability.keyword == "kicker" != part.way]
    if not costs:
        return ways
    named = [way for way in costs if way in ways]
    left, wanted = [way for way in costs if way not in named], ways.count("kicker")
    if wanted > len(left):
        raise RefusedError("702.33b", f"{front.name} has {len(costs)} kicker costs, and each is paid at most once.")
    if 0 < wanted < len(left):
        table.presume(spell, f"It is taken to be kicked with its {left[0].removeprefix('kicker ').upper()} kicker.")
    paid = [*named, *left[:wanted]]
    return (*(way for way in ways if way not in ("kicker", *costs)), *paid, *["kicker"] * len(paid))


def _known_ways(card: Characteristics, spell: Characteristics) -> dict[str, Way]:
    """A way out of a zone is one that the card had there. A granted "its mana cost" is that of the half cast."""
    known: dict[str, Way] = {}
    for held, part in (*card.parts(CastingWay), *(each for each in spell.parts(CastingWay) if not each[1].zone)):
        if part.way not in MORPHS:
            granted = held.origin == "granted" and spell.mana_cost
            way = substitute(part, PayMana(card.mana_cost), PayMana(spell.mana_cost)) if granted else part
            known.setdefault(part.way, (held, way))
    for held in card.abilities:
        if held.ability.keyword == "fuse":
            known.setdefault("fuse", (held, CastingWay("fuse", ())))
    return known


def choose_ways(table: Table, spell: int, front: Characteristics) -> list[Way]:
    """The optional and alternative costs that the step names (601.2b)."""
    step = table.step
    abilities = (*front.abilities, *table.values(spell).abilities)
    known = _known_ways(front, table.values(spell))
    options = [Option(word, held.ability.text) for word, (held, _) in known.items()]
    by_effect = {way_of(part): origin for origin, part in table.in_force(Permission) if part.free}
    if "free" in by_effect:
        options.append(Option("free", "Without paying its mana cost"))
    if "alternative" in by_effect and "alternative" not in known:
        options.append(Option("alternative", by_effect["alternative"].held.ability.text))
    if spliceable(table, spell):
        options.append(Option("splice", "With cards spliced onto it"))
    table.ask.offer("ways", "Is it cast in a special way?", options, most=None)
    for word in step.ways:
        if word in MORPHS:
            raise StepError(f"To cast it face down, say “face_down: {word.removeprefix('mega')}” instead of “with”.")
        if word not in known and word not in (*_BY_RULE, *by_effect, *(way.partition(" {")[0] for way in known)):
            unknown = (held for held in abilities if not within(held.ability.parts, CastingWay))
            unread = next((held for held in unknown if word.casefold() in held.ability.text.casefold()), None)
            if unread is None:
                raise RefusedError("601.2b", f"{front.name} has no {word} ability to be cast with.")
            table.flag(table.origin(spell, unread))
    _check_repeats(table, known, (front, table.values(spell)))
    ways = [known[word] for word in step.ways if word in known]
    allowed = len({"free", "alternative"}.intersection(step.ways).difference(known))
    if sum(way.alternative for _, way in ways) + allowed + bool(step.face_down) > 1:
        raise RefusedError("118.9a", "Only one alternative cost can be applied to a spell.")
    if ways and step.face_down:
        raise RefusedError("708.4", f"A face-down spell has no abilities, so it can’t be cast with {ways[0][1].way}.")
    return ways


def _check_repeats(table: Table, known: Mapping[str, Way], faces: Sequence[Characteristics]) -> None:
    """A cost is paid once for each instance of its keyword, unless it says otherwise."""
    for word, (_, way) in known.items():
        instances = max(sum(part.way == word for _, part in values.parts(CastingWay)) for values in faces)
        if table.step.ways.count(word) > max(1, instances) and not way.repeats:
            raise RefusedError("601.2b", f"The {word} cost of {faces[0].name} can be paid only once.")


def way_of(permission: Permission) -> str:
    """What a step calls casting a spell as this allows, in place of paying its mana cost."""
    return "alternative" if permission.price else "free"
