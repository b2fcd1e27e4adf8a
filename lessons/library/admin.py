"""Moderation. Lessons are written in the authoring pages; here staff decide what is shown."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from lessons.library.models import Course, Lesson, LessonQuerySet, Visibility

if TYPE_CHECKING:
    _Admin = admin.ModelAdmin[Any]
else:
    _Admin = admin.ModelAdmin


class ModeratedAdmin(_Admin):
    search_fields = ["title", "slug", "owner__user__username"]
    list_select_related = ["owner__user"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Course | Lesson, form: Any, change: bool) -> None:
        obj.edited = True
        obj.save()


class WaitingFilter(admin.SimpleListFilter):
    title = "review"
    parameter_name = "review"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("waiting", "Waiting for an editor")]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.awaiting_approval() if self.value() else queryset


class LessonForm(forms.ModelForm):  # type: ignore[type-arg]  # Generic only in the stubs.
    version_read = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["version_read"] = self.instance.published_version

    def clean(self) -> None:
        is_stale = self.cleaned_data.get("version_read") not in (None, self.instance.published_version)
        if is_stale and self.cleaned_data.get("approved"):
            raise forms.ValidationError("Its author has published a change. Open this page afresh and read it again.")


@admin.register(Lesson)
class LessonAdmin(ModeratedAdmin):
    """Approval is of the version that an editor was shown, so each page carries that version."""

    form = LessonForm
    list_display = ["title", "owner", "course", "visibility", "approved", "shown_version", "updated_at"]
    list_filter = [WaitingFilter, "visibility", "approved", "level"]
    list_select_related = ["owner__user", "course"]
    readonly_fields = ["title", "summary", "contents", "owner", "visibility"]
    fields = [*readonly_fields, "approved", "editors_note", "course", "position", "version_read"]
    ordering = ["-updated_at"]
    actions = ["approve", "unlist", "take_down"]

    def contents(self, lesson: Lesson) -> str:
        if lesson.visibility == Visibility.DRAFT:
            return "A draft, which only its authors can read."
        return format_html('<a href="{}">Read it all on one page</a>', reverse("authoring:key", args=[lesson.slug]))

    @admin.display(description="version")
    def shown_version(self, lesson: Lesson) -> str:
        field = '{1}<input type="hidden" name="version-{0}" value="{1}">'
        return format_html(field, lesson.pk, lesson.published_version)

    @admin.action(description="Approve for the public library", permissions=["change"])
    def approve(self, request: HttpRequest, lessons: LessonQuerySet) -> None:
        count, unread = 0, []
        for key, title, version in lessons.values_list("pk", "title", "published_version"):
            unshown = None if request.POST.get("select_across") == "1" else str(version)
            if request.POST.get(f"version-{key}", unshown) == str(version):
                count += Lesson.objects.filter(pk=key, published_version=version).approve()
            else:
                unread.append(f"“{title}”")
        if unread:
            warning = f"Not approved, because the list didn’t show the latest version: {', '.join(unread)}."
            self.message_user(request, warning, messages.WARNING)
        self.message_user(request, f"Approved {count}. Only a lesson that its author has made public can be approved.")

    @admin.action(description="Take out of the library (the link still works)", permissions=["change"])
    def unlist(self, request: HttpRequest, lessons: LessonQuerySet) -> None:
        self.message_user(request, f"Unlisted {lessons.unlist()}.")

    @admin.action(description="Take down (back to a draft that only its author sees)", permissions=["change"])
    def take_down(self, request: HttpRequest, lessons: LessonQuerySet) -> None:
        self.message_user(request, f"Took down {lessons.unpublish('An editor has taken this down.')}.")


@admin.register(Course)
class CourseAdmin(ModeratedAdmin):
    list_display = ["title", "owner", "order", "approved"]
    list_filter = ["approved"]
    fields = ["title", "summary", "owner", "order", "approved"]
    readonly_fields = ["owner"]
