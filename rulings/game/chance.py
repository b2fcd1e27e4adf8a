"""Dice (706), coins (705) and votes (701.38). The step says how they came out."""

from collections import Counter
from collections.abc import Sequence

from rulings.game.choices import choose_player, word_options
from rulings.game.loops import starting_with_you
from rulings.game.resolution import Resolution, perform
from rulings.game.steps import Option
from rulings.game.triggers import announce
from rulings.game.unknown_cards import cards_in
from rulings.layers.conditions import holds
from rulings.layers.counting import count
from rulings.layers.scope import Scope
from rulings.layers.selecting import select
from rulings.oracle.ast.amounts import ChosenNumber
from rulings.oracle.ast.base import WordKind
from rulings.oracle.ast.chance import (
    ASSUMED_CLASH,
    ASSUMED_RESULT,
    ASSUMED_WIN,
    WON_THE_FLIP,
    Clash,
    FlipCoin,
    FlipsWon,
    ResultIn,
    Results,
    RollDie,
    Vote,
    Voters,
)
from rulings.oracle.ast.selectors import Opponents
from rulings.oracle.words import COLORS
from rulings.state.game import Happening
from rulings.state.objects import Choice, Ref

_VOTED = "voted for "
_FLIPS = {True: Option(WON_THE_FLIP.option, "It is won"), False: Option("lose", "It is lost")}


def _settle(run: Resolution, kind: WordKind, values: Sequence[str]) -> None:
    others = (choice for choice in run.bindings.choices if choice.kind != kind)
    run.set(choices=(*others, *(Choice(kind, value) for value in values)))


@perform.register
def _roll(roll: RollDie, run: Resolution) -> bool:
    table, dice = run.table, run.amount(roll.count)
    table.work(dice)
    faces = {face: Option(str(face), str(face)) for face in range(1, roll.sides + 1)}
    rolls: list[Happening] = []
    for _ in range(dice):
        if natural := table.ask.word_or_none(f"{run.name}: what does the die show?", faces):
            rolls.append(_rolled(run, natural + run.scope.amount(roll.modifier), str(natural)))
        elif roll.count == 1:
            rolls.append(_rolled(run, run.scope.amount(ASSUMED_RESULT), ""))
        else:
            run.flag_unplayed("“choose” doesn’t say what every die shows, so the others aren’t counted.")
            break
    _settle(run, "number", [str(each.amount) for each in rolls])
    announce(table, rolls)
    return True


def _rolled(run: Resolution, result: int, natural: str) -> Happening:
    return Happening("rolls", run.controller, run.controller, amount=result, detail=natural)


@count.register
def _results(results: Results, scope: Scope) -> int:
    return sum(int(result) % 2 == results.odd for result in scope.chosen("number"))


@holds.register
def _result_in(row: ResultIn, scope: Scope) -> bool:
    result = scope.amount(ChosenNumber())
    return (row.least is None or row.least <= result) and (row.most is None or result <= row.most)


@perform.register
def _flip(flip: FlipCoin, run: Resolution) -> bool:
    most = None if flip.count is None else run.amount(flip.count)
    wins: list[bool] = []
    while all(wins) if most is None else len(wins) < most:
        won = run.table.ask.word_or_none(f"{run.name}: how does the flip come out?", _FLIPS)
        if won is None and most != 1:
            if wins and most:
                run.flag_unplayed("“choose” doesn’t say how every flip comes out, so the others aren’t counted.")
            break
        wins.append(run.scope.holds(ASSUMED_WIN) if won is None else won)
    _settle(run, WON_THE_FLIP.kind, [_FLIPS[won].value for won in wins])
    player = run.controller
    announce(run.table, [Happening("flips coin", player, player, detail="won" if won else "lost") for won in wins])
    return True


@count.register
def _flips_won(won: FlipsWon, scope: Scope) -> int:
    flips = scope.chosen(WON_THE_FLIP.kind)
    return flips.count(WON_THE_FLIP.option) if flips else scope.amount(won.assumed)


@perform.register
def _clash(_: Clash, run: Resolution) -> bool:
    """701.30. If either card is unknown, the step says who wins."""
    table, player = run.table, run.controller
    opponents = run.scope.players(Opponents()) or [player]
    other = choose_player(run, f"{run.name}: choose an opponent.", opponents, default=opponents[:1])
    tops = [id_ for name in (player, other) for id_ in cards_in(table.state, name, "library")[:1] if table[id_].label]
    if len(tops) == 2:
        won: bool | None = table.values(tops[0]).mana_value > table.values(tops[1]).mana_value
    else:
        won = table.ask.word_or_none(f"{run.name}: how does the clash come out?", _FLIPS)
    won = run.scope.holds(ASSUMED_CLASH) if won is None else won
    _settle(run, WON_THE_FLIP.kind, [_FLIPS[won].value])
    _settle(run, "player", [other])
    for id_ in tops:
        table.presume(run.source, f"{table.name(id_)} is taken to stay on top of the library after the clash.")
    announce(table, [Happening("clashes", name, name) for name in dict.fromkeys((player, other))])
    return True


@perform.register
def _vote(vote: Vote, run: Resolution) -> bool:
    table, of_colors = run.table, bool(vote.words) and set(vote.words) <= set(COLORS)
    words = word_options("color" if of_colors else "option", vote.words)
    options: dict[Ref, Option] = {word: words[word] for word in vote.words}
    options |= {id_: table.option(id_) for id_ in run.objects(vote.among)} if vote.among else {}
    players = starting_with_you(run, run.scope.players(vote.players))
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
