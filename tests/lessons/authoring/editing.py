"""Using the editor as its pages do."""

import re

from django.urls import reverse

from lessons.authoring.autosave import fingerprint
from lessons.authoring.forms import ChapterForm, DetailsForm
from lessons.library.models import Lesson


class Page:
    """One open page of the editor."""

    def __init__(self, client, lesson, number=1, sitting="one"):
        self.client, self.lesson = client, lesson
        text = Lesson.objects.get(pk=lesson.pk).draft_text()
        values = ChapterForm.values_of(text.chapters[number - 1]) if number else DetailsForm.values_of(text)
        self.url = f"/teach/lessons/{lesson.slug}/" + (f"chapters/{number}/" if number else "")
        self.values = values | {"seen": fingerprint(values), "sitting": sitting}

    def type(self, **changes):
        self.values |= changes
        response = self.client.post(self.url, self.values, headers={"HX-Request": "true"})
        self.values["seen"] = re.search(r'name="seen" value="(\w+)"', response.text)[1]
        return response

    def press(self, **button):
        return self.client.post(self.url, self.values | button, follow=True)


def publish(client, lesson, visibility="unlisted", **more):
    lesson.refresh_from_db()
    data = {"visibility": visibility, "version": lesson.version} | more
    response = client.post(reverse("authoring:publish", args=[lesson.slug]), data)
    lesson.refresh_from_db()
    return response
