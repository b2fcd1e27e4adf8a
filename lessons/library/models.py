"""A lesson's own fields and its chapters are what learners see; `Lesson.draft` is what its author is working on."""

from functools import cached_property
from typing import Self

import msgspec
from django.db import models
from django.db.models import Count, Q
from django.urls import reverse

from lessons.core.models import Visitor
from lessons.library.documents import LONGEST_SLUG, LONGEST_TITLE, ChapterText, LessonText


class Level(models.TextChoices):
    BEGINNER = "beginner"
    INTERMEDIATE = "intermediate"
    JUDGE = "judge"


class Visibility(models.TextChoices):
    DRAFT = "draft"
    UNLISTED = "unlisted"
    PUBLIC = "public"


PUBLISHED = (Visibility.UNLISTED, Visibility.PUBLIC)


class Course(models.Model):
    slug = models.SlugField(max_length=LONGEST_SLUG, unique=True)
    title = models.CharField(max_length=LONGEST_TITLE)
    summary = models.TextField(blank=True)
    order = models.IntegerField(default=1000)
    owner = models.ForeignKey(Visitor, models.CASCADE, null=True, blank=True, related_name="courses")
    approved = models.BooleanField(default=False, help_text="Shown in the public library.")
    edited = models.BooleanField(default=False, help_text="Changed on the site, so load_lessons leaves it alone.")
    file_digest = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        ordering = ["order", "pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("library:course", args=[self.slug])

    def open_lessons(self) -> "LessonQuerySet":
        """A course in the library shows approved lessons only; one shared by link shows all that are published."""
        lessons = Lesson.objects.filter(course=self)
        return lessons.listed() if self.approved else lessons.published()


class LessonQuerySet(models.QuerySet["Lesson"]):
    def published(self) -> Self:
        """Those that anyone with the link may open."""
        return self.filter(visibility__in=PUBLISHED)

    def listed(self) -> Self:
        """Those in the public library."""
        return self.filter(visibility=Visibility.PUBLIC, approved=True)

    def written_by(self, visitor: Visitor) -> Self:
        return self.filter(Q(owner=visitor) | Q(pk__in=visitor.coauthored_lessons.values("pk")))

    def awaiting_approval(self) -> Self:
        return self.filter(visibility=Visibility.PUBLIC, approved=False)

    def approve(self) -> int:
        """Only what its author has offered. Like the next two, it gives the number of lessons changed."""
        return self.filter(visibility=Visibility.PUBLIC).update(approved=True, editors_note="")

    def unlist(self, reason: str = "") -> int:
        note = f"An editor has kept this out of the library. {reason}".strip()
        public = self.filter(visibility=Visibility.PUBLIC)
        return public.update(visibility=Visibility.UNLISTED, approved=False, edited=True, editors_note=note)

    def unpublish(self, note: str = "") -> int:
        return self.update(visibility=Visibility.DRAFT, approved=False, edited=True, editors_note=note)

    def tagged(self, kind: str, *values: str) -> Self:
        return self.filter(pk__in=Tag.objects.filter(kind=kind, value__in=values).values("lesson"))

    def in_brief(self) -> Self:
        """In the library's order, without the long fields that a list doesn't show."""
        ordered = self.order_by(models.F("course__order").asc(nulls_last=True), "course", "position", "pk")
        return ordered.select_related("course").defer("draft", "search_text")


class Lesson(models.Model):
    slug = models.SlugField(max_length=LONGEST_SLUG, unique=True)
    title = models.CharField(max_length=LONGEST_TITLE)
    summary = models.TextField(blank=True)
    level = models.CharField(max_length=20, choices=Level, default=Level.BEGINNER)
    layers = models.JSONField(default=list, blank=True)
    mechanics = models.JSONField(default=list, blank=True)
    source = models.JSONField(null=True, blank=True)
    search_text = models.TextField(blank=True, editable=False)
    chapter_count = models.PositiveIntegerField(default=0, editable=False)

    course = models.ForeignKey(Course, models.SET_NULL, null=True, blank=True, related_name="lessons")
    position = models.PositiveIntegerField(default=0)
    owner = models.ForeignKey(Visitor, models.CASCADE, null=True, blank=True, related_name="lessons")
    coauthors = models.ManyToManyField(Visitor, blank=True, related_name="coauthored_lessons")
    visibility = models.CharField(max_length=20, choices=Visibility, default=Visibility.DRAFT)
    approved = models.BooleanField(default=False, help_text="With public visibility, shown in the library.")
    editors_note = models.TextField(
        "editor’s note", blank=True, default="", help_text="Why it isn’t in the library. Its authors see this."
    )

    draft = models.JSONField(default=dict, editable=False)
    version = models.PositiveIntegerField(default=1, editable=False)
    published_version = models.PositiveIntegerField(default=0, editable=False)
    edited = models.BooleanField(default=False, help_text="Changed on the site, so load_lessons leaves it alone.")
    updated_at = models.DateTimeField(auto_now=True)

    objects = LessonQuerySet.as_manager()
    export_exclude = ("search_text",)

    class Meta:
        ordering = ["position", "pk"]
        permissions = [("approve_lesson", "Can approve lessons for the library, and edit published ones")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("library:lesson", args=[self.slug])

    @property
    def is_listed(self) -> bool:
        return self.approved and self.visibility == Visibility.PUBLIC

    @property
    def has_unpublished_changes(self) -> bool:
        return self.version != self.published_version

    def draft_text(self) -> LessonText:
        return msgspec.convert(self.draft, LessonText)

    def published_text(self) -> LessonText:
        own = {name: getattr(self, name) for name in ("slug", "title", "summary", "level", "layers", "mechanics")}
        text = msgspec.convert(own | {"source": self.source}, LessonText)
        return msgspec.structs.replace(text, chapters=tuple(chapter.text for chapter in self.chapters.all()))


class Chapter(models.Model):
    """One board of a published lesson, with its question and its prose."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="chapters")
    number = models.PositiveIntegerField()
    board = models.JSONField()
    content = models.JSONField()

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return self.text.title or f"Chapter {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("library:chapter", args=[self.lesson.slug, self.number])

    @cached_property
    def text(self) -> ChapterText:
        return msgspec.convert(self.content | {"board": self.board}, ChapterText)


class Tag(models.Model):
    """Something that a published lesson can be found by. A card is tagged with its folded name."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="tags")
    kind = models.CharField(max_length=10, choices=[(kind, kind) for kind in ("card", "rule", "layer", "mechanic")])
    value = models.CharField(max_length=LONGEST_TITLE)

    class Meta:
        indexes = [models.Index(fields=["kind", "value"])]

    def __str__(self) -> str:
        return f"{self.kind} {self.value}"


class Revision(models.Model):
    """A lesson's draft as it stood at one time."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="revisions")
    version = models.PositiveIntegerField()
    document = models.JSONField()
    author = models.ForeignKey(Visitor, models.SET_NULL, null=True, blank=True, related_name="+")
    note = models.CharField(max_length=LONGEST_TITLE, blank=True)
    sitting = models.CharField(max_length=32, blank=True, help_text="The open editor page that saved it.")
    saved_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-version", "-pk"]

    def __str__(self) -> str:
        return f"Version {self.version}"

    @cached_property
    def text(self) -> LessonText:
        return msgspec.convert(self.document, LessonText)


class AnswerQuerySet(models.QuerySet["Answer"]):
    def progress(self) -> dict[tuple[int, int], tuple[int, int]]:
        """(visitor id, lesson id) to (chapters done, chapters right), in one query."""
        rows = self.values_list("visitor", "chapter__lesson").annotate(
            done=Count("pk"), right=Count("pk", filter=Q(correct=True))
        )
        return {(visitor, lesson): (done, right) for visitor, lesson, done, right in rows.order_by()}


class Answer(models.Model):
    """A learner's first answer to a chapter's question. `given` is empty if they asked to be shown."""

    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="lesson_answers")
    chapter = models.ForeignKey(Chapter, models.CASCADE, related_name="answers")
    given = models.TextField(blank=True)
    correct = models.BooleanField()
    answered_at = models.DateTimeField(auto_now_add=True)

    objects = AnswerQuerySet.as_manager()

    class Meta:
        verbose_name = "lesson answer"
        constraints = [models.UniqueConstraint(fields=["visitor", "chapter"], name="one_answer_a_chapter")]

    def __str__(self) -> str:
        return self.given


class OfficialRule(models.Model):
    """A rule's official wording, on a site that has run `import_rules`."""

    number = models.CharField(primary_key=True, max_length=20)
    text = models.TextField()

    def __str__(self) -> str:
        return self.number
