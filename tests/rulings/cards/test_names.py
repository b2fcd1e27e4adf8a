import pytest

from rulings.cards import Card, CardIndex, Face, Overlay, fold


def card(name, **fields):
    return Card(name, tuple(Face(part) for part in name.split(" // ")), **fields)


NAMES = [
    "Emeritus of Conflict // Lightning Bolt",
    "Lightning Bolt",
    "Aether Vial",
    "Lim-Dûl's Vault",
    "Fire // Ice",
    "Lava, Axe",
    "Lava Axe",
    "Blood Moon",
    "Bellows Lizard",
    "Bello, Bard of the Brambles",
    "Urborg, Tomb of Yawgmoth",
    "Opalescence",
    "Jace, the Mind Sculptor",
]
CARDS = CardIndex([card("Waste Land", novelty=True), card("Wasteland"), *map(card, NAMES)], "test cards")


def test_folding_drops_case_punctuation_and_accents():
    assert fold("  Lim-Dûl’s   VAULT!") == "lim duls vault"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Æther Vial", "Aether Vial"),
        ("limduls vault", "Lim-Dûl's Vault"),
        ("fire/ice", "Fire // Ice"),
        ("ICE", "Fire // Ice"),
        ("lightning bolt", "Lightning Bolt"),
        ("lava-axe", "Lava Axe"),
        ("lava, axe", "Lava, Axe"),
        ("waste-land", "Wasteland"),
        ("waste land", "Waste Land"),
    ],
)
def test_finding_by_name(typed, name):
    assert CARDS.find(typed).name == name


@pytest.mark.parametrize("typed", ["", "?!", "Blood", "Blod Moon"])
def test_finding_never_guesses(typed):
    assert CARDS.find(typed) is None


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("blo", "Blood Moon"),
        ("blod moon", "Blood Moon"),
        ("bloodmo", "Blood Moon"),
        ("bello", "Bello, Bard of the Brambles"),
        ("urbrog", "Urborg, Tomb of Yawgmoth"),
        ("tomb of yawg", "Urborg, Tomb of Yawgmoth"),
        ("opalsec", "Opalescence"),
        ("mind jace", "Jace, the Mind Sculptor"),
        ("jace the mynd sculpterrr", "Jace, the Mind Sculptor"),
    ],
)
def test_the_best_suggestion(typed, name):
    assert CARDS.suggest(typed)[0] == name


@pytest.mark.parametrize("typed", ["", "...", "qqqqzzzz", "x" * 10_000])
def test_nothing_is_suggested_for_nonsense(typed):
    assert CARDS.suggest(typed) == []


def test_a_card_is_suggested_once_however_many_faces_match():
    assert CARDS.suggest("fire") == ["Fire // Ice"]


def test_featured_cards_come_first():
    cards = CardIndex([card("Humble"), card("Humility")], "test cards", featured=["Humility"])
    assert cards.suggest("hum") == ["Humility", "Humble"]


def test_custom_cards_shadow_real_ones():
    custom = Card("Blood Moon", (Face("Blood Moon", oracle_text="Lands are Islands."),))
    overlay = Overlay([custom, card("Blood Sun")], CARDS)
    assert overlay.find("blood moon") is custom
    assert overlay.find("opalescence").name == "Opalescence"
    assert sorted(overlay.suggest("blood")) == ["Blood Moon", "Blood Sun"]
    assert overlay.description == "test cards, with custom cards"
