import pytest

from rulings.boards.running import run
from rulings.cards import Card, Face, Overlay, starter_cards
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


def made_up(text, type_line="Instant", size=None):
    return Card("Trial", (Face("Trial", "{1}", type_line, text, size, size),))


def quick_with(card, *names):
    source = Overlay([card], starter_cards())
    found = quick_board([card, *map(source.find, names)], source)
    return found, answer(run(found.board, source))


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Counter target spell.", "is countered"),
        ("Counter target noncreature spell.", "is countered"),
        ("Destroy target creature with flying.", "Plain Flier goes from the battlefield to the graveyard"),
        ("Destroy target tapped creature an opponent controls.", "to the graveyard"),
        ("Exile target attacking creature.", "to exile"),
        ("Return two target creature cards from your graveyard to your hand.", "go from the graveyard to hand"),
    ],
)
def test_a_choosy_spell_is_given_something_to_target(text, result):
    found, said = quick_with(made_up(text))
    assert result in said.headline
    assert not said.warnings
    assert "We added" in found.assumed[0]


def test_a_counterspell_answers_the_permanent_named_with_it():
    assert quick_with(made_up("Counter target spell."), "Serra Angel")[1].headline == "Serra Angel is countered."


def test_a_creature_that_could_not_live_alone_comes_after_what_saves_it():
    found, said = quick_with(made_up("", "Creature", "0"), "Glorious Anthem")
    assert said.headline.startswith("Trial is a 1/1")
    assert "Trial would have died first" in found.assumed[0]


def test_a_card_that_works_from_the_graveyard_starts_there():
    card = made_up("As long as this card is in your graveyard, creatures you control have haste.", "Creature", "2")
    assert "with haste" in quick_with(card, "Hill Giant")[1].headline


def test_cards_named_after_a_cost_change_are_cast():
    card = made_up("Creature spells cost {1} less to cast.", "Artifact")
    assert quick_with(card, "Hill Giant")[1].headline == "Hill Giant costs {2}{R} to cast instead of {3}{R}."


def test_it_asks_which_way_up_a_morph_is():
    names = ("Exalted Angel", "Glorious Anthem")
    ask = quick(*names).ask
    assert "face down: a 3/3" in headline(quick(*names, answers={ask.key: ["down"]}).board)
    assert "is a 5/6" in headline(quick(*names, answers={ask.key: ["up"]}).board)


def test_a_land_that_copies_is_not_cast():
    card = made_up("You may have this land enter as a copy of any land on the battlefield.", "Land")
    assert "named Tundra" in quick_with(card, "Tundra")[1].headline


def test_it_asks_whether_a_legend_or_its_copy_stays():
    assert quick("Clone", "Bello, Bard of the Brambles").ask.question.field == "keep"


def test_a_deck_list_is_not_asked_about_spells_that_leave_no_effect():
    bears = [Card(f"Bear {n}", (Face(f"Bear {n}", "{G}", "Creature", "", "2", "2"),)) for n in range(11)]
    cards = [made_up("Destroy target creature."), *bears, *[starter_cards().find("Overrun")] * 4]
    found = quick_board(cards, Overlay(cards, starter_cards()))
    assert [step.value for step in found.board.steps if step.verb == "cast"] == ["Overrun"]
    assert "In a list this long" in found.assumed[0]


def test_a_pile_is_told_by_its_top_card_and_what_it_inherits():
    names = ("Llanowar Elves", "Everquill Phoenix")
    board = quick(*names, answers={quick(*names).ask.key: ["over"]}).board
    assert headline(board).endswith("named Everquill Phoenix with flying and “{T}: Add {G}”.")
