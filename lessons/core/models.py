from django.conf import settings
from django.db import models


class Visitor(models.Model):
    """One person, with or without an account. Whatever belongs to a person has a foreign key to this."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="visitor")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.user.get_username() if self.user else f"Visitor {self.pk}"


class Tally(models.Model):
    """How often someone has done something lately. It is in the database so that all workers count together."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.expires_at}"
