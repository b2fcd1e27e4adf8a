"""An author learns what an editor decided, and why."""

import re

import pytest
from django.urls import reverse
from msgspec.structs import replace

from lessons.authoring import drafts
from tests.lessons.authoring.editing import publish
from tests.lessons.library.samples import lesson_by, load_sample, person

pytestmark = pytest.mark.django_db

LESSONS = "/admin/library/lesson/"


@pytest.fixture
def ann():
    return person("ann")


@pytest.fixture
def offered(ann):
    lesson = lesson_by(ann)
    publish(ann, lesson, "public")
    return lesson


def editor_page(author, lesson):
    return author.get(reverse("authoring:details", args=[lesson.slug])).text


def test_the_reason_for_declining_is_shown_to_the_author_alone_until_they_publish_again(ann, offered, client):
    decline = {"version": offered.published_version, "reason": "Say <b>why</b>."}
    person("ed", editor=True).post(reverse("authoring:judge", args=[offered.slug]), decline)
    assert "kept this out of the library. Say &lt;b&gt;why&lt;/b&gt;." in editor_page(ann, offered)
    assert "An editor has replied" in ann.get(reverse("authoring:home")).text
    assert "kept this out" not in client.get(offered.get_absolute_url(), follow=True).text
    publish(ann, offered, "public")
    assert "kept this out" not in editor_page(ann, offered)


def test_the_admin_lists_what_is_waiting_and_links_to_its_text(offered, admin_client):
    load_sample()
    assert list(admin_client.get(LESSONS, {"review": "waiting"}).context["cl"].result_list) == [offered]
    assert reverse("authoring:key", args=[offered.slug]) in admin_client.get(f"{LESSONS}{offered.pk}/change/").text


@pytest.mark.parametrize(
    ("action", "told"),
    [("approve", "In the library"), ("unlist", "kept this out of the library"), ("take_down", "has taken this down")],
)
def test_the_author_sees_what_was_done_in_the_admin(ann, offered, admin_client, action, told):
    admin_client.post(LESSONS, {"action": action, "_selected_action": offered.pk})
    assert told in editor_page(ann, offered)


def republish(author, lesson):
    with drafts.locked(lesson) as text:
        drafts.save(lesson, replace(text, summary="Something else."), author.visitor)
    publish(author, lesson, "public")


def hidden_fields(page):
    return dict(re.findall(r'<input type="hidden" name="(version[^"]*)" value="(\d+)"', page.text))


@pytest.mark.parametrize("is_changed", [False, True])
def test_the_admins_list_approves_only_the_version_that_it_showed(ann, offered, admin_client, is_changed):
    sent = hidden_fields(admin_client.get(LESSONS)) | {"action": "approve", "_selected_action": offered.pk}
    if is_changed:
        republish(ann, offered)
    told = admin_client.post(LESSONS, sent, follow=True).text
    offered.refresh_from_db()
    assert (offered.approved, "Not approved" in told) == (not is_changed, is_changed)


def test_selecting_every_page_does_not_approve_what_was_never_shown(offered, admin_client):
    admin_client.post(LESSONS, {"action": "approve", "_selected_action": 0, "select_across": 1, "index": 0})
    offered.refresh_from_db()
    assert not offered.approved


@pytest.mark.parametrize("is_changed", [False, True])
def test_the_admins_form_approves_only_the_version_that_it_showed(ann, offered, admin_client, is_changed):
    form = f"{LESSONS}{offered.pk}/change/"
    sent = hidden_fields(admin_client.get(form)) | {"approved": "on", "position": 0}
    if is_changed:
        republish(ann, offered)
    told = admin_client.post(form, sent).text
    offered.refresh_from_db()
    assert (offered.approved, "has published a change" in told) == (not is_changed, is_changed)
