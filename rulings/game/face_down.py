"""Turning permanents face down and face up (708)."""

from msgspec import Struct
from msgspec.structs import replace

from rulings.game.costs import needs_x, pay_to_use
from rulings.game.counters import add_counters
from rulings.game.entering import add_copy_counters
from rulings.game.entries import turned_down
from rulings.game.replacing import from_others, replace_event
from rulings.game.resolution import Resolution
from rulings.game.restrictions import forbids
from rulings.game.steps import Option, Refusal, StepError
from rulings.game.table import Table
from rulings.game.total_cost import TotalCost
from rulings.game.triggers import announce
from rulings.layers.printed import face_down_values
from rulings.oracle.ast.abilities import CastingWay, TurnUpCostChange
from rulings.oracle.ast.base import Change
from rulings.oracle.ast.instructions import Instructions
from rulings.state.characteristics import Held
from rulings.state.game import Happening
from rulings.state.objects import Bindings, Casting, FaceDown, GameObject

MORPHS = {"morph": "702.37e", "megamorph": "702.37e", "disguise": "702.168d"}
_PAYMENTS = ("morph", "mana_cost", "nothing")


class TurnUpWay(Struct, frozen=True):
    pay: str  # what the step says: "morph" or "mana_cost"
    name: str  # "morph", "megamorph", "disguise", "manifest" or "cloak"
    cost: str
    rule: str
    held: Held | None = None


def has_double_faced_part(thing: GameObject) -> bool:
    """712.16, 730.2j."""
    return any(len(part.faces) > 1 or (part.card and part.card.layout == "meld") for part in thing.components)


def _turned_up(thing: GameObject) -> GameObject:
    return replace(thing, face_down=None, components=tuple(replace(p, face_down=False) for p in thing.components))


def turn_down(table: Table, id_: int, changes: tuple[Change, ...] = ()) -> bool:
    thing = table[id_]
    if thing.face_down:
        return False  # 708.2b
    if has_double_faced_part(thing):
        table.note(f"{table.name(id_)} is double-faced, so it can’t be turned face down.", "712.16", id_)
        return False
    face_down = FaceDown("effect", face_down_values("effect", changes))
    table.store(replace(turned_down(thing, face_down), timestamp=table.tick()))  # 613.7f
    return True


def _stays_down(table: Table, id_: int) -> Refusal | None:
    thing = table[id_]
    if any(part.faces[0].normal.is_instant_or_sorcery for part in thing.components):
        rule = "730.2g" if len(thing.components) > 1 else "701.40g"
        return Refusal(rule, "It is an instant or sorcery card, so it stays face down.")
    if origin := forbids(table, "be turned face up", id_):
        return Refusal("101.2", f"{table.name(origin.source)} says that it can’t be turned face up.")
    return None


def turn_up(table: Table, id_: int, megamorph: bool = False) -> bool:
    thing = table[id_]
    if not thing.face_down:
        return False
    if refusal := _stays_down(table, id_):
        table.note(refusal.reason, refusal.rule, id_)
        return False
    if thing.base.kind == "unknown":
        table.flag_unplayed(table.origin(id_), "An unknown card was turned face up.")
    others = from_others(table, "turned face up")
    table.store(replace(_turned_up(thing), timestamp=table.tick()))  # 613.7f
    if megamorph:
        add_counters(table, id_, "+1/+1", 1)  # 702.37b
    if copied := replace_event(table, id_, "turned face up", others, lambda: table):
        add_copy_counters(table, id_, table, copied)
    announce(table, [Happening("turned face up", table.controller(id_), id_)])
    return True


def turn_up_if_used(table: Table, id_: int) -> None:
    """Some effects have a face-down permanent turn face up before it is tapped, or deals or is dealt damage."""
    face_down = table[id_].face_down if id_ and table.is_permanent(id_) else None
    if face_down and face_down.turns_up_when_used and turn_up(table, id_):
        table.note(f"{table.name(id_)} is turned face up first.", "614.1a", id_)


def turn_up_ways(table: Table, id_: int) -> list[TurnUpWay]:
    thing = table[id_]
    if not thing.face_down or not table.is_permanent(id_) or _stays_down(table, id_):
        return []
    ways = []
    card = thing.components[0].faces[0].normal
    if thing.face_down.how in ("manifest", "cloak") and "Creature" in card.types and card.mana_cost:
        rule = "701.40b" if thing.face_down.how == "manifest" else "701.58b"
        ways.append(TurnUpWay("mana_cost", thing.face_down.how, card.mana_cost, rule))
    face_up = Table(replace(table.state, objects={**table.state.objects, id_: _turned_up(thing)}))
    for held in face_up.values(id_).abilities:
        if (keyword := held.ability.keyword) and keyword in MORPHS:
            ways.append(TurnUpWay("morph", keyword, _morph_cost(table, id_, held), MORPHS[keyword], held))
    return ways


def _morph_cost(table: Table, id_: int, held: Held) -> str:
    """As printed, unless an effect changes it. A disguise cost is no morph cost."""
    printed = held.ability.argument.strip("—. ")
    changes = [(table.origin(id_, held), part) for part in held.ability.parts if isinstance(part, TurnUpCostChange)]
    if held.ability.keyword != "disguise":
        changes += [(o, part) for o, part in table.in_force(TurnUpCostChange) if not o.held.ability.keyword]
    change = sum(table.scope(origin).amount(part.generic) for origin, part in changes)
    if not change:
        return printed
    is_mana = printed.startswith("{") and printed.endswith("}")
    total = TotalCost([printed] if is_mana else [])
    total.add("1", change)
    return str(total) if is_mana else f"{total}, {printed}"


def why_not_up(table: Table, id_: int, pay: str = "morph") -> Refusal:
    thing, name = table[id_], table.name(id_)
    if not thing.face_down or not table.is_permanent(id_):
        return Refusal("708.7", f"{name} isn’t a face-down permanent.")
    if refusal := _stays_down(table, id_):
        return refusal
    if pay == "morph":
        return Refusal(
            "702.37e", "It would have no morph or disguise cost if it were face up, so there is none to pay."
        )
    if thing.face_down.how not in ("manifest", "cloak"):
        return Refusal("701.40b", "Only a manifested or cloaked permanent can be turned face up for its mana cost.")
    return Refusal(
        "701.40b", "The card isn’t a creature card with a mana cost, so it can’t be turned face up that way."
    )


def take_turn_up(table: Table) -> None:
    """The special action (116.2b), which doesn't use the stack."""
    step = table.step
    id_ = table.find_object(step.value)
    pay = step.pay or "morph"
    if pay not in _PAYMENTS:
        raise StepError(f"“pay” is one of {', '.join(_PAYMENTS)}, not “{pay}”.")
    ways = turn_up_ways(table, id_)
    options = {way.pay: Option(way.pay, f"Pay {way.cost} ({way.name})") for way in ways}
    table.ask.offer("pay", "How is it turned face up?", [*options.values(), Option("nothing", "An effect does it")])
    way = next((way for way in ways if way.pay == pay), None)
    if not (table[id_].face_down and table.is_permanent(id_)) or (way is None and pay != "nothing"):
        raise why_not_up(table, id_, pay).error()
    if way and way.held:
        _pay_morph(table, id_, way.held)
    if table.is_permanent(id_):
        turn_up(table, id_, megamorph=way is not None and way.name == "megamorph")


def _pay_morph(table: Table, id_: int, held: Held) -> None:
    run = Resolution(table, table.origin(id_, held))
    cost: Instructions = next((part.cost for part in held.ability.parts if isinstance(part, CastingWay)), ())
    if needs_x(cost):  # 702.37f
        run.set(x=table.ask.x())
        table.change(id_, casting=replace(table[id_].casting or Casting(), bindings=Bindings(x=run.bindings.x)))
    pay_to_use(run, cost, None)
