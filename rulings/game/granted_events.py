"""Events that a `trigger` step takes for granted. They are asked about only as far as the ability refers to them."""

from msgspec.structs import replace

from rulings.game.choices import read_number
from rulings.game.nodes import mentions, within
from rulings.game.resolution import Resolution
from rulings.oracle.ast.abilities import AsItEnters, Replacement, Triggered
from rulings.oracle.ast.amounts import ThatMuch
from rulings.oracle.ast.base import Node, Objects
from rulings.oracle.ast.instructions import ForEachPlayer, Later, Move, PlayerAction, Remember, TargetSpec, Trigger
from rulings.oracle.ast.selectors import Bound, Each, HasStatus, Pick, ThatPlayer, Those
from rulings.oracle.trees import children
from rulings.state.objects import Ref

_MEASURED = ("damage", "life", "counter")


def take_for_granted(run: Resolution, part: Triggered) -> Triggered:
    """Gives the ability, less any first instruction that only asks what the event was about."""
    ask = run.table.ask
    trigger = next((each for each in part.triggers if isinstance(each, Trigger)), None)
    wording = " ".join(each.event if isinstance(each, Trigger) else each.wording for each in part.triggers).lower()
    if not mentions(part, TargetSpec):
        ask.unused("choose").extend(ask.take("targets", str, None))
    actor = run.table[run.source].attached_to or run.source
    first = part.script.instructions[0] if part.script.instructions else None
    if trigger is None and isinstance(first, Remember) and isinstance(first.objects, Pick):
        found = _party(run, first.objects, wording)
        run.bind(f"kept {first.slot}", found)
        actor = found[0] if found else actor
        part = replace(part, script=replace(part.script, instructions=part.script.instructions[1:]))
    parties = (trigger.subject, trigger.other) if trigger else (None, None)
    for bound, among in zip((Bound("event"), Bound("event other")), parties, strict=True):
        inherited = trigger is None and run.role(bound.role)  # a delayed trigger keeps what its maker was about
        if not inherited and (_speaks_of(part.script, bound) or mentions(part.intervening_if, bound)):
            words = among if among and not isinstance(among, Each) else Pick(among or Each())
            run.bind(bound.role, _party(run, words, wording))
    if mentions(part, ThatPlayer) and not mentions(part, ForEachPlayer) and not run.role("player"):
        _which_player(run, wording)
    if any(word in wording for word in _MEASURED) and not run.bindings.measured and _needs_amount(part):
        _how_much(run, actor if "deal" in wording else None)
    return part


def _speaks_of(tree: object, bound: Bound) -> bool:
    """Later triggers and replacement effects have events of their own."""
    if isinstance(tree, Later) and isinstance(tree.trigger, Trigger):
        return _speaks_of((tree.trigger.subject, tree.trigger.other), bound)
    if isinstance(tree, Replacement | AsItEnters):
        return _speaks_of(tree.subject, bound)
    return tree == bound or any(_speaks_of(child, bound) for child in children(tree))


def _party(run: Resolution, words: Objects, wording: str) -> list[Ref]:
    """Combat damage was most likely dealt by a creature that is attacking."""
    table = run.table
    if isinstance(words, Pick) and "combat damage" in wording and not table.ask.unused("choose"):
        attackers = Those(words.among, HasStatus("attacking"))
        words = replace(words, among=attackers) if run.scope.objects(attackers) else words
    found = run.refs(words, "that the event was about")
    if not found:
        run.flag(played_out=False)  # the board holds nothing that the event could have been about
    return found


def _which_player(run: Resolution, wording: str) -> None:
    table = run.table
    opposed = "opponent" in wording or "damage" in wording
    host = table[run.source].attached_to
    if "enchanted" in wording and "damage" not in wording and host is not None:
        likely = host if isinstance(host, str) else table.controller(host)
    elif opposed and (table.state.active == run.controller or "damage" in wording):
        likely = table.next_player(run.controller)
    else:
        likely = table.state.active
    options = {name: table.option(name) for name in table.players}
    run.bind("player", [table.ask.word("Which player was the event about?", options, default=likely)])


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
        default = None if power is None else str(max(0, power))
        if not any(map(read_number, table.ask.unused("choose"))):
            run.flag(f"The damage is taken to be {default}, the power of the creature that dealt it.", played_out=False)
        amount = int(table.ask.free("How much was it?", "number", read_number, default))
    run.set(that_much=amount, measured=True)
