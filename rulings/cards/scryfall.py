"""Cards to and from Scryfall's field names, which custom cards and the starter set use too."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import to_builtins

from rulings.cards.records import Card, CardDataError, Face

Record = Mapping[str, Any]

_SEVERAL_FACES = frozenset({"adventure", "flip", "modal_dfc", "prepare", "split", "transform"})
_CASUAL_VARIANTS = frozenset({"augment", "host", "planar", "scheme", "vanguard"})
_ONE_FACE = frozenset({"battle", "case", "class", "leveler", "meld", "mutate", "normal", "prototype", "saga"})
LAYOUTS = _SEVERAL_FACES | _CASUAL_VARIANTS | _ONE_FACE
LONGEST_NAME = 200
LONGEST_TEXT = 4000
_MOST_FACES = 5
_COLORS = "WUBRG"
_DEFINES_ITS_COLOR = re.compile(r"\bis (all colors|white|blue|black|red|green)\b")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def card_from_scryfall(record: object) -> Card:
    """The card that a Scryfall-shaped mapping describes. Fields that don't bear on the game are ignored."""
    if not isinstance(record, Mapping):
        raise CardDataError("A card must be a mapping of fields such as name, mana_cost, type_line and oracle_text.")
    parts = record.get("card_faces") or [record]
    if not isinstance(parts, list | tuple) or not all(isinstance(part, Mapping) for part in parts):
        raise CardDataError("A card's card_faces must be a list of faces, each with a name and a type_line.")
    if len(parts) > _MOST_FACES:
        raise CardDataError(f"A card can have at most {_MOST_FACES} card_faces.")
    faces = tuple(_face(part) for part in parts)
    name = _text(record, "name") or " // ".join(face.name for face in faces)
    layout = _text(record, "layout") or ("transform" if len(faces) > 1 else "normal")
    if layout not in LAYOUTS:
        raise CardDataError(f"{name} has the layout {layout!r}. The layouts are {', '.join(sorted(LAYOUTS))}.")
    if layout in _SEVERAL_FACES and len(faces) == 1:
        raise CardDataError(f"{name} has the layout {layout!r}, so it needs two card_faces.")
    novelty = layout in _CASUAL_VARIANTS or _is_novelty(record)
    return Card(name, faces, layout, _melds_into(record, name), _image(record) or _image(parts[0]), novelty)


def card_to_scryfall(card: Card) -> dict[str, Any]:
    """The fewest fields from which `card_from_scryfall` makes this card's game facts again."""
    faces = [_face_fields(face) for face in card.faces]
    is_its_face = [card.name] == [face.name for face in card.faces]
    record = faces[0] if is_its_face else {"name": card.name, "card_faces": faces}
    if card.layout != "normal":
        record["layout"] = card.layout
    if card.melds_into:
        record["melds_into"] = card.melds_into
    return record


def _face_fields(face: Face) -> dict[str, Any]:
    fields: dict[str, Any] = to_builtins(face)
    if face.color_indicator:
        fields["color_indicator"] = list(face.color_indicator)
    if fields.pop("text_missing", False):
        fields["oracle_text"] = None
    return fields


def _face(record: Record) -> Face:
    name = _text(record, "name")
    if not name:
        raise CardDataError("A card needs a name.")
    mana_cost, text = _text(record, "mana_cost"), _text(record, "oracle_text", LONGEST_TEXT)
    return Face(
        name=name,
        mana_cost=mana_cost,
        type_line=_text(record, "type_line"),
        oracle_text=text,
        power=_text(record, "power") or None,
        toughness=_text(record, "toughness") or None,
        loyalty=_text(record, "loyalty") or None,
        defense=_text(record, "defense") or None,
        color_indicator=_colors(record, "color_indicator") or _implied_indicator(record, mana_cost, text),
        text_missing=record.get("oracle_text", "") is None,
    )


def _implied_indicator(record: Record, mana_cost: str, text: str) -> str:
    """Colors that neither the mana cost (202.2) nor an ability gives must come from a color indicator (204)."""
    colors = _colors(record, "colors")
    return "" if set(colors) <= set(mana_cost) or _DEFINES_ITS_COLOR.search(text) else colors


def _text(record: Record, field: str, longest: int = LONGEST_NAME) -> str:
    value = record.get(field)
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int):
        hint = ' Put it in quotes: "{1}{G}".' if field == "mana_cost" else ""
        raise CardDataError(f"The {field} of {_called(record)} must be text.{hint}")
    text = str(value).replace("\r\n", "\n").strip()
    if len(text) > longest:
        raise CardDataError(f"The {field} of {_called(record)} is longer than {longest:,} characters.")
    if _UNSTORABLE.search(text):
        raise CardDataError(f"The {field} of {_called(record)} has a character that isn't text.")
    return text


def _colors(record: Record, field: str) -> str:
    value = record.get(field) or ""
    letters = [str(letter).upper() for letter in value] if isinstance(value, str | list | tuple) else ["?"]
    if not set(letters) <= {*_COLORS, "C"}:
        raise CardDataError(f"The {field} of {_called(record)} must be letters of WUBRG, such as [W, U].")
    return "".join(color for color in _COLORS if color in letters)


def _called(record: Record) -> str:
    return repr(str(record.get("name") or "a card")[:60])


def _melds_into(record: Record, name: str) -> str | None:
    related = record.get("all_parts")
    parts = [part for part in related if isinstance(part, Mapping)] if isinstance(related, list) else []
    roles = {
        _text(part, "name"): part.get("component") for part in parts if str(part.get("component")).startswith("meld")
    }
    results = [other for other, role in roles.items() if role == "meld_result"]
    return _text(record, "melds_into") or (results[0] if results and roles.get(name) == "meld_part" else None)


def _image(record: Record) -> str | None:
    sizes = record.get("image_uris")
    address = _text(sizes, "normal") if isinstance(sizes, Mapping) else ""
    return address if address.startswith("https://") else None


def _is_novelty(record: Record) -> bool:
    """Scryfall's `digital` describes one printing, so legality is the better witness where a record has it."""
    legalities = record.get("legalities")
    if isinstance(legalities, Mapping) and "vintage" in legalities:
        return bool(legalities["vintage"] == "not_legal")
    return record.get("funny") is True or record.get("digital") is True
