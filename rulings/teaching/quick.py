"""The Quick answer: from a list of cards to the board that someone who named them most likely means."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec import Struct

from rulings.boards.board import DEFAULT_PLAYERS, Board
from rulings.boards.labels import mentioned
from rulings.boards.running import Run, run
from rulings.cards import Card, CardSource
from rulings.cards.sides import Side
from rulings.game.steps import Step
from rulings.teaching.english import listed, quote
from rulings.teaching.quick_cards import OPPONENT, Named, as_named
from rulings.teaching.quick_plan import Planner
from rulings.teaching.quick_questions import Answers, MustAskError, OpenQuestion, key_stem
from rulings.teaching.quick_sides import Meeting, Seating, meeting, seated, side_key, side_of
from rulings.teaching.quick_witnesses import with_a_witness
from rulings.teaching.timeline import step_sentences

_MOST_COMPARED = 4  # Each further card doubles the seatings to play.


class Switch(Struct, frozen=True):
    """A card that would change the answer by changing sides, and the answers that would move it."""

    card: str
    is_opponents: bool
    answers: Answers


class QuickBoard(Struct, frozen=True):
    board: Board  # only the steps so far, while there is something to ask
    ask: OpenQuestion | None = None
    assumed: tuple[str, ...] = ()
    switches: tuple[Switch, ...] = ()


def quick_board(
    cards: Sequence[Card], source: CardSource, answers: Answers | None = None, sides: Sequence[Side | None] = ()
) -> QuickBoard:
    """Call it again with `answers[ask.key]` until there is nothing to ask. `sides` has any owners stated."""
    answers, named = answers or {}, list(as_named(cards, None))
    labels, is_small = [it.label for it in named], 1 < len(named) <= _MOST_COMPARED
    stated = {label: side for label, side in zip(labels, sides, strict=False) if side}
    theirs = frozenset(it.label for it in named if (stated[it.label] == "theirs" if it.label in stated else it.player))
    planner = Planner(cards, source, answers, theirs if stated else None)
    try:
        played = planner.play()
        seating = frozenset(labels) & {it.label for it in played.board.steps if it.player == OPPONENT}
        meetings = {seating: meeting(played, labels) if is_small else frozenset()}
        if is_small and any(it.takes_sides for it in named):
            # With nothing stated the first card stays where it is, since moving them all would change nothing.
            for other in _other_seatings(seating, [it for it in labels if it not in (stated or labels[:1])]):
                trial = Planner(cards, source, answers, other, guesses=True, after=planner)
                tried = trial.play()
                # With more aids, the cards have less to do with each other.
                if len(trial.aids) <= len(planner.aids) and _picks(played, answers) <= _picks(tried, answers):
                    meetings[other] = meeting(tried, labels)
        if (chosen := seated(named, meetings, answers)) != seating:
            planner = Planner(cards, source, answers, chosen, after=planner)
            played = planner.play()
    except MustAskError as question:
        return QuickBoard(planner.board(), question.ask)
    added = [*planner.extras, *planner.staged]
    spare = [it for it in planner.extras if not any(it.label in mentioned(step) for step in played.board.steps)]
    if found := is_small and with_a_witness(played.board, source, labels, spare):
        played, added = run(found[0], source), [*added, *found[1]]
    assumed = [*_assumptions(planner, played, added), *_sides(named, chosen)]
    if is_small and not meetings[chosen] and not found:
        assumed += _left_aside(planner)
    return QuickBoard(played.board, None, tuple(assumed), tuple(_switches(named, meetings, chosen)))


def _picks(played: Run, answers: Answers) -> set[tuple[str, str]]:
    """What the steps target or copy because the player said so, which no change of seats may undo."""
    return {
        (key, aim)
        for step in played.board.steps
        for key, given in answers.items()
        if key.startswith(key_stem(step))
        for aim in (*step.targets, *step.copy)
        if aim in given
    }


def _other_seatings(seating: Seating, movable: Sequence[str]) -> Iterator[Seating]:
    """The nearest first."""
    for count in range(1, len(movable) + 1):
        yield from (seating.symmetric_difference(moved) for moved in combinations(movable, count))


def _switches(named: Sequence[Named], meetings: dict[Seating, Meeting], chosen: Seating) -> Iterator[Switch]:
    for card in named:
        other = chosen ^ {card.label}
        if meetings.get(other, meetings[chosen]) != meetings[chosen]:
            answers = {side_key(place): [side_of(it, named, other)] for place, it in enumerate(named) if place}
            yield Switch(card.card.name, card.label in chosen, answers)


def _sides(named: Sequence[Named], seating: Seating) -> Iterator[str]:
    if theirs := [it.card.name for it in named if it.label in seating]:
        yield f"Player {OPPONENT}, the opponent, has {listed(dict.fromkeys(theirs))}."
    elif len(named) > 1:
        yield "One player has all the cards named."
    if any(it.minds_the_turn for it in named):
        yield f"It is Player {DEFAULT_PLAYERS[0]}'s turn."


def _left_aside(planner: Planner) -> Iterator[str]:
    """When the cards do nothing to each other, the reader may have been asking about text that boards leave out."""
    for it in dict.fromkeys(it for named in planner.named for it in named.left_aside if it.verdict != "unmodelled"):
        yield f"Boards don't play out {quote(it.text)}."


def _assumptions(planner: Planner, played: Run, added: Sequence[Step]) -> Iterator[str]:
    if cards := [step.value for step in added if step.verb in ("put", "cast")]:
        yield f"We added {listed(dict.fromkeys(cards))}, so that there is something to affect."
    if planner.is_deck:
        yield "In a list this long, each spell or ability is used once, and only if it makes a continuous effect."
    if planner.held_back:
        yield f"{listed(planner.held_back)} would have died first, and so comes last."
    if planner.brought_forward:
        yield f"We put {listed(planner.brought_forward)} first, to be there when the others arrive."
    guessed = [step for _, step in planner.later if step.ability or step.targets or step.copy]
    guessed += [*planner.staged, *(step for _, step in planner.permanents if step.zone)]
    yield from (text for step, text in zip(played.board.steps, step_sentences(played), strict=True) if step in guessed)
