"""Oracle text in, typed abilities out. Nothing here raises: what can't be read comes back marked as unread."""

import logging
import re
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from rulings.cards.records import Face
from rulings.oracle.ast.abilities import Ability, Sentence, Unread
from rulings.oracle.ast.base import ALL_ZONES, Chosen
from rulings.oracle.ast.changes import AddAbilities
from rulings.oracle.ast.instructions import Choose, CreateTokens, UnreadInstruction
from rulings.oracle.ast.selectors import Granter
from rulings.oracle.layouts import read_lines
from rulings.oracle.lexer import own_names, tidy
from rulings.oracle.paragraphs import Speaker, read_paragraph, unread_ability
from rulings.oracle.pending import OtherAbilities
from rulings.oracle.trees import find, rewrite_deeply
from rulings.oracle.variants import with_variants
from rulings.oracle.words import PLANESWALKER_TYPES, split_type_line

_log = logging.getLogger(__name__)
_MISSING = "The card data has no text for this face."
_POINTS_BACK = re.compile(r"\bthat (?:\w+ ){0,2}?(color|name|type)\b")


@lru_cache(maxsize=8192)
def read_face(face: Face) -> tuple[Ability, ...]:
    if face.text_missing:
        return (Ability(_MISSING, (Unread(_MISSING, ALL_ZONES),), sentences=(Sentence(_MISSING, "unmodelled"),)),)
    supertypes, types, _ = split_type_line(face.type_line)
    names = own_names(face.name, "Legendary" in supertypes or "Planeswalker" in types)
    speaker = Speaker(names, face.name, is_spell="Instant" in types or "Sorcery" in types)
    printed = face.power or "", face.toughness or ""
    size = (int(printed[0]), int(printed[1])) if all(each.isdecimal() and len(each) < 10 for each in printed) else None
    return _read(face.oracle_text, speaker, size)


@lru_cache(maxsize=4096)
def read_abilities(text: str, card_name: str = "") -> tuple[Ability, ...]:
    """The text of a permanent."""
    return _read(text, Speaker(own_names(card_name, legendary=False), card_name))


@lru_cache(maxsize=1024)
def read_effect(text: str) -> Ability:
    """Text that resolves like a sorcery."""
    text = "\n".join(filter(None, map(str.strip, tidy(text).split("\n"))))
    speaker = Speaker(own_names(""), is_spell=True, is_effect=True)
    abilities = _safely(text, speaker, lambda: _with_chosen_kinds(read_paragraph(text, speaker)))
    return abilities[0] if abilities else unread_ability(text, speaker)


@lru_cache(maxsize=1024)
def read_token(text: str) -> CreateTokens | None:
    """The words that would follow "Create a": "1/1 white Soldier creature token", "Treasure token"."""
    text = text.strip()
    for wording in (f"Create a {text}", f"Create {text}", f"Create a {text} token"):
        ability = read_effect(wording)
        tokens = find(ability.parts, CreateTokens)
        if len(tokens) == 1 and not find(ability.parts, UnreadInstruction):
            return tokens[0]
    return None


def _read(text: str, speaker: Speaker, size: tuple[int, int] | None = None) -> tuple[Ability, ...]:
    text = tidy(text)

    def read() -> tuple[Ability, ...]:
        abilities = _with_other_abilities(_with_chosen_kinds(read_lines(text, speaker, size)))
        return tuple(map(_with_tokens_judged, with_variants(abilities, lambda variant: read_lines(variant, speaker))))

    return _safely(text, speaker, read)


def _safely(text: str, speaker: Speaker, read: Callable[[], tuple[Ability, ...]]) -> tuple[Ability, ...]:
    """Anyone can type a card, so a fault in reading one must cost no more than a flag on that card."""
    try:
        return tuple(unread_ability(each.text, speaker) if _lacks_choice(each) else each for each in read())
    except RecursionError:  # nested beyond reason
        pass
    except Exception:
        _log.exception("Failed to read %r", text)
    return (unread_ability(text, speaker),)


def _lacks_choice(ability: Ability) -> bool:
    """Whether "that color", "that name" or "that type" was read as a choice that the ability doesn't make."""
    text = ability.text.lower()
    words = {word for word in _POINTS_BACK.findall(text) if f"the chosen {word}" not in text}
    if not words or any(sentence.verdict == "unmodelled" for sentence in ability.sentences):
        return False
    wanted = find((ability.parts, *(inner.parts for inner in find(ability.parts, Ability))), Chosen)
    made = {choice.kind.split()[-1] for choice in find(ability.parts, Choose)}
    return any(chosen.kind.split()[-1] in words - made for chosen in wanted)


def _with_chosen_kinds(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """ "The chosen type" is of whatever kind the card asks for (607.2d)."""
    if not any("type" in ability.text for ability in abilities):
        return abilities
    choices = [choice for ability in abilities for choice in find(ability.parts, Choose)]
    kinds = {choice.kind for choice in choices if "type" in choice.kind or choice.options == PLANESWALKER_TYPES}
    if len(kinds) != 1:
        return abilities
    (kind,) = kinds
    return rewrite_deeply(abilities, Chosen, lambda chosen: Chosen(kind) if chosen.kind == "creature type" else chosen)


def _with_other_abilities(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """ "Except it has this card's other abilities" (707.9a)."""
    others = tuple(each for each in abilities if "other abilities" not in each.text)
    if len(others) == len(abilities):
        return abilities
    return rewrite_deeply(abilities, OtherAbilities, lambda change: AddAbilities(others, phrase=change.phrase))


def _with_tokens_judged(ability: Ability) -> Ability:
    """A sentence that makes a token is no better read than the token's own text."""
    faces = [face for made in find(ability.parts, CreateTokens) for face in made.faces] if '"' in ability.text else []
    quoted = (each for made in find(ability.parts, CreateTokens) for each in made.quoted)
    naming_the_maker = {each.text for each in quoted if find(each.parts, Granter)}  # these are used as quoted
    own = [each for face in faces for each in read_face(face) if each.text not in naming_the_maker]
    unread = [one.text for each in own for one in each.sentences if one.verdict == "unmodelled"]
    if not unread:
        return ability
    sentences = (
        Sentence(one.text, "unmodelled", "the token's text can't be read")
        if any(text.rstrip(".") in one.text for text in unread)
        else one
        for one in ability.sentences
    )
    return replace(ability, sentences=tuple(sentences))
