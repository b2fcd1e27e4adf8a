"""Effects that say a creature is goaded, and cards that must come from one graveyard."""

import pytest

from tests.rulings.oracle.custom_boards import check_card

WATCHER = "Goaded creatures get +1/+0.\n"


def test_a_static_ability_goads_for_as_long_as_it_applies():
    steps = """
        - {put: Grizzly Bears, as: bear, player: B}
        - {put: Subject, as: s, expect: {objects: {bear: {pt: 3/2}, s: {pt: 2/2}}}}
        - {tap: s, expect: {objects: {bear: {pt: 2/2}}}}"""
    check_card(WATCHER + "As long as this creature is untapped, Bears are goaded.", steps)


def test_a_resolved_effect_goads_for_its_duration():
    steps = """
        - {put: Grizzly Bears, as: bear, player: B}
        - {put: Subject, as: s}
        - {activate: s, targets: [bear], expect: {objects: {bear: {pt: 3/2}}}}
        - {end_turn: 1, expect: {objects: {bear: {pt: 2/2}}}}"""
    check_card(WATCHER + "{1}: Target creature is goaded until end of turn.", steps)


def test_goading_that_would_be_its_own_reason_is_flagged():
    check_card(WATCHER + "Goaded creatures are goaded.", "- {put: Subject}", warned=True)


@pytest.mark.parametrize(("word", "field"), [("target ", "targets"), ("", "choose")])
def test_cards_from_a_single_graveyard(word, field):
    steps = f"""
        - {{put: Grizzly Bears, as: mine, zone: graveyard}}
        - {{put: Grizzly Bears, as: one, zone: graveyard, player: B}}
        - {{put: Grizzly Bears, as: two, zone: graveyard, player: B}}
        - {{cast: Subject, {field}: [mine, one], expect: {{refused: true}}}}
        - {{cast: Subject, {field}: [one, two], expect: {{objects: {{two: {{zone: exile}}}}}}}}"""
    check_card(f"Exile two {word}creature cards from a single graveyard.", steps, "Sorcery")
