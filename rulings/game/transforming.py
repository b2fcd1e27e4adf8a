"""Transforming (701.27), and day and night (731)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulings.game.entering import add_copy_counters
from rulings.game.replacing import from_others, replace_event
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.steps import Refusal
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.oracle.ast.instructions import SetTime
from rulings.state.game import Happening
from rulings.state.objects import Component, GameObject


def _can_turn(part: Component) -> bool:
    """712.10: never to an instant or sorcery face."""
    return len(part.faces) > 1 and not part.faces[not part.back_up].normal.is_instant_or_sorcery


def can_turn_over(thing: GameObject) -> bool:
    return not thing.face_down and any(_can_turn(part) and not part.face_down for part in thing.components)


def _hindrance(table: Table, id_: int, by_time: bool) -> Refusal | None:
    thing, name, values = table[id_], table.name(id_), table.values(id_)
    if thing.face_down:
        return Refusal("712.15a", "A face-down permanent can’t transform.")
    if not can_turn_over(thing):
        return Refusal("701.27c", f"{name} has no other face that it could turn to, so it doesn’t transform.")
    if not by_time and (values.has("daybound") or values.has("nightbound")):
        return Refusal("702.145b", f"{name} transforms only as day and night change.")
    if origin := forbids(table, "transform", id_):
        return Refusal("101.2", f"{table.name(origin.source)} keeps {name} from transforming.")
    return None


def transform(table: Table, ids: Sequence[int], by_time: bool = False) -> bool:
    turning = []
    for id_ in ids:
        if hindrance := _hindrance(table, id_, by_time):
            table.note(hindrance.reason, hindrance.rule, id_)
        else:
            turning.append(id_)
    others = from_others(table, "transforms")
    for id_ in turning:
        parts = tuple(replace(p, back_up=not p.back_up) if _can_turn(p) else p for p in table[id_].components)
        table.change(id_, components=parts, timestamp=table.tick())  # 613.7g, 730.2i
    for id_ in turning:
        if copied := replace_event(table, id_, "transforms", others, lambda: table):  # 712.20
            add_copy_counters(table, id_, table, copied)
    announce(
        table, [Happening("transforms", table.controller(i), i, detail=table.values(i).name or "") for i in turning]
    )
    return bool(turning)


def follow_the_time(table: Table) -> bool:
    """702.145c-g. Says whether anything changed."""
    bound = [(table[id_], keyword) for keyword in ("daybound", "nightbound") for id_ in table.permanents_with(keyword)]
    if not bound:
        return False
    if table.state.time is None:
        time = "day" if any(keyword == "daybound" for _, keyword in bound) else "night"
        table.update(time=time)
        table.note(f"It becomes {time}.", "702.145d" if time == "day" else "702.145g")
        return True
    night = table.state.time == "night"
    due = [
        thing.id
        for thing, keyword in bound
        if (keyword == "daybound") == night
        and any(_can_turn(part) and part.back_up != night for part in thing.components)
        and not _hindrance(table, thing.id, by_time=True)
    ]
    for id_ in dict.fromkeys(due):
        table.note(
            f"It is {table.state.time}, so {table.name(id_)} transforms.", "702.145c" if night else "702.145f", id_
        )
    return bool(due) and transform(table, list(dict.fromkeys(due)), by_time=True)


@perform.register
def _set_time(instruction: SetTime, run: Resolution) -> bool:
    run.table.update(time=instruction.time)
    follow_the_time(run.table)
    return True
