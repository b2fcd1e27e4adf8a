"""A card's text, colored by layer."""

from django import template

from rulings.cards import Card
from rulings.teaching.card_text import read_sentences

register = template.Library()


@register.inclusion_tag("library/card_reading.html")
def card_reading(card: Card) -> dict[str, object]:
    return {"faces": [(face, read_sentences(face)) for face in card.faces]}
