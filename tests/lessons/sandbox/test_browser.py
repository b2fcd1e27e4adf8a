import re

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}


def settle(page):
    expect(page.locator("body")).not_to_have_class(re.compile("busy"))


def tap(page, locator):
    with page.expect_response(lambda response: "/boards/" in response.url and response.status != 302):
        locator.first.click()
    settle(page)


def add(page, name):
    page.get_by_label("Add a card").fill(name)
    tap(page, page.locator(".results button", has_text=name))


def choose(page, *texts):
    sheet = page.locator(".sheet")
    for text in texts:
        tap(page, sheet.locator("a, button, label", has_text=text))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_urborg_waits_for_blood_moon(page, check_accessibility):
    page.goto("/boards/")
    page.get_by_role("link", name="New board").click()
    check_accessibility(page)
    for name in ("Urborg, Tomb", "Blood Moon", "Forest"):
        add(page, name)
    expect(page.get_by_label("Add a card")).to_be_focused()
    check_accessibility(page)

    page.get_by_role("link", name="Next").click()
    expect(page.locator(".answer")).to_contain_text("Forest is not a Swamp")
    expect(page.locator(".stage-words")).to_contain_text("Blood Moon makes Urborg a Mountain")
    check_accessibility(page)
    tap(page, page.get_by_role("link", name="Next"))
    words = page.locator(".stage-words")
    for expected in ("waited for Blood Moon", "depends on it", "no longer exists", "613.8a"):
        expect(words).to_contain_text(expected)
    expect(page.get_by_role("link", name="Next")).to_be_focused()
    expect(page.locator("#live")).to_contain_text("no longer exists")
    check_accessibility(page)

    words.get_by_role("link", name="613.8a").click()
    expect(page.get_by_role("dialog")).to_contain_text("depend")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile("step=result"))
    page.go_back()
    expect(words).to_contain_text("no longer exists")

    page.get_by_role("link", name="Edit").click()
    add(page, "Island")
    page.get_by_role("link", name="Next").click()
    expect(page).to_have_url(re.compile(r"step=4\.2"))


def test_try_it_yourself_is_built_by_tapping_on_a_phone(page, check_accessibility):
    page.set_viewport_size(PHONE)
    page.goto("/boards/new")
    add(page, "Nezumi Shortfang")
    choose(page, "flipped", "Done")
    add(page, "Kenrith's Transformation")
    add(page, "Sagu Mauler")
    choose(page, "Cast it", "with morph", "Done")
    add(page, "Blade of Shared Souls")
    tap(page, page.get_by_role("link", name="Blade of Shared Souls", exact=True))
    check_accessibility(page)
    choose(page, "Activate: Equip", "Sagu Mauler", "Done")
    tap(page, page.get_by_role("link", name="Resolve the trigger"))
    choose(page, "becomes attached", "Done")
    add(page, "Everquill Phoenix")
    choose(page, "Cast it", "Mutate", "Sagu Mauler", "On top")
    check_accessibility(page)
    choose(page, "Done")

    pile = page.locator(".mtg", has_text="Top card: Everquill Phoenix")
    expect(pile).to_contain_text("Under it: Sagu Mauler (face down)")
    expect(pile.locator(".mtg-size")).to_contain_text("4/4")
    expect(page.locator(".just-now")).to_contain_text("triggers")
    assert fits(page)

    tap(page, page.get_by_role("link", name="Change"))
    choose(page, "Underneath", "Done")
    tap(page, page.locator(".mtg.face-down a"))
    page.get_by_role("link", name="Can it be turned face up?").click()
    expect(page.get_by_role("heading", name="No", exact=True)).to_be_visible()
    expect(page.locator(".tool")).to_contain_text("Nezumi Shortfang")
    assert fits(page)


def test_quick_answer_and_every_tool_are_accessible(page, check_accessibility):
    page.set_viewport_size(PHONE)
    page.goto("/answer")
    check_accessibility(page)
    page.get_by_label("Which cards").fill("humility, opalescence")
    page.keyboard.press("Enter")
    expect(page.locator(".answer")).to_contain_text("Order matters")
    base = page.url
    for place in (
        "tool=order",
        "tool=depends",
        "on=humility-1&why=size",
        "on=humility-1&tool=clone",
        "predict=1&step=4",
        "rules=2008&step=result",
    ):
        page.goto(f"{base}&{place}")
        check_accessibility(page)
        assert fits(page), place


def test_a_refused_request_shows_and_keeps_what_was_typed(page):
    page.goto("/boards/new/card")
    page.get_by_role("textbox", name="Name").fill("My card")
    page.get_by_role("textbox", name="Type line").fill("Artifact")
    page.route("**/card", lambda route: route.fulfill(status=429, content_type="text/plain", body="Too fast."))
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_have_text("Too fast.")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("My card")


def test_the_chosen_theme_lasts(page):
    page.goto("/boards/open")
    page.get_by_role("button", name="light and dark").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_sheet_on_a_phone_keeps_the_keyboard_until_it_closes(page):
    page.set_viewport_size(PHONE)
    page.goto("/boards/new")
    tap(page, page.get_by_role("link", name="Token"))
    sheet = page.get_by_role("dialog")
    expect(sheet.get_by_role("heading")).to_be_focused()
    for key in ["Tab"] * 9 + ["Shift+Tab"] * 9:
        page.keyboard.press(key)
        expect(sheet.locator(":focus")).to_have_count(1)
    tap(page, sheet.get_by_role("link", name="Cancel"))
    expect(page.locator("[inert]")).to_have_count(0)
