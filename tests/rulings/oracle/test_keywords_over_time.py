"""Keywords and special actions that reach from one zone or turn to another."""

from tests.rulings.oracle.custom_boards import check_card


def test_rebound_that_a_spell_was_given_is_a_delayed_trigger():
    steps = """
        - {put: Subject, as: s}
        - {cast: Giant Growth, as: g, targets: [s], expect: {objects: {g: {zone: exile}}}}
        - {end_turn: 2}
        - {trigger: g, targets: [s]}
        - {resolve: g, expect: {objects: {g: {zone: graveyard}, s: {pt: 5/5}}}}"""
    check_card("Instant spells you control have rebound.", steps)


def test_only_some_costs_can_be_paid_twice():
    check_card("Kicker {1}", "- {cast: Subject, with: [kicker, kicker], expect: {refused: true}}")
    check_card("Multikicker {1}", "- {cast: Subject, with: [kicker, kicker]}")


def test_madness_is_cast_for_its_own_cost():
    steps = """
        - {put: Subject, as: s, zone: hand}
        - {effect: Discard a card., choose: [s]}
        - {trigger: s, ability: Madness, expect: {objects: {s: {zone: stack, cost: "{R}"}}}}
        - {resolve: s, expect: {triggers: {s: 1}}}"""
    check_card("Madness {R}\nWhen this creature enters, if its madness cost was paid, draw a card.", steps)


def test_the_haste_of_suspend_ends_with_a_change_of_control():
    steps = """
        - {put: Subject, as: s, zone: exile}
        - {cast: s, with: [suspend], expect: {objects: {s: {has: [haste]}}}}
        - {effect: Gain control of target creature until end of turn., player: B}
        - {end_turn: 1, expect: {objects: {s: {controller: A, lacks: [haste]}}}}"""
    check_card("Suspend 1—{G}", steps)


def test_a_cumulative_upkeep_takes_one_more_each_time():
    steps = """
        - {put: Subject, as: s}
        - {put: Forest, as: one}
        - {put: Forest, as: two}
        - {put: Forest, as: three}
        - {trigger: s, paying: [one]}
        - {trigger: s, paying: [two], expect: {refused: true}}
        - {trigger: s, paying: [two, three], expect: {objects: {three: {zone: graveyard}, s: {zone: battlefield}}}}"""
    check_card("Cumulative upkeep—Sacrifice a land.", steps)


def test_a_spliced_card_adds_its_text_and_its_cost():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {cast: Giant Growth, targets: [bear], with: [splice], expect: {refused: true}}
        - {put: Subject, as: s, zone: hand}
        - cast: Giant Growth
          as: g
          with: [splice]
          targets: [bear, B]
          hold: true
          expect: {objects: {g: {cost: "{2}{G}", colors: G}, s: {zone: hand}}}
        - {resolve: g, expect: {players: {B: {life: 19}}, objects: {bear: {pt: 5/5}, g: {abilities: 1}}}}"""
    check_card("Target player loses 1 life.\nSplice onto instant {2}", steps, "Instant", cost="{B}")


def test_a_special_action_ends_an_effect():
    text = (
        "{1}: This creature loses this ability and becomes an Aura enchantment with enchant creature. Attach it to "
        "target creature. You may pay {G} to end this effect.\nEnchanted creature has flying."
    )
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Subject, as: s}
        - {activate: s, targets: [bear], expect: {objects: {bear: {has: [flying]}}}}
        - activate: s
          ability: end this effect
          expect: {objects: {bear: {abilities: 0}, s: {pt: 2/2, attached_to: null}}}"""
    check_card(text, steps)


def test_sources_are_in_every_zone_and_creatures_only_on_the_battlefield():
    steps = """
        - {put: Subject}
        - {put: Subject, as: card, zone: hand}
        - {activate: card, expect: {refused: %s}}"""
    check_card("Activated abilities of green sources can't be activated.\nCycling {1}", steps % "true")
    check_card("Activated abilities of creatures can't be activated.\nCycling {1}", steps % "false")
