from urllib.parse import urlsplit

from playwright.sync_api import expect

from lessons.library.loading import bundled_files, load_bundled
from lessons.quiz.models import Attempt
from rulings.teaching.misconceptions import MISCONCEPTIONS
from tests.lessons.quiz.practising import attempts_at, fill_in, stored_question


def test_a_wrong_answer_is_diagnosed_and_leads_to_the_step_and_the_lesson(page, check_accessibility):
    load_bundled(bundled_files()[:1])
    question = (stored := stored_question(skill="switching", level="beginner")).question
    trap = question.traps[0]
    page.goto(stored.get_absolute_url())
    check_accessibility(page)
    page.locator("#answer").fill("enormous")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="Give two numbers")).to_be_visible()
    expect(page.locator("#answer")).to_be_focused()
    page.locator("#answer").fill(trap.answer[0].replace("/", " / "))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Not quite")).to_be_focused()
    diagnosis = page.locator(".diagnosis")
    expect(diagnosis).to_contain_text(f"You’d get {trap.answer[0]} by {MISCONCEPTIONS[trap.misconception].by}.")
    check_accessibility(page)
    diagnosis.get_by_role("link", name="See where the two part ways").click()
    page.wait_for_url("**?step=7c*")
    expect(page.locator("#stepper")).to_be_in_viewport()
    page.reload()
    diagnosis.get_by_role("link", name="Lesson:").click()
    page.wait_for_url("**/layer-seven-switches*/**")
    for path in ("/practice/progress/", "/practice/", stored.get_absolute_url() + "report/"):
        page.goto(path)
        check_accessibility(page)


def test_effects_are_put_in_order_by_taps(page, check_accessibility):
    question = (stored := stored_question("order", "layer-order")).question
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(stored.get_absolute_url())
    last = question.answer[-1:]
    fill_in(page, question, last + question.answer[:-1])
    fill_in(page, question, last + last)  # Taken back, and put at the end.
    check_accessibility(page)
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_role("heading", name="Right", exact=True)).to_be_in_viewport()


def test_a_whole_exam_with_a_break_in_the_middle_and_its_review(page, check_accessibility):
    page.goto("/practice/")
    page.get_by_role("button", name="Start the exam: Everything").click()
    for number in range(1, 26):
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Question {number} of 25")
        if number == 13:
            check_accessibility(page)
            page.goto("/practice/")
            page.get_by_role("link", name="Mock exam: everything").click()
            expect(page.get_by_role("heading", level=1)).to_have_text("Question 13 of 25")
        expect(page.locator(".verdict, .strip .right, .strip .wrong")).to_have_count(0)
        question = attempts_at(urlsplit(page.url).path)[number - 1].question.question
        fill_in(page, question, question.traps[0].answer if number <= 3 else question.answer)
        page.get_by_role("button", name="Save and go on").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ready to hand it in?")
    assert not Attempt.objects.marked().exists()
    check_accessibility(page)
    page.get_by_role("button", name="Hand it in").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Passed: 22 of 25 right")
    expect(page.get_by_role("heading", name="By topic")).to_be_visible()
    check_accessibility(page)
    page.locator(".review a.wrong").first.click()
    expect(page.locator(".diagnosis")).to_contain_text("You’d get")
