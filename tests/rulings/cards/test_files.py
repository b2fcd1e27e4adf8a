import gzip
import json

import pytest

from rulings.cards import CardDataError, card_from_scryfall, card_to_scryfall, load_cards, read_card_file

BEAR = {"name": "Test Bear", "mana_cost": "{1}{G}", "type_line": "Creature — Bear", "power": "2", "toughness": "2"}
OGRE = {"name": "Test Ogre", "type_line": "Creature — Ogre"}


def lines(*records):
    return "\n".join(map(json.dumps, records)).encode()


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "cards").write_bytes(content)
        return read_card_file(tmp_path / "cards")

    return read


@pytest.mark.parametrize("wrap", [bytes, gzip.compress, b"\xef\xbb\xbf".__add__])
@pytest.mark.parametrize("content", [lines(BEAR, OGRE), json.dumps([BEAR, OGRE], indent=1).encode()])
def test_the_form_of_a_file_is_told_from_its_content(read, wrap, content):
    assert read(wrap(content)).cards == (card_from_scryfall(BEAR), card_from_scryfall(OGRE))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no playable cards"),
        (b"<html>", "Line 1 is cut off, or isn't JSON"),
        (b"\xff\xfe\x00", "isn't JSON"),
        (lines(BEAR, OGRE)[:-5], "Line 2 is cut off"),
        (json.dumps([BEAR, OGRE]).encode()[:-1], "cut off"),
        (gzip.compress(lines(BEAR, OGRE))[:-9], "cut off or damaged"),
        (lines({"object": "ruling", "comment": "No."}), "Record 1 is not a card"),
        (lines(BEAR, OGRE | {"power": []}), "Record 2: The power of 'Test Ogre'"),
        (lines({"meta": {}, "data": {"LEA": {"cards": []}}}), "use AtomicCards"),
        (lines([{"name": "Test Ogre", "layout": "normal", "type": "Creature"}]), "has no type_line"),
    ],
)
def test_a_bad_file_is_explained(read, content, message):
    with pytest.raises(CardDataError, match=message):
        read(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CardDataError, match=r"absent\.json"):
        load_cards(tmp_path / "absent.json")


def test_tokens_and_unknown_layouts_are_skipped_and_counted(read):
    found = read(lines(BEAR | {"layout": "token"}, BEAR, OGRE | {"layout": "hologram"}))
    assert (found.cards, found.skipped) == ((card_from_scryfall(BEAR),), {"token": 1, "hologram": 1})


@pytest.mark.parametrize("order", [1, -1])
def test_a_real_card_beats_a_playtest_card_of_its_name(read, order):
    playtest = BEAR | {"power": "9", "legalities": {"vintage": "not_legal"}}
    assert read(lines(*[BEAR, playtest][::order])).cards == (card_from_scryfall(BEAR),)


def test_mtgjson_faces_melds_and_loyalty_costs(read):
    data = {
        "Up // Down": [
            {"layout": "aftermath", "side": "b", "faceName": "Down", "type": "Sorcery"},
            {"layout": "aftermath", "side": "a", "faceName": "Up", "type": "Instant"},
        ],
        "Left // Whole": [{"layout": "meld", "side": "a", "faceName": "Left", "type": "Land"}],
        "Whole": [
            {"layout": "meld", "side": "b", "faceName": "Whole", "type": "Planeswalker", "text": "[−2]: Scry 1."}
        ],
    }
    split, part, whole = read(lines({"meta": {}, "data": data})).cards
    assert (split.layout, [face.name for face in split.faces]) == ("split", ["Up", "Down"])
    assert (part.name, part.melds_into, whole.melds_into) == ("Left", "Whole", None)
    assert whole.faces[0].oracle_text == "−2: Scry 1."


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("Bear", "mapping"),
        ({"type_line": "Land"}, "needs a name"),
        (BEAR | {"mana_cost": {"B": ""}}, "Put it in quotes"),
        (BEAR | {"oracle_text": "x" * 5000}, "longer than 4,000"),
        (BEAR | {"oracle_text": "\0"}, "isn't text"),
        (BEAR | {"color_indicator": ["green"]}, "letters of WUBRG"),
        (BEAR | {"layout": "flip"}, "needs two card_faces"),
        (BEAR | {"layout": "flop"}, "The layouts are"),
        (BEAR | {"card_faces": "two"}, "list of faces"),
    ],
)
def test_a_bad_custom_card_is_explained(record, message):
    with pytest.raises(CardDataError, match=message):
        card_from_scryfall(record)


def test_colors_that_nothing_else_explains_become_an_indicator():
    assert card_from_scryfall(OGRE | {"colors": ["G", "R"]}).faces[0].color_indicator == "RG"
    assert card_from_scryfall(BEAR | {"colors": ["G"]}).faces[0].color_indicator == ""


@pytest.mark.parametrize("name", ["oracle-cards.jsonl.gz", "oracle-cards-old-wording.jsonl.gz"])
def test_real_meld_pairs_name_their_result(shared, name):
    cards = load_cards(shared / "data" / name)
    results = [card.melds_into for card in cards if card.melds_into]
    assert len(results) == 2 * len(set(results)) == 2 * sum(card.layout == "meld" for card in cards) // 3
    assert cards.find("Bruna, the Fading Light").melds_into == "Brisela, Voice of Nightmares"
    assert cards.find("Brisela, Voice of Nightmares").melds_into is None


def test_every_real_card_is_found_by_its_name_and_survives_a_round_trip(real_cards):
    for card in real_cards:
        again = card_from_scryfall(card_to_scryfall(card))
        assert (again.name, again.faces, again.layout) == (card.name, card.faces, card.layout)
        assert real_cards.find(card.name.lower()) is card


def test_missing_text_is_not_taken_for_a_vanilla_card(real_cards):
    assert real_cards.find("A-Hakka, Whispering Raven").faces[1].text_missing
    assert not real_cards.find("Grizzly Bears").faces[0].text_missing


def test_untouched_scryfall_and_mtgjson_records_agree(shared):
    samples = shared / "data" / "samples"
    scryfall, mtgjson = load_cards(samples / "scryfall-cards.json"), load_cards(samples / "mtgjson-AtomicCards.json")
    assert scryfall.find("Hanweir Garrison").melds_into == "Hanweir, the Writhing Township"
    assert scryfall.find("Delver of Secrets").image.startswith("https://cards.scryfall.io/")
    assert (scryfall.find("Skeleton"), scryfall.find("Forest"), scryfall.find("Black Lotus").novelty) == (
        None,
        None,
        False,
    )
    assert scryfall.find("Lightning Bolt").faces == mtgjson.find("Lightning Bolt").faces
    assert mtgjson.find("Insectile Aberration").faces[1].power == "3"


def test_a_card_named_apart_from_its_only_face_keeps_both_names():
    card = card_from_scryfall({"name": "Whole", "card_faces": [{"name": "Part", "type_line": "Artifact"}]})
    assert card_from_scryfall(card_to_scryfall(card)) == card
