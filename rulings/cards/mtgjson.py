"""MTGJSON's AtomicCards, restated with Scryfall's field names."""

import re
from collections.abc import Iterator
from typing import Any

from rulings.cards.records import CardDataError

_BRACKETED_LOYALTY_COST = re.compile(r"\[([+−-]?(?:\d+|X))\]:")
_FIELDS = {
    "manaCost": "mana_cost",
    "type": "type_line",
    "text": "oracle_text",
    "power": "power",
    "toughness": "toughness",
    "loyalty": "loyalty",
    "defense": "defense",
    "colorIndicator": "color_indicator",
}


def scryfall_records(name: str, entries: object) -> Iterator[dict[str, Any]]:
    """The cards under one name. There is an entry for each face, and a few unrelated cards share a name."""
    if not isinstance(entries, list) or not entries or not all(isinstance(entry, dict) for entry in entries):
        raise CardDataError(f"The entry {name!r} is not a list of faces. Of MTGJSON's files, use AtomicCards.")
    for entry in entries:
        if entry.get("layout") == "meld":
            # Each part is filed as "Part // Result", and the result under its own name.
            part, _, result = name.partition(" // ")
            face = _face(entry, part)
            yield face | _whole(entry) | {"melds_into": result if face["name"] != result else None}
        elif not entry.get("side"):
            yield _face(entry, name) | _whole(entry)
    sides = {str(entry["side"]): entry for entry in entries if entry.get("side") and entry.get("layout") != "meld"}
    if sides:
        ordered = [sides[side] for side in sorted(sides)]
        faces = [_face(entry, name) for entry in ordered]
        if ordered[0].get("layout") == "flip":  # A flip card has one mana cost (710.1c), kept on its first face.
            faces[-1].pop("mana_cost", None)
        yield {"name": name, "card_faces": faces} | _whole(ordered[0])


def _face(entry: dict[str, Any], name: str) -> dict[str, Any]:
    face = {"name": entry.get("faceName", name)} | {ours: entry[its] for its, ours in _FIELDS.items() if its in entry}
    if isinstance(face.get("oracle_text"), str):
        face["oracle_text"] = _BRACKETED_LOYALTY_COST.sub(r"\1:", face["oracle_text"])
    return face


def _whole(entry: dict[str, Any]) -> dict[str, Any]:
    layout = entry.get("layout", "normal")
    legalities = entry.get("legalities")
    never_legal = isinstance(legalities, dict) and "vintage" not in legalities
    return {"layout": "split" if layout == "aftermath" else layout, "funny": entry.get("isFunny", never_legal)}
