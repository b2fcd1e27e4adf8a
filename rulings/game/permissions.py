"""Whether a card may be cast or played from where it is, and on what terms (601.3)."""

from collections.abc import Callable, Sequence

from rulings.game.nodes import mentions
from rulings.game.preparing import preparer
from rulings.game.resolution import Resolution
from rulings.game.restrictions import forbids
from rulings.game.riders import follow_about
from rulings.game.stack import ADVENTURING, casting_of
from rulings.game.steps import Refusal, RefusedError
from rulings.game.table import Table
from rulings.game.unknown_cards import cards_in
from rulings.game.ways import Way, way_of
from rulings.oracle.ast.abilities import Permission
from rulings.oracle.ast.base import Test
from rulings.oracle.ast.selectors import Among, HasCounter, HasDesignation, Involved, OwnedBy, conjuncts
from rulings.state.effects import Origin

Grant = tuple[Origin, Permission]


def check_split_second(table: Table, action: str) -> None:
    for thing in table.state.objects.values():
        if thing.zone == "stack" and table.values(thing.id).has("split second"):
            what = "no spell can be cast" if action == "cast" else "only mana abilities can be activated"
            raise RefusedError("702.61a", f"{table.name(thing.id)} has split second: while it is on the stack, {what}.")


def permissions(table: Table, card: int | None, player: str, action: str) -> Callable[[int], list[Grant]]:
    """Looks at the card where it is now, and gives the effects that allow it as it will be cast or played (601.3e)."""
    zone = table[card].zone if card else "hand"
    reachable = not card or zone != "library" or cards_in(table.state, table[card].owner, zone)[:1] == [card]
    found = [
        (origin, part)
        for origin, part in table.in_force(Permission, also=card)
        if (reachable or part.zone == "gone")
        and part.action == action
        and part.zone in (zone, "gone")
        and part.way in (None, *table.step.ways)
        and (origin.source != card or mentions(part.test, Among))
        and player in table.scope(origin).players(part.players)
        and (part.condition is None or table.scope(origin).holds(part.condition))
        and (zone == "exile" or not card or table[card].owner == player or mentions(part.test, (OwnedBy, Among)))
    ]
    here = [
        (o, part) for o, part in found if _passes(table, o, card, [t for t in conjuncts(part.test) if _is_of_card(t)])
    ]
    return lambda id_: [
        (o, part) for o, part in here if _passes(table, o, id_, [t for t in conjuncts(part.test) if not _is_of_card(t)])
    ]


def _is_of_card(test: Test) -> bool:
    """Whether it asks which card this is or how it came there, which the new object couldn't tell (400.7)."""
    return isinstance(test, Among | Involved | HasCounter | HasDesignation)


def _passes(table: Table, origin: Origin, id_: int | None, tests: list[Test]) -> bool:
    """The effect can find a card that its own cost has moved (400.7j)."""
    run = Resolution(table, origin)
    run.bind("paid", run.present(run.role("paid")))
    return all(id_ is not None and run.scope.passes(id_, test) for test in tests)


def choose_permission(table: Table, grants: Sequence[Grant]) -> Grant:
    """Where their terms differ, the step may name the source of one. Otherwise the plainest is used."""
    ranked = sorted(grants, key=lambda each: (bool(each[1].price), each[1].free, bool(each[1].instructions)))
    by_terms = {(part.free, part.price, part.instructions): (origin, part) for origin, part in reversed(ranked)}
    named = [each for each in reversed(by_terms.values()) if each[0].source]
    if len(named) < 2:
        return ranked[0]
    options = {at: table.option(origin.source) for at, (origin, _) in enumerate(named)}
    return named[table.ask.word("Whose permission is used?", options, default=0)]


def use_permission(table: Table, grant: Grant, id_: int) -> None:
    """400.7h-i: the rest of the effect can find the spell or the land."""
    origin, part = grant
    for other, twin in table.in_force(Permission):  # "play a card" is two permissions, for one use
        if (other.source, other.held, twin.test) == (
            origin.source,
            origin.held,
            part.test,
        ) and twin.action != part.action:
            table.spend_once(other, twin)
    table.spend_once(origin, part)
    follow_about(table, origin, id_, part.instructions)


def check_permission(table: Table, card: int | None, player: str) -> Callable[[int, Sequence[Way]], Grant | None]:
    """Gives the check to make once the card is a spell, which finds the effect that is needed to cast it, if any."""
    thing = table[card] if card else None
    zone = thing.zone if thing else "hand"
    permanent = thing and preparer(thing)
    own = thing is None or player == (table.controller(permanent) if permanent else thing.owner)
    usual = zone == "hand" or bool(permanent or (thing and zone == "command" and thing.base.commander))
    by_effect = permissions(table, card, player, "cast")

    def check(spell: int, ways: Sequence[Way]) -> Grant | None:
        name, values = table.name(spell), table.values(spell)
        zones = {way.way: way.zone for _, way in ways if way.zone}
        if values.has("aftermath"):
            zones["aftermath"] = "graveyard"  # 702.127a
        grants = by_effect(spell)
        if card and any(way.discarded for _, way in ways) and not _may_have_been_discarded(table, card):
            raise RefusedError("702.187b", f"{name} wasn’t discarded: it came to the graveyard in another way.")
        for way, needed in zones.items():
            if needed != zone and card and all(part.way != way for _, part in grants):
                raise RefusedError("601.3", f"{name} can be cast with {way} only from the {needed}.")
        returning = thing and ADVENTURING in thing.designations and "Adventure" not in values.subtypes  # 715.3d
        wanted = {"free", "alternative"}.intersection(table.step.ways).difference(way.way for _, way in ways)
        if wanted:
            grants = [each for each in grants if each[1].free and way_of(each[1]) in wanted]
            if not grants:
                how = "without paying its mana cost" if "free" in wanted else "for another cost"
                raise RefusedError("118.9", f"Nothing lets {name} be cast {how}.")
        elif own and (usual or zones or returning):
            return None
        elif table.step.face_down or any(way.alternative for _, way in ways):  # 118.9a
            grants = [each for each in grants if not each[1].free]
        if not grants:
            raise RefusedError("601.3", f"Nothing lets {table.name(player)} cast {name} from the {zone}.")
        return choose_permission(table, grants)

    return check


def _may_have_been_discarded(table: Table, card: int) -> bool:
    """A card that a step simply puts there is taken to have been."""
    return all(last.object.zone == "hand" for last in table.state.last_known.values() if card in last.became)


def prohibition(table: Table, spell: int) -> Refusal | None:
    """What keeps this spell from being cast, whatever allows it."""
    values = table.values(spell)
    if values.is_instant_or_sorcery and "Legendary" in values.supertypes:
        own = (
            table.values(thing.id) for thing in table.permanents() if table.controller(thing.id) == values.controller
        )
        if not any(each.is_a("Legendary") and (each.is_a("Creature") or each.is_a("Planeswalker")) for each in own):
            return Refusal("205.4e", f"Casting {table.name(spell)} takes a legendary creature or planeswalker.")
    if origin := forbids(table, "cast", spell):
        return Refusal("601.3", f"{table.name(origin.source)} says that {table.name(spell)} can’t be cast.")
    return None


def check_first_targets(table: Table, spell: int) -> None:
    """What a spell can't be cast at may still be a legal target once it has been."""
    for ref in (ref for group in casting_of(table, spell).bindings.targets for ref in group):
        if isinstance(ref, int) and forbids(table, "be cast at", spell, ref):
            raise RefusedError("601.2c", f"{table.name(spell)} can’t be cast with {table.name(ref)} as its target.")
