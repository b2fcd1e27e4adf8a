import secrets

from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone

from lessons.core.keys import new_key
from lessons.core.models import Visitor
from lessons.library.models import Lesson
from lessons.quiz import plans
from lessons.quiz.models import Sitting

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None that could be misread off a projector.
CODE_LENGTH = 8
LONGEST_NAME = 80
MOST_LEARNERS = 500
MOST_ASSIGNMENTS = 200


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Classroom(models.Model):
    key = models.CharField(max_length=16, unique=True, default=new_key)
    instructor = models.ForeignKey(Visitor, models.CASCADE, related_name="classes_taught")
    name = models.CharField(max_length=LONGEST_NAME)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    is_open = models.BooleanField("New learners can join", default=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "class"
        verbose_name_plural = "classes"
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classroom:class", args=[self.key])

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]}-{self.code[4:]}"


class Member(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="members")
    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="memberships")
    name = models.CharField(max_length=LONGEST_NAME)
    joined_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "class membership"
        ordering = [Lower("name"), "pk"]
        constraints = [models.UniqueConstraint(fields=["classroom", "visitor"], name="one_place_in_a_class")]

    def __str__(self) -> str:
        return self.name


class Assignment(models.Model):
    class Kind(models.TextChoices):
        LESSON = "lesson", "A lesson"
        DRILL = "drill", "A drill"
        EXAM = "exam", "An exam"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    kind = models.CharField(max_length=10, choices=Kind)
    lesson = models.ForeignKey(Lesson, models.SET_NULL, null=True, blank=True, related_name="+")
    skill = models.CharField(max_length=30, blank=True)
    level = models.CharField(max_length=20, blank=True)
    length = models.PositiveSmallIntegerField(default=plans.ROUND_LENGTH)
    exam = models.CharField(max_length=20, blank=True)
    title = models.CharField(max_length=200)
    due = models.DateField(null=True, blank=True)

    class Meta:
        ordering = [models.F("due").asc(nulls_last=True), "pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def is_overdue(self) -> bool:
        return self.due is not None and self.due < timezone.localdate()


class Submission(models.Model):
    """Marks a sitting as done for an assignment. An instructor sees no other sittings."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="submissions")
    sitting = models.OneToOneField(Sitting, models.CASCADE, related_name="submission")
    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="submissions")

    class Meta:
        verbose_name = "assignment begun"
        verbose_name_plural = "assignments begun"
        constraints = [models.UniqueConstraint(fields=["assignment", "visitor"], name="one_go_at_an_assignment")]

    def __str__(self) -> str:
        return f"Submission {self.pk}"
