"""The builder's forms come from a dry run of the step."""

from rulings.cards import starter_cards
from rulings.game.offers import offers
from rulings.game.questions import questions
from tests.rulings.game.playing import board, play


def asked(*steps):
    state = play(*steps[:-1]).view().state
    found = questions(state, board(steps[-1]).steps[0], starter_cards())
    return [(question.field, [option.value for option in question.options]) for question in found if question.options]


def test_only_legal_targets_are_offered():
    steps = ["put: Watchwolf, as: wolf", "put: White Knight, as: knight", "put: Memnite, as: memnite", "cast: Murder"]
    assert asked(*steps) == [("targets", ["wolf", "memnite"])]


def test_an_answer_brings_up_the_questions_that_follow_from_it():
    table = ["put: Watchwolf, as: wolf", "put: Memnite, as: memnite"]
    assert asked(*table, "cast: Gemrazer") == [("ways", ["mutate"])]
    assert asked(*table, "cast: Gemrazer, with: [mutate]") == [
        ("ways", ["mutate"]),
        ("targets", ["wolf", "memnite"]),
        ("choose", ["over", "under"]),
    ]


def test_a_copy_is_asked_what_its_original_would_be():
    table = ["put: Primal Clay, as: clay, choose: [3/3]"]
    assert asked(*table, "cast: Clone") == [("copy", ["clay"])]
    assert [field for field, _ in asked(*table, "cast: Clone, copy: clay")] == ["copy", "choose"]


def test_the_legend_rule_asks_which_to_keep():
    dog = "put: 'Isamaru, Hound of Konda'"
    assert asked(f"{dog}, as: old", f"{dog}, as: new") == [("keep", ["old", "new"])]


def test_a_trigger_that_is_waiting_is_offered_first():
    view = play("put: Thragtusk, as: tusk").view()
    first = offers(view, "tusk")[0]
    assert (first.step.verb, first.text) == ("trigger", "Resolve: When this creature enters, you gain 5 life.")


def test_only_what_is_possible_now_is_offered():
    view = play("cast: Exalted Angel, as: angel, face_down: morph").view()
    steps = [offer.step for offer in offers(view, "angel")]
    assert [step.pay for step in steps if step.verb == "turn_up"] == ["morph", "nothing"]
    assert {"attack", "transform", "turn_down"}.isdisjoint(step.verb for step in steps)
