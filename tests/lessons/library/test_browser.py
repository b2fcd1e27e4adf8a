import pytest
from playwright.sync_api import expect

from lessons.library.models import Answer
from tests.lessons.library.samples import COURSE, load_sample


@pytest.fixture(autouse=True)
def course(page):
    return load_sample()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_taking_a_lesson_on_a_phone(page, check_accessibility):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("/")
    page.get_by_role("link", name="First lesson").click()
    page.get_by_role("link", name="Glorious Anthem").click()
    expect(page.get_by_role("dialog")).to_contain_text("Creatures you control get +1/+1.")
    check_accessibility(page)
    page.keyboard.press("Escape")
    check_accessibility(page)

    page.get_by_role("button", name="2/2").click()
    expect(page.locator("#verdict")).to_contain_text("That forgets the Anthem.")
    expect(page.locator("#verdict")).to_be_focused()
    page.locator("#stepper").get_by_role("link", name="Next", exact=True).click()
    expect(page.locator("#stepper")).to_contain_text("Watch the corner of the card.")
    page.reload()
    expect(page.locator("#stepper")).to_contain_text("Watch the corner of the card.")
    check_accessibility(page)
    assert fits(page)

    page.get_by_role("link", name="Next chapter").click()
    page.get_by_role("textbox", name="And alone?").fill("2 / 2")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("Right.")
    page.get_by_role("link", name="Next lesson").click()
    page.get_by_role("button", name="4/4").click()
    expect(page.get_by_role("heading", name="Today and in 2008")).to_be_visible()
    check_accessibility(page)
    page.get_by_role("button", name="Try a variation").click()
    page.wait_for_url("**/build*")
    page.goto("/courses/first-steps/")
    expect(page.get_by_text("Course finished")).to_be_visible()


def test_searching_as_you_type_keeps_the_place_in_the_address(page):
    page.goto("/lessons/")
    page.get_by_label("Search", exact=True).fill("frog")
    expect(page.locator(".lesson-rows li")).to_have_count(1)
    expect(page.get_by_label("Search", exact=True)).to_be_focused()
    assert "q=frog" in page.url
    page.goto("/cards/")
    page.get_by_label("Card name").fill("humilty")
    page.get_by_role("link", name="Humility").click()
    expect(page.locator(".phrase")).to_have_count(2)


def test_half_a_type_line_is_sent_back_unmarked(page):
    load_sample(COURSE.replace("ask: pt, answer: 2/2", "ask: types, answer: Creature — Bear"))
    page.goto("/lessons/bear-basics/2/")
    for typed in ("Bear", "creature bear"):
        page.get_by_role("textbox", name="And alone?").fill(typed)
        page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("Right.")
    assert Answer.objects.get().correct


def test_a_slow_or_failed_answer_shows_and_stays_typed(live_server, new_context):
    page, held = new_context(base_url=live_server.url).new_page(), []  # One that may log a failed request.
    page.clock.install()
    page.goto("/lessons/bear-basics/2/")
    page.route("**/answer", lambda route, _request: held.append(route), times=1)
    (box := page.get_by_role("textbox", name="And alone?")).fill("2/2")
    with page.expect_request("**/answer"):
        page.keyboard.press("Enter")
    page.clock.fast_forward(5000)
    expect(page.locator("#toast")).to_have_text("Still working…")
    held[0].abort()
    expect(page.locator("#toast")).to_contain_text("can’t be reached")
    expect(box).to_have_value("2/2")
    box.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("Right.")
