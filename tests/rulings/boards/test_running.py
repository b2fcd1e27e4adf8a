import pytest
from msgspec.structs import replace

from rulings.boards import running
from rulings.boards.expectations import expectation_faults, unmet
from rulings.boards.output import state_data
from rulings.cards import starter_cards
from rulings.game.steps import Step
from rulings.layers.evaluate import evaluate
from tests.helpers import check, play


def test_a_step_that_cant_be_understood_is_marked_and_later_ones_go_on():
    played = play("""
        - put: Grizly Bears
        - {put: Hill Giant, as: giant}
    """)
    (fault,) = played.errors()
    assert fault.step == 1
    assert "Did you mean “Grizzly Bears”" in fault.message
    assert state_data(played.results[1])["objects"]["giant"]["power"] == 3


def test_a_fault_in_the_engine_costs_one_step(monkeypatch):
    take = running.take
    monkeypatch.setattr(running, "take", lambda state, step, *rest: 1 / 0 if step.label else take(state, step, *rest))
    played = play("- {put: Forest, as: unlucky}\n- put: Island")
    assert [result.crashed for result in played.results] == [True, False]
    assert list(played.view().state.labels) == ["Island"]


def test_labels_match_whatever_their_case_and_commas():
    check("""
        - {put: "Urborg, Tomb of Yawgmoth"}
        - effect: Target land becomes a 3/3 creature until end of turn. It's still a land.
          targets: [urborg, tomb of yawgmoth]
          expect: {objects: {URBORG TOMB OF YAWGMOTH: {pt: 3/3}}}
    """)


def test_an_edited_board_replays_only_from_the_edit():
    first = play("- put: Forest\n- put: Island")
    board = replace(first.board, steps=(first.board.steps[0], Step("put", "Swamp")))
    second = running.run(board, starter_cards(), earlier=first)
    assert second.results[0] is first.results[0]
    assert list(second.view().state.labels) == ["Forest", "Swamp"]


def test_too_many_objects_are_refused():
    played = play("- {effect: Create X 1/1 white Soldier creature tokens., x: 1000000}")
    assert "1,000" in played.results[0].error


def test_output_has_current_and_copiable_values_and_flags():
    played = play("""
        cards: [{name: Oddity, type_line: Enchantment, oracle_text: Creatures get +1/+1 on Tuesdays in odd years.}]
        steps:
        - {put: Grizzly Bears, as: bears, counters: {+1/+1: 1}}
        - put: Oddity
    """)
    state = state_data(played.results[-1])
    bears = state["objects"]["bears"]
    assert (bears["power"], bears["copiable"]["power"], bears["counters"]) == (3, 2, {"+1/+1": 1})
    assert [(flag["card"], flag["kind"]) for flag in state["unmodelled"]] == [("Oddity", "unmodelled")]


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ("{objects: {angel: {pt: 5/5}}}", "angel, pt: expected 5/5, found 4/4."),
        ("{objects: {angel: {colors: [white, blue]}}}", "angel, colors: expected WU, found W."),
        ("{objects: {angel: {copiable: {power: 1}}}}", "angel (copiable), power: expected 1, found 4."),
        ("{objects: {angel: {lacks: flying}}}", 'angel, lacks: expected ["flying"], found ["Flying", "Vigilance"].'),
        ("{objects: {angle: {pt: 4/4}}}", "Nothing is called “angle”. Did you mean “angel”?"),
        ("{players: {A: {life: 1}}}", "A, life: expected 1, found 20."),
        ("{triggers: {angel: 1}}", "Triggers of angel: expected 1, found 0."),
        ("{refused: true}", "The step was expected to be refused, but it is allowed."),
    ],
)
def test_an_unmet_expectation_says_what_was_found(expect, message):
    played = play(f"- {{put: Serra Angel, as: angel, expect: {expect}}}")
    assert [fault.message for fault in expectation_faults(played)] == [message]


def test_an_unexpected_refusal_is_a_fault():
    (fault,) = expectation_faults(play("- put: Giant Growth"))
    assert "refused" in fault.message


@pytest.mark.parametrize(
    ("wanted", "messages"), [({"zone": "gone"}, []), ({"pt": "2/2"}, ["x is gone, and nothing more is known of it."])]
)
def test_a_label_whose_object_is_forgotten_is_only_gone(wanted, messages):
    (result,) = play("- put: Forest").results
    view = evaluate(replace(result.state, labels={"x": -1}))
    assert list(unmet({"objects": {"x": wanted}}, replace(result, view=view))) == messages
