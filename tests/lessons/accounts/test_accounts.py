import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.test import Client

from lessons.accounts.forms import GUESSES_AT_A_NAME_FROM_AN_ADDRESS, SignUpForm
from lessons.core.models import Visitor
from lessons.core.visitors import SESSION_KEY
from lessons.library.models import Course
from tests.site import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada():
    return User.objects.create_user("Ada", password=PASSWORD)


def work_anonymously(client, title):
    visitor = Visitor.objects.create()
    session = client.session
    session[SESSION_KEY] = visitor.pk
    session.save()
    return Course.objects.create(owner=visitor, slug=title, title=title)


def sign_up(client, name):
    return client.post("/accounts/sign-up/", {"username": name, "password1": PASSWORD, "password2": PASSWORD})


def sign_in(client, name="Ada", password=PASSWORD, path="/accounts/sign-in/", **fields):
    return client.post(path, {"username": name, "password": password, **fields})


def exported_titles(client):
    return [course["title"] for course in client.get("/accounts/export/").json()["data"].get("library.course", [])]


def test_anonymous_work_carries_over_at_sign_up_and_at_sign_in(client):
    work_anonymously(client, "laptop")
    sign_up(client, "Ada")
    phone = Client()
    work_anonymously(phone, "phone")
    sign_in(phone, "ADA")
    assert exported_titles(client) == exported_titles(phone) == ["laptop", "phone"]
    assert Visitor.objects.count() == 1


def test_signing_out_leaves_nothing_for_the_next_person(client):
    work_anonymously(client, "mine")
    sign_up(client, "Ada")
    client.post("/accounts/sign-out/")
    assert exported_titles(client) == []


def test_signing_out_when_anonymous_loses_nothing(client):
    work_anonymously(client, "mine")
    client.post("/accounts/sign-out/")
    assert exported_titles(client) == ["mine"]


def test_a_name_is_taken_in_every_letter_case(client, ada):
    assert "already exists" in sign_up(client, "aDa").text


def test_a_name_taken_during_the_request_is_a_form_error(client, monkeypatch):
    def save_after_a_rival(form, commit):
        User.objects.create_user("Ada")
        return form.instance

    monkeypatch.setattr(SignUpForm, "save", save_after_a_rival)
    assert "just been taken" in sign_up(client, "Ada").text


@pytest.mark.parametrize("path", ["/accounts/sign-in/", "/admin/login/"])
def test_wrong_passwords_lock_one_name_but_not_the_classroom(client, ada, path):
    User.objects.create_user("Bo", password=PASSWORD)
    for _ in range(GUESSES_AT_A_NAME_FROM_AN_ADDRESS):
        assert "match an account" in sign_in(client, password="wrong", path=path).text
    assert "Too many wrong passwords" in sign_in(client, "ada", path=path).text
    assert sign_in(client).status_code == 429
    assert sign_in(Client(), "Bo").status_code == 302
    assert sign_in(Client(REMOTE_ADDR="192.0.2.9")).status_code == 302


def test_right_passwords_are_not_counted(ada):
    assert {sign_in(Client()).status_code for _ in range(GUESSES_AT_A_NAME_FROM_AN_ADDRESS + 1)} == {302}


def test_the_staff_sign_in_refuses_other_accounts(client, ada):
    sign_in(client, path="/admin/login/")
    assert not get_user(client).is_authenticated


@pytest.mark.parametrize(("target", "reached"), [("/accounts/", "/accounts/"), ("//other.example/", "/"), ("x", "/")])
def test_sign_in_returns_only_to_this_site(client, ada, target, reached):
    assert sign_in(client, next=target).url == reached


def test_changing_the_password_signs_other_browsers_out(client, ada):
    other = Client()
    sign_in(client)
    sign_in(other)
    new = "humility and opalescence"
    client.post("/accounts/password/", {"old_password": PASSWORD, "new_password1": new, "new_password2": new})
    assert (get_user(client).is_authenticated, get_user(other).is_authenticated) == (True, False)


def test_an_export_has_no_password_and_nobody_elses_rows(client, ada):
    work_anonymously(Client(), "theirs")
    work_anonymously(client, "mine")
    sign_in(client)
    assert exported_titles(client) == ["mine"]
    assert ada.password not in client.get("/accounts/export/").text
    assert "1 course" in client.get("/accounts/").text


def test_deleting_needs_the_password_and_spares_other_people(client, ada):
    theirs = work_anonymously(Client(), "theirs")
    work_anonymously(client, "mine")
    sign_in(client)
    assert "your password" in client.post("/accounts/delete/", {"understood": "on", "password": "wrong"}).text
    assert User.objects.exists()
    client.post("/accounts/delete/", {"understood": "on", "password": PASSWORD})
    assert (User.objects.count(), Course.objects.get(), Visitor.objects.get()) == (0, theirs, theirs.owner)


def test_an_anonymous_learner_can_delete_their_data(client):
    work_anonymously(client, "mine")
    client.post("/accounts/delete/", {"understood": "on"})
    assert not Course.objects.exists()
