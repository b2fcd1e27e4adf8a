"""What goes on a drawn card. A `Drawn` is hashable, so its HTML is made once however often it is shown."""

from collections.abc import Sequence
from functools import lru_cache

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from msgspec import Struct
from msgspec.structs import replace

from lessons.sandbox.markup import joined, lit, relisted, replaced, reworded, with_symbols
from rulings.cards import Card, Face
from rulings.oracle.mana import colors_of
from rulings.state.characteristics import Characteristics
from rulings.state.objects import player_name
from rulings.teaching.words import ability_texts, color_words, size_text, type_line


class Drawn(Struct, frozen=True):
    name: str
    cost: str
    type_line: str
    abilities: tuple[str, ...]
    size: str
    classes: str
    facts: tuple[str, ...] = ()  # what a frame alone would leave to colour, or not show at all
    badges: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()
    under: tuple[tuple[str, str], ...] = ()  # how each card under it is related, and its name
    image: str | None = None
    href: str = ""
    link_id: str = ""


@lru_cache(maxsize=4096)
def card_html(card: Drawn) -> SafeString:
    return render_to_string("components/card.html", {"card": card})


def draw_face(face: Face, phrases: Sequence[str] = (), image: str | None = None) -> Drawn:
    """A face as it is printed."""
    size = f"{face.power}/{face.toughness}" if face.power is not None else face.loyalty or face.defense or ""
    return Drawn(
        name=with_symbols(face.name),
        cost=with_symbols(face.mana_cost),
        type_line=with_symbols(face.type_line),
        abilities=tuple(lit(line, phrases) for line in face.oracle_text.splitlines()),
        size=with_symbols(size),
        classes=_frame(face.color_indicator or colors_of(face.mana_cost), "Land" in face.type_line),
        facts=(_colors(face.color_indicator),) if face.color_indicator else (),
        image=image if settings.CARD_IMAGES else None,
    )


def draw_printed(card: Card, phrases: Sequence[str] = ()) -> list[Drawn]:
    drawn = [draw_face(face, phrases, None if index else card.image) for index, face in enumerate(card.faces)]
    if card.layout == "flip":  # 710.1c: the lower half has the card's color.
        return [replace(half, classes=drawn[0].classes) for half in drawn]
    return drawn


@lru_cache(maxsize=4096)
def draw_values(now: Characteristics, before: Characteristics | None = None, phrases: tuple[str, ...] = ()) -> Drawn:
    """An object's characteristics, with whatever differs from `before` marked."""
    was = before or now
    facts = []
    if was.colors != now.colors or now.colors != colors_of(now.mana_cost):
        facts.append(replaced(_colors(was.colors), _colors(now.colors)))
    if was.controller and now.controller and was.controller != now.controller:
        facts.append(replaced(player_name(was.controller), player_name(now.controller)))
    facts += (replaced(f"Can’t have {word}" * (word in was.forbidden), f"Can’t have {word}") for word in now.forbidden)
    return Drawn(
        name=replaced(was.name or "No name", now.name or "No name"),
        cost=replaced(was.mana_cost, now.mana_cost),
        type_line=_retyped(type_line(was), type_line(now)),
        abilities=tuple(relisted(ability_texts(was), ability_texts(now), phrases)),
        size=replaced(size_text(was), size_text(now)),
        classes=_frame(now.colors, now.is_a("Land")),
        facts=tuple(facts),
    )


def _retyped(old: str, new: str) -> SafeString:
    """The dash belongs to neither side, so it is never marked."""
    halves = zip(old.partition("—")[::2], new.partition("—")[::2], strict=True)
    return joined(filter(None, (reworded(*pair) for pair in halves)), " — ")


def _colors(letters: str) -> str:
    return color_words(letters).capitalize()


def _frame(colors: str, is_land: bool) -> str:
    if len(colors) > 2:
        return "f-gold"
    if colors:
        return " ".join(f"{prefix}-{letter}" for prefix, letter in zip(("f", "f2"), colors.lower(), strict=False))
    return "f-land" if is_land else ""
