"""The engine's questions as form fields. An answer is a tuple of words, whatever kind of question it is."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string
from msgspec.structs import replace

from lessons.sandbox.markup import with_symbols
from rulings.boards.limits import LARGEST_NUMBER, LONGEST_NAME, LONGEST_TEXT
from rulings.game.steps import Option, Question
from rulings.layers.view import View
from rulings.oracle.words import KEYWORD_COUNTERS
from rulings.state.objects import player_name
from rulings.teaching.english import capital
from rulings.teaching.names import Names
from rulings.teaching.words import way_words

Words = tuple[str, ...]
_MOST_ROWS = 14  # More options than this go in a drop-down list.
_NOTHING = {
    "face_down": "Face up",
    "zone": "Battlefield",
    "copy": "Don’t copy anything",
    "to": "Nothing",
    "choose": "Not stated",
}
_USUAL_COUNTERS = ("+1/+1", "-1/-1", "loyalty", "level", "lore", "charge", "time", "+1/+0", "+0/+1", *KEYWORD_COUNTERS)


class CountersWidget(forms.MultiWidget):
    template_name = "sandbox/builder/counters_widget.html"

    def __init__(self) -> None:
        kind = forms.TextInput({"aria-label": "Kind of counter", "list": "counter-kinds", "autocapitalize": "none"})
        super().__init__([kind, forms.NumberInput({"aria-label": "How many"})])

    def decompress(self, value: Any) -> list[Any]:
        return ["+1/+1", None]

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        return render_to_string(self.template_name, self.get_context(name, value, attrs) | {"kinds": _USUAL_COUNTERS})


class CountersField(forms.MultiValueField):
    """A kind of counter and how many."""

    widget = CountersWidget

    def __init__(self, **options: Any) -> None:
        parts = [
            forms.CharField(max_length=LONGEST_NAME, required=False),
            forms.IntegerField(min_value=-LARGEST_NUMBER, max_value=LARGEST_NUMBER, required=False),
        ]
        super().__init__(parts, require_all_fields=False, **options)

    def compress(self, data_list: Any) -> Words:
        kind, amount = data_list or ("", None)
        if kind and amount:
            return kind.lower(), str(amount)
        if amount or self.required:
            raise ValidationError("Give a kind of counter and a number other than 0.")
        return ()


class PicksField(forms.MultipleChoiceField):
    def __init__(self, least: int, most: int | None, **options: Any) -> None:
        super().__init__(widget=forms.CheckboxSelectMultiple, **options)
        self.least, self.most = least, most or len(options["choices"])

    def validate(self, value: Any) -> None:
        if not self.least <= len(value) <= self.most:
            bounds = f"{self.least}" if self.least == self.most else f"from {self.least} to {self.most}"
            raise ValidationError(f"Choose {bounds}.")
        super().validate(value)


def in_plain_names(question: Question, view: View) -> Question:
    """The question with its options called what the rest of the page calls them, rather than by their labels."""
    names, state = Names(view), view.state
    texts = Counter(option.text for option in question.options)

    def text(option: Option) -> str:
        if any(player.name == option.value for player in state.players):
            return player_name(option.value)
        found = state.objects.get(state.labels.get(option.value, -1))
        if found is None:
            shares_a_line = question.field == "ways" and texts[option.text] > 1  # as two kicker costs do
            return capital(way_words(option.value)) if shares_a_line else option.text
        where = found.zone if found.zone != "battlefield" else player_name(view.of(found.id).controller)
        return f"{names.of(found.id)} · {where}"

    return replace(question, options=tuple(Option(option.value, text(option)) for option in question.options))


def field_for(question: Question) -> forms.Field:
    common: dict[str, Any] = {"label": with_symbols(question.prompt), "required": question.least > 0}
    match question.kind:
        case "switch":
            return forms.BooleanField(label=common["label"], required=False)
        case "number":
            most = LARGEST_NUMBER if question.most is None else question.most
            common["required"] |= question.field == "amount"
            return forms.IntegerField(**common, min_value=question.least, max_value=most)
        case "counters":
            return CountersField(**common | {"required": question.field == "add"})
        case "card name":
            return forms.CharField(**common, max_length=LONGEST_NAME)
        case "text":
            return forms.CharField(**common, max_length=LONGEST_TEXT, widget=forms.Textarea({"rows": 3}))
    choices = [(option.value, with_symbols(option.text)) for option in question.options]
    if question.most != 1 and choices:
        return PicksField(question.least, question.most, choices=choices, **common)
    common["error_messages"] = {"required": "Choose one." if choices else "Nothing on the table can be chosen."}
    nothing = _NOTHING.get(question.field, "None")
    if len(choices) > _MOST_ROWS:
        plain = [(option.value, option.text) for option in question.options]
        return forms.ChoiceField(choices=[("", "Choose…" if question.least else nothing), *plain], **common)
    none = [("", nothing)] * (question.least == 0 and question.field != "face")
    return forms.ChoiceField(choices=[*choices, *none], widget=forms.RadioSelect, **common)


def initial_for(question: Question, answer: Sequence[str]) -> object:
    if question.kind == "switch":
        return bool(answer)
    if question.kind == "counters":
        return list(answer[:2]) or ["+1/+1", 1 if question.field == "add" else None]
    if question.kind == "options" and question.most != 1:
        return list(answer)
    return answer[0] if answer else ""


def answer_of(cleaned: object) -> Words:
    if isinstance(cleaned, bool):
        return ("true",) * cleaned
    if isinstance(cleaned, list | tuple):
        return tuple(cleaned)
    return () if cleaned in (None, "") else (str(cleaned),)
