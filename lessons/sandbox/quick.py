"""From what was typed in the quick answer box, and the answers to its questions, to a board."""

from collections import Counter
from functools import cached_property, lru_cache
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.urls import reverse

from lessons.catalog.source import site_cards
from lessons.sandbox.question_fields import Words, answer_of, field_for, in_plain_names, initial_for
from lessons.sandbox.runs import run_of
from lessons.sandbox.saving import title_from
from lessons.sandbox.search import import_command
from rulings.allowance import TooSlowError, allowance
from rulings.boards.board import Board
from rulings.cards import Card, CardDataError, CardSource, fold
from rulings.cards.decklist import Mention, find_cards
from rulings.cards.sides import Side
from rulings.teaching.quick import QuickBoard, quick_board
from rulings.teaching.quick_sides import SIDES, is_about_sides

_MOST_CARDS = 250
_MOST_COPIES = 4  # A deck list's twentieth Forest tells us nothing that its fourth didn't.
_MOST_QUESTIONS = 40
_MOST_SECONDS = 8
_OWNERS = {"mine": "my ", "theirs": "opponent's ", None: ""}


class Enquiry:
    def __init__(self, query: QueryDict) -> None:
        self.query = query
        self.text = query.get("cards", "").strip()
        self.source = site_cards()
        self.problem = ""
        self.answered: list[tuple[str, str]] = []
        self.form: forms.Form | None = None
        try:
            self.mentions = find_cards(self.text, self.source)
        except CardDataError as error:
            self.mentions, self.problem = [], str(error)
        if (named := sum(min(it.count, _MOST_COPIES) for it in self.mentions if it.card)) > _MOST_CARDS:
            self.problem = f"That’s {named} cards, and the most at once is {_MOST_CARDS}. Keep the ones that matter."
        elif self.text and not self.mentions and not self.problem:
            self.problem = "There’s no card name in that. Type a few, with commas between them."
        self.quick: QuickBoard | None = None
        try:
            with allowance(_MOST_SECONDS):
                self.quick = self._ask() if self.cards and not self.unknown and not self.problem else None
        except TooSlowError:
            self.problem = "Those cards take too long to work out together. Keep the ones that matter."

    @cached_property
    def _used(self) -> list[tuple[Card, Side | None]]:
        used: list[tuple[Card, Side | None]] = []
        copies: Counter[str] = Counter()
        for mention in self.mentions:
            if card := mention.card:
                used += [(card, mention.side)] * min(mention.count, _MOST_COPIES - copies[card.name])
                copies[card.name] += mention.count
        return used

    @property
    def cards(self) -> list[Card]:
        return [card for card, _ in self._used]

    @property
    def asides(self) -> list[str]:
        return [it.text for it in self.mentions if it.is_aside]

    @cached_property
    def unknown(self) -> list[tuple[Mention, list[tuple[str, str]], str]]:
        """Each name that wasn't found, with a link for each suggestion and a link that leaves it out."""
        unknown = [it for it in self.mentions if it.card is None and not it.is_aside][:20]
        return [(it, self._alternatives(it), self._replacing(it, "")) for it in unknown]

    @property
    def doubtful(self) -> list[tuple[Mention, list[tuple[str, str]]]]:
        """Each name that was read as a card on an assumption, with links for the other readings."""
        return [(it, self._alternatives(it)) for it in self.mentions if it.card and (it.inferred or it.suggestions)]

    @property
    def title(self) -> str:
        return title_from(card.name for card in self.cards)

    @property
    def is_trimmed(self) -> bool:
        return sum(it.count for it in self.mentions if it.card) > len(self.cards)

    @property
    def board(self) -> Board | None:
        return self.quick.board if self.quick and not self.quick.ask else None

    @property
    def import_command(self) -> str:
        return import_command()

    def url(self) -> str:
        return _url([("cards", self.text), *self.answered])

    @property
    def switches(self) -> list[tuple[str, str]]:
        """For each card that would change the answer by changing sides, the offer and its link."""
        kept = [("cards", self.text), *(it for it in self.answered if not is_about_sides(it[0]))]
        return [
            (
                f"What if Player {'A' if it.is_opponents else 'B'} has {it.card}?",
                _url([*kept, *((key, side) for key, (side,) in it.answers.items())]),
            )
            for it in (self.quick.switches if self.quick else ())
        ]

    def _ask(self) -> QuickBoard:
        """Take the answers from the query, in the order asked, up to the first that is lacking.

        Those about sides go by name, since they can be given without being asked for.
        """
        sides = [(key, side) for key, side in self.query.items() if is_about_sides(key) and side in SIDES]
        answers: dict[str, tuple[str, ...]] = {key: (side,) for key, side in sides}
        self.answered, asked = sides, 0
        while (quick := _quick_board(tuple(self._used), self.source, tuple(answers.items()))).ask:
            asked += 1
            name = quick.ask.key if is_about_sides(quick.ask.key) else f"q{asked}"
            question = in_plain_names(quick.ask.question, run_of(quick.board).view())
            is_given = name in self.query and asked <= _MOST_QUESTIONS
            data = self.query.copy()
            data.setlist(name, list(filter(None, self.query.getlist(name))))
            self.form = forms.Form(data if is_given else None)
            self.form.fields[name] = field_for(question)
            self.form.initial[name] = initial_for(question, [option.value for option in question.options[:1]])
            if not self.form.is_valid():
                break
            answers[quick.ask.key] = answer_of(self.form.cleaned_data[name])
            self.answered += [(name, value) for value in answers[quick.ask.key] or [""]]
        return quick

    def _alternatives(self, mention: Mention) -> list[tuple[str, str]]:
        return [(name, self._replacing(mention, name)) for name in mention.suggestions]

    def _replacing(self, mention: Mention, name: str) -> str:
        lines = []
        for it in (it for it in self.mentions if not it.is_aside):
            chosen = name if it is mention else it.card.name if it.card else None
            # A count says that the name is exact, and not short for a legend's.
            is_counted = it.count > 1 or (chosen and it.suggestions and fold(chosen) == fold(it.text))
            if each := it.text if chosen is None else chosen:
                lines.append(_OWNERS[it.side] + (f"{it.count} {each}" if is_counted else each))
        return _url([("cards", "\n".join(lines))])


@lru_cache(maxsize=200)
def _quick_board(
    used: tuple[tuple[Card, Side | None], ...], source: CardSource, answers: tuple[tuple[str, Words], ...]
) -> QuickBoard:
    """Every click in the stepper brings the same question again."""
    return quick_board([card for card, _ in used], source, dict(answers), [side for _, side in used])


def _url(parameters: list[tuple[str, str]]) -> str:
    return f"{reverse('quick:answer')}?{urlencode(parameters)}"
