from typing import Any

from django import forms
from django.http import QueryDict

from lessons.quiz.models import LONGEST_TEXT, Mode
from lessons.quiz.plans import EXAMS
from rulings.teaching.questions.question import LEVELS, Question, Reply, UnreadableAnswerError
from rulings.teaching.questions.skills import SKILLS

SKILL_CHOICES = [(key, skill.title) for key, skill in SKILLS.items()]
LEVEL_CHOICES = [(level, level.capitalize()) for level in LEVELS]
EXAM_CHOICES = [(key, exam.title) for key, exam in EXAMS.items()]


class StartForm(forms.Form):
    mode = forms.ChoiceField(choices=[choice for choice in Mode.choices if choice[0] != Mode.LINK])
    skill = forms.ChoiceField(choices=SKILL_CHOICES, required=False)
    level = forms.ChoiceField(choices=LEVEL_CHOICES, required=False)
    exam = forms.ChoiceField(choices=EXAM_CHOICES, required=False)
    lesson = forms.SlugField(required=False)


class ReportForm(forms.Form):
    text = forms.CharField(
        label="What is wrong?",
        help_text="Say what you think the answer is, and the rule if you know it.",
        max_length=LONGEST_TEXT,
        widget=forms.Textarea(attrs={"rows": 5}),
    )


class AnswerSheet:
    """What is filled in for one question, whether it was just sent or saved earlier."""

    def __init__(self, question: Question, data: QueryDict | None = None, saved: Reply = ()) -> None:
        self.question = question
        self.values = list(saved) if data is None else data.getlist("answer")
        self.places = {value: str(place) for place, value in enumerate(saved, 1)}
        self.answer: Reply = ()
        self.error = ""
        if data is not None and "skip" not in data:
            self.places = {option.value: data.get(f"place-{option.value}", "") for option in question.options}
            try:
                self.answer = self._read()
            except UnreadableAnswerError as error:
                self.error = str(error)

    @property
    def text(self) -> str:
        return " ".join(self.values).replace("\0", "")

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [
            {"option": option, "checked": option.value in self.values, "place": self.places.get(option.value, "")}
            for option in self.question.options
        ]

    def _read(self) -> Reply:
        if self.question.form == "order":
            by_place = {place: value for value, place in self.places.items() if place}
            return self.question.read([by_place[place] for place in sorted(by_place)])
        if self.question.form != "words":
            return self.question.read(self.values)
        if not 0 < len(self.text.strip()) <= LONGEST_TEXT:
            raise UnreadableAnswerError(f"Write your answer first, in at most {LONGEST_TEXT:,} characters.")
        return (self.text.strip(),)
