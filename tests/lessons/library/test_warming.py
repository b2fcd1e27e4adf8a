import pytest

from lessons.library.warming import warm_library
from tests.lessons.library.samples import load_sample


@pytest.mark.django_db(transaction=True)
def test_a_learner_finds_the_board_already_played(client, monkeypatch):
    load_sample()
    pauses = []
    warm_library(lambda: pauses.append(1))
    monkeypatch.delattr("lessons.sandbox.runs.run")
    assert "Glorious Anthem" in client.get("/lessons/bear-basics/1/").text
    assert len(pauses) == 3
