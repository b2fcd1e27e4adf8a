"""Paying costs (118). Mana itself is taken as paid."""

from rulings.game.nodes import Tree, mentions, within
from rulings.game.resolution import NoPickError, Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.steps import RefusedError
from rulings.oracle.ast.abilities import Unread
from rulings.oracle.ast.actions import Require
from rulings.oracle.ast.amounts import X
from rulings.oracle.ast.base import Instruction, Test, Zone
from rulings.oracle.ast.instructions import (
    Instructions,
    Move,
    NotPlayedOut,
    PayMana,
    PlayerAction,
    SetStatus,
    UnreadInstruction,
)
from rulings.oracle.ast.instructions.spells import ENERGY, PayEnergy
from rulings.oracle.ast.selectors import AllOf, Bound, ControlledBy, Each, HasType, OwnedBy, Pick, TopCards, You
from rulings.oracle.mana import paid_with_life, symbols
from rulings.state.characteristics import Characteristics

_UNREAD = (Unread, UnreadInstruction, NotPlayedOut)


def _any(*tests: Test, zone: Zone = "battlefield") -> Pick:
    return Pick(Each(AllOf(tests), (zone,)), count=None)


_SUBSTITUTES: dict[str, Instruction] = {
    "delve": Move(_any(OwnedBy(You()), zone="graveyard"), "exile"),
    "convoke": SetStatus(_any(HasType("Creature"), ControlledBy(You())), "tap"),
    "improvise": SetStatus(_any(HasType("Artifact"), ControlledBy(You())), "tap"),
}


def pay(run: Resolution, cost: Instructions) -> None:
    """A part that needs other objects is taken as paid if the step names none."""
    run.paying = True
    try:
        for instruction in cost:
            if isinstance(instruction, Move) and isinstance(instruction.objects, Each):  # "all": nothing to pick
                run.bind("paid", (*run.role("paid"), *run.scope.objects(instruction.objects)))
            try:
                run.follow((instruction,))
            except NoPickError:
                if not all(pick.up_to for pick in within(instruction, Pick)):
                    run.bind("unpaid", (run.source,))
                run.bind("result", ())
    finally:
        run.paying = False
    run.set(did=True)


def pay_to_use(run: Resolution, cost: Instructions, effect: Tree) -> None:
    """Pays for a spell, an ability or a special action."""
    table = run.table
    labels = table.state.labels
    pay(run, cost)
    if run.role("unpaid") and mentions(effect, Bound("paid")):
        run.flag_unplayed("What it does depends on what paid its cost, and “paying” names nothing.")
    unused = [table.find(entry) for entry in table.ask.unused("paying")]
    spare = [ref for ref in unused if ref != run.source and labels.get(table.label(ref), ref) == ref]  # not moved
    took_objects = run.role("paid") or mentions(cost, TopCards)
    if spare and took_objects and not mentions(cost, _UNREAD) and not mentions(effect, (Pick, *_UNREAD)):
        raise RefusedError("118.3", f"{table.name(spare[0])} can’t be used to pay the cost of {run.name}.")


def check_payable(run: Resolution, cost: Instructions) -> None:
    """Refuses a spell's or an activated ability's cost that an effect forbids (101.2)."""
    table = run.table
    lives = [run.amount(each.amount) for each in cost if isinstance(each, PlayerAction) and each.action == "lose life"]
    bans = [forbids(table, cant, run.controller) for cant in ("pay life", "lose life") if any(lives)]  # 119.8
    origin = next(filter(None, bans), None)
    for move in (each for each in cost if isinstance(each, Move) and each.how == "sacrifice"):
        among = run.scope.objects(move.objects.among if isinstance(move.objects, Pick) else move.objects)
        named = [id_ for id_ in among if table.label(id_) in table.step.paying]
        bans = [forbids(table, "be sacrificed to pay", id_) for id_ in named or among]
        if named or all(bans):
            origin = origin or next(filter(None, bans), None)
    if origin:
        raise RefusedError("118.3", f"{table.name(origin.source)} keeps the cost of {run.name} from being paid.")


def needs_x(cost: Instructions) -> bool:
    return mentions(cost, X) or any("X" in symbols(mana.cost) for mana in within(cost, PayMana))


def mana_in(cost: Instructions) -> str:
    return "".join(instruction.cost for instruction in cost if isinstance(instruction, PayMana))


def pay_phyrexian_life(run: Resolution, cost: str) -> None:
    """107.4f: the Phyrexian symbols that the step's mana doesn't cover are paid with life."""
    if unpaid := paid_with_life(cost, run.table.step.mana or ""):
        life = (PlayerAction("lose life", 2 * unpaid),)
        check_payable(run, life)
        pay(run, life)


def mana_substitutes(values: Characteristics) -> Instructions:
    """Delve, convoke and improvise pay for mana with other objects, which a step may name."""
    return tuple(cost for keyword, cost in _SUBSTITUTES.items() if values.has(keyword))


@perform.register
def _pay_mana(instruction: PayMana, run: Resolution) -> bool:
    if not run.paying and "X" in symbols(instruction.cost) and instruction.x in (None, X()):
        run.set(x=run.table.ask.x())
    return _pay_energy(PayEnergy(symbols(instruction.cost).count("E")), run)


@perform.register
def _pay_energy(instruction: PayEnergy, run: Resolution) -> bool:
    """It is taken as paid, unless the player has got some on this board: from then on it is counted (107.14)."""
    table, amount = run.table, run.amount(instruction.amount)
    facts = table.state.player(run.controller).facts
    if not amount or ENERGY not in facts:
        return True
    if facts[ENERGY] >= amount:
        table.change_player(run.controller, facts={**facts, ENERGY: facts[ENERGY] - amount})
        return True
    short = f"{table.name(run.controller)} has {facts[ENERGY]} energy, and can’t pay {amount}."
    if run.paying:
        raise RefusedError("118.3", short)
    table.note(short, "118.3")
    return False


@perform.register
def _require(instruction: Require, run: Resolution) -> bool:
    if not run.scope.holds(instruction.condition):
        if run.paying:
            raise RefusedError("118.3", f"The cost of {run.name} can’t be paid as things stand.")
        raise RefusedError("608.2d", f"{run.name} doesn’t allow that choice now.")
    return True
