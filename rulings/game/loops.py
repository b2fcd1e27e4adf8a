"""Instructions that are followed several times: for each object, by each player, or again."""

import copy
from collections.abc import Sequence

from rulings.game import this_way
from rulings.game.nodes import mentions
from rulings.game.resolution import Resolution, follow_jointly, perform
from rulings.layers.matching import Predicate, prepare
from rulings.layers.scope import Scope
from rulings.oracle.ast.actions import DOERS, HandledBy
from rulings.oracle.ast.instructions import (
    Again,
    CreateCopies,
    CreateTokens,
    ForEach,
    ForEachPlayer,
    Instructions,
    Process,
    Remember,
    Repeat,
)
from rulings.state.objects import Ref

MOST_ROUNDS = 30
_HANDLED = "handled by "
_OWN = ("each", "player", "round")  # the roles that tell one branch from another


def fork(run: Resolution, role: str, ref: Ref) -> Resolution:
    """The resolution as it concerns one object or player. After amounts for each player, "that much" is their own."""
    branch = copy.copy(run)
    branch.mana = ""
    branch.bind(role, (ref,))
    if ref in run.shares:
        branch.set(that_much=run.shares[ref])
        branch.measurements = run.measurements
    return branch


def join(run: Resolution, branches: Sequence[Resolution]) -> None:
    """Afterwards, "those creatures" are all that any branch acted on, and "that much" is the total."""
    before = run.bindings
    news = [_new_roles(run, branch) for branch in branches]
    for role in dict.fromkeys(role for new in news for role in new):
        run.bind(role, dict.fromkeys(ref for new in news for ref in new.get(role, ())))
    if not branches:
        run.bind("result", ())
    if choices := [
        c for branch in branches for c in branch.bindings.choices if not any(c is b for b in before.choices)
    ]:
        kinds = {choice.kind for choice in choices}
        run.set(choices=(*(choice for choice in before.choices if choice.kind not in kinds), *choices))
    if counted := [branch.bindings for branch in branches if branch.measurements > run.measurements]:
        run.set(that_much=sum(each.that_much or 0 for each in counted), measured=counted[-1].measured)
    run.set(x=branches[-1].bindings.x if branches else before.x)
    run.mana += "".join(branch.mana for branch in branches)


def _new_roles(run: Resolution, branch: Resolution) -> dict[str, tuple[Ref, ...]]:
    roles = branch.bindings.roles
    return {role: refs for role, refs in roles.items() if refs is not run.bindings.roles.get(role) and role not in _OWN}


def join_players(run: Resolution, branches: dict[str, Resolution]) -> None:
    """Also keeps each player's own part: what they acted on, how much, and whether they did."""
    measurements = run.measurements
    handled = {
        player: [ref for role, refs in _new_roles(run, branch).items() if role != "moved" for ref in refs]
        for player, branch in branches.items()
    }
    join(run, list(branches.values()))
    if run.measurements > measurements:
        run.shares = {p: (b.bindings.that_much or 0) * (b.measurements > measurements) for p, b in branches.items()}
    for player, refs in handled.items():
        run.bind(_HANDLED + player, (*run.role(_HANDLED + player), *refs))
    run.keep(DOERS, (player for player, branch in branches.items() if branch.bindings.did))


@prepare.register
def _handled_by(test: HandledBy, scope: Scope) -> Predicate:
    roles = scope.bindings.roles
    anyone = {ref for role, refs in roles.items() if role.startswith(_HANDLED) for ref in refs}
    theirs = {ref for player in scope.players(test.players) for ref in roles.get(_HANDLED + player, ())}
    return lambda found, _: found in theirs or found not in anyone


def starting_with_you(run: Resolution, players: list[str]) -> list[str]:
    seats = run.table.players
    return sorted(players, key=lambda name: (seats.index(name) - seats.index(run.controller)) % len(seats))


def _follow(branches: Sequence[Resolution], instructions: Instructions, jointly: bool = False) -> None:
    """608.2f: the tokens that are made for each of several things enter together."""
    first = next((each for each in instructions if not isinstance(each, Remember)), None)
    if jointly or isinstance(first, CreateTokens | CreateCopies):
        follow_jointly(branches, instructions)
    else:
        for branch in branches:
            branch.follow(instructions)


@perform.register
def _for_each(instruction: ForEach, run: Resolution) -> bool:
    branches = [fork(run, "each", ref) for ref in run.refs(instruction.objects)]
    _follow(branches, instruction.instructions)
    join(run, branches)
    return bool(branches)


@perform.register
def _for_each_player(instruction: ForEachPlayer, run: Resolution) -> bool:
    players = run.scope.players(instruction.players)
    order = starting_with_you(run, players) if instruction.from_you else players
    branches = {player: fork(run, "player", player) for player in order}
    doers = run.scope.refs(DOERS)
    _follow(list(branches.values()), instruction.instructions, instruction.jointly)
    join_players(run, branches)
    if mentions(instruction.players, DOERS):  # "each who does" and "each who doesn't" are about the same deed
        run.keep(DOERS, doers)
    run.bind("player", run.role("player") or branches)
    return any(branch.bindings.did for branch in branches.values())


@perform.register
def _repeat(instruction: Repeat, run: Resolution) -> bool:
    times = run.amount(instruction.times)
    run.table.work(times)
    branches = [fork(run, "round", number) for number in range(times)]
    _follow(branches, instruction.instructions)
    join(run, branches)
    return any(branch.bindings.did for branch in branches)


@perform.register
def _process(process: Process, run: Resolution) -> None:
    """Within a round, "this way" is that round; afterwards it is all of them."""
    for number in range(MOST_ROUNDS):
        run.rounds, run.again = number, False
        roles, earlier = this_way.set_aside(run.bindings.roles)
        run.set(roles=roles)
        run.follow(process.instructions)
        run.set(roles=this_way.merged(run.bindings.roles, earlier))
        if not run.again:
            return
    run.flag_unplayed(f"The process is stopped after {MOST_ROUNDS} rounds.")


@perform.register
def _again(again: Again, run: Resolution) -> None:
    run.again = again.most is None or run.rounds < again.most
