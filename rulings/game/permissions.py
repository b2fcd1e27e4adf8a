"""Whether a card may be cast or played from where it is, and in which ways (601.2b, 601.3)."""

from collections.abc import Callable, Sequence

from rulings.cards import Card
from rulings.game.face_down import MORPHS
from rulings.game.nodes import mentions
from rulings.game.restrictions import forbids
from rulings.game.stack import ADVENTURING
from rulings.game.steps import Option, RefusedError, Step, StepError
from rulings.game.table import Table
from rulings.game.unknown_cards import cards_in
from rulings.oracle.ast.abilities import CastingWay, Permission
from rulings.oracle.ast.base import Zone
from rulings.oracle.ast.instructions import PayMana
from rulings.oracle.ast.selectors import Among, OwnedBy
from rulings.state.characteristics import Characteristics, Held

Way = tuple[Held, CastingWay]
PREPARED = "prepared"
_BY_KEYWORD = ("buyback", "entwine", "fuse")
_BY_RULE = ("free", "adventure", "omen", "aftermath")


def prepared_card(table: Table, id_: int) -> Card | None:
    """The card, if this is a prepared permanent with a prepare spell (722.3a)."""
    card = table[id_].base.card
    ready = table.is_permanent(id_) and PREPARED in table[id_].designations
    return card if ready and card and card.layout == "prepare" else None


def check_split_second(table: Table, action: str) -> None:
    for thing in table.state.objects.values():
        if thing.zone == "stack" and table.values(thing.id).has("split second"):
            what = "no spell can be cast" if action == "cast" else "only mana abilities can be activated"
            raise RefusedError("702.61a", f"{table.name(thing.id)} has split second: while it is on the stack, {what}.")


def permitted(table: Table, card: int | None, player: str, action: str, free: bool = False) -> Callable[[int], bool]:
    """A test of whether some effect allows it, to be put to the card as it will be cast or played (601.3e)."""
    zone = table[card].zone if card else "hand"
    reachable = not card or zone != "library" or cards_in(table.state, table[card].owner, zone)[:1] == [card]
    found = [
        (origin, part)
        for origin, part in table.in_force(Permission, also=card)
        if reachable
        and part.action == action
        and part.zone in (zone, "gone")
        and (part.free or not free)
        and part.way in (None, *table.step.ways)
        and (origin.source != card or mentions(part.test, Among))
        and player in table.scope(origin).players(part.players)
        and (part.condition is None or table.scope(origin).holds(part.condition))
        and (zone == "exile" or not card or table[card].owner == player or mentions(part.test, (OwnedBy, Among)))
    ]
    named = [
        (o, part) for o, part in found if card and mentions(part.test, Among) and table.scope(o).passes(card, part.test)
    ]
    for origin, part in named:
        if part.cost:
            text = f"Casting it this way costs {part.cost}, but its mana cost is taken as what was spent."
            table.flag(origin, text, played_out=False)
    return lambda id_: bool(named) or any(table.scope(origin).passes(id_, part.test) for origin, part in found)


def check_permission(table: Table, card: int | None, player: str) -> Callable[[int, Sequence[Way]], None]:
    """Looks at the card where it is now, and gives the check to make once it is a spell."""
    thing = table[card] if card else None
    zone = thing.zone if thing else "hand"
    own = thing is None or thing.owner == player
    free = "free" in table.step.ways
    usual = zone == "hand" or bool(thing and zone == "command" and thing.base.commander)
    by_effect = permitted(table, card, player, "cast", free)

    def check(spell: int, ways: Sequence[Way]) -> None:
        name, values = table.name(spell), table.values(spell)
        if origin := forbids(table, "cast", spell):
            raise RefusedError("601.3", f"{table.name(origin.source)} says that {name} can’t be cast.")
        zones = {way.way: way.zone for _, way in ways if way.zone}
        if values.has("aftermath"):
            zones["aftermath"] = "graveyard"  # 702.127a
        for way, needed in zones.items():
            if needed != zone and card:
                raise RefusedError("601.3", f"{name} can be cast with {way} only from the {needed}.")
        returning = thing and ADVENTURING in thing.designations and "Adventure" not in values.subtypes  # 715.3d
        if free and not by_effect(spell):
            raise RefusedError("118.9", f"Nothing lets {name} be cast without paying its mana cost.")
        if not (own and (usual or zones or returning)) and not by_effect(spell):
            raise RefusedError("601.3", f"Nothing lets {table.name(player)} cast {name} from the {zone}.")

    return check


def ways_meant(step: Step, front: Characteristics, zone: Zone) -> tuple[str, ...]:
    """The ways that the step names, and the card's only way out of its zone if that has no name of its own."""
    named = tuple("kicker" if way == "multikicker" else way for way in step.ways)  # 702.33c
    from_here = [part for _, part in front.parts(CastingWay) if part.zone == zone]
    if step.face_down or "free" in named or any(part.way in named for part in from_here):
        return named
    return (*named, *[part.way for part in from_here if part.implied][:1])


def choose_ways(table: Table, spell: int, front: Characteristics) -> list[Way]:
    """The optional and alternative costs that the step names (601.2b)."""
    step = table.step
    abilities = (*front.abilities, *table.values(spell).abilities)
    known: dict[str, Way] = {}
    for held in abilities:
        for part in held.ability.parts:
            if isinstance(part, CastingWay) and part.way not in MORPHS:
                known.setdefault(part.way, (held, part))
        if (keyword := held.ability.keyword) and keyword in _BY_KEYWORD:
            known.setdefault(keyword, (held, CastingWay(keyword, (PayMana(held.ability.argument),))))
    options = [Option(word, held.ability.text) for word, (held, _) in known.items()]
    if any(part.free for _, part in table.in_force(Permission)):
        options.append(Option("free", "Without paying its mana cost"))
    table.ask.offer("ways", "Is it cast in a special way?", options, most=None)
    for word in step.ways:
        if word in MORPHS:
            raise StepError(f"To cast it face down, say “face_down: {word.removeprefix('mega')}” instead of “with”.")
        if word not in known and word not in _BY_RULE:
            unread = next((held for held in abilities if word.casefold() in held.ability.text.casefold()), None)
            if unread is None:
                raise RefusedError("601.2b", f"{front.name} has no {word} ability to be cast with.")
            table.flag(table.origin(spell, unread))
    ways = [known[word] for word in step.ways if word in known]
    if sum(way.alternative for _, way in ways) + ("free" in step.ways) + bool(step.face_down) > 1:
        raise RefusedError("118.9a", "Only one alternative cost can be applied to a spell.")
    if ways and step.face_down:
        raise RefusedError("708.4", f"A face-down spell has no abilities, so it can’t be cast with {ways[0][1].way}.")
    return ways
