"""Filling in a step's choices for the Quick answer: the evident ones silently, the rest by asking."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards import CardSource
from rulings.game.questions import questions
from rulings.game.steps import Option, Question, Step
from rulings.layers.view import View

Answers = Mapping[str, Sequence[str]]
_MOST_QUESTIONS = 12
_AIMS = ("targets", "copy")


class OpenQuestion(Struct, frozen=True):
    key: str
    card: str
    question: Question


class MustAskError(Exception):
    def __init__(self, ask: OpenQuestion) -> None:
        super().__init__(ask.question.prompt)
        self.ask = ask


def key_stem(step: Step) -> str:
    """How the key of each answer about the step's choices begins."""
    return f"{step.label or step.value}.{step.verb}."


def aims(view: View, step: Step, cards: CardSource) -> list[Question]:
    """The step's questions about what it targets or copies."""
    return [question for question in questions(view.state, step, cards, view) if question.field in _AIMS]


class Chooser(Struct, frozen=True):
    answers: Answers
    names: Sequence[str]  # of all the cards named
    guesses: bool = False  # takes the first option rather than ask

    def is_face_down(self, card: str, label: str) -> bool:
        """Only the player knows which way up a card with morph is."""
        options = Option("up", "Face up"), Option("down", "Face down")
        return "down" in self._answer(
            f"{label}.face", card, Question("face_down", f"Which way up is {card}?", options=options)
        )

    def way(self, card: str, label: str, ways: Sequence[tuple[str, str]]) -> tuple[str, ...]:
        """Which of these ways, each after its text, it is cast in."""
        options = Option("plainly", "For its mana cost"), *(Option(way, text) for text, way in ways)
        answer = self._answer(f"{label}.way", card, Question("ways", f"How is {card} cast?", options=options))
        return tuple(way for _, way in ways if way in answer)

    def completed(self, view: View, step: Step, cards: CardSource, card: str) -> Step:
        """The step with its choices made. Raises MustAskError at the first that is neither evident nor answered."""
        settled = Counter[str](targets=_MOST_QUESTIONS * bool(step.targets))
        for number in range(_MOST_QUESTIONS):
            question = _next(step, questions(view.state, step, cards, view), settled)
            if question is None:
                break
            others = [name for name in dict.fromkeys(self.names) if name not in card.split(" // ")]
            evident = others if question.kind == "card name" and len(others) == 1 else _evident(view, step, question)
            answer = evident or self._answer(f"{key_stem(step)}{number}", card, question)
            settled[question.field] += question.field != "choose" or not answer
            step = _with(step, question.field, answer)
        return step

    def _answer(self, key: str, card: str, question: Question) -> Sequence[str]:
        if key in self.answers:
            return self.answers[key]
        if self.guesses:
            return [option.value for option in question.options[: max(question.least, 1)]]
        raise MustAskError(OpenQuestion(key, card, question))


def _next(step: Step, asked: Sequence[Question], settled: Counter[str]) -> Question | None:
    """A `choose` shows its answer once it has one. Other fields are told apart by their place in line."""
    met = Counter[str]()
    keep = ["keep"] * bool(step.copy or step.targets)  # Between a legend and its copy, which stays makes a difference.
    for question in asked:
        needed = question.field in (*_AIMS, "modes", "attach", "x", *keep) or (
            question.field == "choose" and not question.answer
        )
        met[question.field] += needed
        if needed and met[question.field] > settled[question.field]:
            return question
    return None


def _evident(view: View, step: Step, question: Question) -> list[str]:
    """The only sensible pick, if there is one: another card is likelier than a player, an Aura or the source."""
    values = [option.value for option in question.options]
    if question.field not in _AIMS:
        return []
    if len(values) <= question.least:
        return values
    labels = view.state.labels
    objects = [value for value in values if value in labels and value != step.value]
    likely = [value for value in objects if not view.of(labels[value]).is_a("Aura")] or objects
    wanted = max(question.least, 1)
    if len(likely) == wanted or (len(likely) > wanted and len({view.of(labels[value]) for value in likely}) == 1):
        return likely[:wanted]
    return []


def _with(step: Step, field: str, answer: Sequence[str]) -> Step:
    numbers = [int(word) for word in answer if word.isascii() and word.isdigit() and len(word) < 8]
    value: Any
    match field:
        case "x":
            value = numbers[0] if numbers else 0
        case "modes":
            value = (*step.modes, *numbers)
        case "attach":
            value = answer[0] if answer else None
        case _:
            value = (*getattr(step, field), *answer)
    return replace(step, **{field: value})
