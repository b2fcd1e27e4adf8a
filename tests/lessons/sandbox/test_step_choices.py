"""Step forms whose questions look alike."""

import pytest

from tests.lessons.sandbox.building import text_of

VOTE = (
    "Starting with you, each player votes for feast or famine. If feast gets more votes, you gain 3 life. "
    "If famine gets more votes or the vote is tied, you lose 1 life."
)


@pytest.fixture
def with_spell(builder):
    def add(text):
        card = {"name": "Trial", "mana_cost": "{1}", "type_line": "Sorcery", "oracle_text": text}
        assert builder.post("card", card).status_code == 302
        return builder

    return add


def test_two_kicker_costs_are_told_apart(with_spell):
    form = with_spell("Kicker {R} and/or {W}\nDraw a card.").get("step", cast="Trial").context["form"]
    assert [it.text for it in form.asked["ways"].options] == ["Kicker {R}", "Kicker {W}"]


def test_a_later_vote_is_not_taken_for_one_left_open(with_spell):
    builder = with_spell(VOTE)
    refused = builder.answer({"choose": "", "choose-2": "feast"}, cast="Trial")
    assert "a later answer would be taken for it" in text_of(refused)
    assert builder.answer({"choose": "famine", "choose-2": "feast"}, cast="Trial").status_code == 302
    assert builder.steps[-1]["choose"] == ["famine", "feast"]
