import pytest

from rulings.teaching.answer import answer
from rulings.teaching.orders import order_report
from rulings.teaching.ruling import ruling_text
from tests.helpers import play

BEARS = "- {put: Grizzly Bears, as: bears}\n"


def board(text, steps, type_line="Enchantment", size=""):
    card = f"{{name: Relic, mana_cost: '{{1}}', type_line: {type_line}, oracle_text: \"{text}\"{size}}}"
    return play(f"cards:\n- {card}\nsteps:\n{steps}")


@pytest.mark.parametrize(
    ("text", "steps", "headline", "rule"),
    [
        (
            "Creature spells cost {2} more to cast.",
            "- put: Relic\n- cast: Grizzly Bears",
            "Grizzly Bears costs {3}{G} to cast instead of {1}{G}.",
            "601.2f",
        ),
        (
            "Whenever a creature enters, you gain 1 life.",
            f"- put: Relic\n{BEARS}",
            "Relic's ability triggers.",
            "603.2",
        ),
        (
            "Whenever a creature enters, you gain 1 life.",
            f"- put: Relic\n{BEARS}- put: Forest",
            "Event 2: Relic's ability triggers.",
            "603.2",
        ),
        (
            "{T}: Add one mana of any type that a land you control could produce.",
            "- put: Relic\n- put: Forest\n- put: Island",
            "Relic could produce {U} or {G}.",
            "106.7",
        ),
        ("", BEARS + "- {damage: bears, amount: 1}", "Grizzly Bears survives with 1 damage.", "704.5g"),
        (
            "",
            "- {cast: Grizzly Bears, as: bears, hold: true}\n- {effect: Counter target spell., targets: [bears]}",
            "Grizzly Bears is countered.",
            "701.6a",
        ),
    ],
)
def test_a_board_without_layer_effects_still_gets_its_answer(text, steps, headline, rule):
    found = answer(board(text, steps))
    assert found.headline == headline
    assert rule in found.why.rules


@pytest.mark.parametrize(
    ("effect", "headline"),
    [
        ("Destroy all creatures.", "Grizzly Bears goes from the battlefield to the graveyard."),
        ("Create two 1/1 white Soldier creature tokens.", "Player A gets two Soldier tokens."),
        ("You draw two cards and you lose 2 life.", "Player A goes from 20 to 18 life and now holds two cards."),
    ],
)
def test_a_one_shot_is_answered_by_what_it_did(effect, headline):
    assert answer(play(f"{BEARS}- effect: {effect}")).headline == headline


@pytest.mark.parametrize(
    ("text", "news"),
    [
        ("When this creature enters, draw a card.", "Relic's “enters” ability doesn't trigger."),
        ("This creature enters tapped.", "Relic enters without its own “enters” effect applying."),
    ],
)
def test_an_entering_ability_that_was_lost_is_mentioned(text, news):
    played = board(text, "- put: Humility\n- put: Relic", "Creature", ", power: 2, toughness: 2")
    assert answer(played).headline.endswith(news)


def test_unread_text_is_never_answered_with_nothing_changes():
    assert answer(board("All creatures wobble sideways.", "- put: Relic")).headline.startswith("No answer")


def test_a_death_is_explained_from_its_layers_to_its_cause():
    why = answer(play("- {put: Forest, zone: graveyard}\n- put: Tarmogoyf\n- {damage: Tarmogoyf, amount: 2}")).why
    assert {"613.4a", "704.5g"} <= set(why.rules)


@pytest.mark.parametrize(("side", "is_open"), [("over", True), ("under", False)])
def test_a_face_up_pile_over_a_hidden_copy_is_marked_as_unsettled(side, is_open):
    played = play(f"""
        - {{put: Hill Giant, as: giant}}
        - {{put: Sagu Mauler, as: mauler, face_down: morph}}
        - {{cast: Mirrorweave, targets: [giant]}}
        - {{cast: Everquill Phoenix, with: [mutate], targets: [mauler], choose: [{side}]}}
    """)
    assert ([flag.kind for flag in answer(played).flags] == ["unsettled"]) == is_open
    assert ("The rules don't settle this point" in ruling_text(played)) == is_open


def test_a_creature_whose_condition_is_not_met_is_described():
    text = "This creature gets +1/+2 as long as you control a Forest."
    played = board(text, "- put: Relic", "Creature", ", power: 1, toughness: 1")
    assert answer(played).headline == "Relic is a 1/1 colorless creature, just as printed."


def test_an_event_that_comes_before_its_card_says_so():
    (warning,) = answer(play(f"- tap: bears\n{BEARS}")).warnings
    assert warning == "Event 1 was left out. It needs “bears”, which isn't there at this point."


def test_a_card_with_two_effects_has_the_one_in_question_quoted():
    text = "Creatures you control get +2/+2.\\nCreatures your opponents control get -1/-1."
    steal = "- {effect: Gain control of target creature., player: B, targets: [bears]}"
    why = answer(board(text, f"- put: Relic\n{BEARS}{steal}")).why
    assert why.text.startswith("Relic's effect “Creatures your opponents control get -1/-1” applies to Grizzly Bears")


@pytest.mark.parametrize(
    ("effect", "headline"),
    [
        ("Tap all creatures.", "Grizzly Bears becomes tapped."),
        ("Put a stun counter on each creature.", "Grizzly Bears gets a stun counter."),
        ("Take an extra turn after this one.", "Player A will take an extra turn."),
        ("Each opponent gets two poison counters.", "Player B gets two poison counters."),
        ("You can't lose the game this turn.", "This is now in effect: “You can't lose the game this turn”."),
    ],
)
def test_what_is_no_characteristic_is_still_news(effect, headline):
    assert answer(play(f"{BEARS}- effect: {effect}")).headline == headline


def test_order_matters_to_a_permanent_that_loses_its_entering_ability():
    played = board("This land enters with two ice counters on it.", "- put: Relic\n- put: Blood Moon", "Land")
    results = [it.results[0][1] for it in order_report(played).orderings]
    assert results == ["a Mountain, with two ice counters", "a Mountain"]
