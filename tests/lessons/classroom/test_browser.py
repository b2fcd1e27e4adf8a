from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from lessons.quiz.models import Attempt
from tests.lessons.quiz.practising import fill_in


def test_from_an_assignment_through_a_learners_answer_to_the_grid(page, live_server, new_context, check_accessibility):
    page.goto("/accounts/sign-up/?next=/classes/")
    page.locator("[name=username]").fill("morgan")
    for field in ("password1", "password2"):
        page.locator(f"[name={field}]").fill("seven layers deep")
    page.keyboard.press("Enter")
    page.get_by_label("Name of the class").fill("Spring candidates")
    check_accessibility(page)
    page.get_by_role("button", name="Create the class").click()
    code = page.locator("#class-code").inner_text()
    page.get_by_role("link", name="Assign work").click()
    page.get_by_label("Skill").select_option("text")
    page.get_by_label("Questions").fill("1")
    page.get_by_label("Due date").fill(str(timezone.localdate() + timedelta(1)))
    check_accessibility(page)
    page.get_by_role("button", name="Assign it").click()
    expect(page.get_by_text("0 of 0 done · due tomorrow")).to_be_visible()

    phone = new_context(base_url=live_server.url, viewport={"width": 360, "height": 700}).new_page()
    phone.goto(f"/classes/join/?code={code}")
    phone.get_by_label("Your name").fill("Ada")
    phone.get_by_role("button", name="Join").click()
    expect(phone.get_by_text("Not started")).to_be_visible()
    check_accessibility(phone)
    phone.get_by_role("button", name="Start Text changes").click()
    expect(phone.locator(".answer-form")).to_be_visible()
    question = Attempt.objects.get().question.question
    fill_in(phone, question, question.traps[0].answer)
    phone.get_by_role("button", name="Check").click()
    phone.get_by_role("link", name="See your result").click()
    phone.get_by_role("link", name="Back to the class").click()
    expect(phone.get_by_text("0 of 1 right")).to_be_visible()

    page.reload()
    expect(page.locator(".tallies")).to_contain_text("An effect keeps the words it started with")
    check_accessibility(page)
    page.get_by_role("row", name="Ada").get_by_role("link", name="0 of 1").click()
    expect(page.get_by_role("heading", name="1 wrong answer")).to_be_visible()
    check_accessibility(page)
    page.locator(".review a").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ada’s answer")
    check_accessibility(page)
    page.go_back()
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_role("button", name="Remove Ada")).to_be_visible()
    check_accessibility(page)
