"""Effects that go by what another ability exiled or chose (607), or by where another effect came from."""

import pytest

from tests.rulings.oracle.custom_boards import check_card

AURA = "Enchantment — Aura"
BEARS = "- {put: Grizzly Bears, as: bears}\n"


def test_both_letters_are_about_the_exiled_card():
    text = (
        "When this creature enters, exile target creature.\n"
        "This creature gets +X/+Y, where X is the exiled creature card's power and Y is its toughness."
    )
    steps = """
    - {put: Hill Giant, as: giant}
    - {put: Subject, as: it}
    - {trigger: it, targets: [giant], expect: {objects: {it: {pt: 5/5}}}}
    """
    check_card(text, steps)


def test_an_aura_is_spared_only_by_the_protection_that_says_so():
    text = "Enchant creature\nEnchanted creature has protection from green. This effect doesn't remove this Aura."
    steps = """- {cast: Subject, as: it, targets: [bears], expect: {objects: {it: {attached_to: bears}}}}
- {effect: Bears gain protection from green., expect: {objects: {it: {zone: graveyard}}}}"""
    check_card(text, BEARS + steps, AURA)


def test_what_is_attached_already_is_spared():
    text = (
        "Enchant creature\nEnchanted creature has protection from each color. "
        "This effect doesn't remove Auras and Equipment you control that are already attached to it."
    )
    steps = """- {cast: Pacifism, as: mine, targets: [bears]}
- {cast: Pacifism, as: theirs, targets: [bears], player: B}
- {cast: Subject, targets: [bears], expect: {objects: {mine: {attached_to: bears}, theirs: {zone: graveyard}}}}"""
    check_card(text, BEARS + steps, AURA)


def test_borrowing_all_but_mana_abilities():
    steps = """
    - {token: Treasure token}
    - {token: Clue token}
    - {put: Subject, as: it, expect: {objects: {it: {text: [Draw a card], produces: ""}}}}
    """
    check_card("This creature has all activated abilities of artifacts except mana abilities.", steps)


def test_control_follows_the_monarch():
    steps = """- {effect: You become the monarch., player: B}
- {cast: Subject, targets: [bears], expect: {objects: {bears: {controller: B}}}}
- {effect: You become the monarch., expect: {objects: {bears: {controller: A}}}}"""
    check_card("Enchant creature\nThe monarch controls enchanted creature.", BEARS + steps, AURA)


def test_a_chosen_planeswalker_type():
    text = "As this creature enters, choose a planeswalker type.\nPlaneswalkers of the chosen type have hexproof."
    steps = """
    - {put: "Oko, Thief of Crowns", as: oko}
    - {put: Subject, choose: [Jace], expect: {objects: {oko: {lacks: [hexproof]}}}}
    - {put: Subject, as: second, choose: [Oko], expect: {objects: {oko: {has: [hexproof]}}}}
    """
    check_card(text, steps)


@pytest.mark.parametrize(("word", "expected"), [("+1/+1", "pt: 3/3, abilities: 0"), ("reach", "pt: 2/2, has: [reach]")])
def test_a_counter_or_an_ability(word, expected):
    text = "Put a +1/+1 counter on target creature or that creature gains haste or reach."
    steps = f"- {{cast: Subject, targets: [bears], choose: ['{word}'], expect: {{objects: {{bears: {{{expected}}}}}}}}}"
    check_card(text, BEARS + steps, "Instant")


def test_a_target_on_the_battlefield_or_in_a_graveyard():
    text = "{1}: This creature becomes a copy of target creature on the battlefield or creature card in a graveyard."
    steps = """
    - {put: Hill Giant, as: giant, zone: graveyard}
    - {put: Subject, as: it}
    - {activate: it, targets: [giant], expect: {objects: {it: {name: Hill Giant}}}}
    """
    check_card(text, steps)


KEEPER = "{1}: Exile target creature.\nThis creature gets +1/+1 for each card exiled with this creature."
BECOME = "Target creature becomes a copy of another target creature until end of turn."


def test_copied_abilities_are_linked_only_to_each_other():
    steps = f"""
    - {{put: Subject, as: it}}
    - {{put: Subject, as: twin}}
    - {{put: Grizzly Bears, as: bears}}
    - {{put: Hill Giant, as: giant}}
    - {{put: Watchwolf, as: wolf}}
    - {{activate: it, targets: [bears], expect: {{objects: {{it: {{pt: 3/3}}}}}}}}
    - {{effect: {BECOME}, targets: [it, twin], expect: {{objects: {{it: {{pt: 2/2}}}}}}}}
    - {{activate: it, targets: [giant]}}
    - {{activate: it, targets: [wolf], expect: {{objects: {{it: {{pt: 4/4}}}}}}}}
    - {{end_turn: 1, expect: {{objects: {{it: {{pt: 3/3}}}}}}}}
    """
    check_card(KEEPER, steps)


def test_an_ability_that_copying_keeps_stays_linked():
    text = (
        "When this creature enters, exile all creature cards from your graveyard.\n"
        "{1}: This creature becomes a copy of target card exiled with this creature, except it has this ability."
    )
    steps = """
    - {put: Hill Giant, as: giant, zone: graveyard}
    - {put: Watchwolf, as: wolf, zone: graveyard}
    - {put: Subject, as: it}
    - {trigger: it}
    - {activate: it, targets: [giant]}
    - {activate: it, targets: [wolf], expect: {objects: {it: {name: Watchwolf}}}}
    """
    check_card(text, steps)


def test_what_a_creature_devoured_is_known_to_an_ability_that_it_copies_later():
    steps = """
        - {put: Grizzly Bears, as: meal}
        - {cast: Subject, as: fed, choose: [meal]}
        - {cast: Subject, as: hungry}
        - effect: Target creature becomes a copy of another target creature.
          targets: [fed, hungry]
          expect: {objects: {fed: {has: [flying]}, hungry: {lacks: [flying]}}}"""
    check_card("Devour 1\nThis creature has flying if it devoured a creature.", steps)
