"""The queue of reported answers."""

from typing import TYPE_CHECKING

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import Truncator

from lessons.quiz.models import Report

if TYPE_CHECKING:
    _Admin = admin.ModelAdmin[Report]
else:
    _Admin = admin.ModelAdmin


@admin.register(Report)
class ReportAdmin(_Admin):
    list_display = ["created_at", "complaint", "question", "answer", "status", "visitor", "board_link"]
    list_filter = ["status"]
    list_select_related = ["visitor__user", "question"]
    search_fields = ["text", "answer", "question__prompt"]
    readonly_fields = ["visitor", "created_at", "question", "answer", "text", "board_link"]
    fields = [*readonly_fields, "status", "staff_note"]
    actions = ["mark_fixed", "dismiss"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def complaint(self, report: Report) -> str:
        return Truncator(report.text).chars(120)

    @admin.display(description="Board")
    def board_link(self, report: Report) -> str:
        return format_html('<a href="{}">Step through it</a>', report.get_absolute_url())

    @admin.action(description="Mark as fixed", permissions=["change"])
    def mark_fixed(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        reports.update(status=Report.Status.FIXED)

    @admin.action(description="Dismiss: the answer was right", permissions=["change"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        reports.update(status=Report.Status.DISMISSED)
