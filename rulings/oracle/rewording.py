"""Text changes: one colour word or type word for another (612.2)."""

import re
from functools import lru_cache
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.records import Face
from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.instructions import Choose
from rulings.oracle.inflection import plural
from rulings.oracle.lexer import own_names
from rulings.oracle.words import COLORS, split_type_line

_WORD_FIELDS = frozenset({"word", "words", "color", "colors", "excluding", "forbidden", "blank"})
_TEXT_FIELDS = frozenset({"text", "phrase", "argument", "keyword", "keywords", "wording", "oracle_text", "type_line"})
_NAMED = r"\b(?:named|name is|into) [A-Z][\w'-]*(?:,? (?:(?:of|the|to) )*[A-Z][\w'-]*)*"


@lru_cache(maxsize=2048)
def replace_word(ability: Ability, old: str, new: str) -> Ability:
    """Colours are letters. Names are left alone, and so are words that a keyword only implies."""
    return cast(Ability, _Rewording(old, new, ability.card_name).apply(ability))


class _Rewording:
    def __init__(self, old: str, new: str, card_name: str) -> None:
        self.old, self.new = old, new
        old, new = COLORS.get(old, old), COLORS.get(new, new)
        self._singular, self._plural = new, plural(new)
        self._same_plural = plural(old) == old
        names = [re.escape(name) for name in own_names(card_name, "," in card_name) if name != old]
        self._pattern = re.compile(
            rf"(?P<name>{'|'.join([_NAMED, *names])})"
            rf"|(?i:(?P<article>\ban? )?\b(?P<prefix>non-?)?(?:(?P<one>{re.escape(old)})|{re.escape(plural(old))})"
            r"(?P<suffix>walk|cycling)?\b)"
        )

    def apply(self, node: Any) -> Any:
        if isinstance(node, tuple):
            return tuple(self.apply(each) for each in node)
        if not isinstance(node, Struct) or (isinstance(node, Ability) and self._text(node.text) == node.text):
            return node
        changed = replace(node, **{name: self._field(node, name) for name in node.__struct_fields__})
        return self._token(node, changed) if isinstance(node, Face) and isinstance(changed, Face) else changed

    def _field(self, node: Struct, name: str) -> Any:
        value = getattr(node, name)
        if name in _WORD_FIELDS or (isinstance(node, Choose) and name == "options"):
            return self._each(value, lambda word: self.new if word == self.old else word)
        return self._each(value, self._text) if name in _TEXT_FIELDS else self.apply(value)

    def _each(self, value: Any, change: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(self._each(each, change) for each in value)
        return change(value) if isinstance(value, str) else self.apply(value)

    def _token(self, before: Face, face: Face) -> Face:
        """612.2a: a token that is named for its subtypes is renamed with them."""
        colors = before.color_indicator.replace(self.old, self.new) if self.old in COLORS else before.color_indicator
        unnamed = before.name.removesuffix(" Token") == " ".join(split_type_line(before.type_line)[2])
        name = self._text(before.name) if unnamed else before.name
        return replace(face, name=name, color_indicator="".join(letter for letter in COLORS if letter in colors))

    def _text(self, text: str) -> str:
        return self._pattern.sub(self._replacement, text)

    def _replacement(self, match: re.Match[str]) -> str:
        if match["name"]:
            return match[0]
        article, prefix, suffix = match["article"] or "", match["prefix"] or "", match["suffix"] or ""
        many = not match["one"] or (self._same_plural and not article and not suffix and _reads_as_plural(match))
        word = self._plural if many else self._singular
        first = match[0][len(article) + len(prefix)]
        word = word[0].upper() + word[1:] if first.isupper() else word.lower()
        if article and not prefix:
            article = article[0] + ("n " if word[0].lower() in "aeiou" else " ")
        return article + prefix + word + suffix


def _reads_as_plural(match: re.Match[str]) -> bool:
    """For words such as Merfolk and Plains, which look the same either way."""
    before, after = match.string[: match.start()].lower(), match.string[match.end() :]
    singular = before.endswith(("each ", "target ", "another ", "each other ", "— "))
    return (
        not singular and not re.match(r" (creature|card|spell|permanent|token|[A-Z])", after) and bool(before or after)
    )
