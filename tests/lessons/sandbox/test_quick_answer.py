import pytest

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
