import pytest

from rulings.teaching.questions.question import Option, Question, UnreadableAnswerError, read_size


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        *((text, "4/5") for text in ("4/5", " 4 / 5 ", "4 5", "4-5", "4 - 5", "4,5", "4\\5", "4x5", "a 4/5.", "04/05")),
        *((text, "4/5") for text in ("４／５", "Four / five", "four-five", "+4/+5", "power 4, toughness 5", "4⁄5")),
        ("toughness 5 and power 4", "4/5"),
        ("It's a 10/12 Elk", "10/12"),
        *((text, "-1/3") for text in ("-1/3", "−1 / 3", "- 1/3", "minus one / three", "-1 3")),
        ("0/0", "0/0"),
        ("2/-1", "2/-1"),
    ],
)
def test_a_size_is_read_however_it_is_typed(typed, size):
    assert read_size(typed) == size


@pytest.mark.parametrize("typed", ["", "4", "44", "big", "1/2/3", "1/1 or 2/2", "*/*", "9" * 5000])
def test_what_is_not_one_size_is_neither_right_nor_wrong(typed):
    with pytest.raises(UnreadableAnswerError, match="two numbers"):
        read_size(typed)


def question(form):
    options = (Option("W", "White"), Option("U", "Blue"), Option("none", "Colorless"))
    return Question("colors", "beginner", "colors", form, {}, "Which?", ("U", "W"), options=options)


def test_a_selection_is_right_in_any_order():
    asked = question("several")
    assert asked.is_right(asked.read(["W", "U", "W"]))
    assert not asked.is_right(asked.read(["W"]))
    assert asked.wording(asked.answer) == "White and Blue"


@pytest.mark.parametrize(
    ("form", "given", "message"),
    [
        ("several", [], "at least one"),
        ("several", ["W", "none"], "“Colorless” can't go with"),
        ("several", ["purple"], "at least one"),
        ("one", ["W", "U"], "Choose an answer"),
        ("order", ["W", "U"], "each of the three"),
    ],
)
def test_an_incomplete_or_contradictory_choice_is_sent_back(form, given, message):
    with pytest.raises(UnreadableAnswerError, match=message):
        question(form).read(given)
