"""What can't be cast, activated, paid, targeted or put onto the battlefield."""

import pytest

from tests.rulings.oracle.custom_boards import check_card

REFUSED = "expect: {refused: true}"


def test_cards_kept_from_entering_are_judged_as_they_would_be_when_face_down():
    steps = """
        - {put: Subject}
        - {put: Grizzly Bears, as: bear, zone: graveyard}
        - {put: Forest, as: land, zone: library}
        - effect: Return target creature card from your graveyard to the battlefield.
          expect: {objects: {bear: {zone: graveyard}}}
        - {effect: Manifest the top card of your library., expect: {objects: {land: {zone: library}}}}
        - {move: land, to: battlefield, expect: {objects: {land: {zone: battlefield}}}}
        - {move: bear, to: hand}
        - {cast: bear, expect: {objects: {bear: {zone: battlefield}}}}"""
    check_card("Creature cards in graveyards and libraries can't enter the battlefield.", steps)


def test_costs_that_cannot_be_paid():
    text = (
        "Players can't pay life or sacrifice creatures to cast spells or activate abilities.\n"
        "Pay 1 life: Scry 1.\nSacrifice a permanent: Draw a card."
    )
    steps = f"""
        - {{put: Subject, as: s}}
        - {{activate: s, ability: Scry, {REFUSED}}}
        - {{activate: s, ability: Draw, {REFUSED}}}
        - {{put: Forest, as: land}}
        - {{activate: s, ability: Draw, paying: [s], {REFUSED}}}
        - {{activate: s, ability: Draw, paying: [land], expect: {{objects: {{land: {{zone: graveyard}}}}}}}}"""
    check_card(text, steps)


def test_mana_abilities_with_an_additional_cost():
    steps = """
        - {put: Subject, as: s}
        - {activate: s, ability: Scry, expect: {players: {A: {life: 20}}}}
        - {activate: s, ability: Add, expect: {players: {A: {life: 18}}}}"""
    check_card(
        "Mana abilities of this creature cost an additional 2 life to activate.\n{T}: Add {G}.\n{1}: Scry 1.", steps
    )


@pytest.mark.parametrize(
    ("ban", "loyalty", "other"),
    [
        ("planeswalkers' loyalty abilities", "true", "false"),
        ("abilities that aren't mana abilities or loyalty abilities", "false", "true"),
    ],
)
def test_kinds_of_ability_that_cannot_be_activated(ban, loyalty, other):
    steps = f"""
        - {{put: Subject, as: s}}
        - {{put: "Oko, Thief of Crowns", as: oko}}
        - {{put: Forest, as: land}}
        - {{activate: land}}
        - {{activate: oko, ability: "+2", expect: {{refused: {loyalty}}}}}
        - {{activate: s, expect: {{refused: {other}}}}}"""
    check_card(f"Players can't activate {ban}.\n{{1}}: Scry 1.", steps)


def test_a_target_that_is_barred_only_while_the_spell_is_cast():
    steps = f"""
        - {{put: Grizzly Bears, as: bear}}
        - {{cast: Subject, targets: [bear], {REFUSED}}}
        - {{tap: bear}}
        - {{cast: Subject, as: s, targets: [bear], hold: true}}
        - {{untap: bear}}
        - {{resolve: s, expect: {{objects: {{s: {{attached_to: bear}}}}}}}}"""
    text = "Enchant creature\nYou can't choose an untapped creature as this spell's target as you cast it."
    check_card(text, steps, "Enchantment — Aura")


def test_a_spell_that_is_cast_only_on_a_condition():
    steps = f"""
        - {{cast: Subject, {REFUSED}}}
        - {{put: Forest}}
        - {{cast: Subject}}"""
    check_card("Cast this spell only if you control a Forest.", steps)


def test_a_ban_during_your_turn_on_a_condition():
    steps = f"""
        - {{put: Subject}}
        - {{cast: Watchwolf, player: B, {REFUSED}}}
        - {{end_turn: 1}}
        - {{cast: Watchwolf, player: B}}"""
    check_card("As long as this creature is untapped, your opponents can't cast spells during your turn.", steps)


@pytest.mark.parametrize(
    ("text", "spell", "ability"),
    [
        ("This creature can't be the target of spells.", "true", "false"),
        ("Hexproof from activated and triggered abilities", "false", "true"),
        ("This creature can't be the target of green spells or abilities from green sources.", "true", "true"),
        ("This creature can't be the target of red spells or abilities from red sources.", "false", "false"),
    ],
)
def test_spells_and_abilities_are_told_apart_as_they_target(text, spell, ability):
    steps = f"""
        - {{put: Subject, as: s}}
        - {{put: Subject, as: theirs, player: B}}
        - {{cast: Giant Growth, player: B, targets: [s], expect: {{refused: {spell}}}}}
        - {{activate: theirs, targets: [s], expect: {{refused: {ability}}}}}"""
    check_card(f"{text}\n{{1}}: Tap target creature.", steps)


def test_hexproof_is_ignored_for_a_turn():
    text = (
        "You have hexproof.\nHexproof\n{1}: Until end of turn, your opponents and creatures your opponents control can "
        "be the targets of spells and abilities you control as though they didn't have hexproof."
    )
    steps = f"""
        - {{put: Subject, as: s}}
        - {{put: Subject, as: theirs, player: B}}
        - {{cast: Lightning Bolt, targets: [B], {REFUSED}}}
        - {{activate: s}}
        - {{cast: Lightning Bolt, targets: [B]}}
        - {{cast: Giant Growth, targets: [theirs]}}
        - {{end_turn: 1}}
        - {{cast: Giant Growth, player: A, targets: [theirs], {REFUSED}}}"""
    check_card(text, steps)


def test_what_cannot_be_blocked_is_never_the_blocker_itself():
    steps = f"""
        - {{put: Subject, as: s}}
        - {{token: 1/1 white Soldier creature token, as: small, player: B}}
        - {{put: Watchwolf, as: wolf, player: B}}
        - {{attack: [s]}}
        - {{block: [small], attacker: s, {REFUSED}}}
        - {{block: [wolf], attacker: s}}"""
    check_card("Creatures with power less than this creature's power can't block it.", steps)
