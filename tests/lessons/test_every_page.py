from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import Resolver404, get_resolver, resolve

from tests.lessons.library.samples import sign_in
from tests.lessons.pages import every_page, grow

VIEWERS = ["a newcomer", "a player", "a learner", "an author", "an instructor", "staff"]
NOT_PAGES = """
    accounts: export sign_out
    authoring: arrange coauthors course_offline delete delete_course export export_course judge publish_course
    authoring: restore unpublish
    classroom: create delete export leave remove renew_code start unassign
    library: answer variation
    quiz: start
    sandbox: delete download history timeline
"""  # Downloads, and what only takes a form.


def route_of(path):
    try:
        return resolve(urlsplit(path).path).view_name
    except Resolver404:
        return None


def test_no_kind_of_page_is_left_out(db):
    pages = every_page()
    assert list(pages) == VIEWERS
    apps = {app: resolver for app, (_, resolver) in get_resolver().namespace_dict.items() if app != "admin"}
    routes = {f"{app}:{name}" for app in apps for name in apps[app].reverse_dict if isinstance(name, str)}
    others = {app + name for app, *names in map(str.split, NOT_PAGES.strip().splitlines()) for name in names}
    assert routes - {route_of(path) for _, paths in pages.values() for path in paths} == others


def queries_for(client, path):
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
    return len(queries)


def test_no_pages_queries_grow_with_the_site(db):
    visits = [(client, path) for client, paths in every_page().values() for path in paths]
    grow()
    for client, path in visits:
        client.get(path)  # A question is stored when it is first seen.
    before = [(path, queries_for(client, path)) for client, path in visits]
    grow()
    assert [(path, queries_for(client, path)) for client, path in visits] == before


@pytest.mark.parametrize("viewer", VIEWERS)
def test_every_page_is_accessible_and_fits_a_phone(page, live_server, check_accessibility, viewer):
    client, paths = every_page()[viewer]
    if client.cookies:
        sign_in(page, client, live_server)
    page.set_viewport_size({"width": 360, "height": 740})
    for path in paths:
        assert page.goto(path).status == (200 if route_of(path) else 404), path
        check_accessibility(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
