"""A form for any step, made from the questions that the engine asks about it.

Each answer can change what is asked next, so the form is built a question at a time.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from msgspec.structs import replace

from lessons.sandbox.drafts import WORDED, Draft
from lessons.sandbox.extras import MAIN, extras
from lessons.sandbox.question_fields import Words, answer_of, field_for, initial_for
from rulings.boards.board import BoardError
from rulings.boards.reading import board_from_data
from rulings.boards.writing import step_to_data
from rulings.game.steps import Question, Refusal, Step
from rulings.teaching.timeline import fault_of

_MOST_QUESTIONS = 40
_BLANK = Step("put")
_NUMBERS = ("x", "amount", "life", "hand")


class StepForm(forms.Form):
    def __init__(self, draft: Draft, posted: QueryDict | None = None, check: bool = True) -> None:
        """Without `check`, what was posted only fills the form in, and nothing is marked as wrong."""
        super().__init__()
        self.draft = draft
        self.problem = ""
        self.refusal: Refusal | None = None
        self.asked: dict[str, Question] = {}
        self._extras = dict(_named(extras(draft), "own-"))
        self._seen = posted.get("asked", "").split() if posted else []
        self._answers: dict[str, Words] = {}
        self.step = self._fill_in(posted)
        self.has_new_questions = posted is not None and not set(self.asked) <= set(self._seen)
        if posted is not None and check and not self.has_new_questions:
            self.data, self.is_bound = posted, True

    @property
    def needs_answers(self) -> bool:
        """Whether a tap on the card or the offer leaves anything to decide."""
        undecided = (name for name, it in self.asked.items() if not _said(self.draft.step, it.field))
        return self.draft.has_special_ways or any(
            name not in self._extras or (self.asked[name].least > 0 and not self._answers[name]) for name in undecided
        )

    @property
    def main_fields(self) -> list[forms.BoundField]:
        names = [name for name, question in self.asked.items() if name not in self._extras or question.field in MAIN]
        return [self[name] for name in sorted(names, key=lambda name: self.asked[name].field in MAIN[1:])]

    @property
    def extra_fields(self) -> list[forms.BoundField]:
        return [
            self[name] for name, question in self.asked.items() if name in self._extras and question.field not in MAIN
        ]

    @property
    def has_extras(self) -> bool:
        return any(self._answers[field.name] or field.errors for field in self.extra_fields)

    def is_ready(self, even_if_refused: bool) -> bool:
        """Whether the step can go on the board. If not, `errors`, `problem` or `refusal` says why."""
        if self.errors:
            return False
        if skipped := self._skipped():
            self.problem = f"Answer “{skipped.prompt}” too, or a later answer would be taken for it."
            return False
        try:
            board_from_data({"steps": [step_to_data(self.step)]})
        except BoardError as error:
            self.problem = " ".join(f"{fault.message} {fault.suggestion}" for fault in error.faults)
            return False
        result = self.draft.result_of(self.step)
        self.problem, self.refusal = fault_of(result) or "", result.refused
        return not self.problem and (even_if_refused or self.refusal is None)

    def _skipped(self) -> Question | None:
        """A choice left open ahead of an answer that fits it. A step lists its choices in order, with no gaps."""
        choices = [(it, self._answers[name]) for name, it in self.asked.items() if it.field == "choose"]
        for at, (question, answer) in enumerate(choices):
            following = next((words[0] for _, words in choices[at + 1 :] if words), None)
            if not answer and any(option.value == following for option in question.options):
                return question
        return None

    def _fill_in(self, posted: QueryDict | None) -> Step:
        written = self.draft.step
        at_first = self._questions(written)
        fields = {question.field for question in at_first.values()}
        step = blank = replace(written, **{field: getattr(_BLANK, field) for field in fields - {"value"}})
        while len(self.asked) < _MOST_QUESTIONS:
            pending = {name: it for name, it in self._extras.items() if name in at_first and name not in self.asked}
            pending = pending or {name: it for name, it in self._questions(step).items() if name not in self.asked}
            if not pending:
                break
            name, question = next(iter(pending.items()))
            self.asked[name], self.fields[name] = question, field_for(question)
            if posted is not None and name in self._seen:
                others = _said(written, question.field)[2:] if question.kind == "counters" else ()  # It shows one kind.
                self._answers[name] = others + self._read(name, posted)
            else:
                said = _said(written, question.field) if name in self._extras or question.kind == "counters" else ()
                self._answers[name] = said or at_first.get(name, question).answer
                self.initial[name] = initial_for(question, self._answers[name])
            step = _answered(blank, self.asked, self._answers)
        return replace(step, player=None) if "own-player" in self.asked and self._is_first(step.player) else step

    def _read(self, name: str, posted: QueryDict) -> Words:
        field = self.fields[name]
        self.initial[name] = field.widget.value_from_datadict(posted, self.files, name)
        try:
            return answer_of(field.clean(self.initial[name]))
        except ValidationError:
            return ()

    def _questions(self, step: Step) -> dict[str, Question]:
        """Ours first, since they may change what the engine asks. It doesn't ask what we do."""
        ours = {question.field for question in self._extras.values()}
        asked = self.draft.questions(step) if step.value or step.verb not in WORDED else ()
        return self._extras | dict(_named(it for it in asked if it.field not in ours))

    def _is_first(self, player: str | None) -> bool:
        return player == self.draft.view.state.players[0].name


def _named(asked: Iterable[Question], prefix: str = "") -> Iterator[tuple[str, Question]]:
    seen: Counter[str] = Counter()
    for question in asked:
        seen[question.field] += 1
        yield f"{prefix}{question.field}-{seen[question.field]}".removesuffix("-1"), question


def _said(step: Step, field: str) -> Words:
    value = getattr(step, field)
    if isinstance(value, Mapping):
        return tuple(str(word) for pair in sorted(value.items()) for word in pair)  # PostgreSQL reorders keys.
    return answer_of(value)


def _answered(step: Step, asked: Mapping[str, Question], answers: Mapping[str, Words]) -> Step:
    words: dict[str, Words] = {}
    for name, question in asked.items():
        words[question.field] = words.get(question.field, ()) + answers[name]
    return replace(step, **{field: _value(field, answer) for field, answer in words.items()})


def _value(field: str, answer: Words) -> Any:
    """An answer in the type that its field of a Step has."""
    blank = getattr(_BLANK, field)
    if isinstance(blank, bool):
        return bool(answer)
    if isinstance(blank, tuple):
        return tuple(map(int, answer)) if field == "modes" else answer
    if isinstance(blank, Mapping):
        return {kind: int(count) for kind, count in zip(answer[::2], answer[1::2], strict=False)}
    if not answer:
        return blank
    return int(answer[0]) if field in _NUMBERS else answer[0]
