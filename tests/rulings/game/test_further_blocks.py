"""A creature blocks one attacker, unless an effect lets it block more (509.1a)."""

import json

import pytest

from tests.rulings.game.playing import play


@pytest.mark.parametrize(
    ("text", "blocked"),
    [
        ("", 1),
        ("This creature can block an additional creature each combat.", 2),
        ("This creature can block an additional two creatures each combat.", 3),
        ("This creature can block any number of creatures.", 4),
    ],
)
def test_how_many_attackers_it_blocks(text, blocked):
    card = {"name": "Gate", "type_line": "Creature — Wall", "oracle_text": text, "power": "0", "toughness": "9"}
    attackers = ["one", "two", "three", "four"]
    played = play(
        "put: Gate, player: B",
        *(f"put: Memnite, as: {label}" for label in attackers),
        f"attack: {json.dumps(attackers)}",
        *(f"block: [Gate], attacker: {label}" for label in attackers),
        top=f"cards: {json.dumps([card])}",
    )
    assert [not result.refused for result in played.results[-4:]] == [at < blocked for at in range(4)]
