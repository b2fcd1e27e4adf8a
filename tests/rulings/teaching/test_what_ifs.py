from rulings.teaching.copies import clone_report, turn_up_report
from rulings.teaching.dependence import dependency_report
from rulings.teaching.history import history, why_is_it
from rulings.teaching.orders import order_report
from rulings.teaching.predict import predict
from tests.helpers import check, id_of

URBORG = "- put: Urborg, Tomb of Yawgmoth\n- put: Blood Moon\n- put: Forest"
FROG = """
    - {put: Serra Angel, as: angel, tapped: true, counters: {+1/+1: 1}}
    - {cast: Turn to Frog, targets: [angel]}
"""


def test_a_history_has_a_row_for_each_layer_that_touched_it():
    played = check(FROG)
    rows = history(played.traced(), id_of(played, "angel"))
    assert [row.layer and row.layer.key for row in rows] == [None, "4", "5", "6", "7b", "7c"]


def test_why_a_size_is_so():
    played = check(FROG)
    assert [remark.text for remark in why_is_it(played.traced(), id_of(played, "angel"), "size")] == [
        "The card is printed as 4/4.",
        "In layer 7b, Turn to Frog changes it from 4/4 to 1/1.",
        "In layer 7c, the +1/+1 counter on Serra Angel changes it from 1/1 to 2/2.",
    ]


def test_several_counters_are_counted_in_words_and_take_a_plural_verb():
    played = check("- {put: Grizzly Bears, as: bears, counters: {+1/+1: 2, flying: 2}}")
    size, abilities = (why_is_it(played.traced(), id_of(played, "bears"), it)[-1].text for it in ("size", "abilities"))
    assert size == "In layer 7c, the two +1/+1 counters on Grizzly Bears change it from 2/2 to 4/4."
    assert abilities == "In layer 6, the two flying counters on Grizzly Bears add flying."


def test_why_a_type_is_missing():
    played = check(URBORG)
    assert why_is_it(played.traced(), id_of(played, "Forest"), "types")[-1].text.startswith("Urborg's effect doesn't")


def test_a_clone_leaves_effects_counters_and_status_behind():
    played = check(FROG)
    report = clone_report(played.traced(), id_of(played, "angel"))
    assert [(row.copiable, row.current) for row in report.rows if row.field == "size"] == [("4/4", "2/2")]
    assert all(word in it.text for word, it in zip(["Frog", "Counters", "tapped"], report.stays_behind, strict=True))


def test_a_morph_can_be_turned_up_until_it_would_have_no_abilities():
    morph = "- {put: Exalted Angel, as: angel, face_down: morph}\n"
    free, humbled = check(morph), check(morph + "- put: Humility")
    assert turn_up_report(free.traced(), id_of(free, "angel")).costs == ("{2}{W}{W}",)
    report = turn_up_report(humbled.traced(), id_of(humbled, "angel"))
    assert (report.possible, report.underneath.name) == (False, "Exalted Angel")


def test_dependency_goes_one_way():
    view = check(URBORG).traced()
    assert dependency_report(view, 1, 0).depends
    assert not dependency_report(view, 0, 1).depends
    assert "the other way round" in dependency_report(view, 0, 1).why.text


def test_there_is_no_dependency_across_layers():
    assert "only within one layer" in dependency_report(check(FROG).traced(), 4, 3).why.text


def test_order_doesnt_matter_when_dependency_decides():
    report = order_report(check(URBORG))
    assert (report.matters, report.tried, report.complete) == (False, 2, True)


def test_order_matters_when_timestamps_decide():
    report = order_report(check("- put: Humility\n- put: Opalescence"))
    assert [(ordering.order, ordering.results) for ordering in report.orderings] == [
        (("Humility", "Opalescence"), (("Humility", "a 4/4 white enchantment creature"),)),
        (("Opalescence", "Humility"), (("Humility", "a 1/1 white enchantment creature"),)),
    ]


def test_an_aura_that_moves_earlier_brings_its_creature_along():
    report = order_report(check("- put: Humility\n- {put: Hill Giant, as: giant}\n- {cast: Flight, targets: giant}"))
    assert [step.value for step in report.orderings[1].board.steps] == ["Hill Giant", "Flight", "Humility"]


def test_arriving_before_a_resolved_effect_is_an_order_too():
    assert order_report(check("- put: Hill Giant\n- cast: Overrun\n- put: Grizzly Bears")).matters


def test_too_many_orders_are_not_all_tried():
    report = order_report(check("- put: Hill Giant\n" + "- put: Glorious Anthem\n" * 6))
    assert (report.matters, report.complete) == (False, False)


def test_predicting_offers_the_older_effect_as_a_wrong_guess():
    view = check(URBORG).traced()
    urborg, moon = predict(view, 0).guesses
    assert (urborg.right, moon.right) == (False, True)
    assert "depends on Blood Moon" in urborg.feedback
    assert [guess.value for guess in predict(view, 1).guesses if guess.right] == ["no"]


def test_why_a_bonus_no_longer_applies():
    played = check("- put: Bad Moon\n- {put: Scathe Zombies, as: z}\n- {cast: Turn to Frog, targets: z}")
    assert "Bad Moon's effect passes over" in why_is_it(played.traced(), id_of(played, "z"), "size")[-1].text
