"""Authors' prose as HTML: Markdown without raw HTML, plus [[Card]], {G} and rule numbers."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from lessons.library.mentions import CARD_MENTION, RULE_MENTION
from lessons.sandbox.markup import with_symbols
from lessons.sandbox.templatetags.ui import rule_chip
from rulings.teaching.summaries import rule_summary

# The stars of a printed size such as */*, */1+* or 2/*, which Markdown would take for emphasis.
_STARRED_SIZE = re.compile(r"\*(?:\+\d)?/(?:(?:\d\+)?\*|\d+)|(?<=\d/)\*")
Env = dict[str, Any]


@lru_cache(maxsize=2048)
def render(text: str, *, inline: bool = False, known_rules_only: bool = False) -> SafeString:
    env = {"known_rules_only": known_rules_only}
    html: str = _PARSER.renderInline(text, env) if inline else _PARSER.render(text, env)
    return mark_safe(html)


def without_markup(text: str) -> str:
    """The words alone, for a link's text or a link preview."""
    tokens = _PARSER.parseInline(text)[0].children or ()
    return "".join(" " if token.type.endswith("break") else token.content for token in tokens)


def _card(state: StateInline, silent: bool) -> bool:
    found = CARD_MENTION.match(state.src, state.pos, state.posMax)
    if not found or not found[1].strip():
        return False
    if not silent:
        token = state.push("card", "", 0)
        token.info, token.content = found[1].strip(), (found[2] or found[1]).strip()
    state.pos = found.end()
    return True


def _starred_size(state: StateInline, silent: bool) -> bool:
    found = _STARRED_SIZE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


def _render_card(_renderer: object, tokens: Sequence[Token], index: int, _options: object, env: Env) -> str:
    name, shown = tokens[index].info, tokens[index].content
    if env.get("in_link"):
        return with_symbols(shown)
    return format_html('<a class="card-link" href="{}" data-card="{}">{}</a>', card_url(name), name, shown)


def _render_text(_renderer: object, tokens: Sequence[Token], index: int, _options: object, env: Env) -> str:
    def is_linked(number: str) -> bool:
        return not env.get("in_link") and not (env["known_rules_only"] and rule_summary(number) is None)

    pieces = enumerate(RULE_MENTION.split(tokens[index].content))
    return "".join(rule_chip(piece) if odd % 2 and is_linked(piece) else with_symbols(piece) for odd, piece in pieces)


def _render_link(_renderer: object, tokens: Sequence[Token], index: int, _options: object, env: Env) -> str:
    env["in_link"] = tokens[index].nesting > 0
    return format_html('<a href="{}" rel="nofollow ugc">', tokens[index].attrGet("href")) if env["in_link"] else "</a>"


def _render_heading(_renderer: object, tokens: Sequence[Token], index: int, _options: object, _env: Env) -> str:
    """Prose stands at many depths of a page's outline, so its headings only look the part."""
    return '<p class="subhead">' if tokens[index].nesting > 0 else "</p>"


def card_url(name: str) -> str:
    return reverse("library:card", args=[name.replace(" // ", " ").replace("/", " ")])


_PARSER = MarkdownIt("commonmark", {"html": False}).disable("image").enable("strikethrough")
_PARSER.inline.ruler.before("link", "card", _card)
_PARSER.inline.ruler.before("emphasis", "starred_size", _starred_size)
_PARSER.add_render_rule("card", _render_card)
_PARSER.add_render_rule("text", _render_text)
for _side in ("open", "close"):
    _PARSER.add_render_rule(f"link_{_side}", _render_link)
    _PARSER.add_render_rule(f"heading_{_side}", _render_heading)
