"""Decides what kind of ability a paragraph is (113.3), and reads it as that."""

import importlib
import pkgutil
import re
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from rulings.oracle import grammar
from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import (
    BATTLEFIELD, Ability, Activated, Sentence, SpellText, Triggered, Unread,
)  # fmt: skip
from rulings.oracle.ast.base import ALL_ZONES, Condition, Zone
from rulings.oracle.ast.selectors import Granter, This
from rulings.oracle.grammar.rules import CONDITION, COST, KEYWORD_LINE, MODES, SENTENCE, STATIC, TRIGGERS, Parts
from rulings.oracle.grammar.triggers import taken_for_granted
from rulings.oracle.lexer import Token
from rulings.oracle.parser import Parser, Span
from rulings.oracle.pending import Limit, Mention
from rulings.oracle.references import UnboundError, UnresolvedError
from rulings.oracle.scripts import ScriptReading, Setting, read_script
from rulings.oracle.statics import read_static, stated_zones
from rulings.oracle.trees import contains, find, rewrite
from rulings.oracle.verdicts import has_layer_wording, judge, not_read

for _topic in pkgutil.iter_modules(grammar.__path__):  # importing a topic registers its productions
    importlib.import_module(f"{grammar.__name__}.{_topic.name}")

Reading = tuple[Parts, tuple[Sentence, ...]]
_MOST_DEPTH = 6
_INNER_QUOTE = re.compile(r"(?<= )'(.+?[.,}]|\w+)'(?!\w)")
_SPELL_STATIC = re.compile(
    r"this spell (costs|can't|has|'s mana cost)|(^|you may |you can't )cast this (spell|card)|^as an additional cost|rather than pay this"
)


class Speaker(NamedTuple):
    """Whose text this is. In a granted ability, the card's name means the card that grants it (201.5a)."""

    names: tuple[str, ...] = ()
    card_name: str = ""
    is_spell: bool = False
    is_chapter: bool = False
    granted: bool = False
    depth: int = 0


@lru_cache(maxsize=16384)
def read_paragraph(text: str, speaker: Speaker) -> tuple[Ability, ...]:
    """One ability, or one for each keyword."""
    if speaker.depth > _MOST_DEPTH:
        return (unread_ability(text, speaker),)
    inner = speaker._replace(is_spell=False, is_chapter=False, granted=True, depth=speaker.depth + 1)
    parser = Parser(text, speaker.names, lambda quoted: read_paragraph(_unquoted(quoted), inner), speaker.granted)
    span = without_label(parser.span)
    if not span.tokens:
        return ()
    for whole in (parser.span, span):
        if not speaker.is_chapter and (keywords := whole.read(KEYWORD_LINE)):
            return tuple(replace(each, card_name=speaker.card_name) for each in keywords)
    parts, sentences = _read(span, speaker)
    return (Ability(text, parts, sentences=sentences, card_name=speaker.card_name),)


def unread_ability(text: str, speaker: Speaker) -> Ability:
    parts = (SpellText(do.Script((), (do.UnreadInstruction(text),), text)),) if speaker.is_spell else (Unread(text),)
    return Ability(text, parts, sentences=(Sentence(text, "unmodelled"),), card_name=speaker.card_name)


def _unquoted(text: str) -> str:
    """A quotation as an ability of its own, with its inner quotations raised a level."""
    text = _INNER_QUOTE.sub(r'"\1"', text).rstrip(",")
    text = text[:-2] + '."' if text.endswith(',"') else text
    is_sentence = ":" in text or len(text.split()) > 3
    return text + "." if is_sentence and not text.endswith((".", '"')) else text


def without_label(span: Span) -> Span:
    """Ability words and flavor words mean nothing (207.2c-d). They stand before a dash with spaces around it."""
    for at in span.find("—")[:1]:
        dash = span.parser.tokens[at]
        label = span.cut(span.start, at)
        spaced = span.parser.text[dash.start - 1 : dash.end + 1] == " — "
        if spaced and at - span.start <= 8 and not {"choose", ":", "whenever", '"'} & set(label.words) or spaced and label.text.istitle():
            return span.cut(at + 1)
    return span


def _read(span: Span, speaker: Speaker) -> Reading:
    if speaker.is_chapter:
        reading = read_body(span, Setting())
        return (SpellText(reading.script),), reading.sentences
    first = span.sentences()[0] if span.sentences() else span
    colons = [at for at in first.find(":") if at < min(span.find("•"), default=span.end)]
    if colons and first.words[0] not in ("when", "whenever", "at"):
        return _activated(span.cut(span.start, colons[0]), span.cut(colons[0] + 1))
    if first.words[0] in ("when", "whenever", "at") and not (speaker.is_spell and _is_delayed(span, first)):
        return _triggered(span, first)
    if speaker.is_spell and not _is_spell_static(first):
        reading = read_body(span, Setting(in_spell=True))
        return (SpellText(reading.script),), reading.sentences
    return read_static(span.sentences(), speaker.is_spell)


def _is_delayed(span: Span, first: Span) -> bool:
    """In a spell's text, "whenever" sets up a delayed trigger unless the ability is about the card itself."""
    event = first.cut(first.start, min(first.find(","), default=first.end))
    named = any(token.kind == "name" for token in event.tokens)
    return not (named or "this spell" in event.text or "this card" in span.text)


def _is_spell_static(first: Span) -> bool:
    text = first.text.lower()
    about_itself = "this spell" in text or "this card" in text or first.tokens[0].kind == "name"
    if about_itself and first.read(STATIC) and not (first.read(SENTENCE) and first.words[1:2] not in (["is"], ["spell"])):
        return True
    return _SPELL_STATIC.search(text) is not None and not first.read(SENTENCE)


def read_body(span: Span, setting: Setting) -> ScriptReading:
    """The effect of a spell or ability, which may be modal (700.2)."""
    bullets = span.find("•")
    if not bullets:
        return read_script(span.sentences(), setting)
    header = span.cut(span.start, bullets[0])
    ends = [*bullets[1:], span.end]
    modes = [read_script(without_label(span.cut(at + 1, end)).sentences(), setting) for at, end in zip(bullets, ends, strict=True)]
    sentences = tuple(sentence for mode in modes for sentence in mode.sentences)
    modal = header.read(MODES)
    if modal is None:
        text = span.text
        script = do.Script((), (do.UnreadInstruction(text) if has_layer_wording(text) else not_read(header).instruction,), text)
        return ScriptReading(script, (judge(header.text, script.instructions), *sentences), Limit())
    modal = replace(modal, modes=tuple(mode.script for mode in modes), most=modal.most or len(modes))
    return ScriptReading(do.Script((), (modal,), span.text), (Sentence(header.text, "applied"), *sentences), Limit())


def _with_opening(span: Span, reading: ScriptReading, problem: str = "") -> tuple[Sentence, ...]:
    """The first sentence's verdict covers the cost or trigger too."""
    if not reading.sentences:
        return (Sentence(span.text, "unmodelled"),)
    first = reading.sentences[0]
    text = span.text[: span.text.find(first.text, len(span.text) - len(reading.script.text) - 1)] + first.text
    return (replace(first, text=text), *reading.sentences[1:])


def _activated(cost_span: Span, effect: Span) -> Reading:
    cost = cost_span.read(COST) or (not_read(cost_span),)
    paid = read_script([cost_span], Setting(), first=cost)
    reading = read_body(effect, Setting(cost=cost))
    loyalty = cost_span.words[0] in ("+", "-", "0") and len(cost_span.words) < 3
    part = Activated(
        paid.script.instructions, reading.script, _zones(cost_span.cut(cost_span.start, effect.end), cost_span),
        reading.limit.only_if, loyalty, reading.limit.any_player,
    )  # fmt: skip
    sentences = _with_opening(cost_span.cut(cost_span.start, effect.end), reading)
    if paid.sentences and paid.sentences[0].verdict == "unmodelled":
        sentences = (replace(sentences[0], verdict="unmodelled", reason=""), *sentences[1:])
    return (part,), sentences


def _zones(span: Span, opening: Span) -> tuple[Zone, ...]:
    """113.6j, 113.6m: an ability that moves its own card out of a zone works there."""
    words = ["~" if token.kind == "name" else token.word for token in span.tokens]
    text = " ".join(words).replace("this card", "~")
    if "discard ~" in text[: len(opening.text)] or "~ from your hand" in text:
        return ("hand",)
    if any(phrase in text for phrase in ("~ from your graveyard", "~ is in your graveyard")):
        return ("graveyard",)
    return ("exile",) if "~ from exile" in text else ("command",) if "~ from the command zone" in text else BATTLEFIELD


def _triggered(span: Span, first: Span) -> Reading:
    commas = first.find(",")
    if not commas:
        return read_static(span.sentences(), in_spell=False)
    comma, triggers = _event(first, commas)
    start, condition = comma + 1, None
    if first.cut(start).words[:1] == ["if"]:
        read = [(at, first.cut(start + 1, at).read(CONDITION)) for at in commas if at > start]
        at, condition = next(((at, each) for at, each in reversed(read) if each), (comma, None))
        start = at + 1
        if condition is None:  # whether it triggers at all can't be told
            triggers = (taken_for_granted(first.cut(first.start, comma)),)
    setting = Setting(triggers=triggers, earlier=condition)
    try:
        events = Setting(earlier=triggers).discourse().resolve(triggers)
        checked = setting.discourse().resolve(condition)
    except (UnresolvedError, UnboundError):
        triggers = (taken_for_granted(first.cut(first.start, comma)),)
        setting, start, events, checked = Setting(triggers=triggers), comma + 1, (triggers[0].trigger,), None
    reading = read_body(span.cut(start), setting)
    zones = stated_zones(checked) or _trigger_zones(events, span, first.cut(first.start, comma))
    return (Triggered(events, reading.script, checked, zones),), _with_opening(span, reading)


def _event(first: Span, commas: list[int]) -> tuple[int, tuple[do.Trigger | do.OpaqueTrigger, ...]]:
    """The comma that ends the trigger event, and the event."""
    for comma in reversed(commas):
        if triggers := first.cut(first.start, comma).read(TRIGGERS):
            return comma, triggers
    ends = [at for at in commas if not _in_list(first, at)] or commas
    return ends[0], (taken_for_granted(first.cut(first.start, ends[0])),)


def _in_list(span: Span, comma: int) -> bool:
    after = span.cut(comma + 1).words
    return after[:1] in (["or"], ["and"], ["and/or"]) or after[1:3] in ([",", "or"], [",", "and"], [",", "and/or"]) and not span.cut(comma + 1).read(SENTENCE)


def _trigger_zones(triggers: tuple[object, ...], span: Span, event: Span) -> tuple[Zone, ...]:
    """113.6k."""
    own = {each.event for each in triggers if isinstance(each, do.Trigger) and each.subject == This()}
    if own & {"cast", "cycled", "discarded", "put into graveyard"}:
        return ("stack",) if own == {"cast"} else ALL_ZONES
    return BATTLEFIELD if own or "enchanted" in event.words else _zones(span, event)
