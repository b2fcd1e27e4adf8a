"""The design system's components."""

import re
from collections.abc import Sequence
from functools import lru_cache

from django import template
from django.template import Context
from django.templatetags.static import static
from django.urls import NoReverseMatch, reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from lessons.sandbox import markup
from lessons.sandbox.drawing import Drawn, card_html, draw_face, draw_printed, draw_values
from rulings.cards import Card, Face
from rulings.state.characteristics import Characteristics
from rulings.state.ruleset import CURRENT, Layer
from rulings.teaching.summaries import rule_summary

register = template.Library()
_SITE = "Seven Layers"
_LAYERS = {layer.key: layer for layer in CURRENT.layers}


@register.filter
def mana(text: object) -> SafeString:
    return markup.with_symbols(str(text or ""))


@register.filter
def lit(text: str, phrases: str | Sequence[str]) -> SafeString:
    return markup.lit(text, [phrases] if isinstance(phrases, str) else phrases)


@register.simple_tag
def card(
    subject: Drawn | Card | Face | Characteristics, before: Characteristics | None = None, lit: Sequence[str] = ()
) -> SafeString:
    phrases = (lit,) if isinstance(lit, str) else tuple(lit)
    if isinstance(subject, Card):
        return markup.joined(map(card_html, draw_printed(subject, phrases)))
    if isinstance(subject, Face):
        subject = draw_face(subject, phrases)
    elif isinstance(subject, Characteristics):
        subject = draw_values(subject, before or None, phrases)
    return card_html(subject)


@register.simple_tag
def layer_chip(layer: Layer | str, bare: bool = False) -> SafeString:
    if isinstance(layer, str):
        layer = _LAYERS.get(layer) or Layer(layer, "", "")
    return format_html(
        '<span class="layer-chip{0}" data-layer="{1}"><b><span class="visually-hidden">Layer </span>{1}</b>{2}</span>',
        " bare" if bare or not layer.title else "",
        layer.key,
        "" if bare else f" {layer.title}",
    )


@register.simple_tag
@lru_cache(maxsize=1024)
def rule_chip(number: str) -> SafeString:
    edition, _, bare = number.rpartition(":")
    known = rule_summary(number)
    return format_html(
        '<a class="rule-chip" hx-boost="false" href="{}"{}>{}</a>',
        _route("library:rule", number),
        format_html(' title="{}" data-summary="{}"', known.title, known.summary) if known else "",
        f"{bare} ({edition})" if edition else bare,
    )


@register.simple_tag
@lru_cache(maxsize=64)
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("img/icons.svg"), name)


@register.simple_tag(takes_context=True)
def nav_link(context: Context, route: str, text: str, symbol: str = "", apps: str = "") -> SafeString:
    """A link of the site's navigation, marked as current throughout the named apps, but for the home page."""
    href = _route(route)
    match = getattr(context.get("request"), "resolver_match", None)
    is_current = match is not None and match.route and match.app_name in apps.split()
    current = mark_safe(' aria-current="true"' if is_current else "")
    return format_html('<a href="{}"{}>{}{}</a>', href, current, icon(symbol) if symbol else "", text)


@register.filter
def title_tags(title: str) -> SafeString:
    """A page states its title once, for the tab and for link previews."""
    return format_html(
        '<title>{0}{1}</title><meta property="og:title" content="{0}"><meta property="og:site_name" content="{2}">',
        _attribute(title),
        "" if _SITE in title else f" · {_SITE}",
        _SITE,
    )


@register.filter
def description_tags(text: str) -> SafeString:
    tags = '<meta name="description" content="{0}"><meta property="og:description" content="{0}">'
    return format_html(tags, _attribute(text))


def _attribute(rendered: str) -> SafeString:
    """A block's output, whose variables are escaped already, fit to stand between quotes."""
    return mark_safe(re.sub(r"\s+", " ", rendered).strip().replace('"', "&quot;").replace("<", "&lt;"))


def _route(name: str, *arguments: str) -> str:
    try:
        return reverse(name, args=arguments)
    except NoReverseMatch:
        return "/"
