from functools import cached_property
from typing import Self

import msgspec
from django.db import models
from django.db.models import Count, Exists, OuterRef, Q
from django.urls import reverse

from lessons.core.keys import new_key as new_key  # The first migration names it here.
from lessons.core.models import Visitor
from rulings.teaching.questions.question import Question, Reply
from rulings.teaching.questions.skills import SKILLS, Skill

PASS_PERCENT = 80
LONGEST_TEXT = 2000


class Mode(models.TextChoices):
    REVIEW = "review"
    DRILL = "drill"
    REDO = "redo"
    LESSONS = "lessons"
    EXAM = "exam"
    LINK = "link"


class CardRoles(models.Model):
    """Which cards can play which parts in a generated board. Finding out means reading them all, so it is kept."""

    fingerprint = models.CharField(max_length=64, unique=True, help_text="Of the cards and the release it is for.")
    roles = models.JSONField()

    class Meta:
        verbose_name_plural = "card roles"

    def __str__(self) -> str:
        return f"Roles of {len(self.roles):,} cards"


class StoredQuestion(models.Model):
    """A question exactly as it was asked, with its cards' text. It never changes: its key is a digest of it."""

    key = models.CharField(primary_key=True, max_length=24)
    data = models.JSONField()
    cards = models.JSONField(help_text="The cards in its board, with Scryfall's field names.")
    lesson = models.JSONField(null=True, blank=True, help_text="The lesson's own words, if it came from one.")
    prompt = models.TextField()
    answer_text = models.TextField()

    class Meta:
        verbose_name = "question"

    def __str__(self) -> str:
        return self.prompt

    def get_absolute_url(self) -> str:
        return reverse("quiz:question", args=[self.key])

    @property
    def card_names(self) -> list[str]:
        return [card["name"].partition(" // ")[0] for card in self.cards]

    @cached_property
    def question(self) -> Question:
        return msgspec.convert(self.data, Question)


class SittingQuerySet(models.QuerySet["Sitting"]):
    def with_scores(self) -> Self:
        return self.annotate(
            total=Count("attempts"),
            answered=Count("attempts", filter=Q(attempts__answered_at__isnull=False)),
            right=Count("attempts", filter=Q(attempts__correct=True)),
        )


class Sitting(models.Model):
    """One run of questions: a day's review, a drill or an exam."""

    key = models.CharField(max_length=16, unique=True, default=new_key)
    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="sittings")
    mode = models.CharField(max_length=10, choices=Mode)
    title = models.CharField(max_length=200)
    slot = models.CharField(max_length=150, help_text="Starting the same thing again resumes this one.")
    kinds = models.JSONField(default=list, blank=True, help_text="The kinds of question to ask; empty for all.")
    return_to = models.CharField(max_length=200, blank=True, help_text="The page of the class that set it.")
    started_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    objects = SittingQuerySet.as_manager()

    class Meta:
        verbose_name = "practice round"
        ordering = ["-pk"]
        indexes = [models.Index(fields=["visitor", "slot"])]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("quiz:sitting", args=[self.key])

    @property
    def is_exam(self) -> bool:
        return self.mode == Mode.EXAM

    @property
    def may_end_early(self) -> bool:
        """A drill that an instructor set is done only when every question is."""
        return self.is_exam or not self.return_to

    @property
    def withholds_feedback(self) -> bool:
        return self.is_exam and self.finished_at is None


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def marked(self) -> Self:
        """Those that were answered and have a verdict. An exam's have none until it is handed in."""
        return self.filter(answered_at__isnull=False, correct__isnull=False)

    def counts(self) -> dict[int, tuple[int, int, int]]:
        """For each sitting: how many are answered, how many have a verdict, and how many are right."""
        rows = self.values_list("sitting").annotate(
            answered=Count("answered_at"), judged=Count("correct"), right=Count("pk", filter=Q(correct=True))
        )
        return {sitting: (answered, judged, right) for sitting, answered, judged, right in rows.order_by()}

    def mistakes_of(self, visitor: Visitor) -> Self:
        """Wrong answers to questions that haven't been answered rightly since."""
        own = self.marked().filter(sitting__visitor=visitor)
        mended = own.filter(question=OuterRef("question"), correct=True, answered_at__gt=OuterRef("answered_at"))
        return own.filter(~Exists(mended), correct=False)


class Attempt(models.Model):
    """One place in a sitting. Its question is made when it is first looked at."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="attempts")
    number = models.PositiveSmallIntegerField()
    skill = models.CharField(max_length=30, blank=True)
    level = models.CharField(max_length=20)
    question = models.ForeignKey(StoredQuestion, models.PROTECT, null=True, blank=True, related_name="attempts")
    given = models.JSONField(default=list, blank=True, help_text="Empty for “I don't know”.")
    given_text = models.TextField(blank=True)
    correct = models.BooleanField(null=True, blank=True)
    misconception = models.CharField(max_length=40, blank=True)
    answered_at = models.DateTimeField(null=True, blank=True)

    objects = AttemptQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["sitting", "number"], name="one_attempt_a_place")]

    def __str__(self) -> str:
        return f"Question {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("quiz:attempt", args=[self.sitting.key, self.number])

    @property
    def answer(self) -> Reply:
        return tuple(self.given)

    @property
    def tested_skill(self) -> Skill | None:
        return SKILLS.get(self.skill)


class SkillReview(models.Model):
    """When a person should next meet a skill."""

    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="skill_reviews")
    skill = models.CharField(max_length=30)
    card = models.JSONField(help_text="The scheduler's state.")
    reviewed_at = models.DateTimeField()
    due_at = models.DateTimeField()

    class Meta:
        verbose_name = "scheduled skill"
        constraints = [models.UniqueConstraint(fields=["visitor", "skill"], name="one_review_a_skill")]

    def __str__(self) -> str:
        return f"{self.skill}, due {self.due_at:%Y-%m-%d}"

    def merge_from(self, other: "SkillReview") -> None:
        """At sign-in, the more recent of two schedules stands."""
        if other.reviewed_at > self.reviewed_at:
            self.card, self.reviewed_at, self.due_at = other.card, other.reviewed_at, other.due_at
            self.save()


class Report(models.Model):
    """Someone thinks that an answer is wrong. The board is kept as it was when they said so."""

    class Status(models.TextChoices):
        OPEN = "open"
        FIXED = "fixed"
        DISMISSED = "dismissed", "The answer was right"

    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="reports")
    question = models.ForeignKey(StoredQuestion, models.PROTECT, null=True, blank=True, related_name="reports")
    board = models.JSONField()
    answer = models.TextField(blank=True, help_text="What the site said.")
    text = models.TextField("What is wrong?", max_length=LONGEST_TEXT)
    digest = models.CharField(max_length=24, editable=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN, db_index=True)
    staff_note = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    export_exclude = ("staff_note", "digest")

    class Meta:
        verbose_name = "reported answer"
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["visitor", "digest"], name="one_report_of_a_kind")]

    def __str__(self) -> str:
        return f"Report {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("quiz:reported", args=[self.pk])
