import pytest

from rulings.cards import Face, starter_cards
from rulings.oracle.reader import read_face
from rulings.teaching.card_text import read_sentences


def sentences(name):
    return read_sentences(starter_cards().find(name).faces[0])


def test_each_phrase_gets_its_own_layer():
    [sentence] = sentences("Humility")
    marked = [(piece.text, piece.layers) for piece in sentence.pieces if piece.layers]
    assert marked == [("lose all abilities", ("6",)), ("have base power and toughness 1/1", ("7b",))]


@pytest.mark.parametrize(
    ("name", "layers"),
    [
        ("Clone", {"1a"}),
        ("Quicksilver Gargantuan", {"1a"}),  # Its 7/7 is part of the copy (707.9b), not layer 7b.
        ("Exalted Angel", {"1b"}),
        ("Mind Control", {"2"}),
        ("Blood Moon", {"4"}),
        ("Tarmogoyf", {"7a"}),
        ("Giant Growth", {"7c"}),
        ("Serra Angel", set()),
    ],
)
def test_a_cards_layers(name, layers):
    assert {layer for sentence in sentences(name) for layer in sentence.layers} == layers


def test_a_counter_belongs_to_the_layer_that_it_acts_in():
    text = "Put two +1/+1 counters and a flying counter on target creature. Put an oil counter on it."
    first, second = read_sentences(Face("Odd", type_line="Sorcery", oracle_text=text))
    assert {piece.text: piece.layers for piece in first.pieces if piece.layers} == {
        "+1/+1 counters": ("7c",),
        "flying counter": ("6",),
    }
    assert second.layers == ()


def test_a_sentence_that_is_not_applied_says_so_and_has_no_layer():
    read, unread = read_sentences(Face("Odd", type_line="Enchantment", oracle_text="Elks are red.\nElks get wobbly."))
    assert (read.verdict, read.layers) == ("applied", ("5",))
    assert (unread.verdict, unread.layers) == ("unmodelled", ())


def test_the_pieces_of_a_sentence_drop_none_of_it():
    for face in (face for card in starter_cards() for face in card.faces):
        whole = [sentence.text for ability in read_face(face) for sentence in ability.sentences or [ability]]
        assert ["".join(piece.text for piece in sentence.pieces) for sentence in read_sentences(face)] == whole
