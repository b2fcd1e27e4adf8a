"""The editor's forms. They check a value as a file's reader would, so that whatever is saved can be exported."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from msgspec.structs import replace

from lessons.library import files
from lessons.library.articles import ARTICLES
from lessons.library.checking import ASKS
from lessons.library.documents import (
    LONGEST_LINE,
    LONGEST_PROSE,
    LONGEST_TITLE,
    MOST_NOTES,
    MOST_WRONG_OPTIONS,
    ChapterText,
    LessonText,
    Note,
    QuestionText,
    Source,
    WrongOption,
)
from lessons.library.models import Level, Visibility
from lessons.library.search import LAYER_CHOICES
from rulings.boards import values

Values = dict[str, Any]
_ARTICLE_KEYS = {article.title: key for key, article in ARTICLES.items()}
_WRONG = range(1, MOST_WRONG_OPTIONS + 1)
_PROSE = ("situation", "why", "mistake", "changed", "unsettled")
_NOTE_FIELD = re.compile(r"note-[a-z0-9.]{1,20}")


class Text(forms.CharField):
    """Optional text, cleaned by one of the file reader's converters."""

    def __init__(
        self,
        label: str,
        longest: int,
        convert: Callable[[str], Any] | None = None,
        *,
        rows: int = 0,
        example: str = "",
        help_text: str = "",
        required: bool = False,
    ) -> None:
        attributes = {"placeholder": example, "autocomplete": "off"} if example else {"autocomplete": "off"}
        widget = forms.Textarea(attributes | {"rows": rows}) if rows else forms.TextInput(attributes)
        super().__init__(label=label, max_length=longest, widget=widget, required=required, help_text=help_text)
        self._convert = convert

    def to_python(self, value: Any) -> str:
        written = str(value or "").replace("\r\n", "\n").replace("\r", "\n")
        return values.text(written, len(written))

    def clean(self, value: Any) -> Any:
        cleaned = super().clean(value)
        try:
            return self._convert(cleaned) if self._convert else cleaned
        except values.BadValueError as error:
            raise forms.ValidationError(f"This {error}. {error.suggestion}") from error


def _title(label: str, **options: Any) -> Text:
    return Text(label, LONGEST_TITLE, files.title, **options)


def _prose(label: str, rows: int = 2, **options: Any) -> Text:
    return Text(label, LONGEST_PROSE, rows=rows, **options)


class DetailsForm(forms.Form):
    """A lesson's own fields."""

    title = _title("Title")
    summary = Text("Summary", LONGEST_LINE, rows=2, help_text="One sentence that doesn’t give the answer away.")
    level = forms.ChoiceField(choices=Level.choices, widget=forms.RadioSelect)
    layers = forms.MultipleChoiceField(required=False, choices=LAYER_CHOICES, widget=forms.CheckboxSelectMultiple)
    mechanics = Text("Mechanics", LONGEST_LINE, files.mechanics, example="copy, morph", help_text="For the filters.")
    article = _title("Based on", help_text="An article or a ruling that deserves credit.")
    part = _title("Which part of it")

    @staticmethod
    def values_of(lesson: LessonText) -> Values:
        source = lesson.source or Source()
        own = {"title": lesson.title, "summary": lesson.summary, "level": lesson.level, "layers": lesson.layers}
        article = ARTICLES[source.article].title if source.article in ARTICLES else source.article
        return own | {"mechanics": ", ".join(lesson.mechanics), "article": article, "part": source.part}

    def applied_to(self, lesson: LessonText) -> LessonText:
        """A field at fault keeps its old value, and the rest are saved."""
        new: Values = self.values_of(lesson) | {"mechanics": lesson.mechanics} | self.cleaned_data
        article: str = new.pop("article")
        source = Source(_ARTICLE_KEYS.get(article, article), new.pop("part"))
        return replace(lesson, **new | {"layers": tuple(new["layers"])}, source=source if source.article else None)


class ChapterForm(forms.Form):
    """Everything about a chapter but its board."""

    title = _title("Chapter title")
    situation = _prose("Set the scene", 4, example="You cast [[Clone]] and copy…")
    about = Text("What to ask about", LONGEST_LINE)
    prompt = Text("Question", LONGEST_LINE, example="How big is it now?")
    answer = Text("Your answer", LONGEST_LINE)
    hint = _prose("Hint")
    why = _prose("Why", 5)
    mistake = _prose("The usual mistake")
    rules = Text("Rules", LONGEST_LINE, files.rule_numbers, example="613.4b, 707.2")
    changed = _prose("What has changed", help_text="If older rules or articles say otherwise.")
    unsettled = _prose("What the rules don’t settle")
    both_editions = forms.BooleanField(required=False, label="Show today’s and the 2008 result side by side")

    def __init__(self, data: Any = None, *, initial: Values | None = None, steps: Iterable[str] = ()) -> None:
        super().__init__(data, initial=initial)
        for n in _WRONG:
            self.fields[f"wrong{n}"] = Text(f"Wrong option {n}", LONGEST_LINE, example="A tempting answer")
            self.fields[f"feedback{n}"] = _prose(f"Feedback on option {n}", 1, example="Why it’s wrong")
        names = dict.fromkeys([*(f"note-{step}" for step in steps), *self.initial, *self.data])
        for name in list(filter(_NOTE_FIELD.fullmatch, names))[:MOST_NOTES]:
            self.fields[name] = _prose(f"Note on step {name.removeprefix('note-')}")

    @property
    def previewed(self) -> list[forms.BoundField]:
        shown = (field for field in self if field.name in (*_PROSE, "hint") or field.name.startswith("note-"))
        return [field for field in shown if not field.errors]

    @property
    def wrong_rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"wrong{n}"], self[f"feedback{n}"]) for n in _WRONG]

    @staticmethod
    def values_of(chapter: ChapterText) -> Values:
        question = chapter.question or QuestionText()
        found = {name: getattr(chapter, name) for name in ("title", "both_editions", *_PROSE)}
        found |= {name: getattr(question, name) for name in ("prompt", "answer", "hint")}
        found |= {"about": question.ask and f"{question.ask}:{question.object}", "rules": ", ".join(chapter.rules)}
        for n, option in zip(_WRONG, [*question.wrong, *[WrongOption()] * len(_WRONG)], strict=False):
            found |= {f"wrong{n}": option.answer, f"feedback{n}": option.feedback}
        return found | {f"note-{note.step}": note.text for note in chapter.notes}

    def clean_about(self) -> str:
        ask, _, label = self.cleaned_data["about"].partition(":")
        if ask and not (ask in ASKS and label.strip()):
            raise forms.ValidationError("Tap one of the characteristics.")
        return f"{ask}:{label.strip()}" if ask else ""

    def applied_to(self, chapter: ChapterText) -> ChapterText:
        """A field at fault keeps its old value, and the rest are saved."""
        new: Values = self.values_of(chapter) | {"rules": chapter.rules} | self.cleaned_data
        ask, _, label = new["about"].partition(":")
        options = (WrongOption(new[f"wrong{n}"], new[f"feedback{n}"]) for n in _WRONG)
        wrong = tuple(option for option in options if option != WrongOption())
        question = QuestionText(new["prompt"], label, ask, new["answer"], wrong, new["hint"])
        notes = (Note(name.removeprefix("note-"), text) for name, text in new.items() if name.startswith("note-"))
        return replace(
            chapter,
            **{name: new[name] for name in ("title", "rules", "both_editions", *_PROSE)},
            question=None if question == QuestionText() else question,
            notes=tuple(note for note in notes if note.text)[:MOST_NOTES],
        )


class TitleForm(forms.Form):
    title = _title("Title")


class CourseForm(forms.Form):
    title = _title("Title", required=True)
    summary = Text("Summary", LONGEST_LINE, rows=2)


class PublishForm(forms.Form):
    visibility = forms.ChoiceField(
        label="Who can see it",
        widget=forms.RadioSelect,
        choices=[
            (Visibility.UNLISTED, "Anyone with the link"),
            (Visibility.PUBLIC, "Everyone: the link works at once, and it joins the library when an editor approves"),
        ],
    )
    anyway = forms.BooleanField(
        label="Publish it anyway. Learners will see these warnings too.",
        error_messages={"required": "Fix what the engine found, or tick this to go ahead."},
    )
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, data: Any, *, initial: Values, has_warnings: bool) -> None:
        super().__init__(data, initial=initial)
        if not has_warnings:
            del self.fields["anyway"]


class ImportForm(forms.Form):
    file = forms.FileField(required=False, allow_empty_file=True, label="A course, lesson or board file")
    text = forms.CharField(
        required=False,
        strip=False,
        label="Or paste its text",
        widget=forms.Textarea({"rows": 8, "class": "code", "spellcheck": "false"}),
    )

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["file"] is not None or self.cleaned_data["text"].strip()):
            raise forms.ValidationError("Choose a file, or paste its text.")
