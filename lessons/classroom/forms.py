import re
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from django import forms
from django.db.models import Q
from django.urls import Resolver404, resolve
from django.utils import timezone

from lessons.classroom.models import LONGEST_NAME, MOST_ASSIGNMENTS, MOST_LEARNERS, Assignment, Classroom
from lessons.library.models import Lesson
from lessons.quiz import plans
from lessons.quiz.forms import EXAM_CHOICES, LEVEL_CHOICES, SKILL_CHOICES

if TYPE_CHECKING:
    _ClassroomForm = forms.ModelForm[Classroom]
else:
    _ClassroomForm = forms.ModelForm

LONGEST_DRILL = 50


class NewClassForm(forms.Form):
    class_name = forms.CharField(label="Name of the class", max_length=LONGEST_NAME)


class SettingsForm(_ClassroomForm):
    class Meta:
        model = Classroom
        fields = ["name", "is_open"]


class JoinForm(forms.Form):
    code = forms.CharField(
        label="Class code",
        max_length=30,
        widget=forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}),
    )
    name = forms.CharField(label="Your name", help_text="As your instructor should see it.", max_length=LONGEST_NAME)

    def clean_code(self) -> Classroom:
        classroom = Classroom.objects.filter(code=re.sub(r"[\W_]", "", self.cleaned_data["code"]).upper()).first()
        if classroom is None:
            raise forms.ValidationError("No class has that code. Check it with your instructor.")
        if not classroom.is_open:
            raise forms.ValidationError("That class isn't taking new learners. Ask your instructor to open it.")
        if classroom.members.count() >= MOST_LEARNERS:
            raise forms.ValidationError(f"That class is full: it has {MOST_LEARNERS} learners.")
        return classroom


class AssignmentForm(forms.Form):
    """What all three kinds share. `details` gives the fields of the Assignment."""

    due = forms.DateField(
        label="Due date",
        required=False,
        help_text="Optional. Work done after that day is marked late, but still counts.",
        widget=forms.DateInput(attrs={"type": "date"}),
    )
    field_order = ["lesson", "link", "skill", "level", "length", "exam", "due"]

    def __init__(self, classroom: Classroom, data: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, initial=initial)
        self.classroom = classroom

    def clean_due(self) -> object:
        due = self.cleaned_data["due"]
        if due and due < timezone.localdate():
            raise forms.ValidationError("That day has passed. Choose today or later.")
        return due

    def clean(self) -> None:
        if self.classroom.assignments.count() >= MOST_ASSIGNMENTS:
            raise forms.ValidationError(f"A class can have {MOST_ASSIGNMENTS} assignments. Remove one first.")

    def details(self) -> dict[str, Any]:
        raise NotImplementedError


class LessonForm(AssignmentForm):
    lesson = forms.ChoiceField(required=False)
    link = forms.CharField(label="Or a lesson's link", required=False, help_text="For one that isn't in the list.")

    def __init__(self, classroom: Classroom, data: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(classroom, data, initial)
        offered = Q(pk__in=Lesson.objects.listed()) | Q(owner=classroom.instructor_id)
        groups: dict[str, list[tuple[str, str]]] = {"Your lessons": []}
        for lesson in Lesson.objects.published().filter(offered).in_brief():
            is_own = lesson.owner_id == classroom.instructor_id
            group = "Your lessons" if is_own else lesson.course.title if lesson.course else "Other lessons"
            groups.setdefault(group, []).append((lesson.slug, lesson.title))
        choices = [("", "Choose a lesson"), *((group, lessons) for group, lessons in groups.items() if lessons)]
        self.fields["lesson"] = forms.ChoiceField(choices=choices, required=False)

    def clean(self) -> None:
        super().clean()
        link = self.cleaned_data.get("link", "")
        slug = _slug_in(link) if link else self.cleaned_data.get("lesson")
        self.chosen = Lesson.objects.published().filter(slug=slug).first()
        if self.chosen is None and not self.errors:
            if link:
                self.add_error("link", "That isn't the link of a published lesson on this site.")
            else:
                self.add_error("lesson", "Choose a lesson, or paste its link below.")

    def details(self) -> dict[str, Any]:
        return {"lesson": self.chosen, "title": str(self.chosen), "due": self.cleaned_data["due"]}


class DrillForm(AssignmentForm):
    skill = forms.ChoiceField(choices=[("", "A mix of all the skills"), *SKILL_CHOICES], required=False)
    level = forms.ChoiceField(choices=[*LEVEL_CHOICES, ("", "Each learner's own")], required=False, initial="beginner")
    length = forms.IntegerField(label="Questions", min_value=1, max_value=LONGEST_DRILL, initial=plans.ROUND_LENGTH)

    def details(self) -> dict[str, Any]:
        return self.cleaned_data | {"title": plans.drill_title(self.cleaned_data["skill"], self.cleaned_data["level"])}


class ExamForm(AssignmentForm):
    exam = forms.ChoiceField(
        choices=EXAM_CHOICES,
        widget=forms.RadioSelect,
        initial=EXAM_CHOICES[0][0],
        help_text=f"{plans.EXAM_LENGTH} questions, different for each learner, with no feedback until the end.",
    )

    def details(self) -> dict[str, Any]:
        return self.cleaned_data | {"title": plans.exam_title(self.cleaned_data["exam"])}


ASSIGNMENT_FORMS: dict[str, type[AssignmentForm]] = {
    Assignment.Kind.DRILL: DrillForm,
    Assignment.Kind.LESSON: LessonForm,
    Assignment.Kind.EXAM: ExamForm,
}


def _slug_in(link: str) -> str:
    try:
        match = resolve(urlsplit(link).path)
    except (Resolver404, ValueError):
        return ""
    return str(match.kwargs.get("slug", "")) if match.view_name in ("library:lesson", "library:chapter") else ""
