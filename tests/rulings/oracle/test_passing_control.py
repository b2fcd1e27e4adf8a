"""Control that is passed around the table, exchanged by size, or kept from changing."""

import json

import pytest

from tests.helpers import check
from tests.rulings.oracle.custom_boards import check_card


def controls(**controllers):
    return f"expect: {json.dumps({'objects': {label: {'controller': who} for label, who in controllers.items()}})}"


@pytest.mark.parametrize(
    ("whose", "choice", "takers"),
    [("the next player in the chosen direction", "left", "CAB"), ("the next player in that direction", "right", "BCA"),
     ("the player to their left", "right", "CAB")],
)  # fmt: skip
def test_each_player_takes_from_a_neighbour_at_once(whose, choice, takers):
    text = f"Choose left or right. Each player gains control of all Bears controlled by {whose}."
    check(f"""
        players: [A, B, C]
        steps:
        - {{put: Grizzly Bears, as: a}}
        - {{put: Grizzly Bears, as: b, player: B}}
        - {{put: Grizzly Bears, as: c, player: C}}
        - {{effect: {text}, choose: [{choice}], {controls(**dict(zip("abc", takers, strict=True)))}}}""")


EXCHANGE = (
    "You and target opponent exchange control of the creature you each control with the least mana value. Then "
    "exchange control of lands the same way. If two or more permanents are tied, their controller chooses one."
)


def test_each_gives_their_own_least():
    steps = f"""
        - {{put: Grizzly Bears, as: bear}}
        - {{put: Serra Angel, as: angel}}
        - {{put: Forest, as: forest}}
        - {{put: Serra Angel, as: one, player: B}}
        - {{put: Serra Angel, as: two, player: B}}
        - {{put: Island, as: island, player: B}}
        - cast: Subject
          targets: [B]
          choose: [two]
          {controls(bear="B", angel="A", one="B", two="A", forest="B", island="A")}"""
    check_card(EXCHANGE, steps, "Sorcery")


def test_one_exchange_fails_without_the_other():
    steps = f"""
        - {{put: Grizzly Bears, as: bear}}
        - {{put: Forest, as: forest}}
        - {{put: Island, as: island, player: B}}
        - {{cast: Subject, targets: [B], {controls(bear="A", forest="B", island="A")}}}"""
    check_card(EXCHANGE, steps, "Sorcery")


def test_an_attacker_that_changes_sides_is_no_longer_blocked():
    steps = """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: bear, player: B}
        - {attack: [s]}
        - {block: [bear], attacker: s, expect: {objects: {bear: {has: [reach]}}}}
        - {effect: Gain control of target Elf., player: B, targets: [s], expect: {objects: {bear: {lacks: [reach]}}}}"""
    check_card("Creatures blocking this creature have reach.", steps)


def test_a_permanent_that_others_cannot_take_or_enchant():
    text = (
        "As long as this creature is untapped, Bears you control can't be enchanted, they have reach, and other "
        "players can't gain control of them. This effect doesn't remove Auras already attached to those creatures."
    )
    exchange = "effect: Exchange control of two target creatures., targets: [bear, wolf]"
    steps = f"""
        - {{put: Grizzly Bears, as: bear}}
        - {{put: Watchwolf, as: wolf, player: B}}
        - {{cast: Pacifism, as: old, targets: [bear]}}
        - {{put: Subject, as: s, expect: {{objects: {{old: {{attached_to: bear}}, bear: {{has: [reach]}}}}}}}}
        - {{cast: Pacifism, as: new, targets: [bear], expect: {{objects: {{new: {{zone: graveyard}}}}}}}}
        - {{effect: Gain control of target creature., player: B, targets: [bear], {controls(bear="A")}}}
        - {{{exchange}, {controls(bear="A", wolf="B")}}}
        - {{tap: s}}
        - {{{exchange}, {controls(bear="B", wolf="A")}}}"""
    check_card(text, steps)
