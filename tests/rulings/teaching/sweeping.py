"""Everything that the site would say about a card, as it is played and each of its abilities is used."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from rulings.boards.running import run
from rulings.game.offers import offers
from rulings.game.questions import questions
from rulings.teaching.answer import answer
from rulings.teaching.card_text import read_sentences
from rulings.teaching.copies import clone_report
from rulings.teaching.entries import explain
from rulings.teaching.history import history
from rulings.teaching.quick_plan import Planner
from rulings.teaching.quick_questions import Chooser
from rulings.teaching.timeline import step_remarks, step_sentences

_MOST_USES = 3
_FAULTS = {
    "is empty": r"^\W*$",
    "shows Python": r"\b[A-Z]\w+\(|\w=\w|\bNone\b|\bTrue\b(?![- ])|\bFalse\b(?! )|\('|\[\]|%s|\b[a-z]+_[a-z]+\b|<\w",
    "lacks a word": r"\w  \w| [.,]($| )|“”|\b(a|an|the|of|and)\.$|^ |^['’]s",
    "repeats a word": r"\b(the|a|an|of|is|to|ability) \1\b",
    "shows a label": r"\b(bystander|witness)-\d|\bfor-[\w-]+-\d",
}


def faults(card, cards):
    for kind, text in said_about(card, cards):
        own_words = re.sub(r"“[^“”]+”", "“text”", text).replace(card.faces[0].name, "Card")
        yield from (f"{card.name}: {kind} {fault}: {text}" for fault, it in _FAULTS.items() if re.search(it, own_words))


def said_about(card, cards) -> Iterator[tuple[str, str]]:
    for face in card.faces:
        yield from (("reason", it.reason) for it in read_sentences(face) if it.verdict in ("inert", "not played out"))
    planner = Planner([card], cards, {}, guesses=True)
    played, label = planner.play(), planner.named[0].label
    yield from _said(played)
    view, chooser = played.view(), Chooser({}, ["Forest"], guesses=True)
    for offer in [it for it in offers(view, label) if it.group == "ability"][:_MOST_USES]:
        step = chooser.completed(view, offer.step, played.cards, card.name)
        yield from _said(run(replace(played.board, steps=(*played.board.steps, step)), cards, earlier=played))


def _said(played):
    last, view, found = len(played.results) - 1, played.traced(), answer(played)
    assert not any(result.crashed for result in played.results), played.board
    yield from (("event", text) for text in step_sentences(played))
    if not played.results[last].error:
        yield from (("remark", it.text) for it in step_remarks(played, last))
    for question in questions(played.before(last).state, played.board.steps[last], played.cards):
        yield "question", question.prompt
        yield from (
            ("option", it.text)
            for it in question.options
            if it.value not in view.state.labels and it.value not in played.before(last).state.labels
        )
    yield "headline", found.headline
    yield from (("verdict", it.sentence) for it in found.verdicts)
    yield from (("why", it.text) for it in (found.why, *found.remarks) if it)
    yield from (("warning", text) for text in found.warnings)
    for it in explain(view):
        yield "effect", it.headline
        yield from (("change", change.sentence) for change in it.changes)
        yield from (("why", remark.text) for remark in (it.why_now, it.why_not, *it.remarks) if remark)
    for each in view.in_zone("battlefield")[-2:]:
        yield from (("badge", word) for word in view.object(each).designations)
        yield from (("history", row.sentence) for row in history(view, each))
        report = clone_report(view, each)
        yield from (("clone", it.text) for it in (*report.comes_along, *report.stays_behind))
