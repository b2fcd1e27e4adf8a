"""Trigger events and delayed triggers, where a careless reading would be wrong."""

from tests.rulings.oracle.custom_boards import check_card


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


def test_divided_damage_is_measured_on_its_source():
    check_card(
        "At the beginning of your end step, this enchantment deals X damage divided as you choose among any number of "
        "target creatures, where X is the number of age counters on it.",
        """
        - {put: Subject, as: s, counters: {age: 2}}
        - {put: Hill Giant, as: g}
        - {trigger: s, targets: [g], expect: {objects: {g: {damage: 2}}}}
        """,
        "Enchantment",
    )


def test_that_many_is_what_the_condition_counted():
    check_card(
        "At the beginning of your upkeep, if you control two or more Forests, draw that many cards.",
        """
        - {put: Subject, as: s}
        - {put: Forest}
        - {put: Forest}
        - {trigger: s, expect: {players: {A: {hand: 2}}}}
        """,
    )


def test_one_mode_may_be_chosen_for_every_choice():
    check_card(
        "When this creature enters, choose two. You may choose the same mode more than once.\n"
        "• You gain 1 life.\n• Draw a card.",
        """
        - {put: Subject, as: s}
        - {trigger: s, modes: [1, 1], expect: {players: {A: {life: 22, hand: 0}}}}
        """,
    )
