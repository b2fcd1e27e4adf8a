"""Pronouns whose nearest antecedent is the wrong one."""

from tests.rulings.oracle.custom_boards import check_card


def test_you_control_is_not_you_dont_control():
    check_card(
        "Tap target creature you control and target creature you don't control. The creature you control gains flying.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b, player: B}
        - {cast: Subject, targets: [w, b], expect: {objects: {w: {has: [flying]}, b: {lacks: [flying]}}}}
        """,
        "Sorcery",
    )


def test_it_in_a_definition_is_not_the_targets():
    check_card(
        "{T}: This creature deals X damage divided as you choose among any number of target creatures, where X is"
        " the number of age counters on it.",
        """
        - {put: Subject, as: s, counters: {age: 2}}
        - {put: Watchwolf, as: w, counters: {age: 1}}
        - {activate: s, targets: [w], expect: {objects: {w: {damage: 2}}}}
        """,
    )


def test_that_card_is_not_each_of_a_group():
    check_card(
        "Exile target card from a graveyard. Creatures you control get +X/+0 until end of turn, where X is that "
        "card's mana value.",
        """
        - {put: Air Elemental, as: dead, zone: graveyard}
        - {put: Watchwolf, as: w}
        - {cast: Subject, targets: [dead], expect: {objects: {w: {pt: 8/3}}}}
        """,
        "Sorcery",
    )


def test_it_in_the_other_branch_has_not_moved():
    check_card(
        "Choose target creature. If it's white, exile it. Otherwise, return it to its owner's hand.",
        """
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, targets: [b], expect: {objects: {b: {zone: hand}}}}
        """,
        "Sorcery",
    )


def test_it_after_a_declined_may_has_not_moved():
    check_card(
        "You may exile target creature. If you don't, destroy it.",
        """
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, targets: [b], choose: [decline], expect: {objects: {b: {zone: graveyard}}}}
        """,
        "Sorcery",
    )


def test_those_creatures_are_all_the_targets():
    check_card(
        "Tap target creature. Untap another target creature. Those creatures gain flying.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, targets: [w, b], expect: {objects: {w: {has: [flying]}, b: {has: [flying]}}}}
        """,
        "Sorcery",
    )


def test_they_fight_each_other():
    check_card(
        "Choose target creature you control and target creature you don't control. Those creatures fight each other.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b, player: B}
        - {cast: Subject, targets: [w, b], expect: {objects: {w: {damage: 2}, b: {zone: graveyard}}}}
        """,
        "Sorcery",
    )


def test_the_blocking_creature():
    check_card(
        "Whenever a creature becomes blocked by a creature, the blocking creature gets +2/+2 until end of turn.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b, player: B}
        - {attack: [s]}
        - {block: [b], attacker: s}
        - {trigger: s, expect: {objects: {b: {pt: 4/4}, s: {pt: 2/2}}}}
        """,
    )


def test_other_than_a_group():
    check_card(
        "Wolves you control get +2/+2 until end of turn. Other creatures you control get +1/+0 until end of turn.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, expect: {objects: {w: {pt: 5/5}, b: {pt: 3/2}}}}
        """,
        "Sorcery",
    )


def test_one_of_them_and_the_other():
    check_card(
        "Choose two target creature cards in your graveyard. Put one of them onto the battlefield and the other "
        "into your hand.",
        """
        - {put: Watchwolf, as: w, zone: graveyard}
        - {put: Grizzly Bears, as: b, zone: graveyard}
        - {cast: Subject, targets: [w, b], choose: [b], expect: {objects: {w: {zone: hand}, b: {zone: battlefield}}}}
        """,
        "Sorcery",
    )


def test_a_second_copy_is_of_the_original():
    check_card(
        "Create a token that's a copy of target creature, except it's 1/1. Create a token that's a copy of that "
        "creature.",
        """
        - {put: Watchwolf, as: w}
        - {cast: Subject, targets: [w], creates: [a, b], expect: {objects: {a: {pt: 1/1}, b: {pt: 3/3}}}}
        """,
        "Sorcery",
    )


def test_another_player_is_other_than_the_one_who_chooses():
    check_card(
        "Whenever a Wolf enters, its controller chooses target creature another player controls. Exchange control"
        " of those creatures.",
        """
        - {put: Subject, as: s}
        - {put: Watchwolf, as: w, player: B}
        - {trigger: s, targets: [s], expect: {objects: {w: {controller: A}, s: {controller: B}}}}
        """,
    )


def test_when_you_do_after_amassing():
    check_card(
        "{1}: Amass Orcs 1. When you do, you gain 1 life.",
        """
        - {put: Subject, as: s}
        - {activate: s, expect: {triggers: {s: 1}}}
        - {trigger: s}
        - {activate: s, expect: {triggers: {s: 1}}}
        """,
    )


def test_an_instead_keeps_the_duration():
    check_card(
        "Target creature gets +1/+1 until end of turn. That creature gets +3/+3 instead if you control a Wolf.",
        """
        - {put: Watchwolf, as: w}
        - {cast: Subject, targets: [w], expect: {objects: {w: {pt: 6/6}}}}
        - {end_turn: 1, expect: {objects: {w: {pt: 3/3}}}}
        """,
        "Sorcery",
    )


def test_what_a_delayed_trigger_will_move_has_not_moved_yet():
    check_card(
        "Earthbend 1. That land becomes an Island in addition to its other types.",
        """
        - {put: Forest, as: f}
        - {cast: Subject, targets: [f], expect: {objects: {f: {is: [Island], pt: 1/1}}}}
        """,
        "Sorcery",
    )


def test_nothing_is_attached_to_itself():
    check_card(
        "Whenever an Aura you control becomes attached to a creature, gain control of that creature for as long "
        "as that Aura is attached to it.",
        """
        - {put: Subject, as: s}
        - {put: Watchwolf, as: w, player: B}
        - {cast: Holy Strength, as: aura, targets: [w]}
        - {trigger: s, expect: {objects: {w: {controller: A}}}}
        - {attach: aura, to: s, expect: {objects: {w: {controller: B}}}}
        """,
    )


def test_a_mode_means_the_card_that_was_exiled_just_now():
    check_card(
        "When this creature enters or dies, exile another card from a graveyard. When you do, choose one —\n• You"
        " gain X life, where X is the mana value of the exiled card.\n• Draw a card.",
        """
        - {put: Air Elemental, as: five, zone: graveyard}
        - {put: Watchwolf, as: two, zone: graveyard}
        - {put: Subject, as: s}
        - {trigger: s, choose: [five]}
        - {trigger: s, modes: [1], expect: {players: {A: {life: 25}}}}
        - {move: s, to: graveyard}
        - {trigger: s, choose: [two]}
        - {trigger: s, modes: [1], expect: {players: {A: {life: 27}}}}
        """,
    )


def test_then_after_a_delayed_action_waits_too():
    check_card(
        "{1}: Exile this creature at the beginning of the next end step, then return it to the battlefield tapped.",
        """
        - {put: Subject, as: s}
        - {activate: s, expect: {objects: {s: {tapped: false}}}}
        - {trigger: s, expect: {objects: {s: {zone: battlefield, tapped: true}}}}
        """,
    )


def test_the_token_is_the_one_it_created():
    check_card(
        "{1}: Create a 1/1 white Soldier creature token.\nWhen this creature dies, exile the token.",
        """
        - {put: Subject, as: s}
        - {token: 1/1 red Goblin creature token, as: other}
        - {activate: s, creates: [own]}
        - {move: s, to: graveyard}
        - {trigger: s, expect: {objects: {own: {zone: gone}, other: {zone: battlefield}}}}
        """,
    )


def test_a_token_knows_the_exiled_card():
    check_card(
        'Exile target creature. Create a 1/1 black Bat creature token with "When this token dies, return the '
        'exiled card to the battlefield."',
        """
        - {put: Watchwolf, as: w}
        - {cast: Subject, targets: [w], creates: [bat]}
        - {move: bat, to: graveyard}
        - {trigger: bat, expect: {objects: {w: {zone: battlefield}}}}
        """,
        "Sorcery",
    )


def test_the_creatures_that_were_counted():
    check_card(
        "You gain 1 life for each white creature you control. Those creatures gain flying.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, expect: {objects: {w: {has: [flying]}, b: {lacks: [flying]}}}}
        """,
        "Sorcery",
    )


def test_the_creature_that_it_is_attached_to():
    check_card(
        "{1}: You may pay {1} if this artifact is attached to a creature you control. If you do, create a token "
        "that's a copy of that creature. If you didn't create a token this way, you gain 1 life.\nEquip {2}",
        """
        - {put: Subject, as: s}
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears}
        - {activate: s, ability: may, expect: {players: {A: {life: 21}}}}
        - {attach: s, to: w}
        - {activate: s, ability: may, creates: [c], expect: {players: {A: {life: 21}}, objects: {c: {pt: 3/3}}}}
        """,
        "Artifact — Equipment",
    )


def test_a_contrary_if_is_not_inside_the_first():
    check_card(
        "Choose target creature. If it's your turn, create a token that's a copy of it. If it's not your turn, tap it.",
        """
        - {put: Watchwolf, as: w}
        - {cast: Subject, player: B, targets: [w], expect: {objects: {w: {tapped: true}}}}
        """,
        "Sorcery",
    )


def test_some_of_those_and_whose_they_were():
    check_card(
        "Tap two target creatures. Put a stun counter on each of those creatures you don't control.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b, player: B}
        - {cast: Subject, targets: [w, b], expect: {objects: {w: {counters: {}}, b: {counters: {stun: 1}}}}}
        """,
        "Sorcery",
    )


def test_who_controlled_it():
    check_card(
        "Exile target creature. If you controlled it, you gain 3 life.",
        """
        - {put: Watchwolf, as: w, player: B}
        - {effect: Gain control of target creature., targets: [w]}
        - {cast: Subject, targets: [w], expect: {players: {A: {life: 23}}}}
        """,
        "Sorcery",
    )


def test_a_condition_at_the_end_of_a_sentence_stays_there():
    check_card(
        "Target creature gets +2/+0 until end of turn if it's night. Then it deals damage equal to its power to "
        "target player.",
        """
        - {put: Watchwolf, as: w}
        - {cast: Subject, targets: [w, B], expect: {players: {B: {life: 17}}}}
        """,
        "Sorcery",
    )


def test_an_opponent_chooses_one_and_the_other_is_exiled():
    check_card(
        "Reveal the top two cards of your library. An opponent chooses one of them. Put that card into your hand "
        "and exile the other.",
        """
        - {put: Watchwolf, as: w, zone: library}
        - {put: Forest, as: f, zone: library}
        - {cast: Subject, choose: [w], expect: {objects: {w: {zone: hand}, f: {zone: exile}}}}
        """,
        "Sorcery",
    )


def test_until_it_leaves_is_not_each_of_the_exiled():
    check_card(
        "When this creature enters, exile any number of other creatures you control until it leaves the battlefield.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b}
        - {put: Subject, as: s}
        - {trigger: s, choose: [w, b], expect: {objects: {w: {zone: exile}, b: {zone: exile}}}}
        - {move: s, to: hand, expect: {objects: {w: {zone: battlefield}}}}
        """,
    )


def test_a_further_if_is_not_part_of_an_otherwise():
    check_card(
        "{1}: If it's your turn, you gain 1 life. Otherwise, create a 1/1 white Human creature token. Then if "
        "this creature is untapped, tap it.",
        """
        - {put: Subject, as: s}
        - {activate: s, expect: {objects: {s: {tapped: true}}}}
        """,
    )
