"""Each player picks a word as a permanent enters."""

import pytest

from tests.rulings.oracle.custom_boards import check_card

TEXT = (
    "As this creature enters, each player chooses sun or moon.\n"
    "Creatures controlled by players who chose sun get +2/+0.\n"
    "Creatures controlled by players who chose moon get +0/+2."
)


@pytest.mark.parametrize(
    ("choices", "own", "theirs"),
    [("moon, sun", "2/4", "4/2"), ("sun, moon", "4/2", "2/4"), ("moon, moon", "2/4", "2/4")],
)
def test_a_creature_follows_its_controllers_choice(choices, own, theirs):
    steps = f"""
        - {{put: Grizzly Bears, as: b, player: B}}
        - {{put: Subject, as: s, choose: [{choices}], expect: {{objects: {{s: {{pt: {own}}}, b: {{pt: {theirs}}}}}}}}}
        - {{effect: Gain control of target Bear., targets: [b], expect: {{objects: {{b: {{pt: {own}}}}}}}}}"""
    check_card(TEXT, steps)


def test_a_step_that_does_not_say_is_flagged():
    check_card(TEXT, "- {put: Subject}", warned=True)
