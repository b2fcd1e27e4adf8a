import json

import pytest
from django.urls import reverse

from lessons.sandbox.models import SavedBoard
from tests.lessons.sandbox.building import text_of

pytestmark = pytest.mark.django_db


def ask(client, cards):
    return client.get(reverse("quick:answer"), {"cards": cards})


def test_a_name_typed_many_times_counts_as_four_copies(client):
    page = ask(client, "Humility, " * 200 + "Grizzly Bears")
    assert [step.value for step in page.context["stepper"].board.steps] == ["Humility"] * 4 + ["Grizzly Bears"]
    assert "At most four copies" in text_of(page)


def test_cards_that_take_too_long_are_refused_and_stay_typed(client, slow_steps):
    slow_steps(3)
    cards = "Humility, Opalescence, Bad Moon, Grizzly Bears"
    page = ask(client, cards)
    assert "take too long to work out" in text_of(page)
    assert f"{cards}</textarea>" in page.text


@pytest.mark.parametrize(
    "step",
    [
        r'{put: "For\0est", as: "a\0"}',
        r'{put: Forest, expect: {objects: {"For\0est": {name: Forest}}}}',
        r'{put: Forest, expect: {players: {"A\0": {life: 20}}}}',
        r'{put: Forest, counters: {"a\0": 1}}',
    ],
)
def test_an_escaped_null_character_never_reaches_the_database(opened, step):
    assert r"\u0000" not in json.dumps(opened(f"- {step}").data)


def test_the_builder_says_when_a_step_takes_too_long(builder, slow_steps):
    builder.add("Bad Moon", "Island", "Swamp")
    slow_steps(30)
    assert "takes too long to work out" in text_of(builder.answer({}, add="Glorious Anthem"))


def test_a_number_doubled_without_end_stops_while_it_can_still_be_shown(client, opened):
    saved = opened(f"- effect: {'Double your life total. ' * 40}\n" * 9)
    assert "Event 9 was left out. A life total or a size can have at most 100 digits" in text_of(
        client.get(saved.get_absolute_url())
    )


@pytest.mark.parametrize("amount", ["1001", "X"])
def test_too_many_tokens_cost_one_event(client, opened, amount):
    saved = opened(f"- {{effect: Create {amount} 1/1 white Soldier creature tokens., x: 1000000}}\n- put: Forest")
    page = client.get(saved.get_absolute_url())
    assert "Event 1 was left out. A board can hold 1,000 objects" in text_of(page)
    assert list(page.context["stepper"].study.run.view().state.labels) == ["Forest"]


def test_a_file_of_boards_is_opened_whole_or_not_at_all(client, db, monkeypatch):
    monkeypatch.setattr("lessons.sandbox.saving._NEW_BOARDS_AN_HOUR", 1)
    client.session.save()
    response = client.post("/boards/open", {"text": "steps: [{put: Forest}]\n---\nsteps: [{put: Island}]"})
    assert (response.status_code, SavedBoard.objects.count()) == (429, 0)
