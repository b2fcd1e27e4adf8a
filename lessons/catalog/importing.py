"""Putting a card file into the catalog, all of it or none."""

from itertools import islice

from django.db import transaction
from msgspec import Struct, json

from lessons.catalog.models import CardImport, ImportedCard
from rulings.cards import Card

_BATCH = 2000


class Changes(Struct, frozen=True):
    added: int
    updated: int
    unchanged: int


def store_cards(cards: tuple[Card, ...], origin: str) -> Changes:
    """Add these cards and update those of the same name. Others stay, so a file of previews can follow a full one."""
    records = {card.name: json.encode(card).decode() for card in cards}
    known = unchanged = 0
    for name, stored in ImportedCard.objects.values_list("name", "record").iterator():
        known += name in records
        if records.get(name) == stored:
            unchanged += 1
            del records[name]
    rows = (ImportedCard(name=name, record=record) for name, record in records.items())
    with transaction.atomic():
        while batch := list(islice(rows, _BATCH)):
            ImportedCard.objects.bulk_create(
                batch, update_conflicts=True, unique_fields=["name"], update_fields=["record"]
            )
        CardImport.objects.create(origin=origin, card_count=len(cards))
    return Changes(added=len(cards) - known, updated=known - unchanged, unchanged=unchanged)
