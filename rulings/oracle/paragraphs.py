"""Decides what kind of ability a paragraph is (113.3), and reads it as that."""

import importlib
import pkgutil
import re
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from rulings.oracle import grammar
from rulings.oracle.activated import read_activated
from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import (
    Ability,
    AdditionalCost,
    AsItEnters,
    CastingWay,
    Sentence,
    SpellText,
    Static,
    Unread,
)
from rulings.oracle.ast.base import Node
from rulings.oracle.ast.selectors import Granter, This
from rulings.oracle.bodies import Reading, read_body, without_label
from rulings.oracle.grammar.rules import KEYWORD_LINE, SENTENCE, STATIC, T
from rulings.oracle.lexer import raise_quotations
from rulings.oracle.parser import MOST_TOKENS, Parser, Span
from rulings.oracle.scripts import Setting
from rulings.oracle.statics import read_static
from rulings.oracle.trees import contains, rewrite, rewrite_deeply
from rulings.oracle.triggered import read_triggered

for _topic in pkgutil.iter_modules(grammar.__path__):  # importing a topic registers its productions
    importlib.import_module(f"{grammar.__name__}.{_topic.name}")

_MOST_DEPTH = 6
_SPELL_STATIC = re.compile(
    r"this spell (costs|can't|has)|(^|you may |you can't )cast this (spell|card)|^as an additional cost"
    r"|this spell's mana cost"
)


class Speaker(NamedTuple):
    """Whose text this is. In a granted ability, the card's name means the card that grants it (201.5a)."""

    names: tuple[str, ...] = ()
    card_name: str = ""
    is_spell: bool = False
    is_effect: bool = False  # it is known to be instructions, however it begins
    granted: bool = False
    depth: int = 0


@lru_cache(maxsize=16384)
def read_paragraph(text: str, speaker: Speaker) -> tuple[Ability, ...]:
    """One ability, or one for each keyword."""
    if speaker.depth > _MOST_DEPTH:
        return (unread_ability(text, speaker),)
    inner = speaker._replace(is_spell=False, is_effect=False, granted=True, depth=speaker.depth + 1)
    parser = Parser(text, speaker.names, lambda quoted: read_paragraph(_unquoted(quoted), inner), speaker.granted)
    span = without_label(parser.span)
    if not span.tokens:
        return ()
    if len(span.tokens) > MOST_TOKENS:
        return (unread_ability(text, speaker),)
    for whole in (parser.span, span):
        if not speaker.is_effect and (keywords := whole.read(KEYWORD_LINE)):
            named = tuple(replace(each, card_name=speaker.card_name) for each in keywords)
            return named if speaker.granted else tuple(map(_printed_keyword, named))
    parts, sentences = _read(span, speaker)
    if '"' in text and not speaker.granted:
        parts = rewrite(parts, Node, _granted_to_itself)
    return (Ability(text, parts, sentences=sentences, card_name=speaker.card_name),)


def _as_its_own(tree: T) -> T:
    return rewrite_deeply(tree, Granter, lambda _: This())


def _printed_keyword(keyword: Ability) -> Ability:
    """The card's name means the card itself, but in an ability that it gives to something else."""
    return replace(keyword, parts=rewrite(rewrite(keyword.parts, Granter, lambda _: This()), Node, _granted_to_itself))


def _granted_to_itself(node: Node) -> Node:
    if isinstance(node, AsItEnters) and node.subject == This():
        return _as_its_own(node)
    return _as_its_own(node) if isinstance(node, (Static, do.Apply)) and node.objects == This() else node


def unread_ability(text: str, speaker: Speaker) -> Ability:
    parts = (SpellText(do.Script((), (do.UnreadInstruction(text),), text)),) if speaker.is_spell else (Unread(text),)
    return Ability(text, parts, sentences=(Sentence(text, "unmodelled"),), card_name=speaker.card_name)


def _unquoted(text: str) -> str:
    """A quotation as an ability of its own, with its inner quotations raised a level."""
    text = raise_quotations(text).rstrip(",")
    text = text[:-2] + '."' if text.endswith(',"') else text
    is_sentence = ":" in text or len(text.split()) > 3
    return text + "." if is_sentence and not text.endswith((".", '"')) else text


def _read(span: Span, speaker: Speaker) -> Reading:
    if speaker.is_effect:
        reading = read_body(span, Setting(in_spell=speaker.is_spell))
        return (SpellText(reading.script),), reading.sentences
    first = span.sentences()[0] if span.sentences() else span
    colons = [at for at in first.find(":") if span.start < at < min(span.find("•"), default=span.end)]
    if colons and first.words[0] not in ("when", "whenever", "at"):
        return read_activated(span.cut(span.start, colons[0]), span.cut(colons[0] + 1))
    if first.words[0] in ("when", "whenever", "at") and not (speaker.is_spell and _is_delayed(span, first)):
        return read_triggered(span, first)
    if speaker.is_spell and not _is_spell_static(first):
        reading = read_body(span, Setting(in_spell=True))
        return (SpellText(reading.script),), reading.sentences
    return read_static(span.sentences(), speaker.is_spell)


def _is_delayed(span: Span, first: Span) -> bool:
    """In a spell's text, "whenever" sets up a delayed trigger unless the ability is about the card itself."""
    event = first.cut(first.start, min(first.find(","), default=first.end))
    named = any(token.kind == "name" for token in event.tokens)
    moves_itself = "this permanent from" in span.plain_text
    return not (named or moves_itself or "this spell" in event.text or "this card" in span.text)


def _is_spell_static(first: Span) -> bool:
    """Whether a spell's paragraph says what is true of the card, and not what to do on resolution (113.6)."""
    text = first.text.lower()
    parts, instructions = first.read(STATIC), first.read(SENTENCE)
    if contains(parts, AdditionalCost) or contains(parts, CastingWay):
        return True
    about_itself = "this spell" in text or "this card" in text or first.tokens[0].kind == "name" or "the stack" in text
    if about_itself and parts and (not instructions or first.words[1:2] in (["is"], ["spell"])):
        return True
    return _SPELL_STATIC.search(text) is not None and not instructions
