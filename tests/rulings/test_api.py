import re
from pathlib import Path

import pytest

import rulings

DOCS = Path(__file__).parents[2] / "docs"


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_documented_example_works():
    names = {}
    exec(example("python-api.md", "python"), names)
    assert "613.8a" in names["ruling"].text()


def test_the_board_in_the_manual_gives_what_it_expects():
    (ruling,) = rulings.rule(example("board-format.md", "yaml"))
    assert (ruling.title, ruling.unmet()) == ("A pump, then a Frog", [])


def test_every_offered_name_exists_and_is_documented():
    page = (DOCS / "python-api.md").read_text(encoding="utf-8")
    assert [name for name in rulings.__all__ if not (getattr(rulings, name) and f"`{name}" in page)] == []


def test_a_step_that_cant_be_understood_raises():
    with pytest.raises(rulings.BoardError) as caught:
        rulings.rule({"steps": [{"put": "Forest"}, {"tap": "Frost"}]})
    assert [fault.step for fault in caught.value.faults] == [2]
