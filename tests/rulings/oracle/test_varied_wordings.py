"""Rare wordings are made of phrases, so a card that varies one is read as well."""

import pytest

from tests.rulings.oracle.custom_boards import check_card


def shows(fields, label="s"):
    return f"expect: {{objects: {{{label}: {{{fields}}}}}}}"


@pytest.mark.parametrize(
    ("to", "size"),
    [("green", "5/3"), ("red", "3/3"), ("each color", "5/3"), ("each combination of colors", "3/5"),
     ("each color and each combination of colors", "5/5")],
)  # fmt: skip
def test_devotion_is_increased_only_where_the_text_says(to, size):
    text = (
        f"Your devotion to {to} is increased by two.\n"
        "This creature gets +X/+Y, where X is your devotion to green and Y is your devotion to red and green."
    )
    check_card(text, f"- {{put: Subject, as: s, {shows(f'pt: {size}')}}}")


@pytest.mark.parametrize(
    ("amount", "size"),
    [("the life total of the player with the least life", "5/2"),
     ("the life total of an opponent with the most life", "9/2"),
     ("the number of cards in the hand of the opponent with the fewest cards in hand", "6/2")],
)  # fmt: skip
def test_the_number_that_a_player_leads_in(amount, size):
    steps = f"""
        - {{set: A, life: 3}}
        - {{set: B, life: 7, hand: 4}}
        - {{put: Subject, as: s, {shows(f"pt: {size}")}}}"""
    check_card(f"This creature gets +X/+0, where X is {amount}.", steps)


def test_the_most_common_creature_type():
    text = (
        "This creature has flying as long as it shares a creature type with the most common creature type among all "
        "creatures or a creature type tied for most common."
    )
    steps = f"""
        - {{put: Subject, as: s}}
        - {{put: Grizzly Bears, as: one, {shows("has: [flying]")}}}
        - {{put: Grizzly Bears, as: two, {shows("lacks: [flying]")}}}"""
    check_card(text, steps)


def test_a_spell_that_resolves_with_illegal_targets():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {cast: Subject, as: s, targets: [bear], hold: true}
        - {move: bear, to: exile}
        - {resolve: s, expect: {players: {A: {life: 23}}}}"""
    check_card(
        "Tap target creature. You gain 3 life. This spell resolves even if its target is illegal.", steps, "Instant"
    )


def test_a_choice_of_qualities():
    steps = f"""
        - {{put: Subject, as: s}}
        - {{activate: s, choose: [Goblins], {shows("has: [hexproof from Goblins], abilities: 2")}}}"""
    check_card("{1}: This creature gains hexproof from red, from Goblins, or from blue until end of turn.", steps)


def test_protection_from_the_chosen_mana_value():
    text = (
        "As this creature enters, choose a number.\n"
        "This creature has protection from each mana value equal to the chosen number."
    )
    steps = """
        - {put: Subject, as: s, choose: [1]}
        - {cast: Giant Growth, targets: [s], expect: {refused: true}}"""
    check_card(text, steps)


def test_a_bonus_for_each_of_several_keywords():
    text = "This creature gets +2/+0 if it has reach, and so on for haste and flying.\nReach, flying"
    check_card(text, f"- {{put: Subject, as: s, {shows('pt: 6/2')}}}")


def test_the_legend_rule_set_aside_for_a_few():
    text = 'As long as there are two or fewer Elves on the battlefield, the "legend rule" doesn\'t apply to them.'
    steps = f"""
        - {{put: Subject, as: s}}
        - {{put: Subject, as: two, {shows("zone: battlefield")}}}
        - {{put: Subject, as: three, {shows("zone: graveyard")}}}"""
    check_card(text, steps, "Legendary Creature — Elf")


def test_an_effect_that_continues_for_longer():
    text = "Bears get +1/+1. If this creature leaves the battlefield, this effect continues until your next turn."
    steps = f"""
        - {{put: Subject, as: s}}
        - {{put: Grizzly Bears, as: bear}}
        - {{move: s, to: exile}}
        - {{end_turn: 1, {shows("pt: 3/3", "bear")}}}
        - {{end_turn: 1, {shows("pt: 2/2", "bear")}}}"""
    check_card(text, steps)


def test_cases_that_share_their_keyword():
    text = (
        "{1}: Until end of turn, this creature gains hexproof from red if you control a Bear and from blue if you "
        "control an Elf."
    )
    steps = f"""
        - {{put: Subject, as: s}}
        - {{activate: s, {shows("has: [hexproof from blue], abilities: 2")}}}"""
    check_card(text, steps)
