"""Finding lessons by words, card, rule, layer, mechanic and level."""

import re
from typing import Any

from django import forms
from django.db.models import Case, Q, When

from lessons.library.mentions import RULE_NUMBER
from lessons.library.models import Lesson, LessonQuerySet, Level, Tag
from rulings.cards import Card, CardSource, fold
from rulings.state.ruleset import CURRENT

_MOST_WORDS = 12
LAYER_CHOICES = [(layer.key, f"{layer.key} · {layer.title}") for layer in CURRENT.layers]
_WHOLE_LAYERS = [("1", "1 · Both sublayers"), ("7", "7 · Every sublayer")]


def using_card(lessons: LessonQuerySet, card: Card) -> LessonQuerySet:
    return lessons.tagged("card", fold(card.name), *(fold(face.name) for face in card.faces))


def citing_rule(lessons: LessonQuerySet, number: str) -> LessonQuerySet:
    """613.8 finds 613.8a too, and 613 the whole section; 613.1 doesn't find 613.10."""
    within = r"(\.|$)" if "." not in number else "[a-z]*$"
    tags = Tag.objects.filter(kind="rule", value__regex=f"^{re.escape(number)}{within}")
    return lessons.filter(pk__in=tags.values("lesson"))


class SearchForm(forms.Form):
    q = forms.CharField(label="Search", required=False, max_length=200, widget=forms.SearchInput)
    card = forms.CharField(required=False, max_length=150)
    rule = forms.RegexField(
        f"(?i)^{RULE_NUMBER}\\.?$",
        required=False,
        strip=True,
        error_messages={"invalid": "Give a rule's number, such as 613.8 or 707.9b."},
    )
    layer = forms.ChoiceField(required=False, choices=[("", "Any"), *sorted(LAYER_CHOICES + _WHOLE_LAYERS)])
    mechanic = forms.ChoiceField(required=False)
    level = forms.ChoiceField(required=False, choices=[("", "Any"), *Level.choices])

    def __init__(self, data: Any, cards: CardSource) -> None:
        super().__init__(data)
        self.cards = cards
        tags = Tag.objects.filter(kind="mechanic", lesson__in=Lesson.objects.listed())
        mechanics = tags.order_by("value").values_list("value", flat=True).distinct()
        choices = [("", "Any"), *((word, word.capitalize()) for word in mechanics)]
        self.fields["mechanic"] = forms.ChoiceField(required=False, choices=choices)
        for name, example in (("q", "Humility, morph, 613.8…"), ("card", "Any"), ("rule", "Any")):
            self.fields[name].widget.attrs |= {"placeholder": example, "autocomplete": "off"}

    def lessons(self) -> LessonQuerySet:
        """The library's lessons that fit; none, if a filter can't be read."""
        lessons = Lesson.objects.listed().in_brief()
        if not self.is_valid():
            return lessons.none()
        wanted = self.cleaned_data
        if wanted["layer"]:
            lessons = lessons.tagged("layer", *(key for key, _ in LAYER_CHOICES if key.startswith(wanted["layer"])))
        if wanted["mechanic"]:
            lessons = lessons.tagged("mechanic", wanted["mechanic"])
        if wanted["level"]:
            lessons = lessons.filter(level=wanted["level"])
        if wanted["rule"]:
            lessons = citing_rule(lessons, wanted["rule"].lower().rstrip("."))
        if wanted["card"]:
            lessons = self._with_card(lessons, wanted["card"])
        return self._with_words(lessons, wanted["q"]) if wanted["q"] else lessons

    def _with_card(self, lessons: LessonQuerySet, name: str) -> LessonQuerySet:
        if card := self.cards.find(name):
            return using_card(lessons, card)
        partial = Tag.objects.filter(kind="card", value__contains=fold(name), lesson__in=Lesson.objects.listed())
        if partial.exists():
            return lessons.filter(pk__in=partial.values("lesson"))
        return lessons.tagged("card", *map(fold, self.cards.suggest(name, 1)))

    def _with_words(self, lessons: LessonQuerySet, text: str) -> LessonQuerySet:
        if re.fullmatch(RULE_NUMBER, text.lower()):
            return citing_rule(lessons, text.lower())
        found = lessons.filter(*(Q(search_text__contains=f" {word}") for word in fold(text).split()[:_MOST_WORDS]))
        if not found.exists():
            return self._with_card(lessons, text)  # It forgives a misspelt card.
        closeness = Case(When(title__icontains=text, then=0), When(summary__icontains=text, then=1), default=2)
        return found.order_by(closeness, *found.query.order_by)
