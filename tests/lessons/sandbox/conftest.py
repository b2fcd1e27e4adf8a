import pytest
from django.test import Client

from lessons.sandbox.models import SavedBoard
from tests.lessons.sandbox.building import Builder


@pytest.fixture
def opened(client, db):
    """`opened(text)` makes the test client the owner of a board file's board."""

    def open_board(text):
        text = text if "steps:" in text else f"steps:\n{text}"
        response = client.post("/boards/open", {"text": text})
        assert response.status_code == 302, response.text
        return SavedBoard.objects.latest("pk")

    return open_board


@pytest.fixture
def builder(client, db):
    return Builder(client)


@pytest.fixture
def stranger(db):
    return Client()
