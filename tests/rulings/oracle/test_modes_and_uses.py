"""Modes, and what an ability remembers of its uses."""

import pytest

from tests.rulings.oracle.custom_boards import check_card


def life(total):
    return f"expect: {{players: {{A: {{life: {total}}}}}}}"


REFUSED = "expect: {refused: true}"
GAINS = "• You gain 1 life.\n• You gain 10 life."


@pytest.mark.parametrize("text", ["Exhaust — {1}: You gain 1 life.", "{1}: You gain 1 life. Activate only once."])
def test_an_ability_that_is_activated_only_once_is_fresh_on_a_new_object(text):
    steps = f"""
        - {{put: Subject, as: s}}
        - {{activate: s, {life(21)}}}
        - {{end_turn: 2}}
        - {{activate: s, {REFUSED}}}
        - {{cast: Clone, as: clone, copy: s}}
        - {{activate: clone, {life(22)}}}
        - {{move: s, to: exile}}
        - {{move: s, to: battlefield}}
        - {{activate: s, {life(23)}}}"""
    assert check_card(text, steps).results[3].refused.rule == "602.5b"


def test_escalate_is_paid_for_each_mode_beyond_the_first():
    steps = """
        - {cast: Subject, as: one, modes: [1], hold: true, expect: {objects: {one: {cost: "{1}{G}"}}}}
        - {cast: Subject, as: all, modes: [1, 2, 3], hold: true, expect: {objects: {all: {cost: "{5}{G}"}}}}"""
    check_card(f"Escalate {{2}}\nChoose one or more —\n{GAINS}\n• Draw a card.", steps, "Instant")


def test_escalate_with_another_kind_of_cost():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {cast: Subject, modes: [1, 2], paying: [bear], expect: {objects: {bear: {tapped: true}}}}"""
    check_card(f"Escalate—Tap an untapped creature you control.\nChoose one or both —\n{GAINS}", steps, "Instant")


def test_a_mode_that_has_been_chosen_cannot_be_chosen_again():
    steps = f"""
        - {{put: Subject, as: s}}
        - {{trigger: s, modes: [1], {life(21)}}}
        - {{end_turn: 2}}
        - {{trigger: s, modes: [1], {REFUSED}}}
        - {{trigger: s, {life(31)}}}
        - {{trigger: s, {life(31)}}}"""
    check_card(f"At the beginning of your upkeep, choose one that hasn't been chosen —\n{GAINS}", steps)


def test_modes_chosen_this_turn_are_forgotten_by_the_next():
    steps = f"""
        - {{put: Subject, as: s}}
        - {{activate: s, modes: [2], hold: true, as: first}}
        - {{activate: s, modes: [2], {REFUSED}}}
        - {{resolve: first}}
        - {{end_turn: 1}}
        - {{activate: s, modes: [2], {life(40)}}}"""
    check_card(f"{{1}}: Choose one that hasn't been chosen this turn —\n{GAINS}", steps)


def test_pawprints_add_up():
    text = (
        "Choose up to three {P} worth of modes. You may choose the same mode more than once.\n"
        "{P} — You gain 1 life.\n{P}{P} — You gain 10 life."
    )
    steps = f"""
        - {{cast: Subject, modes: [2, 2], {REFUSED}}}
        - {{cast: Subject, modes: [1, 1, 1], {life(23)}}}
        - {{cast: Subject, as: s, modes: [2, 1], hold: true, expect: {{objects: {{s: {{cost: "{{1}}{{G}}"}}}}}}}}
        - {{resolve: s, {life(34)}}}"""
    check_card(text, steps, "Sorcery")


def test_a_condition_allows_just_so_many_more_modes():
    text = f"Choose one. If you control a Bear as you cast this spell, you may choose two instead.\n{GAINS}\n• Scry 1."
    steps = f"""
        - {{cast: Subject, modes: [1, 2], {REFUSED}}}
        - {{put: Grizzly Bears}}
        - {{cast: Subject, modes: [1, 2, 3], {REFUSED}}}
        - {{cast: Subject, modes: [1, 2], {life(31)}}}"""
    check_card(text, steps, "Sorcery")
