"""A player's protection stops targeting, damage and Auras (702.16)."""

import pytest

from tests.rulings.oracle.custom_boards import check_card

SHOCK = "- {cast: Shock, player: B, targets: [A], expect: {refused: true}}\n"


@pytest.mark.parametrize(
    ("text", "choose"),
    [
        ("You have protection from red.", ""),
        ("You have protection from each of your opponents.", ""),
        ("You and Elves you control have hexproof from red.", ""),
        ("As this creature enters, choose a card type.\nYou have protection from the chosen card type.", "Instant"),
        ("As this creature enters, choose a card name.\nYou have protection from the chosen card name.", "Shock"),
    ],
)
def test_a_protected_player_is_no_target(text, choose):
    other = "- {cast: Shock, as: second, targets: [B], expect: {players: {B: {life: 18}}}}"
    check_card(text, f"- {{put: Subject, choose: [{choose}]}}\n" + SHOCK + other)


def test_one_choice_serves_for_you_and_your_permanents_until_it_ends():
    text = "{1}: You and permanents you control gain protection from the color of your choice until end of turn."
    steps = """- {put: Subject, as: it}
- {activate: it, choose: [red], expect: {objects: {it: {has: [protection from red]}}}}
"""
    later = "- {end_turn: 1}\n- {cast: Shock, as: second, player: B, targets: [A], expect: {players: {A: {life: 18}}}}"
    check_card(text, steps + SHOCK + later)


def test_damage_to_a_protected_player_is_prevented():
    text = "You have protection from Elves.\n{1}: This creature deals 3 damage to each player."
    check_card(text, "- {put: Subject, as: it}\n- {activate: it, expect: {players: {A: {life: 20}, B: {life: 17}}}}")


def test_an_aura_falls_off_a_player_who_gains_protection():
    steps = """
    - {cast: Subject, as: it, targets: [A]}
    - {effect: You gain protection from everything until your next turn., expect: {objects: {it: {zone: graveyard}}}}
    - {damage: A, amount: 3, expect: {players: {A: {life: 20}}}}
    """
    check_card("Enchant player", steps, "Enchantment — Aura")


def test_a_life_total_that_can_t_change():
    steps = """
    - {cast: Subject}
    - {effect: You gain 3 life., expect: {players: {A: {life: 20}}}}
    - {cast: Shock, targets: [A], expect: {players: {A: {life: 20}}}}
    - {end_turn: 1}
    - {effect: You gain 3 life., expect: {players: {A: {life: 23}}}}
    """
    check_card("Until end of turn, your life total can't change.", steps, "Instant")
