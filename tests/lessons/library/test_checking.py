import pytest

from lessons.library.checking import check_chapter, same_answer
from rulings.boards.running import run
from rulings.cards import starter_cards
from tests.lessons.library.samples import COURSE, sample_course


def check(text, lesson=0):
    chapter = sample_course(text).lessons[lesson].chapters[0]
    return check_chapter(chapter, lambda board, rules: run(board, starter_cards(), rules))


@pytest.mark.parametrize(
    ("ask", "one", "other", "same"),
    [
        ("pt", "4/4", " 4 / 4 ", True),
        ("pt", "-1/3", "−1/3", True),
        ("pt", "-1/3", "1/3", False),
        ("pt", "1/11", "11/1", False),
        ("colors", "white, blue", "Blue and white", True),
        ("colors", "white, blue", "WU", True),
        ("colors", "colorless", "none", True),
        ("colors", "white", "white, blue", False),
        ("types", "Artifact Creature — Golem", "artifact creature - golem", True),
        ("types", "Land — Mountain", "Basic Land — Mountain", False),
        ("abilities", "Flying, First strike", "first strike and flying", True),
        ("abilities", "no abilities", "None", True),
        ("abilities", "Flying, Vigilance", "flying", False),
        ("zone", "graveyard", "In the graveyard", True),
        ("controller", "A", "Player A", True),
        ("name", "Æther Adept", "aether adept", True),
        ("", "Yes, for {2}{W}", "Yes, for {2}{U}", False),
    ],
)
def test_answers_are_compared_spelling_aside(ask, one, other, same):
    assert same_answer(ask, one, other) is same


def test_a_right_key_passes():
    assert check(COURSE).problems == check(COURSE, 1).problems == ()


def test_each_kind_of_key_is_really_checked():
    assert check(COURSE.replace("answer: 3/3", "answer: 9/9")).disagreements == (
        "The author's answer is 9/9, but the engine gets 3/3.",
    )
    assert "expected 7/7, found 3/3" in check(COURSE.replace("{pt: 3/3}", "{pt: 7/7}")).disagreements[0]
    assert check(COURSE.replace("{pt: 1/1}", "{pt: 4/4}"), 1).disagreements[0].startswith("Under the 2008 rules")


def test_a_question_about_nothing_on_the_board_is_a_disagreement():
    assert "isn't on the board" in check(COURSE.replace("object: bear", "object: boar")).disagreements[0]


def test_text_that_the_engine_does_not_apply_is_reported():
    custom = "cards: [{name: Glorious Anthem, type_line: Enchantment, oracle_text: Creatures you control get wobbly.}]"
    found = check(COURSE.replace("        board:\n", f"        board:\n          {custom}\n", 1))
    assert "get wobbly" in found.unmodelled[0]
