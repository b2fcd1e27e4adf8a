import pytest

from rulings.boards.running import run
from rulings.cards import starter_cards
from rulings.teaching.answer import answer
from rulings.teaching.quick import quick_board


def quick(*names, answers=None):
    return quick_board([starter_cards().find(name) for name in names], starter_cards(), answers)


def headline(board):
    found = answer(run(board, starter_cards()))
    assert not found.warnings
    return found.headline


@pytest.mark.parametrize(
    ("names", "result"),
    [
        (["Darksteel Mutation", "Bello, Bard of the Brambles"], "Plain Artifact is a 4/4"),
        (["Clone", "Serra Angel"], "Clone is a 4/4 white Angel"),
        (["Control Magic", "Serra Angel"], "controlled by Player B"),
        (["Oko, Thief of Crowns", "Hill Giant"], "Hill Giant is a 3/3 green Elk"),
        (["Humility", "Mutavault"], "Mutavault is a 2/2"),
        (["Bonesplitter", "Diminish"], "is a 3/1"),
        (["Twincast", "Giant Growth", "Hill Giant"], "Hill Giant is a 9/9"),
        (["Overrun"], "is a 5/5"),
        (["Blood Moon"], "is a Mountain"),
        (["Lord of Atlantis"], "Merfolk creature with islandwalk"),
    ],
)
def test_an_evident_board_needs_no_questions(names, result):
    found = quick(*names)
    assert found.ask is None
    assert result in headline(found.board)


def test_cards_keep_the_order_in_which_they_were_named():
    steps = quick("Flight", "Grizzly Bears", "Humility").board.steps
    assert [step.value for step in steps] == ["Grizzly Bears", "Flight", "Humility"]


def test_a_bystander_comes_only_when_needed_and_is_owned_up_to():
    assert "We added" in quick("Giant Growth").assumed[0]
    assert len(quick("Humility", "Opalescence").board.steps) == 2


def test_it_asks_when_there_are_two_candidates():
    names = ("Giant Growth", "Hill Giant", "Serra Angel")
    ask = quick(*names).ask
    assert (ask.card, len(ask.question.options)) == ("Giant Growth", 2)
    found = quick(*names, answers={ask.key: [ask.question.options[1].value]})
    assert headline(found.board).startswith("Serra Angel is a 7/7")


def test_it_asks_for_a_choice_that_only_the_player_knows():
    assert "blue" in [option.value for option in quick("Painter's Servant").ask.question.options]
