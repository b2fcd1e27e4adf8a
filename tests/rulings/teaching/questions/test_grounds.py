"""The reasons given with an answer include the one that the question turns on."""

import pytest

from rulings.teaching.questions.grounds import grounds
from tests.helpers import check

BEARS = "put: Grizzly Bears, as: it"
CASES = {
    "a new color": ([BEARS, "put: Bad Moon", "put: Darkest Hour"], "size", "Darkest Hour", "613.1e"),
    "a new word": (
        [BEARS, "put: Bad Moon", "cast: Mind Bend, targets: [Bad Moon], choose: [black, green]"],
        "size",
        "Mind Bend",
        "613.1c",
    ),
    "a dependency": (
        ["put: Forest, as: it", "put: Xenograft, choose: [Elf]", "put: Living Plane"],
        "types",
        "waits",
        "613.8a",
    ),
    "no dependency": (
        [
            "put: Tundra, as: it",
            "put: Xenograft, choose: [Elf]",
            "put: Kormus Bell",
            "put: 'Urborg, Tomb of Yawgmoth'",
        ],
        "types",
        "didn't wait",
        "613.8c",
    ),
    "a copy of a copy": (
        [
            "put: Grizzly Bears",
            "cast: Phantasmal Image, copy: Grizzly Bears",
            "cast: Clone, as: it, copy: Phantasmal Image",
        ],
        "types",
        "Phantasmal Image",
        "707.3",
    ),
    "a lost ability": (["put: Taiga, as: it", "put: Magus of the Moon", "put: Humility"], "types", "Humility", "613.1"),
    "an idle effect": (["put: Memnite, as: it", "cast: Diminish, targets: [it]"], "size", "Diminish", "613.4b"),
}


@pytest.mark.parametrize(("steps", "field", "word", "rule"), CASES.values(), ids=CASES)
def test_the_cause_is_named_with_its_rule(steps, field, word, rule):
    view = check("\n".join(f"- {{{step}}}" for step in steps)).traced()
    assert any(word in it.text and rule in it.rules for it in grounds(view, view.state.labels["it"], field))
