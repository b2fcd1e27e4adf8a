"""What a spell costs in the end (601.2f), and what pays for it."""

import pytest

from rulings.oracle.mana import could_pay
from tests.rulings.oracle.custom_boards import check_card


def costs(label, cost):
    return f'as: {label}, hold: true, expect: {{objects: {{{label}: {{cost: "{cost}"}}}}}}'


def test_its_controller_is_that_of_the_spell_being_cast():
    steps = f"""
        - {{put: Subject}}
        - {{put: Watchwolf}}
        - {{cast: Grizzly Bears, {costs("mine", "{3}{G}")}}}
        - {{cast: Grizzly Bears, player: B, {costs("theirs", "{1}{G}")}}}"""
    check_card("Each green spell costs {1} more to cast for each creature its controller controls.", steps)


@pytest.mark.parametrize(
    ("mana", "cost", "enough"),
    [
        ("{W}", "{2/W}", True),
        ("{U}", "{2/W}", False),
        ("{U}{U}", "{2/W}", True),
        ("{W}{U}{U}", "{2/W}{2/W}", True),
        ("{W}{U}", "{2/W}{2/W}", False),
        ("{G}", "{X}{G}", True),
        ("{G}{G}", "{1}{W/P}", False),
    ],
)
def test_whether_mana_could_pay_a_cost(mana, cost, enough):
    assert could_pay(mana, cost) is enough


def test_emerge_is_reduced_by_the_mana_value_of_what_is_sacrificed():
    steps = f"""
        - {{put: Watchwolf, as: wolf}}
        - {{cast: Subject, with: [emerge], paying: [wolf], {costs("s", "{3}{G}")}}}
        - {{cast: Subject, {costs("plain", "{7}")}}}"""
    check_card("Emerge {5}{G}", steps, cost="{7}")


def test_an_offering_is_reduced_by_colored_mana_too():
    steps = f"""
        - {{put: Watchwolf, as: wolf}}
        - {{cast: Subject, with: [offering], paying: [wolf], {costs("s", "{3}{G}")}}}"""
    check_card("Wolf offering", steps, cost="{4}{G}{G}")


TWO_KICKERS = (
    "Kicker {W} and/or {2}{U}\n"
    "If this creature was kicked with its {W} kicker, it enters with a +1/+1 counter on it.\n"
    "If this creature was kicked with its {2}{U} kicker, it enters with two +1/+1 counters on it."
)


@pytest.mark.parametrize(
    ("ways", "cost", "size"),
    [
        ('"kicker {2}{U}"', "{3}{G}{U}", "4/4"),
        ("kicker, kicker", "{3}{G}{W}{U}", "5/5"),
        ("kicker", "{1}{G}{W}", "3/3"),
    ],
)
def test_each_of_two_kicker_costs_has_its_own_effect(ways, cost, size):
    steps = f"""
        - {{cast: Subject, with: [{ways}], {costs("s", cost)}}}
        - {{resolve: s, expect: {{objects: {{s: {{pt: {size}}}}}}}}}"""
    check_card(TWO_KICKERS, steps, warned=ways == "kicker")


def test_an_airbent_card_is_cast_for_two():
    steps = """
        - {put: Watchwolf, as: wolf, player: B}
        - {cast: Subject, targets: [wolf]}
        - {cast: wolf, player: A, expect: {refused: true}}
        - {cast: wolf, hold: true, expect: {objects: {wolf: {cost: "{2}", controller: B}}}}"""
    check_card("Airbend target creature.", steps, "Sorcery")


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        ("Morph {2}{G}\nAll morph costs cost {2} more.", "{4}{G}"),
        ("Disguise {2}{G}\nAll morph costs cost {2} more.", "{2}{G}"),
        ("Disguise {2}{G}. This cost is reduced by {1} for each Elf you control.", "{1}{G}"),
    ],
)
def test_a_cost_of_turning_face_up_is_changed(text, cost):
    steps = f"""
        - {{put: Subject}}
        - {{put: Subject, as: s, face_down: morph, expect: {{objects: {{s: {{turn_up: ["{cost}"]}}}}}}}}"""
    check_card(text, steps)


def test_a_reduction_for_one_way_of_casting():
    text = "Flashback {5}{G}. This spell costs {X} less to cast this way, where X is the number of Wolves you control."
    steps = f"""
        - {{put: Watchwolf}}
        - {{cast: Subject, {costs("plain", "{1}{G}")}}}
        - {{resolve: plain}}
        - {{cast: plain, with: [flashback], hold: true, expect: {{objects: {{plain: {{cost: "{{4}}{{G}}"}}}}}}}}"""
    check_card(text, steps, "Sorcery")


def test_a_reduction_has_a_limit():
    text = (
        "This spell costs {3} less to cast for each Wolf you control. "
        "This effect can't reduce the amount of mana this spell costs by more than {2}."
    )
    check_card(text, f"- {{put: Watchwolf}}\n- {{cast: Subject, {costs('s', '{3}')}}}", cost="{5}")


def test_echo_is_owed_only_in_the_first_upkeep_under_a_player():
    steps = """
        - {cast: Subject, as: s}
        - {end_turn: 2}
        - {trigger: s}
        - {end_turn: 2}
        - {trigger: s, choose: [decline], expect: {objects: {s: {zone: battlefield}}}}
        - {effect: Gain control of target creature., player: B}
        - {end_turn: 1}
        - {trigger: s, choose: [decline], expect: {objects: {s: {zone: graveyard}}}}"""
    check_card("Echo {1}", steps)


def test_a_choice_made_as_a_cost_stays_with_the_permanent():
    text = "As an additional cost to cast this spell, choose a creature type.\nCreatures of the chosen type get +1/+1."
    steps = """
        - {put: Watchwolf, as: wolf}
        - {cast: Subject, choose: [Wolf], expect: {objects: {wolf: {pt: 4/4}}}}"""
    check_card(text, steps)


def test_an_x_that_is_only_mana_need_not_be_given():
    steps = """
        - {put: Subject, as: s}
        - {activate: s, expect: {players: {A: {life: 21}}}}"""
    check_card("{X}: You gain 1 life. X is this creature's power.", steps)


@pytest.mark.parametrize(
    ("limit", "cost"), [("", "{0}"), (" This effect reduces only the amount of colored mana you pay.", "{1}")]
)
def test_what_is_left_of_a_colored_reduction(limit, cost):
    steps = f"- {{put: Subject}}\n- {{cast: Grizzly Bears, {costs('bear', cost)}}}"
    check_card(f"Bear spells you cast cost {{W}}{{G}} less to cast.{limit}", steps)


def test_casting_from_the_graveyard_for_more():
    text = "You may cast this card from your graveyard if you pay {2} more to cast it for each card in your graveyard."
    steps = """
        - {put: Forest, zone: graveyard}
        - {put: Subject, as: s, zone: graveyard}
        - {cast: s, hold: true, expect: {objects: {s: {cost: "{3}{G}"}}}}"""
    check_card(text, steps)


def test_an_x_to_pay_that_the_text_defines():
    steps = """
        - {put: Subject, as: s}
        - {cast: Grizzly Bears, as: bear, hold: true}
        - {activate: s, choose: [decline], expect: {objects: {bear: {zone: graveyard}}}}"""
    check_card("{1}: Counter target spell unless its controller pays {X}, where X is this creature's power.", steps)


def test_energy_is_counted_once_a_player_has_got_some():
    text = "{1}: You get {E}{E}{E}.\n{2}: You may pay {E}{E}. If you do, you gain 1 life.\nPay {E}{E}: Scry 1."
    steps = """
        - {put: Subject, as: s}
        - {activate: s, ability: may pay, expect: {players: {A: {life: 21}}}}
        - {activate: s, ability: You get}
        - {activate: s, ability: may pay, expect: {players: {A: {life: 22}}}}
        - {activate: s, ability: may pay, expect: {players: {A: {life: 22}}}}
        - {activate: s, ability: Scry, expect: {refused: true}}"""
    check_card(text, steps)
