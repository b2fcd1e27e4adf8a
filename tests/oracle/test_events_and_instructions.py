"""Trigger events, delayed triggers and one-shot effects, where a careless reading would be wrong."""

from tests.oracle.custom_boards import check_card


def test_this_or_another_creature_dying():
    check_card(
        "Whenever this creature or another creature dies, you gain 1 life.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: ob, player: B}
        - {move: ob, to: graveyard, expect: {triggers: {s: 1}}}
        - {move: s, to: graveyard, expect: {triggers: {s: 1}}}
        """,
    )


def test_you_attack_triggers_once():
    check_card(
        "Whenever you attack, draw a card, then you gain 1 life.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b}
        - {put: Hill Giant, as: g}
        - {attack: [b, g], expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {players: {A: {hand: 1, life: 21}}}}
        """,
        "Enchantment",
    )


def test_blocks_or_becomes_blocked_by():
    check_card(
        "Whenever this creature blocks or becomes blocked by a creature, that creature becomes blue.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: ob, player: B}
        - {attack: [s]}
        - {block: [ob], attacker: s, expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {ob: {colors: U}}}}
        """,
    )


def test_the_second_card_drawn_triggers_once():
    check_card(
        "Whenever you draw your second card each turn, you gain 1 life.",
        """
        - {put: Subject, as: s}
        - {effect: "Draw three cards.", expect: {triggers: {s: 1}}}
        - {effect: "Draw a card.", expect: {triggers: {s: 0}}}
        """,
        "Enchantment",
    )


def test_those_creatures_are_the_targets():
    check_card(
        "Whenever you cast a spell that targets one or more creatures, those creatures gain flying until end of turn.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b}
        - {put: Hill Giant, as: g}
        - {cast: Shock, targets: [g]}
        - {trigger: s, expect: {objects: {g: {has: [flying]}, b: {lacks: [flying]}}}}
        """,
        "Enchantment",
    )


def test_only_the_last_action_is_delayed():
    check_card(
        "Exile target creature, then return it to the battlefield at the beginning of the next end step.",
        """
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, as: s, targets: [b], expect: {objects: {b: {zone: exile}}}}
        - {trigger: s, expect: {objects: {b: {zone: battlefield}}}}
        """,
        "Sorcery",
    )


def test_a_delayed_trigger_keeps_its_event():
    check_card(
        "Whenever a creature dies, return it to the battlefield at the beginning of the next end step.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: ob, player: B}
        - {move: ob, to: graveyard}
        - {trigger: s}
        - {trigger: s, ability: end step, expect: {objects: {ob: {zone: battlefield, controller: A}}}}
        """,
        "Enchantment",
    )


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
