"""Activated abilities (602): a cost, a colon and an effect."""

import re

from msgspec.structs import replace

from rulings.oracle.ast.abilities import BATTLEFIELD, Activated
from rulings.oracle.ast.amounts import Is
from rulings.oracle.ast.base import Zone
from rulings.oracle.ast.selectors import HasStatus, This
from rulings.oracle.bodies import Reading, read_body, with_opening
from rulings.oracle.grammar.rules import COST, both
from rulings.oracle.parser import Span
from rulings.oracle.scripts import Setting, read_script
from rulings.oracle.statics import stated_zones
from rulings.oracle.verdicts import not_read


def read_activated(cost_span: Span, effect: Span) -> Reading:
    cost = cost_span.read(COST) or (not_read(cost_span),)
    paid = read_script([cost_span], Setting(), first=cost)
    reading = read_body(effect, Setting(cost=cost))
    loyalty = cost_span.words[0] in ("+", "-", "0") and len(cost_span.words) < 3
    label, only_if = cost_span.cut(0, cost_span.start).words[:1], reading.limit.only_if
    if label == ["boast"]:  # 702.142a
        only_if = both(only_if, Is(This(), HasStatus("attacked this turn")))
    once = label in (["exhaust"], ["power-up"]) or reading.limit.once  # 702.177a, 702.193a
    zones = stated_zones(only_if) or working_zones(cost_span.cut(cost_span.start, effect.end), cost_span)
    part = Activated(paid.script.instructions, reading.script, zones, only_if, loyalty, reading.limit.any_player, once)
    sentences = with_opening(cost_span.cut(cost_span.start, effect.end), reading)
    for price in paid.sentences:
        if price.verdict in ("unmodelled", "not played out") and sentences[0].verdict != "unmodelled":
            sentences = (replace(price, text=sentences[0].text), *sentences[1:])
    return (part,), sentences


def working_zones(span: Span, opening: Span) -> tuple[Zone, ...]:
    """113.6j, 113.6m: an ability that moves its own card out of a zone works there."""
    words = ["~" if token.kind == "name" else token.word for token in span.tokens]
    text = re.sub(r"this (card|creature(?= from your))", "~", " ".join(words))
    if "discard ~" in text[: len(opening.text)] or "~ from your hand" in text:
        return ("hand",)
    if any(phrase in text for phrase in ("~ from your graveyard", "~ is in your graveyard", "~ from a graveyard")):
        return ("graveyard",)
    return ("exile",) if "~ from exile" in text else ("command",) if "~ from the command zone" in text else BATTLEFIELD
