"""Events that a `trigger` step takes for granted. They are asked about only as far as the ability refers to them."""

from msgspec.structs import replace

from rulings.game.choices import read_number
from rulings.game.nodes import mentions, within
from rulings.game.resolution import Resolution
from rulings.oracle.ast.abilities import AsItEnters, Replacement, Triggered
from rulings.oracle.ast.amounts import ThatMuch
from rulings.oracle.ast.base import MEASURED_EVENTS, Node, Objects, Test
from rulings.oracle.ast.instructions import (
    ForEachPlayer,
    Later,
    Move,
    OpaqueTrigger,
    PlayerAction,
    Remember,
    TargetSpec,
    Trigger,
)
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    AnyOf,
    Blocks,
    Bound,
    Each,
    HasStatus,
    Host,
    Non,
    Pick,
    Remembered,
    ThatPlayer,
    This,
    Those,
    Together,
)
from rulings.oracle.trees import children
from rulings.state.objects import Ref


def take_for_granted(run: Resolution, part: Triggered) -> Triggered:
    """Gives the ability, less any first instruction that only asks what the event was about."""
    ask = run.table.ask
    trigger = next((each for each in part.triggers if isinstance(each, Trigger)), None)
    unplayed = next((each for each in part.triggers if isinstance(each, OpaqueTrigger)), OpaqueTrigger(""))
    likely = _in_combat(unplayed)
    if not mentions(part, TargetSpec):
        ask.unused("choose").extend(ask.take("targets", str, None))
    actor = run.table[run.source].attached_to or run.source
    first = part.script.instructions[0] if part.script.instructions else None
    if trigger is None and isinstance(first, Remember) and isinstance(first.objects, Pick):
        found = _party(run, first.objects, likely)
        run.keep(Remembered(first.slot), found)
        actor = found[0] if found and not unplayed.hurts_permanent else actor
        part = replace(part, script=replace(part.script, instructions=part.script.instructions[1:]))
    _bind_parties(run, part, trigger, likely)
    damaging = trigger is not None and trigger.event in ("deals damage", "dealt damage")
    if mentions(part, ThatPlayer) and not mentions(part, ForEachPlayer) and not run.role("player"):
        _which_player(run, trigger, "damaged" if damaging else unplayed.player)
    if (unplayed.amount or (trigger and trigger.event in MEASURED_EVENTS)) and not run.bindings.measured:
        if trigger and trigger.event == "deals damage":
            actor = next(iter(run.role("event")), actor)
        if _needs_amount(part):
            _how_much(run, actor if damaging or unplayed.amount in ("combat damage", "damage dealt") else None)
    return part


def _bind_parties(run: Resolution, part: Triggered, trigger: Trigger | None, likely: Test | None) -> None:
    parties = (trigger.subject, trigger.other) if trigger else (None, None)
    for bound, party in zip((Bound("event"), Bound("event other")), parties, strict=True):
        among = party
        inherited = trigger is None and run.role(bound.role)  # a delayed trigger keeps what its maker was about
        if inherited or not (_speaks_of(part.script, bound) or mentions(part.intervening_if, bound)):
            continue
        if trigger and trigger.event == "deals damage" and bound.role == "event other" and isinstance(among, Each):
            dealer = Bound("event") if isinstance(trigger.subject, Each) else trigger.subject or This()
            among = replace(among, test=AllOf((among.test, Non(Among(dealer)))))
        words = among if among and not isinstance(among, Each) else Pick(among or Each())
        run.bind(bound.role, _party(run, words, likely))


def _speaks_of(tree: object, bound: Bound) -> bool:
    """Later triggers and replacement effects have events of their own."""
    if isinstance(tree, Later) and isinstance(tree.trigger, Trigger):
        return _speaks_of((tree.trigger.subject, tree.trigger.other), bound)
    if isinstance(tree, Replacement | AsItEnters):
        return _speaks_of(tree.subject, bound)
    return tree == bound or any(_speaks_of(child, bound) for child in children(tree))


def _in_combat(unplayed: OpaqueTrigger) -> Test | None:
    """Combat damage was most likely dealt by an attacker, or to what is in a block with the source or its host."""
    if unplayed.unblocked:
        return AllOf((HasStatus("attacking"), Non(HasStatus("blocked"))))
    if unplayed.amount != "combat damage":
        return None
    own = Together((This(), Host()))
    return AnyOf((Blocks(own), Blocks(own, blocked=True))) if unplayed.hurts_permanent else HasStatus("attacking")


def _party(run: Resolution, words: Objects, likely: Test | None) -> list[Ref]:
    if isinstance(words, Pick) and likely and not run.table.ask.unused("choose"):
        narrower = Those(words.among, likely)
        words = replace(words, among=narrower) if run.scope.objects(narrower) else words
    found = run.refs(words, "that the event was about")
    if not found:
        run.flag_unplayed()  # the board holds nothing that the event could have been about
    return found


def _which_player(run: Resolution, trigger: Trigger | None, whom: str) -> None:
    table = run.table
    host = table[run.source].attached_to
    if whom == "enchanted" and host is not None:
        likely = host if isinstance(host, str) else table.controller(host)
    elif whom == "damaged" or (whom == "opponent" and table.state.active == run.controller):
        likely = table.next_player(run.controller)
    else:
        likely = table.state.active
    players = (run.scope.players(trigger.players) if trigger and trigger.players else None) or table.players
    options = {name: table.option(name) for name in players}
    default = likely if likely in players else players[0]
    run.bind("player", [table.ask.word("Which player was the event about?", options, default=default)])


def _needs_amount(part: Triggered) -> bool:
    """Whether "that much" comes before any instruction that counts cards."""
    for node in within(part, Node):
        if isinstance(node, ThatMuch):
            return True
        counts = isinstance(node, Move) or (isinstance(node, PlayerAction) and node.action in ("discard", "mill"))
        if counts and not mentions(node, ThatMuch):
            return False
    return False


def _how_much(run: Resolution, dealer: Ref | None) -> None:
    table, amount = run.table, run.table.step.x
    if amount is None:
        power = table.view.size(dealer)[0] if isinstance(dealer, int) else None
        default = str(1 if power is None else max(0, power))
        if not any(map(read_number, table.ask.unused("choose"))):
            damage = f"The damage is taken to be {default}, the power of the creature that dealt it."
            other = "“choose” gives no amount for the event, so it is taken to be 1."
            run.flag_unplayed(other if power is None else damage)
        amount = int(table.ask.free("How much was it?", "number", read_number, default))
    run.set(that_much=amount, measured=True)
