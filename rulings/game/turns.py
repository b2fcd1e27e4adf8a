"""The end of one turn (514) and the untap step of the next (502)."""

from msgspec.structs import replace

from rulings.game.delaying import end_all
from rulings.game.designations import end_designations
from rulings.game.durations import end_effects
from rulings.game.facts import forget_the_turn
from rulings.game.rerouting import one_of, replacements
from rulings.game.restrictions import forbids
from rulings.game.schedule import MOST_TURNS, next_turn, skips
from rulings.game.state_based import settle
from rulings.game.status import SKIPS_UNTAP, phase_in, phase_out, untap
from rulings.game.steps import StepError
from rulings.game.table import Table
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import OpaqueTrigger
from rulings.state.effects import Origin
from rulings.state.objects import GameObject


def take_end_turn(table: Table) -> None:
    count = table.step.value or "1"
    if not (count.isascii() and count.isdigit() and len(count) < 5 and 1 <= int(count) <= MOST_TURNS):
        raise StepError(f"“end_turn” takes a number of turns from 1 to {MOST_TURNS}.")
    for _ in range(int(count)):
        _clean_up(table)
        settle(table)
        _begin_turn(table)
        settle(table)


def _clean_up(table: Table) -> None:
    """514.2: damage wears off just as effects end."""
    state = table.state

    def is_over(duration: Duration, origin: Origin, began: int, id_: int | None) -> bool:
        if duration.until in ("end of your next turn", "end of your next upkeep"):
            return origin.controller == state.active and began < state.turn
        if duration.until == "your next end step":
            return origin.controller == state.active
        return duration.until in ("end of turn", "end of combat", "next end step")

    for each in state.delayed:
        if any(trigger.in_end_step for trigger in each.part.triggers if isinstance(trigger, OpaqueTrigger)):
            table.note(f"A delayed trigger of {table.name(each.origin.source)} is still to be resolved.", "603.7")
    table.store(*(rested for thing in state.objects.values() if (rested := _rested(thing)) != thing))
    table.record(
        triggerings=tuple(
            each if not each.part.triggers or each.origin.source not in state.objects else replace(each, waiting=False)
            for each in state.triggerings
            if not each.delayed
        ),
    )
    end_designations(table)
    end_all(table, is_over, "514.2")


def _rested(thing: GameObject) -> GameObject:
    if not (thing.damage or thing.attacking or thing.blocking or thing.links):
        return thing
    links = {link: ids for link, ids in thing.links.items() if link != "crewed"}
    return replace(thing.out_of_combat(), damage=0, links=links)


def _begin_turn(table: Table) -> None:
    player = next_turn(table)
    table.update(
        turn=table.state.turn + 1, active=player, this_turn=(), last_turn=table.state.this_turn, extra_combats=0
    )
    forget_the_turn(table)
    untaps = not skips(table, player, "untap step")

    def is_over(duration: Duration, origin: Origin, began: int, id_: int | None) -> bool:
        if duration.until == "its controller's next untap step":
            return untaps and (id_ is None or table.controller(id_) == player)
        return duration.until == "your next turn" and origin.controller == player

    end_all(table, is_over, "611.2a")
    end_designations(table, player)
    _keep_control(table, player)
    if untaps:
        _untap_step(table, player)
    end_effects(
        table,
        lambda duration, origin, *_: (duration.until, origin.controller) == ("your next upkeep", player),
        "611.2a",
    )


def _keep_control(table: Table, player: str) -> None:
    """302.6. What is phased out has been under the player's control all along (702.26d)."""
    own = [
        thing
        for thing in table.state.objects.values()
        if thing.zone == "battlefield"
        and (thing.last_controller if thing.phased_out else table.controller(thing.id)) == player
    ]
    table.store(
        *(
            replace(thing, summoning_sick=False, last_controller=player, turns_controlled=thing.turns_controlled + 1)
            for thing in own
        )
    )


def _untap_step(table: Table, player: str) -> None:
    due = {player, *table.state.absent}  # 702.26n
    away = [id_ for id_, thing in table.state.objects.items() if thing.phased_out and thing.last_controller in due]
    phase_out(table, [id_ for id_ in _permanents_of(table, player) if table.values(id_).has("phasing")])  # 502.1
    held_back = {id_ for each in table.state.banishments for id_ in each.objects}  # 610.4a
    phase_in(table, [id_ for id_ in away if id_ not in held_back])
    own = _permanents_of(table, player)
    untapping = [id_ for id_ in own if table[id_].tapped and _untaps(table, id_)]
    untapping += [
        thing.id
        for thing in table.permanents()
        if thing.tapped and thing.id not in own and forbids(table, "stay tapped in others' untap steps", thing.id)
    ]
    exerted = [table[id_] for id_ in own if SKIPS_UNTAP in table[id_].designations]
    table.store(*(replace(thing, designations=thing.designations - {SKIPS_UNTAP}) for thing in exerted))
    untap(table, untapping)


def _permanents_of(table: Table, player: str) -> list[int]:
    return [thing.id for thing in table.permanents() if table.controller(thing.id) == player]


def _untaps(table: Table, id_: int) -> bool:
    if SKIPS_UNTAP in table[id_].designations or forbids(table, "untap", id_):
        table.note(f"{table.name(id_)} doesn’t untap.", "502.3", id_)
        return False
    if forbids(table, "untap by choice", id_) and not table.ask.accepts(f"Untap {table.name(id_)}?"):
        return False
    if instead := one_of(table, id_, replacements(table, id_, {"untaps in untap step"})):
        instead[0].follow(instead[1].instructions)
    return instead is None
