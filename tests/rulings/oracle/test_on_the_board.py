"""Selectors, amounts and conditions, from their words to their effect on a board."""

import json

import pytest

from tests.helpers import check, play


def board(text, steps, type_line="Creature — Ape"):
    """The card "Sample", a 2/2 with this text, is put first."""
    card = {"name": "Sample", "type_line": type_line, "oracle_text": text, "power": "2", "toughness": "2"}
    return f"cards: [{json.dumps(card)}]\nsteps:\n" + "".join(f"- {{{step}}}\n" for step in steps)


def size_after(text, *steps):
    played = check(board(text, ["put: Sample, as: it", *steps]))
    assert not [flag for result in played.results for flag in result.flags]
    view = played.view()
    return "{}/{}".format(*view.size(view.state.labels["it"]))


BEARS, THEIR_BEARS = "put: Grizzly Bears, as: bears", "put: Grizzly Bears, as: theirs, player: B"
SPELL = "cast: Shock, targets: [B]"


@pytest.mark.parametrize(
    ("condition", "not_yet", "then"),
    [
        ("you control more creatures than each opponent", [THEIR_BEARS], [BEARS]),
        ("an opponent has 10 or less life", ["set: A, life: 5"], ["set: B, life: 10"]),
        ("a player has more life than each other player", [], ["set: B, life: 25"]),
        ("you control exactly two creatures", [THEIR_BEARS], [BEARS]),
        ("you've cast two or more spells this turn", [SPELL + ", as: one"], [SPELL + ", as: two"]),
        ("you cast a spell last turn", [SPELL], ["end_turn: 1"]),
        ("a creature died this turn", [BEARS], ["move: bears, to: graveyard"]),
        ("it has two or more time counters on it", ["counters: it, add: {time: 1}"], ["counters: it, add: {time: 1}"]),
        ("it's blocked by a Bear", [THEIR_BEARS, "attack: [it]"], ["block: [theirs], attacker: it"]),
        (
            "green is the most common color among all permanents or is tied for most common",
            ["put: Hill Giant"],
            [BEARS],
        ),
    ],
)
def test_a_condition_is_false_and_then_true(condition, not_yet, then):
    text = f"This creature gets +1/+1 as long as {condition}."
    assert size_after(text, *not_yet) == "2/2"
    assert size_after(text, *not_yet, *then) == "3/3"


@pytest.mark.parametrize(
    ("each", "steps", "size"),
    [
        (
            "creature in your party",
            ["token: 1/1 Cleric Rogue creature, as: a", "token: 1/1 Cleric creature, as: b"],
            "4/2",
        ),
        ("creature in your party", ["token: 1/1 Cleric Rogue Wizard creature"], "3/2"),
        ("kind of counter on it", ["counters: it, add: {time: 3, oil: 1}"], "4/2"),
        ("opponent who controls a Bear", [THEIR_BEARS], "3/2"),
        ("creature with toughness greater than its power", ["token: 0/4 Wall creature", BEARS], "3/2"),
        ("two cards in your hand", ["set: A, hand: 5"], "4/2"),
    ],
)
def test_a_bonus_counts(each, steps, size):
    assert size_after(f"This creature gets +1/+0 for each {each}.", *steps) == size


def test_a_negative_x_is_no_bonus():
    text = "{0}: This creature gets +X/+X until end of turn, where X is its power."
    shrink = "effect: Target creature gets -4/-0 until end of turn., targets: [it]"
    assert size_after(text, shrink, "activate: it") == "-2/2"  # 107.1b


def test_life_and_toughness_are_exchanged_at_once():
    text = "{0}: Exchange your life total with this creature's toughness."
    check(
        board(
            text, ["put: Sample, as: it", "activate: it, expect: {objects: {it: {pt: 2/20}}, players: {A: {life: 2}}}"]
        )
    )


def test_the_same_is_true_for_other_keywords():
    text = (
        "As long as a creature card with flying is in a graveyard, this creature has flying. "
        "The same is true for haste and vigilance."
    )
    steps = [
        "put: Sample, as: it",
        "put: Serra Angel, zone: graveyard, expect: {objects: {it: {has: [flying, vigilance], lacks: [haste]}}}",
    ]
    check(board(text, steps))


def test_a_solved_case_changes_its_own_type():
    text = "{0}: This Case becomes solved.\nSolved — This Case is a 4/4 Gorgon creature in addition to its other types."
    steps = [
        "put: Sample, as: it, expect: {objects: {it: {pt: null}}}",
        "activate: it, expect: {objects: {it: {pt: 4/4}}}",
    ]
    check(board(text, steps, "Enchantment — Case"))


def test_text_boxes_are_exchanged():
    text = "{0}: Exchange the text boxes of two target creatures."
    expect = "{objects: {bears: {has: [flying], name: Grizzly Bears}, angel: {abilities: 0, pt: 4/4}}}"
    check(
        board(
            text,
            [
                "put: Sample, as: it",
                BEARS,
                "put: Serra Angel, as: angel",
                f"activate: it, targets: [bears, angel], expect: {expect}",
            ],
        )
    )


def test_what_was_exiled_or_paid_as_it_entered_sets_its_size():
    exiling = (
        "As this creature enters, exile any number of creature cards from your graveyard.\n"
        "Sample's power is equal to the total power of the exiled cards "
        "and its toughness is equal to their total toughness."
    )
    check(
        board(
            exiling,
            [
                "put: Hill Giant, as: giant, zone: graveyard",
                "put: Sample, as: it, choose: [giant], expect: {objects: {it: {pt: 3/3}}}",
            ],
        )
    )
    paying = (
        "As this creature enters, pay any amount of life.\n"
        "Sample's power and toughness are each equal to the life paid as it entered."
    )
    check(
        board(
            paying, ["put: Sample, as: it, choose: [7], expect: {objects: {it: {pt: 7/7}}, players: {A: {life: 13}}}"]
        )
    )


def test_a_fact_that_the_board_lacks_is_assumed_in_the_open_until_it_is_set():
    text = "This creature gets +1/+1 as long as you're the monarch."
    played = play(
        board(text, ["put: Sample, as: it", "assume: you are the monarch, expect: {objects: {it: {pt: 3/3}}}"])
    )
    before, after = played.results
    assert [flag.kind for flag in before.flags] == ["assumed"]
    assert not after.flags
    assert after.view.size(after.state.labels["it"]) == (3, 3)


def test_the_sacrificed_creature_is_known_as_it_last_was():
    text = "{0}: Sacrifice another creature. Sample gets +X/+0, where X is the sacrificed creature's power."
    assert size_after(text, BEARS, "cast: Giant Growth, targets: [bears]", "activate: it") == "7/2"


def test_a_static_text_change_rewrites_every_color_word():
    text = (
        "As this enchantment enters, choose a color.\n"
        "All instances of color words in the text of spells and permanents are changed to the chosen color word."
    )
    expect = "{objects: {knight: {has: [protection from green], colors: W}}}"
    check(
        board(text, ["put: White Knight, as: knight", f"put: Sample, choose: [green], expect: {expect}"], "Enchantment")
    )


def test_x_is_filled_into_a_granted_ability():
    text = 'This creature has "This creature gets +X/+0," where X is the number of cards in your hand.'
    assert size_after(text, "set: A, hand: 3") == "5/2"
