"""Filters for what authors write."""

from django import template
from django.utils.safestring import SafeString

from lessons.library import markdown

register = template.Library()
register.filter("card_url", markdown.card_url)
register.filter("words", markdown.without_markup)


@register.filter
def prose(text: str) -> SafeString:
    return markdown.render(text)


@register.filter
def prose_line(text: str) -> SafeString:
    """Without a paragraph around it."""
    return markdown.render(text, inline=True)


@register.filter
def prose_of_the_past(text: str) -> SafeString:
    """An old article's rule numbers may have moved, so only those that we have summarized become links."""
    return markdown.render(text, known_rules_only=True)
