import pytest

from lessons.sandbox import saving
from lessons.sandbox.models import SavedBoard
from tests.lessons.sandbox.building import MOON, Builder, text_of

WOBBLE = "Creatures wobble on Tuesdays."


def test_looking_at_the_empty_table_saves_nothing(builder):
    assert "An empty table" in text_of(builder.get())
    assert not SavedBoard.objects.exists()


def test_search_forgives_case_and_typos(builder):
    assert "Blood Moon" in text_of(builder.get(card="BLOD moon"))


def test_a_card_that_is_not_here_says_how_to_get_it(builder):
    page = text_of(builder.get(card="Zzyzx the Unprinted"))
    assert "custom card" in page
    assert "import_cards --download" in page


def test_namesakes_get_labels_of_their_own(builder):
    builder.add("Forest", "Forest")
    builder.tap(add="Forest", player="B")
    assert builder.steps == [
        {"put": "Forest"},
        {"put": "Forest", "as": "Forest 2"},
        {"put": "Forest", "as": "Forest 3", "player": "B"},
    ]


@pytest.mark.parametrize(
    ("card", "field", "step"),
    [
        ("Giant Growth", "targets", {"cast": "Giant Growth", "targets": ["Hill Giant"]}),
        ("Kenrith's Transformation", "attach", {"put": "Kenrith's Transformation", "attach": "Hill Giant"}),
        ("Clone", "copy", {"put": "Clone", "copy": "Hill Giant"}),
    ],
)
def test_a_card_with_a_choice_asks_for_it(builder, card, field, step):
    builder.add("Grizzly Bears", "Hill Giant")
    assert "Hill Giant · Player A" in text_of(builder.tap(add=card))
    builder.answer({field: "Hill Giant"}, add=card)
    assert builder.steps[-1] == step


def test_a_missing_or_forged_answer_changes_nothing(builder):
    builder.add("Grizzly Bears", "Hill Giant", "Forest")
    for answers in ({}, {"targets": "Forest"}):
        assert builder.answer(answers, add="Giant Growth").status_code == 422
    assert len(builder.steps) == 3


def test_a_held_spell_waits_on_the_stack_until_it_is_resolved(builder):
    builder.add("Grizzly Bears")
    builder.answer({"targets": "Grizzly Bears", "own-hold": "on"}, add="Giant Growth")
    assert "On the stack" in text_of(builder.get())
    builder.tap(**builder.offer("Giant Growth", "Resolve"))
    assert "5/5" in text_of(builder.get())


def test_counters_need_a_number(builder):
    builder.add("Grizzly Bears")
    offer = builder.offer("Grizzly Bears", "counters")
    assert builder.answer({"add_0": "+1/+1", "add_1": "0"}, **offer).status_code == 422
    builder.answer({"add_0": "+1/+1", "add_1": "2"}, **offer)
    assert builder.steps[-1] == {"counters": "Grizzly Bears", "add": {"+1/+1": 2}}


def test_changing_one_kind_of_counter_keeps_the_others(client, opened):
    builder = Builder(client, opened("- {put: Hill Giant, as: g}\n- {counters: g, add: {flying: 1, reach: 1}}").key)
    builder.answer({"add_0": "flying", "add_1": "3"}, edit=2)
    assert builder.steps[-1]["add"] == {"flying": 3, "reach": 1}


def test_an_effect_in_words_asks_for_its_target(builder):
    builder.add("Grizzly Bears", "Hill Giant")
    wording = "Target creature gets +0/+4 until end of turn."
    builder.answer({"own-value": wording, "targets": "Hill Giant"}, effect="?")
    assert builder.steps[-1] == {"effect": wording, "targets": ["Hill Giant"]}


def test_wording_that_is_no_token_is_explained_and_kept(builder):
    response = builder.answer({"own-value": "a <b>nice</b> sandwich"}, token="?")
    assert response.status_code == 422
    assert "a &lt;b&gt;nice&lt;/b&gt; sandwich</textarea>" in response.text


def test_an_illegal_step_is_explained_with_its_rule_and_can_be_recorded(builder):
    response = builder.answer({}, put="Giant Growth")
    assert response.status_code == 422
    assert "400.4a" in text_of(response)
    builder.answer({}, intent="insist", put="Giant Growth")
    assert "Refused." in text_of(builder.get())


def test_a_new_step_goes_after_the_chosen_event(builder):
    builder.add("Forest", "Island")
    assert builder.tap(add="Swamp", at=1).url.endswith("at=2")
    assert [step["put"] for step in builder.steps] == ["Forest", "Swamp", "Island"]


def test_an_edit_that_breaks_later_steps_marks_them_and_they_can_be_mended(client, opened):
    builder = Builder(client, opened("- {put: Forest, as: f}\n- {put: Island, as: i}\n- {tap: f}").key)
    builder.post("timeline", {"action": "remove"}, at=1)
    assert builder.steps[-1] == {"tap": "f"}
    assert "Left out until mended: event 2" in text_of(builder.get())
    builder.answer({"own-value": "i"}, edit=2)
    assert builder.steps[-1] == {"tap": "i"}


def test_a_misspelt_card_can_be_mended(client, opened):
    builder = Builder(client, opened("- {put: Grizzly Beers}").key)
    assert "Did you mean “Grizzly Bears”?" in text_of(builder.get())
    builder.answer({"own-value": "Grizzly Bears"}, edit=1)
    assert builder.steps == [{"put": "Grizzly Bears"}]


def test_reordering_undo_and_redo(builder):
    def order():
        return "".join(step["put"][0] for step in builder.steps)

    builder.add("Forest", "Island")
    builder.post("timeline", {"action": "earlier"})
    assert order() == "IF"
    for action, expected in (("undo", "FI"), ("undo", "F"), ("undo", ""), ("undo", ""), ("redo", "F")):
        builder.post("history", {"action": action})
        assert order() == expected
    builder.add("Swamp")
    builder.post("history", {"action": "redo"})
    assert order() == "FS"


def test_only_so_many_revisions_are_kept(builder, monkeypatch):
    monkeypatch.setattr(saving, "UNDO_DEPTH", 2)
    builder.add(*["Forest"] * 5)
    assert builder.saved.revisions.count() == 3


def test_a_form_sent_twice_counts_once(builder):
    builder.add("Forest")
    statuses = [builder.post("step", {"intent": "tap", "version": 0}, add="Island").status_code for _ in range(2)]
    assert statuses == [302, 409]
    assert len(builder.steps) == 2


def test_editing_another_persons_board_makes_a_copy(opened, stranger):
    original = opened(MOON)
    theirs = Builder(stranger, original.key)
    assert "someone else’s board" in text_of(theirs.get())
    theirs.add("Island")
    assert theirs.key != original.key
    assert (len(theirs.steps), len(Builder(stranger, original.key).steps)) == (4, 3)


def test_another_person_cannot_undo(builder, stranger):
    builder.add("Forest", "Island")
    Builder(stranger, builder.key).post("history", {"action": "undo"})
    assert len(builder.steps) == 2


def test_renaming_players_follows_them_through_the_steps(client, opened):
    builder = Builder(client, opened("- {put: Forest, player: B}\n- {set: A, life: 5}").key)
    builder.post("settings", {"rules": "current", "player1": "Ann", "player2": "Ben", "player3": "Cy"})
    assert builder.saved.board.players == ("Ann", "Ben", "Cy")
    assert builder.steps == [{"put": "Forest", "player": "Ben"}, {"set": "Ann", "life": 5}]


@pytest.mark.parametrize(("second", "message"), [("", "from 2 to 6"), ("ann", "same name twice")])
def test_bad_players_are_refused_and_the_form_is_kept(builder, second, message):
    response = builder.post("settings", {"rules": "current", "title": "Kept", "player1": "Ann", "player2": second})
    assert response.status_code == 422
    assert message in response.text
    assert 'value="Kept"' in response.text


def test_a_custom_card_shows_how_it_reads_and_then_works(builder):
    text = f"Creatures you control get +3/+0.\n{WOBBLE}"
    card = {"name": "Big Flag", "mana_cost": "2r", "type_line": "Enchantment", "oracle_text": text}
    assert f"Unmodelled {WOBBLE}" in text_of(builder.post("card", card | {"intent": "refresh"}))
    builder.post("card", card)
    builder.add("Big Flag", "Grizzly Bears")
    assert builder.saved.board.cards[0].faces[0].mana_cost == "{2}{R}"
    assert "5/2" in text_of(builder.get())


@pytest.mark.parametrize(
    ("field", "value"), [("mana_cost", "lots"), ("type_line", "Sandwich"), ("size", "big"), ("size", "")]
)
def test_a_bad_custom_card_names_the_field(builder, field, value):
    response = builder.post("card", {"name": "Cub", "type_line": "Creature — Bear", "size": "1/1", field: value})
    assert list(response.context["form"].errors) == [field]


@pytest.mark.parametrize("query", [{}, {"edit": "9"}, {"offer": "99"}, {"offer": "²"}, {"add": "No Such Card"}])
def test_an_address_for_a_step_that_is_not_there_gets_a_message(builder, query):
    assert "isn’t there" in text_of(builder.get("step", **query))


CUB = {"name": "Cub", "type_line": "Creature — Bear", "size": "1/1"}
OLD_BEAR = {"back-name": "Old Bear", "back-type_line": "Creature — Bear", "back-size": "5/5", "layout": "transform"}


def test_a_custom_card_can_be_given_a_second_face(builder):
    builder.post("card", CUB)
    builder.add("Cub")
    builder.post("card", CUB | OLD_BEAR)
    builder.tap(**builder.offer("Cub", "Transform"))
    assert [card.name for card in builder.saved.board.cards] == ["Cub // Old Bear"]
    assert "Old Bear is a 5/5" in text_of(builder.get())
    assert builder.get("card", name="Cub // Old Bear").context["form"].back["size"].value() == "5/5"


def test_a_half_typed_second_face_is_not_dropped(builder):
    response = builder.post("card", CUB | {"back-name": "Old Bear"})
    assert response.status_code == 422
    assert list(response.context["form"].back.errors) == ["type_line"]
