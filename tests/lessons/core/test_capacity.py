"""A database that has reached the ceiling on anonymous work."""

import pytest
from django.test import Client

from lessons.core.models import Visitor
from lessons.library.models import Answer
from lessons.sandbox.models import SavedBoard
from tests.lessons.library.samples import load_sample, person
from tests.lessons.quiz.practising import stored_question
from tests.site import PASSWORD

pytestmark = pytest.mark.django_db
BOARD = {"text": "steps: [{put: Forest}]"}


@pytest.fixture
def regular(client, settings):
    """Someone without an account, who saved a board while there was room."""
    load_sample()
    client.post("/boards/open", BOARD)
    settings.ANONYMOUS_DATABASE_BYTES = 1
    return client


def test_a_newcomer_is_offered_an_account_and_leaves_nothing_behind(regular):
    refusal = Client().post("/lessons/bear-basics/1/answer", {"answer": "2/2"})
    assert (refusal.status_code, Visitor.objects.count()) == (507, 1)
    assert "/accounts/sign-up/" in refusal.text


def test_what_has_no_end_is_refused(regular):
    writes = {
        "/boards/open": BOARD,
        "/lessons/bear-basics/1/variation": {},
        "/practice/start/": {"mode": "drill"},
        stored_question().get_absolute_url(): {"skip": 1},
        f"/practice/boards/{SavedBoard.objects.get().key}/report/": {"text": "It looks wrong."},
    }
    assert {path: regular.post(path, data).status_code for path, data in writes.items()} == dict.fromkeys(writes, 507)


def test_links_lessons_and_deleting_ones_data_still_work(regular):
    assert Client().get(SavedBoard.objects.get().get_absolute_url()).status_code == 200
    regular.post("/lessons/bear-basics/1/answer", {"answer": "2/2"})
    assert Answer.objects.count() == 1
    regular.post("/accounts/delete/", {"understood": "on"})
    assert not Visitor.objects.exists()


def test_an_account_takes_the_work_along_and_has_room(regular):
    regular.post("/accounts/sign-up/", {"username": "ada", "password1": PASSWORD, "password2": PASSWORD})
    regular.post("/boards/open", BOARD)
    assert SavedBoard.objects.filter(owner__user__username="ada").count() == 2


def test_no_ceiling_can_be_chosen(regular, settings):
    settings.ANONYMOUS_DATABASE_BYTES = 0
    assert Client().post("/boards/open", BOARD).status_code == 302


def test_boards_in_an_import_are_counted_before_any_is_stored(monkeypatch):
    monkeypatch.setattr("lessons.sandbox.saving._NEW_BOARDS_AN_HOUR", 3)
    ann, two = person("ann"), {"text": f"{BOARD['text']}\n---\n{BOARD['text']}", "confirm": 1}
    assert [ann.post("/teach/import", two).status_code for _ in range(2)] == [302, 429]
    assert SavedBoard.objects.count() == 2
