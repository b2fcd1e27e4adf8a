"""Text that isn't understood is flagged, and never half applied."""

import logging

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulings.cards import Face, starter_cards
from rulings.oracle.ast import instructions as do
from rulings.oracle.ast import selectors as s
from rulings.oracle.ast.abilities import Unread
from rulings.oracle.reader import read_abilities, read_effect, read_face
from rulings.oracle.trees import find
from rulings.oracle.verdicts import has_layer_wording


def verdicts(*abilities):
    return [sentence.verdict for ability in abilities for sentence in ability.sentences]


def test_one_unknown_word_leaves_the_whole_sentence_unapplied():
    (ability,) = read_abilities("Creatures you control get +1/+1 on Tuesdays.")
    assert verdicts(ability) == ["unmodelled"]
    assert [type(part) for part in ability.parts] == [Unread]


def test_the_other_sentences_of_a_paragraph_still_apply():
    assert verdicts(*read_abilities("Creatures get +1/+1. Goblins wobble.")) == ["applied", "unmodelled"]


def test_a_one_shot_without_layer_wording_is_not_played_out_and_says_why():
    (sentence,) = read_effect("Juggle three apples.").sentences
    assert sentence.verdict == "not played out"
    assert sentence.reason


@pytest.mark.parametrize(
    "text",
    [
        "Each juggler gets +1/+1.",
        "Jugglers gain flying.",
        "Each juggler loses all abilities.",
        "Target juggler becomes a Frog.",
        "Copy the juggler.",
        "Turn each juggler face down.",
        "Gain control of a juggler.",
        "Double the power of each juggler.",
        "It's a juggler.",
    ],
)
def test_an_unread_one_shot_with_layer_wording_is_unmodelled(text):
    assert verdicts(read_effect(text)) == ["unmodelled"]


@pytest.mark.parametrize(
    "text", ["You gain 3 life.", "Put a +1/+1 counter on it.", "Each opponent loses that much life."]
)
def test_life_and_counters_are_not_layer_wording(text):
    assert not has_layer_wording(text)


def test_an_unread_sentence_keeps_its_place_among_the_targets():
    script = read_effect("Tickle target artifact and target juggler. Target creature gets +1/+1.").parts[0].script
    assert [spec.objects is not None for spec in script.targets] == [True, False, True]
    assert find(script, do.Apply)[0].objects == s.Target(2)


def test_a_pronoun_does_not_skip_over_something_that_was_not_played_out():
    ability = read_effect("Tap target creature. Juggle a creature card onto the battlefield. It gains haste.")
    assert verdicts(ability) == ["applied", "not played out", "unmodelled"]
    assert not find(ability.parts, do.Apply)


def test_that_player_does_not_skip_over_a_player_chosen_by_unread_words():
    ability = read_effect("Target player draws a card. Tickle an opponent. That player gains control of all lands.")
    assert verdicts(ability)[-1] == "unmodelled"


def test_x_is_not_used_when_its_definition_is_unread():
    ability = read_effect("Draw X cards, where X is the weather. Target creature gets +X/+X until end of turn.")
    assert verdicts(ability)[-1] == "unmodelled"


def test_a_definition_that_nothing_uses_is_not_dropped():
    text = "Creatures have flying, where X is the number of Swamps you control."
    assert verdicts(*read_abilities(text)) == ["unmodelled"]


def test_granting_an_unread_ability_counts_as_unmodelled():
    assert verdicts(*read_abilities('Creatures have "This creature wobbles."')) == ["unmodelled"]


def test_a_face_with_no_text_in_the_data_is_not_taken_for_vanilla():
    assert verdicts(*read_face(Face("Sample", type_line="Creature", text_missing=True))) == ["unmodelled"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        ".",
        ":",
        '"',
        "When",
        "When ,",
        "{T}:",
        "•",
        "LEVEL 1+",
        "I — ",
        "9" * 5000,
        "creatures and " * 2000,
        "creatures and " * 100,
        "\"'" * 500,
    ],
)
def test_odd_text_is_read_without_a_fault(text, caplog):
    with caplog.at_level(logging.ERROR):
        abilities = (*read_abilities(text), read_effect(text))
    assert not caplog.records
    assert "applied" not in verdicts(*abilities) or text == "LEVEL 1+"


_TEXTS = sorted({face.oracle_text for card in starter_cards() for face in card.faces if len(face.oracle_text) > 30})


@settings(max_examples=150)
@given(st.sampled_from(_TEXTS), st.sampled_from(_TEXTS), st.data())
def test_spliced_text_is_read_without_a_fault(first, second, data):
    head, tail = first.split(" "), second.split(" ")
    text = " ".join(head[: data.draw(st.integers(1, len(head)))] + tail[data.draw(st.integers(0, len(tail) - 1)) :])
    faults = []
    handler = logging.Handler()
    handler.emit = faults.append
    logger = logging.getLogger("rulings.oracle.reader")
    logger.addHandler(handler)
    try:
        abilities = (*read_abilities(text), read_effect(text))
    finally:
        logger.removeHandler(handler)
    assert not faults
    assert not [node for each in abilities for node in find(each.parts, object) if "pending" in type(node).__module__]


def test_a_sentence_that_amends_a_lost_one_is_lost_too():
    ability = read_effect("Juggle a card. It becomes a 3/3 creature. It's still a land.")
    assert verdicts(ability) == ["not played out", "unmodelled", "unmodelled"]


def test_that_color_needs_a_color_to_have_been_chosen():
    assert verdicts(read_effect("Add one mana of any color. Target creature becomes that color."))[-1] == "unmodelled"
