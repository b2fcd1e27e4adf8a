"""A ruling as plain text, for a chat or a terminal."""

from collections.abc import Iterator
from itertools import groupby

from rulings.boards.running import Run
from rulings.layers.view import View
from rulings.teaching.answer import answer
from rulings.teaching.entries import explain
from rulings.teaching.results import Remark
from rulings.teaching.timeline import step_remarks, step_sentences


def ruling_text(run: Run, index: int | None = None, link: str = "", trace: bool = False) -> str:
    """What happened, the answer, why, and what it rests on. With `trace`, every effect in every layer too."""
    found = answer(run, index)
    sections = [
        [run.board.title] if run.board.title else [],
        [] if run.rules.key == "current" else [f"NOT TODAY'S RULES: this uses the {run.rules.title}."],
        _section("What happened", _timeline(run, index)),
        _section("Answer", [f"- {verdict.sentence}" for verdict in found.verdicts] or [found.headline]),
        _section("Why", [f"- {_cited(remark)}" for remark in (found.why, *found.remarks) if remark]),
        _section("Take care", [f"- {warning}" for warning in found.cautions]),
        _section("Layer by layer", list(_layers(run.traced(index)))) if trace else [],
        [f"Rules: {run.rules.title}. Card data: {run.cards.description}.", f"Seven Layers {link}".strip()],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _section(title: str, lines: list[str]) -> list[str]:
    return [f"{title}:", *lines] if lines else []


def _cited(remark: Remark) -> str:
    numbers = ", ".join(rule.replace("2008:", "old ") for rule in remark.rules)
    return f"{remark.text} ({numbers})" if numbers else remark.text


def _timeline(run: Run, index: int | None) -> list[str]:
    lines = []
    for at, (result, text) in enumerate(zip(run.through(index), step_sentences(run), strict=False)):
        mark = " [not allowed]" if result.refused else " [left out]" if result.error else ""
        lines.append(f"{at + 1}. {text}{mark}")
        lines += [] if mark else [f"   {_cited(remark)}" for remark in step_remarks(run, at)]
    return lines


def _layers(view: View) -> Iterator[str]:
    for layer, explanations in groupby(explain(view), key=lambda it: it.layer):
        yield _cited(Remark(f"Layer {layer.key}, {layer.title.lower()}", (layer.rule,)))
        for it in explanations:
            yield f"  * {it.headline}"
            yield from (f"      {change.sentence}" for change in it.changes)
            remarks = (it.why_now if it.why_now and it.why_now.rules else None, it.why_not, *it.remarks)
            yield from (f"      {_cited(remark)}" for remark in remarks if remark)
