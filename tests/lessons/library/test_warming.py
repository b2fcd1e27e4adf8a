import pytest

from lessons.library.warming import warm_library
from lessons.sandbox import studies
from tests.lessons.library.samples import load_sample


@pytest.mark.django_db(transaction=True)
def test_a_learner_finds_the_board_already_played(client, monkeypatch):
    load_sample()
    pauses = []
    warm_library(lambda: pauses.append(1))
    monkeypatch.delattr("lessons.sandbox.runs.run")
    assert "Glorious Anthem" in client.get("/lessons/bear-basics/1/").text
    assert len(pauses) > 3


@pytest.mark.django_db(transaction=True)
def test_a_step_drawn_ahead_is_the_one_that_a_learner_would_be_drawn(client, monkeypatch):
    load_sample()
    client.post("/lessons/bear-basics/1/answer", {"answer": "2/2"})

    def step(key):
        return client.get("/lessons/bear-basics/1/", {"step": key}, headers={"HX-Target": "stepper"}).text

    on_demand = {key: step(key) for key in ("printed", "7c", "result")}
    assert len(set(on_demand.values())) == 3
    studies._kept.clear()
    warm_library(lambda: None)
    monkeypatch.delattr("lessons.sandbox.stepper.Stepper.frame")
    assert {key: step(key) for key in on_demand} == on_demand
