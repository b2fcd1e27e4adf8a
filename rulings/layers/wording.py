"""Which words a phrase stands for on a board: colours, types, names."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulings.cards.records import Face
from rulings.layers.names import names_of
from rulings.layers.types import kind_of_subtype
from rulings.oracle.ast.abilities import Static
from rulings.oracle.ast.base import Chosen, ColorIdentity, Every, MostCommon, Objects, Variable, WordKind, WordsOf
from rulings.oracle.ast.changes import SetColors
from rulings.oracle.lexer import tidy
from rulings.oracle.mana import colors_of
from rulings.oracle.reader import read_face
from rulings.oracle.trees import find
from rulings.oracle.words import BASIC_LAND_TYPES, COLORS, words_of
from rulings.state.characteristics import Characteristics
from rulings.state.flags import Unsupported

if TYPE_CHECKING:
    from rulings.layers.scope import Scope


def select_words(word: Variable, scope: "Scope") -> tuple[str, ...]:
    match word:
        case Chosen(kind=kind, place=place):
            return scope.chosen(kind) if place is None else scope.chosen(kind)[place : place + 1]
        case Every(kind=kind) if kind != "card name":
            return words_of(kind)
        case WordsOf(kind=kind, of=objects):
            return tuple(tally(kind, objects, scope))
        case MostCommon(kind=kind, among=among):
            counts = tally(kind, among, scope)
            return tuple(word for word, number in counts.items() if number == max(counts.values()))
        case ColorIdentity(outside=outside):
            return _color_identity(outside, scope)
    raise Unsupported(type(word).__name__)


def words_on(kind: WordKind, values: Characteristics) -> Sequence[str]:
    """An object's words of one kind."""
    match kind:
        case "color":
            return values.colors
        case "card name":
            if values.creature_names:
                raise Unsupported(kind)  # too many to list
            return names_of(values)
        case "mana cost":
            return [values.mana_cost] if values.mana_cost else []
        case "card type":
            return values.types
        case "supertype":
            return values.supertypes
        case "subtype":
            return values.subtypes
        case "mana value":
            return [str(values.mana_value)]
        case "keyword":
            return [held.ability.keyword for held in values.abilities if held.ability.keyword]
        case "basic land type":
            return [word for word in values.subtypes if word in BASIC_LAND_TYPES]
        case "nonbasic land type":
            return [word for word in words_on("land type", values) if word not in BASIC_LAND_TYPES]
        case "creature type" | "land type" | "artifact type" | "enchantment type":
            return [word for word in values.subtypes if kind_of_subtype(word, values) == kind.split()[0]]
    raise Unsupported(kind)


def tally(kind: WordKind, among: Objects, scope: "Scope") -> Counter[str]:
    """How many of the objects have each word."""
    return Counter(word for one in scope.objects(among) for word in words_on(kind, scope.view.of(one)))


def _color_identity(outside: bool, scope: "Scope") -> tuple[str, ...]:
    """903.4."""
    parts = (part for thing in scope.view.state.objects.values() for part in thing.components if part.commander)
    faces = [face for part in parts if part.card and part.owner == scope.controller for face in part.card.faces]
    letters = "".join(_identity_of(face) for face in faces)
    return tuple(letter for letter in COLORS if faces and (letter in letters) != outside)


def _identity_of(face: Face) -> str:
    defining = [
        part.changes
        for ability in read_face(face)
        for part in ability.parts
        if isinstance(part, Static) and part.defining
    ]
    defined = (color for change in find(tuple(defining), SetColors) for color in change.colors)
    letters = "".join(color if isinstance(color, str) else "WUBRG" for color in defined)
    return colors_of(face.mana_cost + tidy(face.oracle_text)) + face.color_indicator + letters
