import pytest
from django.core.exceptions import PermissionDenied
from django.db import OperationalError
from django.test import Client

from lessons.accounts import personal_data
from lessons.core.models import Visitor

pytestmark = pytest.mark.django_db


def failing(error):
    def fail(*arguments):
        raise error

    return fail


def test_pages_have_a_strict_policy_and_vary_on_htmx(client):
    response = client.get("/accounts/")
    assert "default-src 'self';" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert "HX-Request" in response["Vary"]


@pytest.mark.parametrize(
    ("path", "encoding"),
    [("/accounts/", "gzip"), ("/static/css/base.css", "gzip"), ("/static/fonts/figtree.woff2", None)],
)
def test_text_is_compressed(client, path, encoding):
    response = client.get(path, headers={"Accept-Encoding": "gzip"})
    assert response.getvalue()
    assert response.get("Content-Encoding") == encoding


def test_an_unchanged_compressed_file_is_not_sent_again(client):
    first = client.get("/static/css/base.css", headers={"Accept-Encoding": "gzip"})
    assert first.getvalue()
    assert client.get("/static/css/base.css", headers={"If-None-Match": first["ETag"]}).status_code == 304


def test_health_follows_the_database(client, monkeypatch):
    assert client.get("/health").json()["status"] == "ok"
    monkeypatch.setattr(Visitor.objects, "exists", failing(OperationalError()))
    assert client.get("/health").status_code == 503


def test_an_oversized_request_is_refused_with_the_limit(client, settings):
    response = client.post("/accounts/sign-in/", {"username": "x" * settings.MAX_REQUEST_BYTES})
    assert response.status_code == 413
    assert "4 MB" in response.text


@pytest.mark.parametrize(
    ("path", "headers", "status", "advice"),
    [
        ("/no/such/page", {}, 404, "cut short or mistyped"),
        ("/accounts/?q=%00", {}, 400, "null character"),
        ("/accounts/?q=%00", {"Host": "unlisted.test"}, 400, "SEVEN_LAYERS_HOSTS"),
        ("/accounts/", {"Host": "unlisted.test"}, 400, "SEVEN_LAYERS_HOSTS"),
        ("/accounts/sign-in/?" + "a=1&" * 2000, {}, 400, "send less"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_error_pages_say_what_to_do(client, path, headers, status, advice):
    response = client.get(path, headers=headers)
    assert response.status_code == status
    assert advice in response.text


@pytest.mark.parametrize(
    ("error", "status", "advice"),
    [(PermissionDenied(), 403, "belongs to someone"), (KeyError("secret"), 500, "is ours")],
)
def test_a_failing_view_gets_a_helpful_page(monkeypatch, error, status, advice):
    monkeypatch.setattr(personal_data, "holdings", failing(error))
    response = Client(raise_request_exception=False).get("/accounts/")
    assert response.status_code == status
    assert advice in response.text
    assert "secret" not in response.text


def test_a_stale_form_is_explained():
    response = Client(enforce_csrf_checks=True).post("/accounts/sign-in/")
    assert response.status_code == 403
    assert "copy anything you typed" in response.text


def test_htmx_gets_an_error_as_one_line(client):
    response = client.get("/no/such/page", headers={"HX-Request": "true"})
    assert response["Content-Type"].startswith("text/plain")
    assert response.text.startswith("There's nothing at this address.")
