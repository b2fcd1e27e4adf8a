"""What isn't performed, or hangs on something unknown, is said so beside the answer."""

import pytest

from tests.rulings.game.playing import play

WOLF = "put: Watchwolf, as: wolf"
UNSURE = [
    ("the top card of the library is unknown", [WOLF, "effect: Target creature explores., targets: [wolf]"]),
    ("“paying” names nothing", [WOLF, "cast: Fling, targets: [B]"]),
    ("unknown card", ["cast: Soul Summons, creates: [card]", "turn_up: card, pay: nothing"]),
    ("to your hand", ["effect: Mill two cards.", "effect: Return a creature card from your graveyard to your hand."]),
    ("taken to be 4", ["put: Exalted Angel, as: angel", "trigger: angel"]),
    ("Juggle", ["effect: Juggle three creatures."]),
]


@pytest.mark.parametrize(("words", "steps"), UNSURE, ids=[steps[-1] for _, steps in UNSURE])
def test_the_step_is_flagged(words, steps):
    *earlier, last = play(*steps).results
    assert [flag for result in earlier for flag in result.flags] == []
    assert any(words in flag.text for flag in last.flags)


def test_a_flag_on_a_one_shot_effect_lasts_only_for_its_step():
    assert play("effect: Juggle three creatures.", WOLF).results[-1].flags == ()


def test_a_state_based_action_is_noted_with_the_state_before_it():
    (note,) = play("put: Memnite, as: memnite", "cast: Disfigure, targets: [memnite]").results[-1].outcome.notes
    assert (note.rule, note.text) == ("704.5f", "Memnite has toughness -1, so it can’t stay on the battlefield.")
    assert note.before.objects[note.object].zone == "battlefield"


def test_unread_text_is_flagged_in_the_step_in_which_its_creature_dies_of_it():
    text = "Blob's power and toughness are each equal to the number of jugglers in the room."
    top = f"cards: [{{name: Blob, type_line: Creature, power: '*', toughness: '*', oracle_text: \"{text}\"}}]"
    (result,) = play("put: Blob", top=top).results
    assert result.state.objects[result.state.labels["Blob"]].zone == "graveyard"
    assert [flag.card for flag in result.flags] == ["Blob"]
