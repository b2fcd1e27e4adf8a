import pytest

from rulings.state.ruleset import EDITIONS
from rulings.teaching.answer import answer
from rulings.teaching.entries import explain
from rulings.teaching.names import Names
from rulings.teaching.ruling import ruling_text
from rulings.teaching.timeline import step_sentences
from tests.helpers import check, id_of, play

URBORG = "- put: Urborg, Tomb of Yawgmoth\n- put: Blood Moon\n- put: Forest"
BEARS = "- {put: Grizzly Bears, as: bears}\n"


def aimed(*spells):
    return BEARS + "".join(f"- {{cast: {spell}, targets: [bears]}}\n" for spell in spells)


def test_urborg_waits_for_blood_moon_and_then_is_gone():
    played = check(URBORG)
    moon, urborg = explain(played.traced())
    assert moon.headline == "Blood Moon makes Urborg a Mountain."
    assert "305.7" in moon.rules
    assert urborg.why_now.text == (
        "Urborg's effect waited for Blood Moon's because it depends on it: Blood Moon takes away Urborg's ability."
    )
    assert "no longer exists" in urborg.why_not.text
    assert answer(played).headline.startswith("The Forest is not a Swamp.")
    assert answer(played).why.rules == ("613.8a", "613.8b", "305.7")


@pytest.mark.parametrize(
    ("board", "result", "rule", "reason"),
    [
        (aimed("Giant Growth", "Turn to Frog"), "Grizzly Bears is a 4/4 blue Frog", "613.4c", "7c always follows"),
        (aimed("Flight") + "- put: Humility", "1/1 green Bear creature.", "613.7", "Humility is newer"),
        (BEARS + "- cast: Overrun\n- put: Hill Giant", "doesn't get +3/+3", "611.2c", "Hill Giant hadn't arrived"),
        ("- put: Tundra\n- put: Magus of the Moon\n- put: Humility", "Tundra is a Mountain", "613.1d", "never go back"),
        (aimed("Jump") + "- put: Favorable Winds", "3/3", "613.1f", "in layer 6, Jump gives it flying"),
        (aimed("Giant Growth") + "- {cast: Clone, copy: bears}", "Clone is a 2/2", "707.2", "after layer 1"),
        (
            aimed("Giant Growth") + "- {put: Hill Giant, as: giant}\n- {cast: Mirrorweave, targets: giant}",
            "Grizzly Bears is a 6/6 red Giant",
            "707.4",
            "was there before Grizzly Bears became a copy",
        ),
        (aimed("Dead Weight"), "Grizzly Bears dies as a 0/0.", "613.4c", "Dead Weight gives Grizzly Bears -2/-2"),
        (
            '- {put: "Bello, Bard of the Brambles"}\n- put: Gilded Lotus\n- put: Dress Down',
            "Gilded Lotus is a 4/4",
            "613.6",
            "had already begun in layer 4",
        ),
        (
            "- {put: Exalted Angel, as: angel, face_down: morph}\n"
            "- {cast: Everquill Phoenix, with: [mutate], targets: [angel], choose: [under]}",
            "is face down",
            "730.2e",
            "no card in it gives it anything",
        ),
        ("- put: Giant Growth", "Event 1 isn't allowed.", "400.4a", "instant"),
    ],
)
def test_the_answer_gives_the_result_and_the_reason_that_matters(board, result, rule, reason):
    found = answer(play(board))
    assert result in found.headline
    assert rule in found.why.rules
    assert reason in found.why.text


def test_the_object_asked_about_comes_first_even_if_unchanged():
    found = answer(check(aimed("Giant Growth") + "- {put: Hill Giant, as: giant}"), about="giant")
    assert found.verdicts[0].sentence == "Hill Giant is a 3/3 red Giant creature, just as printed."


def test_a_changelings_types_are_not_spelled_out():
    (change,) = explain(check("- put: Woodland Changeling").traced())[0].changes
    assert change.sentence == "Woodland Changeling is now every creature type."
    assert change.fields[0].new == "Creature — (every creature type)"


def test_a_defined_size_starts_as_stars():
    (change,) = explain(check("- put: Tarmogoyf\n- {put: Forest, zone: graveyard}").traced())[0].changes
    assert (change.fields[0].old, change.fields[0].new) == ("*/1+*", "1/2")


def test_objects_changed_alike_are_counted():
    (anthem,) = explain(check("- put: Hill Giant\n" * 6 + "- put: Glorious Anthem").traced())
    assert [change.sentence for change in anthem.changes] == ["The six Hill Giants go from 3/3 to 4/4."]


def test_names_tell_namesakes_copies_and_face_down_cards_apart():
    played = check("""
        - {put: Hill Giant, as: a}
        - {put: Hill Giant, as: b}
        - {put: Hill Giant, as: c, player: B}
        - {cast: Clone, as: d, copy: a}
        - {put: Exalted Angel, as: e, face_down: morph}
        - {token: 1/1 white Soldier creature token, as: f}
    """)
    assert [Names(played.view()).phrase(id_of(played, label)) for label in "abcdef"] == [
        "Player A's first Hill Giant",
        "Player A's second Hill Giant",
        "Player B's Hill Giant",
        "Clone (as Hill Giant)",
        "the face-down Exalted Angel",
        "the Soldier token",
    ]


def test_each_step_has_a_sentence_even_one_that_fails():
    played = play("""
        players: [Ann, Ben]
        steps:
        - {put: Grizzly Bears, as: bears, tapped: true}
        - {cast: Giant Growth, player: Ben, targets: [bears]}
        - {counters: bears, add: {+1/+1: 2}}
        - {tap: nobody}
        - end_turn: 1
    """)
    assert step_sentences(played) == [
        "Ann puts Grizzly Bears onto the battlefield tapped.",
        "Ben casts Giant Growth, targeting Grizzly Bears.",
        "Grizzly Bears gets two +1/+1 counters.",
        "Nobody becomes tapped.",
        "The turn ends, and Ben's begins.",
    ]


def test_a_ruling_says_what_it_rests_on():
    assert "Comprehensive Rules of August 2026. Card data: the starter cards." in ruling_text(check(URBORG))
    old = ruling_text(check(URBORG, rules=EDITIONS["2008"]))
    assert old.startswith("NOT TODAY'S RULES")
    assert "old 418.5c" in old


def test_a_warning_outlasts_the_step_that_raised_it():
    found = answer(play(BEARS + "- effect: Each creature wobbles and gets +1/+1 sideways.\n- put: Forest"))
    assert ["wobbles" in warning for warning in found.warnings] == [True]


def test_the_story_can_be_told_without_giving_a_copy_away():
    played = check(BEARS + "- {cast: Clone, copy: bears}\n- tap: Clone")
    assert step_sentences(played)[-1] == "Clone (as Grizzly Bears) becomes tapped."
    assert step_sentences(played, spoilers=False)[-1] == "Clone becomes tapped."


def test_a_text_change_is_told_by_its_words():
    played = check("- put: Forest\n- {cast: Mind Bend, targets: Forest, choose: [Forest, Swamp]}")
    assert step_sentences(played)[-1].endswith("targeting the Forest, changing “Forest” to “Swamp”.")


def test_an_earlier_death_is_explained_from_its_last_moment():
    found = answer(check("- put: Raging Goblin\n- put: Night of Souls' Betrayal\n- put: Forest"))
    assert found.headline == "Raging Goblin dies as a 0/0."
    assert found.why.text.startswith("In layer 7c, Night of Souls' Betrayal gives Raging Goblin -1/-1.")


def test_a_defining_ability_goes_first_though_it_is_newer():
    found = answer(check("- {put: Conspiracy, choose: Goblin}\n- put: Woodland Changeling"))
    assert found.why.rules == ("613.3", "604.3")
