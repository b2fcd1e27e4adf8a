import pytest
from playwright.sync_api import expect

from lessons.library.models import Course
from lessons.sandbox.models import SavedBoard
from tests.lessons.library.samples import COURSE, lesson_by, load_sample, person, sample_course, sign_in


@pytest.fixture
def ann(page, live_server):
    client = person("ann")
    sign_in(page, client, live_server)
    return client


def saved(page):
    expect(page.locator("#save-state")).to_have_text("Saved")


def test_from_a_board_to_a_published_lesson(page, ann, new_context, check_accessibility):
    board = SavedBoard.objects.create(owner=ann.visitor, data=sample_course().lessons[1].chapters[0].board)
    page.goto(board.get_absolute_url())
    page.get_by_role("link", name="Make a lesson").click()
    page.get_by_label("Title").fill("A grown Frog")
    check_accessibility(page)
    page.get_by_role("button", name="Start writing").click()

    page.get_by_label("Set the scene").fill("You answer [[Giant Growth]] with {1}{U}.")
    expect(page.locator("#preview-situation").get_by_role("link", name="Giant Growth")).to_be_visible()
    page.get_by_role("group", name="Hill Giant").get_by_label("Power and toughness").check()
    expect(page.get_by_label("Question", exact=True)).to_have_value("What are the power and toughness of Hill Giant?")
    page.get_by_label("Your answer").fill("1/1")
    expect(page.locator("#engine-says")).to_contain_text("the engine gets 4/4")
    page.get_by_label("Your answer").fill("4/4")
    expect(page.locator("#engine-says")).to_contain_text("The engine agrees")
    expect(page.get_by_label("Your answer")).to_be_focused()
    page.get_by_role("button", name="1/1").click()
    saved(page)
    check_accessibility(page)
    page.locator("summary", has_text="Layer 7b").click()
    page.get_by_label("Note on step 7b").fill("Setting goes first.")
    page.get_by_role("link", name="Publish…").click()  # At once: leaving waits for the save.
    expect(page.get_by_text("The engine agrees")).to_be_visible()
    page.get_by_role("button", name="Publish").click()
    check_accessibility(page)

    learner = new_context().new_page()
    learner.goto(page.get_by_label("The lesson’s link").input_value())
    learner.get_by_role("button", name="1/1").click()
    expect(learner.locator("#verdict")).to_contain_text("You'd get 1/1 by")
    learner.locator("#rail-7b").click()
    expect(learner.locator("#stepper")).to_contain_text("Setting goes first.")


def test_two_tabs_are_told_of_each_other(page, ann, check_accessibility):
    url = f"/teach/lessons/{lesson_by(ann).slug}/chapters/1/"
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(url)
    other.get_by_label("The usual mistake").fill("Theirs")
    saved(other)
    page.get_by_label("The usual mistake").fill("Mine")
    expect(page.locator("#trouble")).to_contain_text("The usual mistake: Theirs")
    check_accessibility(page)
    page.get_by_role("button", name="Save mine instead").click()
    expect(page.locator("#trouble")).to_have_text("")
    expect(page.get_by_label("The usual mistake")).to_have_value("Mine")


def test_a_clicker_goes_through_a_whole_presentation(page, check_accessibility):
    load_sample()
    page.goto("/teach/lessons/bear-basics/present/1/")
    check_accessibility(page)
    for words in ("Start from what is printed", "Watch the corner", "Every effect has had", "Bonuses go", "And alone?"):
        expect(page.locator("main")).not_to_contain_text(words)
        page.keyboard.press("PageDown")
        expect(page.locator("main")).to_contain_text(words)
        if words in ("Watch the corner", "Bonuses go"):
            check_accessibility(page)
    page.keyboard.press("PageUp")
    expect(page.locator("main")).to_contain_text("Bonuses go")


def test_clicks_made_before_a_slide_arrives_all_count(page):
    load_sample()
    page.goto("/teach/lessons/bear-basics/present/1/")
    page.evaluate(
        """() => [1, 2, 3, 4].forEach(() =>
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown", bubbles: true})))"""
    )
    expect(page.locator("main")).to_contain_text("Bonuses go")


def test_the_offline_copy_steps_with_no_network(page, client, tmp_path, check_accessibility):
    load_sample()
    (tmp_path / "course.html").write_bytes(client.get("/teach/courses/first-steps/offline").content)
    page.context.set_offline(True)
    page.goto((tmp_path / "course.html").as_uri())
    page.get_by_role("link", name="Bear basics").click()
    page.locator("summary:visible", has_text="2/2").click()
    expect(page.get_by_text("That forgets the Anthem.")).to_be_visible()
    page.locator("summary:visible", has_text="Step through").click()
    expect(page.get_by_text("Watch the corner")).to_be_hidden()
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.get_by_text("Watch the corner")).to_be_visible()
    check_accessibility(page)
    page.get_by_role("link", name="Glorious Anthem").click()
    expect(page.get_by_role("dialog")).to_contain_text("Creatures you control")


def test_importing_shows_faults_and_then_a_preview(page, ann, check_accessibility):
    page.goto("/teach/import")
    broken = COURSE.replace("level: judge", "level: juge").encode("utf-16")
    page.get_by_label("A course, lesson or board file").set_input_files(
        {"name": "course.yaml", "mimeType": "text/yaml", "buffer": broken}
    )
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".faults")).to_contain_text("Did you mean “judge”?")
    check_accessibility(page)
    text = page.get_by_label("Or paste its text")
    text.fill(text.input_value().replace("juge", "judge"))
    page.get_by_role("button", name="Preview").click()
    check_accessibility(page)
    page.get_by_role("button", name="Import").click()
    page.get_by_role("button", name="Move Frog and Growth earlier").click()
    expect(page.get_by_role("link", name="1. Frog and Growth")).to_be_visible()


def test_the_other_pages_are_accessible_and_fit_a_phone(page, ann, check_accessibility):
    lesson = lesson_by(ann, "unlisted", course=Course.objects.create(slug="club", title="Club", owner=ann.visitor))
    page.set_viewport_size({"width": 360, "height": 740})
    parts = ("", "chapters/0/board", "preview/1/", "history/", "copy", "handout", "key")
    for url in ("", "new-course", "courses/club/", *(f"lessons/{lesson.slug}/{part}" for part in parts)):
        page.goto(f"/teach/{url}")
        check_accessibility(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), url
