"""Tags and filters for questions and scores."""

from typing import Any

from django import template
from django.utils.safestring import SafeString

from lessons.library.markdown import render, without_markup
from lessons.quiz.models import PASS_PERCENT, StoredQuestion
from lessons.sandbox.markup import with_symbols
from lessons.sandbox.runs import run_of
from rulings.boards.board import Board
from rulings.teaching.questions.sheets import cards_in
from rulings.teaching.timeline import step_sentences

register = template.Library()


@register.inclusion_tag("quiz/board.html")
def question_board(board: Board, stored: StoredQuestion | None = None) -> dict[str, Any]:
    """What happened, and every face of every card as printed. Nothing here has been through the layers."""
    played = run_of(board)
    situation = stored.lesson["situation"] if stored and stored.lesson else ""
    sentences = step_sentences(played, spoilers=False)
    return {"situation": situation, "sentences": sentences, "cards": cards_in(board, played.cards)}


@register.filter
def as_asked(text: str, stored: StoredQuestion) -> SafeString:
    """A lesson's words are Markdown; the generator's are plain."""
    return render(text, inline=True) if stored.lesson else with_symbols(text)


@register.filter
def as_option(text: str, stored: StoredQuestion) -> SafeString:
    """Without links, which would get in the way of choosing it."""
    return with_symbols(without_markup(text) if stored.lesson else text)


@register.filter
def percent_of(part: int, whole: int) -> int:
    """Rounded down, so that a score shown as the pass mark is a pass."""
    return 100 * part // whole if whole else 0


@register.filter
def passes(right: int, total: int) -> bool:
    return percent_of(right, total) >= PASS_PERCENT
