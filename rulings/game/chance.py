"""Dice (706), coins (705) and votes (701.38). The step says how they came out."""

from collections import Counter
from collections.abc import Sequence

from rulings.game.choices import word_options
from rulings.game.resolution import Resolution, perform
from rulings.game.steps import Option
from rulings.layers.conditions import holds
from rulings.layers.scope import Scope
from rulings.layers.selecting import select
from rulings.oracle.ast.amounts import ChosenNumber
from rulings.oracle.ast.base import WordKind
from rulings.oracle.ast.chance import (
    ASSUMED_RESULT,
    ASSUMED_WIN,
    WON_THE_FLIP,
    FlipCoin,
    ResultIn,
    RollDie,
    Vote,
    Voters,
)
from rulings.oracle.words import COLORS
from rulings.state.objects import Choice, Ref

_VOTED = "voted for "
_FLIPS = {True: Option("win", "The flip is won"), False: Option("lose", "The flip is lost")}


def _settle(run: Resolution, kind: WordKind, values: Sequence[str]) -> None:
    others = (choice for choice in run.bindings.choices if choice.kind != kind)
    run.set(choices=(*others, *(Choice(kind, value) for value in values)))


@perform.register
def _roll(roll: RollDie, run: Resolution) -> bool:
    faces = {face: Option(str(face), str(face)) for face in range(1, roll.sides + 1)}
    natural = run.table.ask.word_or_none(f"{run.name}: what does the die show?", faces)
    result = run.scope.amount(ASSUMED_RESULT) if natural is None else natural + run.scope.amount(roll.modifier)
    _settle(run, "number", [str(result)])
    return True


@holds.register
def _result_in(row: ResultIn, scope: Scope) -> bool:
    result = scope.amount(ChosenNumber())
    return (row.least is None or row.least <= result) and (row.most is None or result <= row.most)


@perform.register
def _flip(_: FlipCoin, run: Resolution) -> bool:
    won = run.table.ask.word_or_none(f"{run.name}: how does the flip come out?", _FLIPS)
    won = run.scope.holds(ASSUMED_WIN) if won is None else won
    _settle(run, WON_THE_FLIP.kind, [WON_THE_FLIP.option if won else _FLIPS[False].value])
    return True


@perform.register
def _vote(vote: Vote, run: Resolution) -> bool:
    table, of_colors = run.table, bool(vote.words) and set(vote.words) <= set(COLORS)
    words = word_options("color" if of_colors else "option", vote.words)
    options: dict[Ref, Option] = {word: words[word] for word in vote.words}
    options |= {id_: table.option(id_) for id_ in run.objects(vote.among)} if vote.among else {}
    players = run.scope.players(vote.players)
    ballots = {
        name: table.ask.word_or_none(f"{run.name}: what is {table.name(name)}’s pick?", options) for name in players
    }
    if len(options) == 1:
        ballots = dict.fromkeys(players, next(iter(options)))
    if options and (silent := [name for name, ballot in ballots.items() if ballot is None]):
        run.flag_unplayed(f"“choose” doesn’t say what {table.name(silent[0])} picks, so that isn’t counted.")
    for word in vote.words:
        run.bind(_VOTED + word, (name for name, ballot in ballots.items() if ballot == word))
    tally = Counter(ballot for ballot in ballots.values() if ballot is not None)
    winners = [ballot for ballot, votes in tally.items() if votes == max(tally.values())]
    if of_colors:
        _settle(run, "color", [str(winner) for winner in winners])
    run.bind("result", (winner for winner in winners if isinstance(winner, int)))
    return bool(tally)


@select.register
def _voters(voters: Voters, scope: Scope) -> Sequence[Ref]:
    roles = scope.bindings.roles
    wanted = [role for role in roles if role.startswith(_VOTED)] if voters.word is None else [_VOTED + voters.word]
    return [name for role in wanted for name in roles.get(role, ())]
