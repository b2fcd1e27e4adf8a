import pytest

from rulings.cards import Overlay, card_from_scryfall, starter_cards
from tests.lessons.sandbox.building import text_of


@pytest.fixture
def ask(client, db):
    return lambda cards, **answers: client.get("/answer", {"cards": cards, **answers})


def test_it_gives_the_result_the_rule_and_whether_order_mattered(ask):
    page = text_of(ask("1 Humility (TMP) 16\nopalescence"))
    assert "Humility is a 4/4" in page
    assert "613." in page
    assert "Order matters" in page


def test_it_says_how_it_read_a_misspelling(ask):
    assert "Read “humilty” as Humility" in text_of(ask("humilty, grizzly bears"))


def test_an_unknown_name_can_be_left_out(client, ask):
    response = ask("humility, zzzqq, grizzly bears")
    assert "import_cards --download" in response.text
    ((_, _, without),) = response.context["enquiry"].unknown
    assert "Grizzly Bears is a 1/1" in text_of(client.get(without))


def test_it_asks_what_it_must_and_the_stepper_keeps_the_answer(client, ask):
    cards = "giant growth, grizzly bears, hill giant"
    choices = dict(ask(cards).context["enquiry"].form.fields["q1"].choices)
    giant = next(value for value, text in choices.items() if text.startswith("Hill Giant"))
    assert "One thing first: Giant Growth" in ask(cards).text
    assert ask(cards, q1="nobody").context["enquiry"].form.errors
    stepper = ask(cards, q1=["", giant]).context["stepper"]
    assert "Hill Giant is a 6/6" in text_of(client.get(stepper.url(step="result")))


@pytest.mark.parametrize(
    ("cards", "message"), [(",,,", "no card name"), ("x" * 20_001, "longer than"), ("4 Forest\n" * 70, "most at once")]
)
def test_bad_input_is_explained_and_kept(ask, cards, message):
    page = ask(cards).text
    assert message in page
    assert f"{cards.strip()}</textarea>" in page


def test_an_answer_can_be_reported(client, ask):
    response = ask("humility, opalescence")
    assert "Report this answer" in response.text
    page = client.post("/boards/open", {"text": response.context["stepper"].board_text, "report": "1"}, follow=True)
    assert page.redirect_chain[0][0].endswith("/report/")
    assert [step.value for step in page.context["board"].steps] == ["Humility", "Opalescence"]


def test_a_missing_choice_is_reported_after_the_whole_group(ask):
    page = ask("giant growth, grizzly bears, hill giant", q1="").text
    assert '</div> </div> <div id="id_q1_error"' in " ".join(page.split())


def test_a_name_shared_with_a_legend_is_asked_about_once(client, ask, monkeypatch):
    cards = Overlay([card_from_scryfall({"name": "Urborg", "type_line": "Land"})], starter_cards())
    monkeypatch.setattr("lessons.sandbox.quick.site_cards", lambda: cards)
    ((_, choices, _),) = ask("urborg").context["enquiry"].unknown
    titles = [client.get(link).context["enquiry"].title for _, link in choices]
    assert titles == ["Urborg, Tomb of Yawgmoth", "Urborg"]


def test_the_board_to_edit_or_report_is_renewed_with_the_stepper(client, ask):
    stepper = ask("humility, opalescence").context["stepper"]
    assert 'form="quick-board" name="text"' in client.get(stepper.url(), headers={"HX-Target": "stepper"}).text


def test_a_card_can_be_given_to_the_opponent_and_stays_there_in_the_stepper(client, ask):
    ((offer, link),) = ask("glorious anthem, hill giant").context["enquiry"].switches
    assert offer == "What if Player B has Hill Giant?"
    page = client.get(client.get(link).context["stepper"].url(step="result"))
    assert "Player B, the opponent, has Hill Giant." in text_of(page)
    assert "Hill Giant is a 4/4" not in text_of(page)
    assert "Hill Giant is a 4/4" in text_of(client.get(page.context["enquiry"].switches[0][1]))


def test_a_question_that_says_whose_a_card_is_is_taken_at_its_word(ask):
    page = text_of(ask("Does my Glorious Anthem pump my opponent's Hill Giant?"))
    assert "No effect changes anything here." in page
    assert "Not used: “pump”." in page
