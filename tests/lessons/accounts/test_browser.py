from playwright.sync_api import expect


def test_an_account_from_sign_up_to_deletion(page, check_accessibility):
    page.goto("/accounts/sign-in/?next=/accounts/")
    check_accessibility(page)
    page.get_by_role("link", name="Create an account").click()
    page.fill("[name=username]", "Ada")
    page.fill("[name=password1]", "seven layers deep")
    page.fill("[name=password2]", "seven layers")
    page.keyboard.press("Enter")
    expect(page.get_by_text("didn’t match")).to_be_visible()
    check_accessibility(page)
    for field in "password1", "password2":
        page.fill(f"[name={field}]", "seven layers deep")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Signed in as Ada")).to_be_visible()
    check_accessibility(page)

    page.get_by_role("link", name="Delete my data").click()
    page.check("[name=understood]")
    check_accessibility(page)
    page.fill("[name=password]", "seven layers deep")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your data has been deleted.")).to_be_visible()


def test_the_error_page_is_accessible(page, check_accessibility):
    assert page.goto("/no/such/page").status == 404
    check_accessibility(page)
