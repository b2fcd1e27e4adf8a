"""A card's text, sentence by sentence, with the layer in which each phrase acts."""

import re
from collections.abc import Iterator

from msgspec import Struct

from rulings.cards import Face
from rulings.layers.kinds import kind_of
from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Ability, CastingWay, Sentence, Static, StaticCopy, Verdict
from rulings.oracle.ast.base import Change
from rulings.oracle.ast.changes import CopyException
from rulings.oracle.reader import read_face
from rulings.oracle.trees import children
from rulings.oracle.words import KEYWORD_COUNTERS
from rulings.state.ruleset import CURRENT, EffectOrigin, Kind

# Keywords that the game carries out by name, and the layer that they lead to (702.37c, 702.103b, 702.140c, 702.168b).
_KEYWORD_LAYERS = {"morph": "1b", "megamorph": "1b", "disguise": "1b", "mutate": "1a", "bestow": "4"}
_COUNTER_SIGNS = ("+", "-", "−")


class Piece(Struct, frozen=True):
    text: str
    layers: tuple[str, ...] = ()


class ReadSentence(Struct, frozen=True):
    pieces: tuple[Piece, ...]
    layers: tuple[str, ...]
    verdict: Verdict
    reason: str


def read_sentences(face: Face) -> list[ReadSentence]:
    return [sentence for ability in read_face(face) for sentence in _sentences(ability)]


def _sentences(ability: Ability) -> Iterator[ReadSentence]:
    sentences = ability.sentences or (Sentence(ability.text, "applied"),)
    marks = list(_marks(ability.parts, "resolved"))
    if ability.keyword in _KEYWORD_LAYERS:
        marks.append(("", _KEYWORD_LAYERS[ability.keyword]))
    applied = [sentence for sentence in sentences if sentence.verdict == "applied"]
    own: dict[Sentence, list[tuple[str, str]]] = {sentence: [] for sentence in sentences}
    for phrase, layer in marks if applied else ():
        homes = [sentence for sentence in applied if phrase and phrase.lower() in sentence.text.lower()]
        for sentence in homes or [_likeliest(applied, layer)]:
            own[sentence].append((phrase, layer))
    for sentence in sentences:
        layers = tuple(sorted({layer for _, layer in own[sentence]}))
        pieces = _pieces(sentence.text, own[sentence])
        if not any(piece.layers for piece in pieces):
            pieces = (Piece(sentence.text, layers),)
        yield ReadSentence(pieces, layers, sentence.verdict, sentence.reason)


def _likeliest(sentences: list[Sentence], layer: str) -> Sentence:
    """An instruction keeps no phrase of its own, so it goes to the sentence that has its word."""
    word = {"1a": "copy", "1b": "face", "2": "control"}.get(layer, "")
    return next((sentence for sentence in sentences if word in sentence.text.lower()), sentences[0])


def _marks(node: object, origin: EffectOrigin, within: str = "") -> Iterator[tuple[str, str]]:
    """Each phrase and its layer. A change that is part of a copy or of being face down is `within` that layer."""
    if isinstance(node, Change):
        yield node.phrase, within or CURRENT.layer_of(kind_of(node), origin)
        return
    if isinstance(node, Static):
        origin = "defining" if node.defining else "static"
    if kind := _kind_of_instruction(node):
        layer = CURRENT.layer_of(kind, origin)
        within = layer if kind in ("copy", "face down") else within
        yield "", layer
    yield from _counter_marks(node)
    for child in children(node):
        yield from _marks(child, origin, within)


def _kind_of_instruction(node: object) -> Kind | None:
    match node:
        case do.BecomeCopy() | do.CreateCopies() | do.CopySpell() | StaticCopy() | do.Apply(copiable=True):
            return "copy"
        case CastingWay(way="prototype"):  # 718.3b
            return "copy"
        case do.SetStatus(action="turn face down") | do.Arrival(face_down=str()) | do.CastCard(face_down=True):
            return "face down"
        case do.ExchangeControl():
            return "control"
    return None


def _counter_marks(node: object) -> Iterator[tuple[str, str]]:
    """Counters that change size or give a keyword (122.1a-b), put on or entered with."""
    kinds = [kind for kind, _ in node.counters] if isinstance(node, do.Arrival | CopyException) else []
    for kind in [node.kind] if isinstance(node, do.PutCounters) else kinds:
        if isinstance(kind, str) and (kind in KEYWORD_COUNTERS or kind.startswith(_COUNTER_SIGNS)):
            yield (
                f"{kind} counter",
                CURRENT.layer_of("ability" if kind in KEYWORD_COUNTERS else "modify size", "counter"),
            )


def _pieces(text: str, marks: list[tuple[str, str]]) -> tuple[Piece, ...]:
    """The sentence cut wherever its layers change."""
    layers: list[set[str]] = [set() for _ in text]
    for phrase, layer in marks:
        if found := phrase and re.search(rf"{re.escape(phrase)}(?:s\b)?", text, re.IGNORECASE):
            for here in layers[found.start() : found.end()]:
                here.add(layer)
    cuts = [place for place in range(len(text)) if not place or layers[place] != layers[place - 1]]
    spans = zip(cuts, [*cuts[1:], len(text)], strict=False)
    return tuple(Piece(text[start:end], tuple(sorted(layers[start]))) for start, end in spans)
