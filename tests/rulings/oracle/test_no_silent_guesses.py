"""Words that point back at something, and actions that are only partly played out: each is right, or flagged."""

import pytest

from rulings.oracle.reader import read_abilities, read_effect
from tests.rulings.oracle.custom_boards import check_card

TWO_CREATURES = """
        - {put: Grizzly Bears, as: bear}
        - {put: Watchwolf, as: wolf}"""


@pytest.mark.parametrize(
    "text",
    [
        "Each creature you control deals damage equal to its power to each opponent.",
        "Tap all creatures you control. Each of those creatures deals damage equal to its power to each opponent.",
        "Tap all creatures you control. They each deal damage equal to their power to each opponent.",
    ],
)
def test_each_source_deals_its_own_power_and_that_much_is_the_total(text):
    steps = """
        - {cast: Subject, expect: {players: {A: {life: 25}, B: {life: 15}}}}"""
    check_card(f"{text} You gain that much life.", TWO_CREATURES + steps, "Sorcery")


def test_each_creature_damages_only_itself():
    steps = """
        - {cast: Subject, expect: {objects: {bear: {zone: battlefield}, wolf: {zone: battlefield}}}}"""
    check_card("Each creature deals 1 damage to itself.", TWO_CREATURES + steps, "Sorcery")


def test_that_much_is_the_number_of_counters_removed_for_the_cost():
    check_card(
        "This creature enters with three +1/+1 counters on it.\n"
        "{1}, Remove one or more +1/+1 counters from this creature: It deals that much damage to any target.",
        """
        - {put: Subject, as: s}
        - {activate: s, choose: ["2"], targets: [B], expect: {objects: {s: {pt: 3/3}}, players: {B: {life: 18}}}}
        """,
    )


@pytest.mark.parametrize("event", ["", "- {cast: Giant Growth, targets: [s]}"])
def test_that_many_is_flagged_if_the_event_gives_no_amount(event):
    check_card(
        "Whenever you cast a spell that targets one or more creatures, put that many +1/+1 counters on this creature.",
        f"""
        - {{put: Subject, as: s}}
        {event}
        - {{trigger: s, expect: {{objects: {{s: {{pt: {"5/5" if event else "2/2"}}}}}}}}}
        """,
        warned=True,
    )


def test_that_many_is_flagged_if_no_instruction_gives_an_amount():
    check_card("Draw that many cards.", "- {cast: Subject}", "Sorcery", warned=True)


@pytest.mark.parametrize(
    "text",
    [
        "Creatures of that color get +1/+1.",
        "Creatures of that type get +1/+1.",
        "Creatures with that name get +1/+1.",
        "Creatures you control have protection from that color.",
        "{T}: Choose a creature type. Destroy all creatures of that color.",
        "{T}: Choose target creature. Destroy all creatures with that name.",
    ],
)
def test_that_word_needs_a_choice_of_its_kind(text):
    (ability,) = read_abilities(text)
    assert {sentence.verdict for sentence in ability.sentences} & {"unmodelled", "not played out"}


@pytest.mark.parametrize("first", ["Choose a color.", "Tap all lands of the chosen color."])
def test_that_color_is_the_one_just_chosen_or_named(first):
    ability = read_effect(f"{first} Destroy all creatures of that color.")
    assert {sentence.verdict for sentence in ability.sentences} == {"applied"}


@pytest.mark.parametrize("text", ["Venture into the dungeon.", "You take the initiative."])
def test_a_dungeon_is_flagged(text):
    check_card(text, "- {cast: Subject}", "Sorcery", warned=True)


@pytest.mark.parametrize("text", ["Scry 1.", "Surveil 2."])
@pytest.mark.parametrize("zone", ["library", "hand"])
def test_leaving_a_named_card_on_top_is_flagged(text, zone):
    steps = f"""{TWO_CREATURES}
        - {{move: bear, to: {zone}}}
        - {{cast: Subject, expect: {{objects: {{bear: {{zone: {zone}}}}}}}}}"""
    check_card(text, steps, "Sorcery", warned=zone == "library")


def test_what_is_left_out_is_flagged_once_it_matters():
    steps = f"""{TWO_CREATURES}
        - {{cast: Subject, choose: [bear]}}
        - {{attack: [bear]}}"""
    *earlier, _ = check_card("The Ring tempts you.", steps, "Sorcery", warned=True).results
    assert not any(result.flags for result in earlier)


def test_a_sorcery_that_names_itself_has_its_static_ability_on_the_stack():
    steps = f"""{TWO_CREATURES}
        - {{cast: Subject, as: s, hold: true, expect: {{objects: {{s: {{has: [flash]}}}}}}}}"""
    check_card("Subject has flash as long as you control a Bear.\nDraw a card.", steps, "Sorcery")
