import pytest

from rulings.cards import CardDataError, CardIndex, card_from_scryfall
from rulings.cards.decklist import LONGEST_LIST, find_cards

NAMES = """Humility|Opalescence|Blood Moon|Forest|Bear|Forest Bear|Urborg|Urborg, Tomb of Yawgmoth|Urza's Saga
Bello, Bard of the Brambles|Darksteel Mutation|Sword of Fire and Ice|Oko, Thief of Crowns|Oko, the Ringleader
Bad Moon|1996 World Champion|Erase (Not the Urza's Legacy One)"""
RECORDS = [{"name": name} for name in NAMES.replace("\n", "|").split("|")]
SPLIT = {"layout": "split", "card_faces": [{"name": "Fire"}, {"name": "Ice"}]}
CARDS = CardIndex(map(card_from_scryfall, [*RECORDS, SPLIT]), "test cards")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("bello, darksteel mutation", ["Bello, Bard of the Brambles", "Darksteel Mutation"]),
        ("1 Humility (TMP) 16", ["Humility"]),
        ("1x Humility (tmp) 16 *F* [Removal] ^Have,#37d67a^", ["Humility"]),
        ("Deck\n1 Humility\n\nSideboard:\nSB: 1 Fire // Ice\n// a comment", ["Humility", "Fire // Ice"]),
        ("1 Fire / Ice (MH2) 290", ["Fire // Ice"]),
        ("urborg, tomb of yawgmoth, blood moon, and forest", ["Urborg, Tomb of Yawgmoth", "Blood Moon", "Forest"]),
        ("urborg, tomb of yawgmot; Urza’s Saga", ["Urborg, Tomb of Yawgmoth", "Urza's Saga"]),
        ("oko, thief + “Humility”", ["Oko, Thief of Crowns", "Humility"]),
        ("Sword of Fire and Ice and Humility", ["Sword of Fire and Ice", "Humility"]),
        ("Help!\nWhat if [[Humility]] meets [[!opalescence|UDS]]?", ["Humility", "Opalescence"]),
        ("1 Humility (TMP) 16\nforest, bear\n[[opalescence]]", ["Humility", "Forest", "Bear", "Opalescence"]),
        ("Humility, [[Opalescence]], or so I heard", ["Humility", "Opalescence"]),
        ("forest, bear", ["Forest", "Bear"]),
        ("blood moon humility", ["Blood Moon", "Humility"]),
        ("- Humility\n2. Forest", ["Humility", "Forest"]),
        ("1996 World Champion", ["1996 World Champion"]),
        ("1 Erase (Not the Urza's Legacy One)", ["Erase (Not the Urza's Legacy One)"]),
        ("Does Blood Moon stop Urborg, Tomb of Yawgmoth?", ["Blood Moon", "Urborg, Tomb of Yawgmoth"]),
        ("what happens if I cast humilty after opalescence?", ["Humility", "Opalescence"]),
        ("darksteel mutation onto bello", ["Darksteel Mutation", "Bello, Bard of the Brambles"]),
        ("how big is bear with humility out", ["Bear", "Humility"]),
        ("blod moon", ["Blood Moon"]),
        ("1 Humility (TMP) 16 [[Opalescence]]", ["Humility", "Opalescence"]),
        (" ,, \n", []),
    ],
)
def test_names_are_found(text, names):
    assert [mention.card.name for mention in find_cards(text, CARDS)] == names


def test_an_unknown_word_in_a_question_is_asked_about():
    mentions = find_cards("Does Humility stop zzzqq?", CARDS)
    assert [(it.text, bool(it.card)) for it in mentions] == [("Humility", True), ("zzzqq", False)]


def test_counts():
    mentions = find_cards("2 Opalescence, Forest x3, humility", CARDS)
    assert [mention.count for mention in mentions] == [2, 3, 1]
    assert find_cards("4x [[Blood Moon]]", CARDS)[0].count == 4


def test_a_corrected_name_is_marked():
    exact, corrected = find_cards("humility, opalesence", CARDS)
    assert (exact.inferred, corrected.inferred, corrected.card.name) == (False, True, "Opalescence")


def test_an_ambiguous_name_is_asked_about():
    [mention] = find_cards("oko", CARDS)
    assert mention.card is None
    assert sorted(mention.suggestions) == ["Oko, Thief of Crowns", "Oko, the Ringleader"]


def test_a_name_that_is_also_short_for_a_legend_offers_it():
    [typed] = find_cards("urborg", CARDS)
    assert (typed.card, typed.suggestions) == (None, ("Urborg, Tomb of Yawgmoth", "Urborg"))
    [mention] = find_cards("1 urborg", CARDS)
    assert (mention.card.name, mention.suggestions) == ("Urborg", ("Urborg, Tomb of Yawgmoth",))


def test_an_unknown_name_is_reported_not_dropped():
    assert [(it.text, bool(it.card)) for it in find_cards("Black Lotus, Forest", CARDS)] == [
        ("Black Lotus", False),
        ("Forest", True),
    ]


def test_a_huge_list_is_refused():
    with pytest.raises(CardDataError, match="longer than"):
        find_cards("a" * (LONGEST_LIST + 1), CARDS)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Does my Humility stop her Opalescence?", [("Humility", "mine"), ("Opalescence", "theirs")]),
        ("his Humility", [("Humility", "theirs")]),
        ("my opponent's Humility, Forest", [("Humility", "theirs"), ("Forest", None)]),
        (
            "I have Forest, my opponent has Humility and Opalescence",
            [("Forest", "mine"), ("Humility", "theirs"), ("Opalescence", "theirs")],
        ),
        ("Humility, Forest", [("Humility", None), ("Forest", None)]),
    ],
)
def test_a_sentence_can_say_whose_a_card_is(text, read):
    assert [(it.card.name, it.side) for it in find_cards(text, CARDS)] == read


@pytest.mark.parametrize(
    ("text", "aside"),
    [("Does Humility shrink my Forest?", "shrink"), ("Humility with an animated Forest", "animated")],
)
def test_other_words_beside_two_cards_are_set_aside(text, aside):
    mentions = find_cards(text, CARDS)
    assert [it.card.name for it in mentions if not it.is_aside] == ["Humility", "Forest"]
    assert [it.text for it in mentions if it.is_aside] == [aside]
