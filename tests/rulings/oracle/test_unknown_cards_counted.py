"""Numbers that hang on cards that the board doesn't name."""

import pytest

from tests.rulings.oracle.custom_boards import check_card

MILLED = """
    - {{put: Subject, as: s}}
    - {{put: Grizzly Bears, zone: graveyard}}
    - {{effect: Mill two cards., player: {}, expect: {{objects: {{s: {{pt: {}}}}}}}}}"""


@pytest.mark.parametrize("counted", ["creature card in", "card type among cards in"])
@pytest.mark.parametrize("player", "AB")
def test_the_assumption_is_shown_only_where_there_are_unknown_cards(counted, player):
    text = f"This creature gets +1/+1 for each {counted} your graveyard."
    check_card(text, MILLED.format(player, "3/3"), warned=player == "A")


@pytest.mark.parametrize(
    "words", ["for each card in your graveyard", "as long as there is a creature card in your graveyard"]
)
def test_nothing_is_assumed_if_it_is_the_same_whatever_they_are(words):
    check_card(f"This creature gets +1/+1 {words}.", MILLED.format("A", "5/5" if "each" in words else "3/3"))


@pytest.mark.parametrize("player", "AB")
def test_the_order_of_unknown_cards_in_a_graveyard_is_an_assumption(player):
    text = "This creature gets +1/+1 as long as the top card of your graveyard is a creature card."
    check_card(text, MILLED.format(player, "3/3"), warned=player == "A")


def test_a_step_can_say_what_they_add():
    steps = """
        - {assume: what the unknown cards add for Subject, amount: 2}
        - {effect: Mill two cards.}
        - {put: Subject, as: s, expect: {objects: {s: {pt: 4/4}}}}"""
    check_card("This creature gets +1/+1 for each creature card in your graveyard.", steps)


@pytest.mark.parametrize("player", "AB")
def test_so_is_which_creature_card_is_on_top(player):
    steps = f"""
        - {{put: Grizzly Bears, as: bear, zone: graveyard}}
        - {{effect: Mill two cards., player: {player}}}
        - {{cast: Subject, expect: {{objects: {{bear: {{zone: exile}}}}}}}}"""
    check_card("Exile the top creature card of your graveyard.", steps, "Sorcery", warned=player == "A")
