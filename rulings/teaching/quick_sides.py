"""Whose card is whose in the Quick answer, which is asked only when it changes what the cards do to each other."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rulings.boards.running import Run, run
from rulings.game.steps import Option, Question
from rulings.teaching.fates import UNPLAYED, Fact, fates
from rulings.teaching.quick_cards import Named
from rulings.teaching.quick_questions import Answers, MustAskError, OpenQuestion

Seating = frozenset[str]  # the labels of the cards that are the opponent's
Meeting = frozenset[tuple[str, Fact]]
SIDES = SAME, OTHER = "same", "other"


def side_key(place: int) -> str:
    """Under which the answer about the card at this place is kept."""
    return f"whose{place + 1}"


def is_about_sides(key: str) -> bool:
    return bool(re.fullmatch(r"whose\d", key))


def meeting(played: Run, labels: Sequence[str]) -> Meeting:
    """What is so of each named card that wouldn't be if it were alone."""
    together, found = fates(played), set[tuple[str, Fact]]()
    for label in labels:
        own = tuple(it for it in played.board.steps if label in (it.label, it.value))
        alone = fates(run(replace(played.board, steps=own), played.cards))
        found.update((label, fact) for fact in together[label] - (alone[label] or UNPLAYED))
    return frozenset(found)


def seated(named: Sequence[Named], meetings: Mapping[Seating, Meeting], answers: Answers) -> Seating:
    """The first seating that fits the answers, leaving out those in which the cards merely do less to each other."""
    left = list(meetings)
    for place, card in enumerate(named):
        if given := answers.get(side_key(place)):
            left = [it for it in left if side_of(card, named, it) in given] or left
    left = [it for it in left if not any(meetings[it] < meetings[other] for other in left)]
    for place, card in enumerate(named):
        same, other = ({meetings[it] for it in left if side_of(card, named, it) == side} for side in (SAME, OTHER))
        if same and other and same != other:
            options = Option(SAME, "The same player"), Option(OTHER, "An opponent")
            first, name = named[0].card.name, card.card.name
            prompt = f"One player has {first}. Who has {'the other one' if name == first else name}?"
            raise MustAskError(OpenQuestion(side_key(place), name, Question("player", prompt, options=options)))
    return left[0]


def side_of(card: Named, named: Sequence[Named], seating: Seating) -> str:
    return SAME if (card.label in seating) == (named[0].label in seating) else OTHER
