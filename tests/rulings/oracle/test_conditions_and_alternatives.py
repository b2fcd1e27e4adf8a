"""Optional replacements of a sentence, and conditions that later words depend on."""

import pytest

from rulings.game.offers import offers
from tests.rulings.oracle.custom_boards import check_card


@pytest.mark.parametrize(
    ("land", "answers", "zone"),
    [
        ("Forest", "[]", "battlefield"),
        ("Forest", "[decline, accept]", "hand"),
        ("Forest", "[decline, decline]", "graveyard"),
        ("Island", "[]", "hand"),
    ],
)
def test_that_land_is_not_the_nonland_card(land, answers, zone):
    check_card(
        "Whenever a land you control enters, you may return target nonland permanent card from your graveyard to your "
        "hand. If that land is a Forest, you may return that card to the battlefield instead.",
        f"""
        - {{put: Watchwolf, as: w, zone: graveyard}}
        - {{put: Subject, as: s}}
        - {{put: {land}}}
        - {{trigger: s, targets: [w], choose: {answers}, expect: {{objects: {{w: {{zone: {zone}}}}}}}}}
        """,
    )


@pytest.mark.parametrize(("answer", "zone"), [("accept", "exile"), ("decline", "hand")])
def test_declining_what_may_be_done_instead_leaves_the_first_instruction(answer, zone):
    check_card(
        "Return target creature to its owner's hand. If that creature is green, you may exile it instead.",
        f"""
        - {{put: Watchwolf, as: w}}
        - {{cast: Subject, targets: [w], choose: [{answer}], expect: {{objects: {{w: {{zone: {zone}}}}}}}}}
        """,
        "Sorcery",
    )


def test_the_chosen_creature_leaving_triggers():
    check_card(
        "When this creature enters, choose a creature an opponent controls.\n"
        "When the chosen creature leaves the battlefield, you gain 3 life.",
        """
        - {put: Watchwolf, as: w, player: B}
        - {put: Memnite, as: m, player: B}
        - {put: Subject, as: s}
        - {trigger: s, ability: choose a creature, choose: [w]}
        - {move: m, to: graveyard, expect: {triggers: {s: 0}}}
        - {move: w, to: graveyard, expect: {triggers: {s: 1}}}
        - {trigger: s, ability: gain 3, expect: {players: {A: {life: 23}}}}
        """,
    )


def test_the_difference_of_an_intervening_if():
    check_card(
        "When this creature enters, if you control fewer than five creatures, you gain life equal to the difference.",
        """
        - {put: Watchwolf}
        - {put: Subject, as: s}
        - {trigger: s, expect: {players: {A: {life: 23}}}}
        """,
    )


def test_abilities_of_a_suspended_card_work_in_exile():
    check_card(
        "Suspend 3—{G}\n"
        "Whenever an opponent casts a spell, if this card is suspended, put two time counters on this card.\n"
        "{1}: Remove a time counter from this card. Activate only if this card is suspended.",
        """
        - {put: Subject, as: s, zone: hand}
        - {activate: s, ability: Suspend 3}
        - {cast: Memnite, player: B, expect: {triggers: {s: 1}}}
        - {trigger: s, ability: opponent casts, expect: {objects: {s: {counters: {time: 5}}}}}
        - {activate: s, ability: Remove a time, expect: {objects: {s: {counters: {time: 4}}}}}
        - {put: Subject, as: other, counters: {time: 1}}
        - {activate: other, ability: Remove a time, expect: {refused: true}}
        """,
    )


def test_suspended_cards_are_counted():
    check_card(
        "Suspend 3—{G}\n{T}: You gain 1 life for each suspended card you own.",
        """
        - {put: Subject, as: waiting, zone: hand}
        - {activate: waiting, ability: Suspend}
        - {put: Subject, zone: exile}
        - {put: Subject, as: s, counters: {time: 1}}
        - {activate: s, ability: gain, expect: {players: {A: {life: 21}}}}
        """,
    )


@pytest.mark.parametrize(("choice", "life"), [("[]", 23), ("['{E}{E}']", 21)])
def test_a_cost_of_mana_or_energy(choice, life):
    check_card(
        "{1}: You get {E}{E}{E}.\nReconfigure—Pay {1} or {E}{E}.\n"
        "{2}: You gain X life, where X is the amount of {E} you have.",
        f"""
        - {{put: Watchwolf, as: w}}
        - {{put: Subject, as: s}}
        - {{activate: s, ability: You get}}
        - activate: s
          ability: Reconfigure
          targets: [w]
          choose: {choice}
          expect: {{objects: {{s: {{attached_to: w}}}}}}
        - {{activate: s, ability: You gain, expect: {{players: {{A: {{life: {life}}}}}}}}}
        """,
        "Artifact Creature — Equipment Elf",
    )


def test_a_special_action_is_not_offered_as_an_activation():
    played = check_card("Plot {G}\nCycling {1}", "- {put: Subject, as: s, zone: hand}")
    offered = [offer.text for offer in offers(played.view(), "s") if offer.group == "ability"]
    assert offered == ["Activate: Cycling {1}", "Special action: Plot {G}"]
