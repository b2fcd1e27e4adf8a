"""Each kind of user's main journey with no pointer: every control is reached by Tab."""

from playwright.sync_api import expect

from lessons.sandbox.models import SavedBoard
from tests.lessons.library.samples import load_sample, person, sample_course, sign_in
from tests.lessons.quiz.practising import stored_question

_MOST_TABS = 150


def reach(page, control):
    page.wait_for_load_state()
    expect(control).to_be_attached()
    expect(page.locator("body.busy")).to_have_count(0)
    for _ in range(_MOST_TABS):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def press(page, role, name):
    reach(page, page.get_by_role(role, name=name).first)
    page.keyboard.press("Enter")


def write(page, control, text):
    reach(page, control)
    page.keyboard.insert_text(text)


def test_a_player_builds_a_board_and_steps_through_it(page):
    page.goto("/boards/new")
    for name in ("Hill Giant", "Glorious Anthem"):
        write(page, page.get_by_label("Add a card"), name)
        reach(page, page.locator(".results button", has_text=name).first)
        page.keyboard.press("Enter")
        expect(page.locator("#live")).to_contain_text(f"puts {name}")
    press(page, "link", "Next")
    expect(page.locator(".stage-words")).to_contain_text("+1/+1")
    press(page, "link", "Next")
    expect(page.locator("#live")).to_contain_text("Every effect has had")


def test_a_learner_takes_a_lesson(page):
    load_sample()
    page.goto("/lessons/bear-basics/1/")
    press(page, "button", "2/2")
    expect(page.locator("#verdict")).to_contain_text("That forgets the Anthem.")
    press(page, "link", "Next chapter")
    expect(page.locator("main")).to_contain_text("And alone?")


def test_a_trainee_puts_effects_in_order(page):
    question = (stored := stored_question("order", "layer-order")).question
    page.goto(stored.get_absolute_url())
    values = [option.value for option in question.options]
    for value in question.answer:
        reach(page, page.locator(".order-pick").nth(values.index(value)))
        page.keyboard.press("Space")
    press(page, "button", "Check")
    expect(page.get_by_role("heading", name="Right", exact=True)).to_be_focused()


def test_an_instructor_publishes_a_lesson(page, live_server):
    sign_in(page, ann := person("ann"), live_server)
    board = SavedBoard.objects.create(owner=ann.visitor, data=sample_course().lessons[1].chapters[0].board)
    page.goto(board.get_absolute_url())
    press(page, "link", "Make a lesson")
    write(page, page.get_by_label("Title"), "A grown Frog")
    press(page, "button", "Start writing")
    write(page, page.get_by_label("Set the scene"), "A Frog grows.")
    press(page, "link", "Publish…")
    press(page, "button", "Publish")
    expect(page.get_by_label("The lesson’s link")).to_be_visible()
