"""Ways in which a custom card may say what a permanent is or has."""

import pytest

from tests.rulings.oracle.custom_boards import check_card

BOARD = """
    - {{put: Grizzly Bears, as: bear}}
    - {{put: Serra Angel, as: angel, player: B}}
    - {{put: Island, as: island, player: B}}
    - {{token: 1/3 white Wall creature token with reach, as: wall}}
    - {{{}, expect: {{objects: {{{}}}}}}}"""


@pytest.mark.parametrize(
    ("text", "objects"),
    [
        ("Each creature gets +1/+0 if it has flying and +0/+2 if it has reach.", "angel: {pt: 5/4}, wall: {pt: 1/5}"),
        ("Bears have hexproof from red if you control an Island and from Angels if you control a Wall.",
         "bear: {has: [hexproof from Angels], abilities: 1}"),
        ("Walls have their power and toughness switched.", "wall: {pt: 3/1}"),
        ("Each Wall's power and toughness are switched.", "wall: {pt: 3/1}"),
        ("Bears have no creature types.", "bear: {subtypes: []}"),
        ("Bears have no name.", "bear: {name: null}"),
        ("Bears are every color.", "bear: {colors: WUBRG}"),
        ("White creatures are also black.", "angel: {colors: WB}"),
        ("Bears gain the creature type Goblin.", "bear: {subtypes: [Bear, Goblin]}"),
        ("Angels lose the creature type.", "angel: {types: []}"),
        ("Creatures whose controller controls an Island get -1/-0.", "angel: {pt: 3/4}, bear: {pt: 2/2}"),
        ("Creatures whose owner has no cards in their graveyard get +1/+0.", "bear: {pt: 3/2}"),
        ("Creatures controlled by a player who controls a Wall get +1/+0.", "angel: {pt: 4/4}, bear: {pt: 3/2}"),
        ("Creatures whose toughness is 3 or greater have haste.", "wall: {has: [haste]}, bear: {lacks: [haste]}"),
    ],
)  # fmt: skip
def test_a_static_ability(text, objects):
    check_card(text, BOARD.format("put: Subject", objects), "Enchantment")


@pytest.mark.parametrize(
    ("text", "objects"),
    [
        ("Target Angel gets +1/+0 until end of turn if it has haste, and so on for flying and vigilance.", "pt: 6/4"),
        ("Target creature stops being an Angel until end of turn.", "subtypes: []"),
        ("Target creature's name becomes Bob until end of turn.", "name: Bob"),
        ("Tap target creature, and until your next turn, it loses all abilities.", "tapped: true, abilities: 0"),
    ],
)
def test_a_spell(text, objects):
    check_card(text, BOARD.format("cast: Subject, targets: [angel]", f"angel: {{{objects}}}"), "Instant")


@pytest.mark.parametrize(("more", "abilities"), [("", 5), (" in addition to its other types", 6)])
def test_every_basic_land_type_takes_abilities_away_unless_it_is_added(more, abilities):
    text = f"This land is every basic land type{more}."
    steps = f"- {{put: Subject, as: s, expect: {{objects: {{s: {{abilities: {abilities}, produces: WUBRG}}}}}}}}"
    check_card(text, steps, "Land", cost="")


def test_an_effect_that_lasts_as_long_as_its_source_remains():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Subject, as: s}
        - {activate: s, targets: [bear], expect: {objects: {bear: {pt: 3/3}}}}
        - {move: s, to: exile, expect: {objects: {bear: {pt: 2/2}}}}"""
    check_card("{1}: As long as this creature remains on the battlefield, target creature gets +1/+1.", steps)


def test_a_creature_that_an_effect_goaded_is_still_goaded_as_it_dies():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Subject, as: s}
        - {move: bear, to: graveyard, expect: {triggers: {s: 1}}}"""
    check_card("Bears are goaded.\nWhenever a goaded creature dies, you gain 1 life.", steps)


def test_an_emblem_goads():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Subject}
        - {effect: 'You get an emblem with "Bears are goaded."', expect: {objects: {bear: {pt: 3/2}}}}"""
    check_card("Goaded creatures get +1/+0.", steps)
