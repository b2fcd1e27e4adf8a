"""Moderation. Lessons are written in the authoring pages; here staff decide what is shown."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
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


@admin.register(Lesson)
class LessonAdmin(ModeratedAdmin):
    list_display = ["title", "owner", "course", "visibility", "approved", "updated_at"]
    list_filter = [WaitingFilter, "visibility", "approved", "level"]
    list_select_related = ["owner__user", "course"]
    fields = ["title", "summary", "contents", "owner", "visibility", "approved", "editors_note", "course", "position"]
    readonly_fields = ["title", "summary", "contents", "owner", "visibility"]
    ordering = ["-updated_at"]
    actions = ["approve", "unlist", "take_down"]

    def contents(self, lesson: Lesson) -> str:
        if lesson.visibility == Visibility.DRAFT:
            return "A draft, which only its authors can read."
        return format_html('<a href="{}">Read it all on one page</a>', reverse("authoring:key", args=[lesson.slug]))

    @admin.action(description="Approve for the public library", permissions=["change"])
    def approve(self, request: HttpRequest, lessons: LessonQuerySet) -> None:
        count = lessons.approve()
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
