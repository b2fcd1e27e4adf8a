from itertools import permutations

import pytest

from rulings.layers.evaluate import evaluate
from tests.helpers import check, id_of, play


def enchantments(**texts):
    """A board of custom enchantments, in this order, and a Grizzly Bears labelled `it`."""
    cards = "".join(
        f"\n  - {{name: {name}, type_line: Enchantment, oracle_text: '{text}'}}" for name, text in texts.items()
    )
    steps = "".join(f"\n  - put: {name}" for name in texts)
    return play(f"cards:{cards}\nsteps:{steps}\n  - {{put: Grizzly Bears, as: it}}")


def turns(played, layer):
    return [(entry.source.name, entry.order) for entry in played.traced().trace.entries if entry.layer.key == layer]


def test_613_8c_dependency_is_judged_on_the_board_as_it_stands():
    played = enchantments(
        Third="Blue creatures are black.", Second="White creatures are blue.", First="Green creatures are white."
    )
    # Nothing is white until First applies, so at first Third depends on nothing and has nothing to affect (613.8c).
    assert turns(played, "5") == [("Third", "timestamp"), ("First", "timestamp"), ("Second", "waited")]
    assert played.view().of(id_of(played, "it")).colors == "U"


def test_613_8b_a_loop_falls_back_to_timestamps():
    played = enchantments(Older="Green creatures are red.", Newer="Green creatures are blue.")
    assert turns(played, "5") == [("Older", "loop"), ("Newer", "loop")]
    assert played.view().of(id_of(played, "it")).colors == "R"


def test_613_8a_overwriting_the_same_value_is_no_dependency():
    played = enchantments(Older="All creatures are red.", Newer="All creatures are blue.")
    assert played.traced().trace.dependencies == ()
    assert played.view().of(id_of(played, "it")).colors == "U"


def test_613_8a_what_an_effect_does_can_depend_on_another():
    played = check("""
        - {put: Watchwolf, as: it}
        - {put: Control Magic, as: aura, player: B, attach: it}
        - {put: Steal Enchantment, attach: aura, expect: {objects: {it: {controller: A}}}}
    """)
    ((_, found),) = played.traced().trace.dependencies
    assert (found.effect.name, found.on.name, found.changes) == ("Control Magic", "Steal Enchantment", "what it does")


def test_613_8a_a_defining_ability_never_waits_for_another_kind():
    played = check("""
        - {put: Glorious Anthem}
        - {put: "Ashaya, Soul of the Wild"}
        - {put: Blood Moon}
        - {put: Avian Changeling, as: it, expect: {objects: {it: {is: [Goblin, Mountain], lacks: [changeling]}}}}
    """)
    assert turns(played, "4")[0] == ("Avian Changeling", "defining")


@pytest.mark.parametrize("order", list(permutations(["Life and Limb", "Prismatic Omen", "Conspiracy", "Humility"])))
def test_skipping_trials_changes_nothing(order):
    steps = "".join(f"- {{put: {name}, choose: [Saproling]}}\n" for name in ("Tundra", "Wind Drake", *order))
    state = play(steps).view().state
    quick, plain = evaluate(state, trace=True), evaluate(state, trace=True, skip_trials=False)
    assert (quick.values, quick.trace) == (plain.values, plain.trace)
