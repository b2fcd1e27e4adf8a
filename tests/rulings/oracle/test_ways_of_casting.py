"""When a way of casting is open, and what comes with it."""

import pytest

from tests.rulings.oracle.custom_boards import check_card


@pytest.mark.parametrize("way", ["free", "alternative"])
def test_a_spell_that_is_free_on_a_condition(way):
    steps = f"""
        - {{cast: Subject, with: [{way}], expect: {{refused: true}}}}
        - {{put: Forest}}
        - {{cast: Subject, as: s, with: [{way}], hold: true, expect: {{objects: {{s: {{cost: "{{0}}"}}}}}}}}"""
    check_card("If you control a Forest, you may cast this spell without paying its mana cost.", steps)


def test_prototype_is_no_alternative_cost():
    steps = """
        - {put: Subject}
        - {cast: Subject, as: s, with: [prototype, free], hold: true, expect: {objects: {s: {cost: "{0}", pt: 1/1}}}}"""
    check_card("Prototype {R} — 1/1\nYou may cast spells from your hand without paying their mana costs.", steps)


def test_a_card_that_has_lost_its_way_out_of_the_graveyard():
    steps = """
        - {put: Subject, as: s, zone: graveyard}
        - {put: Subject, as: jailer}
        - {cast: s, with: [escape], expect: {refused: true}}
        - {move: jailer, to: exile}
        - {cast: s, with: [escape]}"""
    check_card("Cards in graveyards lose all abilities.\nEscape—{1}", steps)


def test_warp_is_only_from_the_hand():
    steps = """
        - {cast: Subject, as: s, with: [warp]}
        - {trigger: s}
        - {end_turn: 2}
        - {cast: s, with: [warp], expect: {refused: true}}
        - {cast: s, expect: {objects: {s: {zone: battlefield}}}}"""
    check_card("Warp {G}", steps)


def test_mayhem_is_not_for_a_card_that_died():
    steps = """
        - {put: Subject, as: s, zone: hand}
        - {effect: Discard a card., choose: [s]}
        - {cast: s, with: [mayhem]}
        - {move: s, to: graveyard}
        - {cast: s, with: [mayhem], expect: {refused: true}}"""
    check_card("Mayhem {G}", steps)


@pytest.mark.parametrize(
    ("text", "fields", "cost"),
    [
        ("Plot {G}", "face_down: false", "{0}"),
        ("Foretell {G}", "face_down: true", "{G}"),
        ("Suspend 2—{G}", "counters: {time: 2}", "{0}"),
    ],
)
def test_a_card_is_set_aside_and_cast_later(text, fields, cost):
    way = text.split()[0].lower()
    steps = f"""
        - {{put: Subject, as: s, zone: hand}}
        - {{activate: s, ability: {way}, expect: {{objects: {{s: {{zone: exile, {fields}}}}}}}}}
        - {{end_turn: 2}}
        - {{cast: s, with: [{way}], hold: true, expect: {{objects: {{s: {{cost: "{cost}"}}}}}}}}"""
    check_card(text, steps)


def test_a_legendary_sorcery_needs_a_legend():
    steps = """
        - {cast: Subject, expect: {refused: true}}
        - {put: "Oko, Thief of Crowns"}
        - {cast: Subject}"""
    check_card("Draw a card.", steps, "Legendary Sorcery")


def test_phyrexian_mana_that_is_not_spent_is_paid_with_life():
    steps = """
        - {cast: Subject, as: first, expect: {players: {A: {life: 20}}}}
        - {cast: Subject, as: s, mana: "{G}{G}", expect: {players: {A: {life: 18}}}}
        - {activate: s, mana: "{0}", expect: {players: {A: {life: 16}}}}"""
    check_card("{G/P}: Scry 1.", steps, cost="{1}{G/P}{G/P}")


def test_x_cannot_be_zero():
    steps = """
        - {cast: Subject, x: 0, expect: {refused: true}}
        - {cast: Subject, x: 1, expect: {players: {A: {life: 21}}}}"""
    check_card("X can't be 0.\nYou gain X life.", steps, "Sorcery", cost="{X}")
    check_card("{X}: You gain X life. X can't be 0.", "\n        - {put: Subject}" + steps.replace("cast", "activate"))


def test_a_static_ability_gives_a_way_of_casting_that_lasts_onto_the_battlefield():
    steps = """
        - {put: Subject}
        - {cast: Watchwolf, as: wolf, with: [dash], hold: true, expect: {objects: {wolf: {cost: "{2}"}}}}
        - {resolve: wolf, expect: {objects: {wolf: {has: [haste], lacks: [convoke]}}}}
        - {trigger: wolf, expect: {objects: {wolf: {zone: hand}}}}"""
    check_card("Wolf spells you cast have dash {3} and convoke.\nDash costs you pay cost {1} less.", steps)


def test_only_the_first_such_spell_each_turn_has_an_ability():
    steps = """
        - {put: Subject, as: s}
        - {cast: Giant Growth, as: first, targets: [s], hold: true, expect: {objects: {first: {has: [storm]}}}}
        - {cast: Giant Growth, as: second, targets: [s], hold: true, expect: {objects: {second: {lacks: [storm]}}}}"""
    check_card("The first instant spell you cast each turn has storm.", steps)


def test_an_evoked_creature_is_sacrificed_by_whoever_controls_it():
    steps = """
        - {cast: Subject, as: s, with: [evoke]}
        - {effect: Gain control of target creature., player: B}
        - {trigger: s, expect: {objects: {s: {zone: graveyard}}}}"""
    check_card("Evoke {G}", steps)


def test_state_based_actions_come_between_paying_and_resolving():
    text = (
        "Other creatures you control get +1/+0.\n"
        "Put two -1/-1 counters on this creature: You gain life equal to target creature's power."
    )
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Subject, as: s}
        - {activate: s, targets: [bear], expect: {players: {A: {life: 22}}}}"""
    check_card(text, steps)


def test_a_cost_that_takes_all_of_something_needs_no_choice():
    text = (
        "As an additional cost to cast this spell, sacrifice all creatures you control.\n"
        "You gain life equal to the total power of the sacrificed creatures."
    )
    steps = """
        - {put: Grizzly Bears}
        - {put: Watchwolf}
        - {cast: Subject, expect: {players: {A: {life: 25}}}}"""
    check_card(text, steps, "Sorcery")
