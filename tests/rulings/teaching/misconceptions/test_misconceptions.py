"""Each misconception gives the wrong answer that people really give, on a board where the truth is known."""

import pytest

from rulings.game.inspect import turn_up_costs
from rulings.teaching.misconceptions import MISCONCEPTIONS
from rulings.teaching.misconceptions.beliefs import Belief
from rulings.teaching.summaries import rule_summary
from rulings.teaching.words import field_text
from tests.helpers import check

BEARS, GIANT = "put: Grizzly Bears, as: it", "put: Hill Giant, as: other"
GROWTH, FROG = "cast: Giant Growth, targets: [it]", "cast: Turn to Frog, targets: [it]"
CLONE = "cast: Clone, as: it, copy: other"
MORPH = "cast: Exalted Angel, as: it, face_down: morph"

# The misconception, the steps, the field of `it`, what it truly is, and what it is believed to be.
VALUES = [
    ("order-played", [BEARS, GROWTH, FROG], "size", "4/4", "1/1"),
    ("set-erases-bonus", [BEARS, 'counters: it, add: {"+1/+1": 2}', FROG], "size", "3/3", "1/1"),
    ("base-is-final", [BEARS, FROG, GROWTH], "size", "4/4", "1/1"),
    (
        "switch-when-played",
        [BEARS, "cast: About Face, targets: [it]", "cast: Holy Strength, targets: [it]"],
        "size",
        "4/3",
        "3/4",
    ),
    (
        "definition-wins",
        ["put: Swamp", "put: Nightmare, as: it", "cast: Square Up, targets: [it]"],
        "size",
        "4/4",
        "1/1",
    ),
    (
        "control-unseen",
        [BEARS, "put: Glorious Anthem", "put: Control Magic, player: B, attach: it"],
        "size",
        "2/2",
        "3/3",
    ),
    (
        "text-unseen",
        [BEARS, "put: Bad Moon", "cast: Mind Bend, targets: [Bad Moon], choose: [black, green]"],
        "size",
        "3/3",
        "2/2",
    ),
    ("types-unseen", [BEARS, "put: Tempered Steel", "put: Mycosynth Lattice"], "size", "4/4", "2/2"),
    ("colors-unseen", [BEARS, "put: Bad Moon", "put: Darkest Hour"], "size", "3/3", "2/2"),
    ("abilities-unseen", [BEARS, "put: Favorable Winds", "put: Levitation"], "size", "3/3", "2/2"),
    ("oldest-wins", [BEARS, FROG, "cast: Square Up, targets: [it]"], "size", "4/4", "1/1"),
    ("statics-win", [BEARS, "put: Darkest Hour", "cast: Purelace, targets: [it]"], "colors", "white", "black"),
    (
        "attaching-keeps-timestamp",
        [BEARS, "put: Cobbled Wings", "put: Gravity Sphere", "attach: Cobbled Wings, to: it"],
        "abilities",
        "Flying",
        "none",
    ),
    (
        "no-dependency",
        ["put: Forest, as: it", 'put: "Urborg, Tomb of Yawgmoth"', "put: Blood Moon"],
        "types",
        "Basic Land — Forest",
        "Basic Land — Forest Swamp",
    ),
    ("loss-always-wins", [BEARS, "put: Humility", "cast: Jump, targets: [it]"], "abilities", "Flying", "none"),
    (
        "loss-undoes-effect",
        ["put: Taiga, as: it", "put: Magus of the Moon", "put: Humility"],
        "types",
        "Land — Mountain",
        "Land — Mountain Forest",
    ),
    ("late-arrivals", [GIANT, "cast: Overrun", BEARS], "size", "2/2", "5/5"),
    ("copy-sees-everything", [GIANT, "cast: Giant Growth, targets: [other]", CLONE], "size", "3/3", "6/6"),
    ("copy-reads-the-card", ["cast: Exalted Angel, as: other, face_down: morph", CLONE], "size", "2/2", "4/5"),
    (
        "exceptions-are-lost",
        ["put: Memnite", "cast: Quicksilver Gargantuan, as: other, copy: Memnite", CLONE],
        "size",
        "7/7",
        "1/1",
    ),
    ("copy-gets-front-face", ["put: Gatstaf Shepherd, as: other", "transform: other", CLONE], "size", "3/3", "2/2"),
    ("copy-follows-original", ["put: Gatstaf Shepherd, as: other", CLONE, "transform: other"], "size", "2/2", "3/3"),
    ("copy-takes-status", ["put: Bushi Tenderfoot, as: other, player: B", "flip: other", CLONE], "size", "1/1", "3/4"),
    ("copy-shows-through", [GIANT, MORPH, "cast: Cytoshape, targets: [it], choose: [other]"], "size", "2/2", "3/3"),
    ("turning-over-forgets", [MORPH, GROWTH, "turn_up: it"], "size", "7/8", "4/5"),
    (
        "top-card-only",
        ["put: Giant Spider, as: it", "cast: Vulpikeet, with: mutate, targets: [it], choose: [under]"],
        "abilities",
        None,
        "Reach",
    ),
    (
        "merging-forgets",
        [BEARS, GROWTH, "cast: Dreamtail Heron, with: mutate, targets: [it], choose: [over]"],
        "size",
        "6/7",
        "3/4",
    ),
]
TRIGGERS = [
    ("enters-as-printed", ["put: Humility", "cast: Elvish Visionary, as: it"], 0, 1),
    ("enters-as-printed", ["put: Elvish Visionary, as: other", CLONE], 1, 0),
    (
        "spell-copies-are-cast",
        ["put: Guttersnipe, as: it", "cast: Opt, player: B, hold: true", "cast: Twincast, targets: [Opt]"],
        1,
        2,
    ),
]
TURNING_UP = [
    ("morph-is-on-the-card", [MORPH, "put: Humility"], [], ["{2}{W}{W}"]),
    ("turns-up-as-it-went-down", ["put: Exalted Angel, as: it", "turn_down: it"], ["{2}{W}{W}"], []),
    ("copy-takes-status", ["cast: Exalted Angel, as: other, face_down: morph", CLONE], [], ["{2}{W}{W}"]),
]
LAYERS = [
    ("base-is-a-definition", "set size", "7b", "7a"),
    ("color-with-abilities", "color", "5", "6"),
    ("types-are-text", "type", "4", "3"),
    ("abilities-are-text", "ability", "6", "3"),
]
WAITING = ["put: Forest, as: it", "put: Xenograft, choose: [Elf]", "put: Living Plane"]
CLASHING = ["put: Tundra, as: it", "put: Prismatic Omen", "put: Blood Moon"]
LOOPING = ["put: Forest, as: it", GIANT, "put: Conspiracy, choose: [Saproling]", "put: Life and Limb"]
# Each dependency is an effect and the one that it depends on.
DEPENDENCIES = [
    ("dependency-across-layers", [BEARS, "put: Bad Moon", "put: Darkest Hour"], [], ["Bad Moon/Darkest Hour"]),
    ("dependency-reversed", WAITING, ["Xenograft/Living Plane"], ["Living Plane/Xenograft"]),
    ("overwriting-is-dependency", CLASHING, [], ["Prismatic Omen/Blood Moon"]),
    ("overwriting-is-dependency", WAITING, ["Xenograft/Living Plane"], ["Xenograft/Living Plane"]),
    ("building-on-is-dependency", CLASHING, [], ["Blood Moon/Prismatic Omen"]),
    ("no-loops", LOOPING, ["Conspiracy/Life and Limb", "Life and Limb/Conspiracy"], ["Conspiracy/Life and Limb"]),
]


def beliefs(key, steps):
    played = check("\n".join(f"- {{{step}}}" for step in steps))
    return Belief(played), Belief(played, MISCONCEPTIONS[key])


@pytest.mark.parametrize(("key", "steps", "field", "true", "believed"), VALUES, ids=[case[0] for case in VALUES])
def test_a_misconception_gives_its_own_wrong_value(key, steps, field, true, believed):
    got = [field_text(it.view.of(it.find("it")), field) for it in beliefs(key, steps)]
    assert got == [true or got[0], believed]
    assert got[0] != got[1]


@pytest.mark.parametrize(("key", "steps", "true", "believed"), TRIGGERS)
def test_a_misconception_miscounts_triggers(key, steps, true, believed):
    assert [it.triggered.count("it") for it in beliefs(key, steps)] == [true, believed]


@pytest.mark.parametrize(("key", "steps", "true", "believed"), TURNING_UP)
def test_a_misconception_misjudges_turning_face_up(key, steps, true, believed):
    assert [list(turn_up_costs(it.view, it.find("it"))) for it in beliefs(key, steps)] == [true, believed]


@pytest.mark.parametrize(("key", "kind", "true", "believed"), LAYERS)
def test_a_misconception_misfiles_a_kind_of_change(key, kind, true, believed):
    assert [it.rules.layer_of(kind, "static") for it in beliefs(key, [BEARS])] == [true, believed]


@pytest.mark.parametrize(("key", "steps", "true", "believed"), DEPENDENCIES)
def test_a_misconception_invents_or_misses_a_dependency(key, steps, true, believed):
    named = [sorted({f"{effect.name}/{on.name}" for effect, on in it.dependencies}) for it in beliefs(key, steps)]
    assert named == [true, believed]


def test_a_belief_about_losing_abilities_is_not_blamed_for_a_clash_of_sizes():
    _, belief = beliefs("loss-always-wins", [BEARS, FROG, "cast: Square Up, targets: [it]"])
    assert belief.view.size(belief.find("it")) == (4, 4)


def test_the_parting_of_the_ways_is_sought_in_the_characteristic_that_was_asked_for():
    truth, belief = beliefs("oldest-wins", [BEARS, FROG, "put: Lignify, attach: it"])
    assert [truth.entries[belief.parting("it", field)].layer.key for field in ("types", "size")] == ["4", "7b"]


def test_every_misconception_is_shown_going_wrong_above():
    shown = {case[0] for cases in (VALUES, TRIGGERS, TURNING_UP, LAYERS, DEPENDENCIES) for case in cases}
    assert shown == set(MISCONCEPTIONS)


@pytest.mark.parametrize("key", MISCONCEPTIONS)
def test_a_misconception_is_harmless_where_it_has_nothing_to_get_wrong(key):
    _, belief = beliefs(key, [BEARS, GIANT])
    assert belief.view.size(belief.find("it")) == (2, 2)
    assert rule_summary(belief.rules.rule), "its rule chip needs a summary"


@pytest.mark.parametrize(
    ("key", "steps", "layer", "source"),
    [
        ("set-erases-bonus", [BEARS, GROWTH, FROG], "7b", "Turn to Frog"),
        ("colors-unseen", [BEARS, "put: Glorious Anthem", "put: Bad Moon", "put: Darkest Hour"], "7c", "Bad Moon"),
        ("copy-sees-everything", [GIANT, "cast: Giant Growth, targets: [other]", CLONE], "1a", "Clone"),
        ("late-arrivals", [GIANT, "cast: Overrun", BEARS], "6", "Overrun"),
        (
            "loss-undoes-effect",
            ["put: Taiga, as: it", "put: Magus of the Moon", "put: Humility"],
            "4",
            "Magus of the Moon",
        ),
    ],
)
def test_a_misconception_parts_from_the_truth_at_the_first_step_that_differs(key, steps, layer, source):
    truth, belief = beliefs(key, steps)
    entry = truth.entries[belief.parting("it")]
    assert (entry.layer.key, entry.source.name) == (layer, source)
