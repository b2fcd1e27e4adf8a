from django.db import models
from django.urls import reverse
from django.utils.functional import cached_property

from lessons.core.keys import new_key as new_key  # The first migration names it here.
from lessons.core.models import Visitor
from rulings.boards.board import Board
from rulings.boards.reading import board_from_data


class SavedBoard(models.Model):
    """A board with a lasting link. Anyone who has the link can read it; only its owner changes it."""

    key = models.CharField(max_length=16, unique=True, default=new_key, editable=False)
    owner = models.ForeignKey(Visitor, models.CASCADE, related_name="boards")
    title = models.CharField(max_length=200)
    data = models.JSONField()
    position = models.PositiveIntegerField(default=0, help_text="Where `data` stands among the revisions.")
    version = models.PositiveIntegerField(default=0, help_text="Goes up with every change, undo and redo included.")
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-updated_at"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("sandbox:board", args=[self.key])

    @cached_property
    def board(self) -> Board:
        return board_from_data(self.data)


class Revision(models.Model):
    """What a board was, for undo and redo."""

    board = models.ForeignKey(SavedBoard, models.CASCADE, related_name="revisions")
    position = models.PositiveIntegerField()
    data = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "position"], name="one_revision_a_position")]

    def __str__(self) -> str:
        return f"Revision {self.position}"
