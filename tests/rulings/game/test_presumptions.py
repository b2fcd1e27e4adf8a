"""What a one-shot effect settles for the step is said beside the answer."""

from tests.rulings.game.playing import play

GROUPS = (
    "effect: 'If you control a Forest, creatures you control get +1/+1 until end of turn. "
    "If you control an Island, those creatures gain flying until end of turn.'"
)
CLASH = "effect: Clash with an opponent., choose: [win]"


def assumed(*steps):
    return [flag.text for flag in play(*steps).results[-1].flags if flag.kind == "assumed"]


def test_a_group_described_under_an_if_that_failed_is_flagged():
    assert any("taken as empty" in text for text in assumed("put: Memnite", "put: Island", GROUPS))
    assert not assumed("put: Memnite", "put: Island", "put: Forest", GROUPS)
    assert not assumed("put: Memnite", GROUPS)


def test_a_named_card_that_stays_on_top_after_a_clash_is_flagged():
    assert assumed("put: Memnite, zone: library", CLASH) == [
        "Memnite is taken to stay on top of the library after the clash."
    ]
    assert not assumed(CLASH)


def test_one_or_more_is_never_none():
    creatures = ("put: Memnite", "put: Watchwolf")
    offering = "effect: You may sacrifice one or more creatures. You gain that much life."

    def left(*steps):
        state = play(*steps).results[-1].outcome.state
        return [thing.label for thing in state.objects.values() if thing.zone == "battlefield"]

    assert left(*creatures, offering) == ["Watchwolf"]
    assert assumed(*creatures, offering) == ["The choice is taken to be Memnite, since “choose” doesn’t say."]
    assert left(*creatures, f"{offering}, choose: [Watchwolf]") == ["Memnite"]
    assert left(*creatures, f"{offering}, choose: [Memnite, Watchwolf]") == []
    assert left(*creatures, f"{offering}, choose: [decline]") == ["Memnite", "Watchwolf"]
    assert left("put: Memnite", offering) == assumed("put: Memnite", offering) == []
