"""An illegal step is refused with its rule, and leaves the board as it was."""

import pytest

from tests.rulings.game.playing import play

WOLF = "put: Watchwolf, as: wolf"
ILLEGAL = [
    ("601.2c", [WOLF, "put: Forest, as: forest", "cast: Murder, targets: [forest]"]),
    ("601.2c", ["cast: Murder"]),
    ("601.2c", [WOLF, "put: Memnite, as: other", "cast: Murder, targets: [wolf, other]"]),
    ("115.3", [WOLF, "effect: Tap two target creatures., targets: [wolf, wolf]"]),
    ("702.11b", ["put: Gladecover Scout, as: scout, player: B", "cast: Shock, targets: [scout]"]),
    ("702.16b", ["put: White Knight, as: knight", "cast: Murder, targets: [knight]"]),
    ("700.2", [WOLF, "cast: Destroy Evil, modes: [1, 2]"]),
    ("601.3", ["put: Shock, as: shock, zone: graveyard", "cast: shock, targets: [B]"]),
    ("601.2b", ["cast: Watchwolf, with: [kicker]"]),
    ("118.9", ["cast: Watchwolf, with: [free]"]),
    ("305.9", ["cast: Forest"]),
    ("400.4a", ["put: Shock"]),
    ("702.37d", ["cast: Watchwolf, face_down: morph"]),
    ("712.11", ["cast: Delver of Secrets, face: back"]),
    ("702.61a", ["cast: Sudden Shock, targets: [B], hold: true", "cast: Divination"]),
    ("707.5", ["put: Watchwolf, as: wolf, player: B", "cast: Mirror Image, copy: wolf"]),
    ("707.10c", ["cast: Shock, targets: [B], retarget: [A]"]),
    ("608.1", [WOLF, "resolve: wolf"]),
    ("602.1", [WOLF, "activate: wolf"]),
    ("602.2", ["put: Sol Ring, as: ring", "activate: ring, player: B"]),
    ("107.5", ["put: Sol Ring, as: ring, tapped: true", "activate: ring"]),
    ("302.6", ["cast: Llanowar Elves, as: elves", "activate: elves"]),
    ("606.6", ["put: Jace Beleren, as: jace", "activate: jace, ability: mills, targets: [B]"]),
    ("118.3", ["put: Esika's Chariot, as: chariot", WOLF, "activate: chariot, paying: [wolf]"]),
    ("702.37e", ["put: Watchwolf, as: wolf, face_down: manifest", "turn_up: wolf"]),
    ("701.40b", ["put: Sol Ring, as: ring, face_down: manifest", "turn_up: ring, pay: mana_cost"]),
    ("301.5", ["put: Bonesplitter, as: axe", "put: Forest, as: forest", "attach: axe, to: forest"]),
    ("702.3b", ["put: Wall of Stone, as: wall", "attack: [wall]"]),
    ("508.1c", [WOLF, "put: Pacifism, attach: wolf", "attack: [wolf]"]),
    ("702.9b", ["put: Wind Drake, as: drake", f"{WOLF}, player: B", "attack: [drake]", "block: [wolf]"]),
    (
        "702.14c",
        ["put: Bog Wraith, as: bog", "put: Swamp, player: B", f"{WOLF}, player: B", "attack: [bog]", "block: [wolf]"],
    ),
]


@pytest.mark.parametrize(("rule", "steps"), ILLEGAL, ids=[f"{rule} {steps[-1]}" for rule, steps in ILLEGAL])
def test_an_illegal_step_cites_its_rule_and_changes_nothing(rule, steps):
    played = play(*steps)
    *earlier, last = played.results
    assert [result.error or result.refused for result in earlier] == [None] * len(earlier)
    assert last.refused.rule == rule
    assert last.state == played.before(len(earlier)).state


UNCLEAR = [
    ("Did you mean “Watchwolf”", ["put: Wachwolf"]),
    ("Did you mean “wolf”", [WOLF, "tap: wolv"]),
    ("“wolf” is taken", [WOLF, WOLF]),
    ("Add “targets” with one of: wolf, A, B", [WOLF, "cast: Shock"]),
    ("Add “choose” with one of: white, blue", ["put: Painter's Servant"]),
    ("Add “x” with a number", ["cast: Endless One"]),
    ("Add “ability”", ["put: Jace Beleren, as: jace", "activate: jace"]),
    ("1,000 objects", ["effect: Create X Treasure tokens., x: 1000000"]),
]


@pytest.mark.parametrize(("message", "steps"), UNCLEAR, ids=[steps[-1] for _, steps in UNCLEAR])
def test_a_step_that_cant_be_understood_says_what_to_change(message, steps):
    assert message in play(*steps).results[-1].error
