"""Each kind of user's main journey with no pointer: every control is reached by Tab."""

from playwright.sync_api import expect

from lessons.quiz.models import Attempt
from lessons.sandbox.models import SavedBoard
from tests.lessons.library.samples import load_sample, person, sample_course, sign_in
from tests.lessons.quiz.practising import stored_question
from tests.site import PASSWORD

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


def give(page, question):
    """The right answer, in whichever form it takes."""
    if question.form in ("size", "words"):
        write(page, page.locator("#answer"), question.answer[0])
        return
    controls = page.locator(".order-pick" if question.form == "order" else ".answer-form .form-check input")
    for place in ([option.value for option in question.options].index(value) for value in question.answer):
        is_radio = question.form == "one"  # Tab enters a group of these, and the arrows move within it.
        reach(page, controls.nth(0 if is_radio else place))
        for key in ["Space", *["ArrowDown"] * (place if is_radio else 0)]:
            page.keyboard.press(key)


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
    give(page, question)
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


def test_someone_signs_up_signs_out_and_signs_in_at_the_second_try(page):
    page.goto("/")
    press(page, "link", "Sign in")
    press(page, "link", "Create an account")
    for field, text in (("username", "Ada"), ("password1", PASSWORD), ("password2", PASSWORD)):
        write(page, page.locator(f"[name={field}]"), text)
    page.keyboard.press("Enter")
    press(page, "link", "Ada")
    press(page, "button", "Sign out")
    press(page, "link", "Sign in")
    write(page, page.get_by_label("Name"), "Ada")
    for password, outcome in (("mistyped", page.locator("main [role=alert]")), (PASSWORD, page.get_by_text("Ada"))):
        write(page, page.locator("[name=password]"), password)
        page.keyboard.press("Enter")
        expect(outcome).to_be_visible()
    expect(page.get_by_role("link", name="Sign in")).to_have_count(0)


def test_a_trainee_sits_an_exam_and_reviews_it(page, monkeypatch):
    monkeypatch.setattr("lessons.quiz.plans.EXAM_LENGTH", 4)
    page.goto("/practice/")
    press(page, "button", "Start the exam: Everything")
    for number in range(1, 5):
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Question {number} of 4")
        give(page, Attempt.objects.get(number=number).question.question)
        press(page, "button", "Save and go on")
    press(page, "button", "Hand it in")
    expect(page.get_by_role("heading", level=1)).to_have_text("Passed: 4 of 4 right")
    press(page, "link", "Right: 2")
    expect(page.locator("#stepper")).to_be_visible()


def test_a_class_from_its_making_to_a_wrong_answer(page, live_server, new_context):
    load_sample()
    sign_in(page, person("ann"), live_server)
    page.goto("/classes/")
    write(page, page.get_by_label("Name of the class"), "Tuesdays")
    page.keyboard.press("Enter")
    code = page.locator("#class-code").inner_text()
    press(page, "link", "A lesson")
    reach(page, page.locator("select[name=lesson]"))
    page.keyboard.type("Frog")
    press(page, "button", "Assign it")
    expect(page.get_by_text("0 of 0 done")).to_be_visible()

    learner = new_context(base_url=live_server.url).new_page()
    learner.goto("/classes/")
    write(learner, learner.get_by_label("Class code"), code)
    write(learner, learner.get_by_label("Your name"), "Bo")
    learner.keyboard.press("Enter")
    press(learner, "button", "Start Frog and Growth")
    press(learner, "button", "1/1")
    expect(learner.locator("#verdict")).to_be_focused()
    press(learner, "link", "Back to the class")
    expect(learner.get_by_text("0 of 1 right")).to_be_visible()

    page.reload()
    press(page, "link", "0%")
    expect(page.get_by_role("heading", name="1 wrong answer")).to_be_visible()
    press(page, "link", "Settings")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "button", "Remove Bo")
    expect(page.get_by_role("button", name="Remove Bo")).to_have_count(0)
