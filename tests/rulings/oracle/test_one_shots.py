"""One-shot and replacement effects, where a careless reading would be wrong."""

from tests.rulings.oracle.custom_boards import check_card


def test_a_condition_after_then_is_only_about_the_last_action():
    check_card(
        "You gain 1 life, then draw a card if you control a Forest.",
        """
        - {cast: Subject, as: s, expect: {players: {A: {life: 21, hand: 0}}}}
        """,
        "Sorcery",
    )


def test_its_controller_sacrifices_it():
    check_card(
        "When this enchantment enters, tap target creature. When this enchantment leaves the battlefield, that "
        "creature's controller sacrifices it.",
        """
        - {put: Grizzly Bears, as: ob, player: B}
        - {put: Subject, as: s}
        - {trigger: s, targets: [ob]}
        - {move: s, to: graveyard}
        - {trigger: s, ability: leaves, expect: {objects: {ob: {zone: graveyard}}}}
        """,
        "Enchantment",
    )


def test_a_chosen_opponent_is_that_player():
    check_card(
        "{T}: This artifact deals 1 damage to any target. Choose an opponent. That player gains control of this "
        "artifact.",
        """
        - {put: Subject, as: s}
        - {activate: s, targets: [A], expect: {objects: {s: {controller: B}}}}
        """,
        "Artifact",
    )


def test_a_target_player_uses_their_own_cards():
    check_card(
        "Target opponent exiles a card from their graveyard.",
        """
        - {put: Grizzly Bears, as: b, zone: graveyard}
        - {put: Grizzly Bears, as: ob, player: B, zone: graveyard}
        - {cast: Subject, as: s, targets: [B], expect: {objects: {ob: {zone: exile}, b: {zone: graveyard}}}}
        """,
        "Sorcery",
    )


def test_a_search_finds_a_named_card():
    check_card(
        "Search your library for a creature card, put it onto the battlefield, then shuffle. It gains haste.",
        """
        - {put: Grizzly Bears, as: b, zone: library}
        - {put: Forest, as: f, zone: library}
        - {cast: Subject, as: s, expect: {objects: {b: {has: [haste], zone: battlefield}}}}
        """,
        "Sorcery",
    )


def test_the_rest_are_those_not_taken():
    check_card(
        "Look at the top two cards of your library. Put one of them into your hand and the rest into your graveyard.",
        """
        - {put: Grizzly Bears, as: b, zone: library}
        - {put: Forest, as: f, zone: library}
        - {cast: Subject, as: s, choose: [b], expect: {objects: {b: {zone: hand}, f: {zone: graveyard}}}}
        """,
        "Sorcery",
    )


def test_regeneration_gives_way_to_cannot():
    check_card(
        "{G}: Regenerate this creature.",
        """
        - {put: Subject, as: s}
        - {activate: s}
        - {cast: Murder, targets: [s], expect: {objects: {s: {zone: battlefield, tapped: true}}}}
        - {activate: s}
        - {cast: Terror, targets: [s], expect: {objects: {s: {zone: graveyard}}}}
        """,
    )


def test_a_shield_prevents_so_much_damage():
    check_card(
        "{T}: Prevent the next 1 damage that would be dealt to any target this turn.",
        """
        - {put: Subject, as: s}
        - {activate: s, targets: [s]}
        - {cast: Shock, targets: [s], expect: {objects: {s: {damage: 1}}}}
        """,
    )


def test_an_aura_returned_by_its_own_ability_needs_a_host():
    check_card(
        "When this creature dies, return it to the battlefield. It's an Aura enchantment with enchant creature you "
        "control, and it loses all other abilities.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b}
        - {move: s, to: graveyard}
        - {trigger: s, expect: {objects: {s: {attached_to: b, abilities: 1}}}}
        """,
    )


def test_a_mode_can_be_chosen_only_once():
    check_card(
        "{1}: Choose one that hasn't been chosen —\n• You gain 1 life.\n• Draw a card.",
        """
        - {put: Subject, as: s}
        - {activate: s, modes: [1]}
        - {activate: s, modes: [1], expect: {refused: true}}
        - {activate: s, modes: [2]}
        """,
        "Artifact",
    )


def test_one_target_for_each_opponent():
    check_card(
        "For each opponent, destroy up to one target creature that player controls.",
        """
        - {put: Grizzly Bears, as: b}
        - {put: Grizzly Bears, as: ob, player: B}
        - {put: Hill Giant, as: og, player: B}
        - {cast: Subject, as: s, targets: [ob, og], expect: {refused: true}}
        - {cast: Subject, targets: [ob], expect: {objects: {ob: {zone: graveyard}}}}
        """,
        "Sorcery",
    )


def test_cards_and_tokens_are_exiled_instead():
    check_card(
        "If a card or token would be put into a graveyard from anywhere, exile it instead.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b}
        - {cast: Murder, targets: [b], as: murder, expect: {objects: {b: {zone: exile}, murder: {zone: exile}}}}
        """,
        "Enchantment",
    )


def test_the_monarch_is_remembered():
    check_card(
        "This creature has flying as long as you're the monarch.\n{T}: You gain 1 life.",
        """
        - {effect: "You become the monarch."}
        - {put: Subject, as: s, expect: {objects: {s: {has: [flying]}}}}
        - {effect: "You become the monarch.", player: B, expect: {objects: {s: {lacks: [flying]}}}}
        """,
    )


def test_a_negative_power_puts_no_counters():
    check_card(
        "Put X +1/+1 counters on target creature, where X is its power.",
        """
        - {put: Hill Giant, as: g}
        - {counters: g, add: {"+1/+1": 1}}
        - {effect: "Target creature gets -6/-0 until end of turn.", targets: [g]}
        - {cast: Subject, as: s, targets: [g], expect: {objects: {g: {counters: {"+1/+1": 1}}}}}
        """,
        "Sorcery",
    )


def test_equipment_that_moves_was_unattached():
    check_card(
        "Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.\nEquip {1}",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b}
        - {put: Hill Giant, as: g}
        - {activate: s, targets: [b]}
        - {activate: s, targets: [g], expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {b: {zone: graveyard}}}}
        - {move: s, to: graveyard}
        - {trigger: s, expect: {objects: {g: {zone: graveyard}}}}
        """,
        "Artifact — Equipment",
    )


def test_a_later_trigger_has_an_event_of_its_own():
    check_card(
        "At the beginning of your end step, earthbend 2.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b}
        - {put: Forest, as: f}
        - {trigger: s, targets: [f], expect: {objects: {f: {pt: 2/2}}}}
        """,
        "Enchantment",
    )


def test_fewer_counters_are_put_for_a_cost_too():
    check_card(
        "If one or more -1/-1 counters would be put on a creature you control, that many -1/-1 counters minus one are"
        " put on it instead.\nPut a -1/-1 counter on this creature: You gain 1 life.",
        """
        - {put: Subject, as: s}
        - {activate: s, expect: {objects: {s: {pt: 2/2}}}}
        """,
    )


def test_doubling_by_effects_leaves_costs_alone():
    check_card(
        "If an effect would put one or more counters on a permanent you control, it puts twice that many of those "
        "counters on that permanent instead.\nPut a charge counter on this creature: Put a +1/+1 counter on this "
        "creature.",
        """
        - {put: Subject, as: s}
        - {activate: s, expect: {objects: {s: {counters: {charge: 1, "+1/+1": 2}}}}}
        """,
    )


def test_instead_keeps_what_it_does_not_restate():
    check_card(
        "Until end of turn, target artifact becomes an artifact creature with base power and toughness 4/3. If you "
        "control a Forest, it has base power and toughness 1/1 until end of turn instead.",
        """
        - {put: Sol Ring, as: r}
        - {put: Forest, as: f}
        - {cast: Subject, as: s, targets: [r], expect: {objects: {r: {pt: 1/1}}}}
        """,
        "Sorcery",
    )


def test_only_your_own_creature_is_sacrificed():
    check_card(
        "Each opponent sacrifices a creature with the greatest power among creatures they control.",
        """
        - {put: Grizzly Bears, as: b}
        - {put: Grizzly Bears, as: ob, player: B}
        - {cast: Subject, as: s, expect: {objects: {ob: {zone: graveyard}, b: {zone: battlefield}}}}
        """,
        "Sorcery",
    )


def test_what_was_paid_as_it_entered_is_remembered():
    check_card(
        "As this land enters, you may pay 2 life. If you don't, it enters tapped.",
        """
        - {put: Subject, as: s, expect: {players: {A: {life: 18}}, objects: {s: {tapped: false}}}}
        - {put: Subject, as: t, choose: [decline], expect: {players: {A: {life: 18}}, objects: {t: {tapped: true}}}}
        """,
        "Land",
    )
