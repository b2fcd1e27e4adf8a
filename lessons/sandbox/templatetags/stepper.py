"""Tags that draw a board: the stepper, a table, a question's situation, and every step at once."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from lessons.sandbox.frames import frame
from lessons.sandbox.markup import joined, relisted, replaced, reworded, with_symbols
from lessons.sandbox.runs import run_of
from lessons.sandbox.stepper import Stepper
from lessons.sandbox.studies import Study
from lessons.sandbox.tables import Table
from lessons.sandbox.templatetags.ui import rule_chip
from rulings.boards.board import Board
from rulings.layers.view import View
from rulings.state.flags import Flag
from rulings.state.objects import player_name
from rulings.teaching.results import FieldChange, Remark
from rulings.teaching.timeline import step_sentences

register = template.Library()
register.filter(player_name)


@register.inclusion_tag("sandbox/stepper/stepper.html")
def stepper(shown: Stepper) -> dict[str, Any]:
    return {"stepper": shown}


@register.inclusion_tag("sandbox/rows.html")
def table(view: View) -> dict[str, Any]:
    return {"rows": Table(view).by_zone(view.values, view.trace.printed if view.trace else None, final=True)}


@register.inclusion_tag("sandbox/situation.html")
def situation(board: Board) -> dict[str, Any]:
    """Drawn from before the last step's state-based actions: a card in the graveyard would be the answer."""
    study = Study(run_of(board))
    walk = study.telling_walk
    return {
        "sentences": step_sentences(study.run, spoilers=False),
        "rows": Table(walk.view).by_zone(walk.trace.printed),
    }


@register.inclusion_tag("sandbox/frames.html")
def frames(board: Board, notes: dict[str, str] | None = None) -> dict[str, Any]:
    study = Study(run_of(board))
    walk = study.telling_walk
    return {"study": study, "frames": [frame(walk, stop, note=(notes or {}).get(stop.key, "")) for stop in walk.stops]}


@register.simple_tag
def go(holder: Any, **changes: object) -> str:
    """The link to a nearby place of a stepper or a builder."""
    return str(holder.url(**changes))


@register.simple_tag
def carry(holder: Stepper, without: str = "", **changes: object) -> SafeString:
    """Hidden inputs, so that a GET form keeps the reader's place."""
    kept = holder.parameters(**changes | {without: None})
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', kept)


@register.simple_tag
def entry_url(holder: Stepper, entry: int) -> str:
    return holder.url(step=holder.walk.of_entry(entry).key)


@register.filter
def cited(remark: Remark) -> SafeString:
    """A remark with its rules."""
    return joined([with_symbols(remark.text), *map(rule_chip, remark.rules)])


@register.filter
def before_and_after(change: FieldChange) -> SafeString:
    if change.field == "abilities" and (change.lost or change.gained):
        return joined(relisted(change.lost, ()) + relisted((), change.gained))
    show = reworded if change.field == "types" else replaced
    return show(change.old, change.new)


@register.filter
def unread(flags: Sequence[Flag]) -> list[Flag]:
    """The flags whose text a person could restate as an effect."""
    return [flag for flag in flags if flag.kind in ("unmodelled", "not played out")]
