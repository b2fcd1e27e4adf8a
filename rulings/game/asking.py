"""The one way in which the game learns a player's choices: it asks, and the step answers."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Literal, TypeVar

from rulings.game.steps import Option, Question, Step, StepError
from rulings.oracle.words import subtype_kind

T = TypeVar("T", bound=Hashable)
ACCEPT, DECLINE = "accept", "decline"
MOST_X = 1_000_000
_KEYS = {"ways": "with"}
_ENTERING_VERBS = ("put", "play", "cast", "resolve", "move", "turn_up")
_LISTED = 6


def _is_a_type(value: object) -> bool:
    """The option "Dragons" is also answered by "Dragon"."""
    return isinstance(value, str) and value.endswith("s") and subtype_kind(value[:-1]) is not None


class Asker:
    """Hands out each of a step's answers once. In a dry run it records the questions and goes on with defaults."""

    def __init__(self, step: Step, dry_run: bool = False) -> None:
        self.step = step
        self.dry_run = dry_run
        self.questions: list[Question] = []
        self.spare: list[str] = []  # entries of `choose` that went to forced picks, which needed none
        self._unused: dict[str, list[str]] = {}

    def unused(self, field: str) -> list[str]:
        if field not in self._unused:
            self._unused[field] = list(self._given(field))
        return self._unused[field]

    def _given(self, field: str) -> tuple[str, ...]:
        given = getattr(self.step, field)
        return tuple(map(str, given if isinstance(given, tuple) else () if given is None else (given,)))

    def entering_field(self, field: str) -> str:
        """Where `copy` or `attach` is answered: a step with no entering options has only `choose`."""
        return field if self.step.verb in _ENTERING_VERBS or getattr(self.step, field) else "choose"

    def take(self, field: str, read: Callable[[str], T | None], most: int | None) -> list[T]:
        """Uses up the first entries that `read` makes something of."""
        taken: list[T] = []
        for entry in list(self.unused(field)):
            if most is not None and len(taken) >= most:
                break
            if (value := read(entry)) is not None and value not in taken:
                taken.append(value)
                self.unused(field).remove(entry)
        if taken and field == "choose":  # had a spare entry been meant for later, it would have come before these
            self.spare = [entry for entry in self.spare if read(entry) is None]
        return taken

    def settle(
        self,
        field: str,
        prompt: str,
        options: Mapping[T, Option],
        taken: Sequence[T],
        least: int = 1,
        most: int | None = 1,
        default: Sequence[T] | None = None,
    ) -> list[T]:
        """Completes an answer: a forced pick needs none, and any other shortfall is the step's fault."""
        if len(options) <= least and len(taken) <= len(options):
            self.spare += [options[value].value for value in taken if value in options and field == "choose"]
            return [*taken, *(value for value in options if value not in taken)]
        if default is None and len(taken) < least and field == "choose":
            taken = [*self._take_spare(options, taken, least - len(taken)), *taken]
        shown = taken or default or ()
        answer = tuple(options[value].value for value in shown if value in options)
        most = most if most is None else min(most, max(len(options), len(taken)))
        question = Question(field, prompt, "options", tuple(options.values()), least, most, answer)
        self.questions.append(question)
        if len(taken) >= least:
            return list(taken)
        if default is not None:
            return list(default)
        self._missing(question)
        return [*taken, *(value for value in options if value not in taken)][:least]

    def _take_spare(self, options: Mapping[T, Option], taken: Sequence[T], most: int) -> list[T]:
        found = [value for value, option in options.items() if option.value in self.spare and value not in taken][:most]
        for value in found:
            self.spare.remove(options[value].value)
        return found

    def word(self, prompt: str, options: Mapping[T, Option], default: T | None = None) -> T:
        """One of some options, from `choose`."""
        taken = self._take_word(options)
        return self.settle("choose", prompt, options, taken, default=None if default is None else [default])[0]

    def word_or_none(self, prompt: str, options: Mapping[T, Option]) -> T | None:
        """Likewise, where the step may leave it open."""
        return next(iter(self.settle("choose", prompt, options, self._take_word(options), least=0)), None)

    def _take_word(self, options: Mapping[T, Option]) -> list[T]:
        by_word = {option.value.casefold(): value for value, option in options.items()}
        by_word = {word[:-1]: value for word, value in by_word.items() if _is_a_type(value)} | by_word
        return self.take("choose", lambda entry: by_word.get(entry.casefold()), 1)

    def accepts(self, prompt: str, default: bool = True) -> bool:
        return self.word(prompt, {True: Option(ACCEPT, "Yes"), False: Option(DECLINE, "No")}, default=default)

    def free(
        self,
        prompt: str,
        kind: Literal["number", "card name"],
        read: Callable[[str], str | None],
        default: str | None = None,
    ) -> str:
        """A number or a name, from `choose`."""
        taken = self.take("choose", read, 1)
        question = Question("choose", prompt, kind, least=0, most=MOST_X, answer=tuple(taken))
        self.questions.append(question)
        if not taken and default is None:
            self._missing(question)
        return taken[0] if taken else default or ("0" if kind == "number" else "")

    def x(self, default: int | None = None) -> int:
        given = self.step.x
        if any(question.field == "x" for question in self.questions):
            return given or default or 0
        answer = () if given is None else (str(given),)
        question = Question("x", "What is X?", "number", least=0, most=MOST_X, answer=answer)
        self.questions.append(question)
        if given is None and default is None:
            self._missing(question)
        if given is not None and not 0 <= given <= MOST_X:
            raise StepError(f"X must be from 0 to {MOST_X:,}.", question)
        return (default or 0) if given is None else given

    def offer(
        self,
        field: str,
        prompt: str,
        options: Sequence[Option],
        least: int = 0,
        most: int | None = 1,
        answer: tuple[str, ...] | None = None,
    ) -> None:
        """Records a question whose answer the caller reads from the step."""
        if options:
            answer = self._given(field) if answer is None else answer
            self.questions.append(Question(field, prompt, "options", tuple(options), least, most, answer))

    def offer_entry(self, field: str, prompt: str, kind: Literal["number", "text", "counters", "switch"]) -> None:
        """Likewise, for something that is typed or switched on."""
        given = getattr(self.step, field)
        if isinstance(given, Mapping):
            answer = tuple(f"{counter}: {count}" for counter, count in given.items())
        else:
            answer = () if given is None or given is False else ("true",) if given is True else (str(given),)
        self.questions.append(Question(field, prompt, kind, least=0, most=MOST_X, answer=answer))

    def _missing(self, question: Question) -> None:
        if self.dry_run:
            return
        values = [option.value for option in question.options]
        listed = ", ".join(values[:_LISTED]) + (", …" if len(values) > _LISTED else "")
        count = "one" if question.least <= 1 else str(question.least)
        what = f"{count} of: {listed}" if values else f"a {question.kind}"
        key = _KEYS.get(question.field, question.field)
        raise StepError(f"A choice is missing. {question.prompt} Add “{key}” with {what}.", question)
