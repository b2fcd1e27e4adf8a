from django.db import models


class ImportedCard(models.Model):
    """A card from an imported file. Starter cards aren't stored: they are read from the package, beneath these."""

    name = models.TextField(unique=True)
    record = models.TextField(help_text="The rulings.cards.Card, as JSON.")

    def __str__(self) -> str:
        return self.name


class CardImport(models.Model):
    """One completed import. The newest tells every process whether the cards it holds are current."""

    origin = models.TextField()
    card_count = models.PositiveIntegerField()
    imported_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.origin}, imported {self.imported_at:%Y-%m-%d}"
