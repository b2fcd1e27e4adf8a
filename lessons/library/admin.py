"""Moderation. Lessons are written in the authoring pages; here staff decide what is shown."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from lessons.library.models import Course, Lesson, Visibility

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


@admin.register(Lesson)
class LessonAdmin(ModeratedAdmin):
    list_display = ["title", "owner", "course", "visibility", "approved", "updated_at"]
    list_filter = ["visibility", "approved", "level"]
    list_select_related = ["owner__user", "course"]
    fields = ["title", "summary", "owner", "visibility", "approved", "course", "position"]
    readonly_fields = ["title", "summary", "owner", "visibility"]
    ordering = ["-updated_at"]
    actions = ["approve", "unlist", "take_down"]

    @admin.action(description="Approve for the public library", permissions=["change"])
    def approve(self, request: HttpRequest, lessons: QuerySet[Lesson]) -> None:
        count = lessons.filter(visibility=Visibility.PUBLIC).update(approved=True)
        self.message_user(request, f"Approved {count}. Only a lesson that its author has made public can be approved.")

    @admin.action(description="Take out of the library (the link still works)", permissions=["change"])
    def unlist(self, request: HttpRequest, lessons: QuerySet[Lesson]) -> None:
        public = lessons.filter(visibility=Visibility.PUBLIC)
        self.message_user(request, f"Unlisted {public.update(visibility='unlisted', approved=False, edited=True)}.")

    @admin.action(description="Take down (back to a draft that only its author sees)", permissions=["change"])
    def take_down(self, request: HttpRequest, lessons: QuerySet[Lesson]) -> None:
        self.message_user(request, f"Took down {lessons.update(visibility='draft', approved=False, edited=True)}.")


@admin.register(Course)
class CourseAdmin(ModeratedAdmin):
    list_display = ["title", "owner", "order", "approved"]
    list_filter = ["approved"]
    fields = ["title", "summary", "owner", "order", "approved"]
    readonly_fields = ["owner"]
