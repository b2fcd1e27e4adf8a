"""Where objects go, and which are picked."""

from tests.rulings.oracle.custom_boards import check_card


def test_no_regeneration():
    check_card(
        "Destroy target creature. It can't be regenerated.",
        """
        - {put: Watchwolf, as: w}
        - {effect: Regenerate target creature., targets: [w]}
        - {cast: Murder, targets: [w], expect: {objects: {w: {zone: battlefield}}}}
        - {effect: Regenerate target creature., targets: [w]}
        - {cast: Subject, targets: [w], expect: {objects: {w: {zone: graveyard}}}}
        """,
        "Sorcery",
    )


def test_a_forced_pick_leaves_its_entry_for_a_later_one():
    check_card(
        "Tap a Wolf you control. Put a +1/+1 counter on a creature you control.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, as: first, choose: [w], expect: {objects: {w: {pt: 4/4, tapped: true}}}}
        - {cast: Subject, as: second, choose: [w, b], expect: {objects: {w: {pt: 4/4}, b: {pt: 3/3}}}}
        """,
        "Sorcery",
    )


def test_counters_of_several_kinds_are_removed():
    check_card(
        "Remove three counters from target permanent.",
        """
        - {put: Watchwolf, as: w, counters: {charge: 3, age: 3}}
        - {cast: Subject, as: first, targets: [w], choose: [age, charge],
           expect: {objects: {w: {counters: {charge: 1, age: 2}}}}}
        - {cast: Subject, as: second, targets: [w], expect: {objects: {w: {counters: {}}}}}
        """,
        "Sorcery",
    )


def test_third_from_the_top():
    check_card(
        "Put target creature into its owner's library third from the top.",
        """
        - {put: Watchwolf, as: w}
        - {cast: Subject, targets: [w]}
        - {effect: Draw two cards., expect: {objects: {w: {zone: library}}}}
        - {effect: Draw a card., expect: {objects: {w: {zone: hand}}, players: {A: {hand: 3}}}}
        """,
        "Sorcery",
    )


def test_a_sacrifice_for_each():
    check_card(
        "Target player sacrifices a creature for each Forest you control.",
        """
        - {put: Forest}
        - {put: Forest}
        - {put: Watchwolf, as: w, player: B}
        - {put: Grizzly Bears, as: b, player: B}
        - {cast: Subject, targets: [B], expect: {objects: {w: {zone: graveyard}, b: {zone: graveyard}}}}
        """,
        "Sorcery",
    )


def test_a_search_for_two_things():
    check_card(
        "Search your library for a land card and/or a Wolf card, put them into your hand, then shuffle.",
        """
        - {put: Forest, as: f, zone: library}
        - {put: Watchwolf, as: w, zone: library}
        - {cast: Subject, choose: [f, w], expect: {objects: {w: {zone: hand}, f: {zone: hand}}, players: {A: {hand:
           2}}}}
        """,
        "Sorcery",
    )


def test_those_counters():
    check_card(
        "When this creature dies, if it had counters on it, put those counters on target creature.",
        """
        - {put: Subject, as: s, counters: {+1/+1: 2}}
        - {put: Watchwolf, as: w}
        - {move: s, to: graveyard}
        - {trigger: s, targets: [w], expect: {objects: {w: {pt: 5/5}}}}
        """,
    )


def test_one_of_those_tokens():
    check_card(
        "If you control a Forest, create two 4/4 green Beast creature tokens. Otherwise, create one of those tokens.",
        """
        - {cast: Subject, creates: [a], expect: {objects: {a: {pt: 4/4}}}}
        """,
        "Sorcery",
    )


def test_all_but_some_life():
    check_card(
        "You lose all but 2 life.",
        """
        - {cast: Subject, expect: {players: {A: {life: 2}}}}
        """,
        "Sorcery",
    )


def test_up_to_some_counters():
    check_card(
        "Remove up to two counters from target permanent. You gain 1 life for each counter removed this way.",
        """
        - {put: Watchwolf, as: w, counters: {charge: 9}}
        - {cast: Subject, as: first, targets: [w], expect: {players: {A: {life: 22}}}}
        - {cast: Subject, as: second, targets: [w], choose: [1], expect: {players: {A: {life: 23}}}}
        - {cast: Subject, as: third, targets: [w], choose: [5], expect: {objects: {w: {counters: {charge: 4}}}}}
        """,
        "Sorcery",
    )


def test_an_option_that_is_also_a_type_keeps_its_word():
    check_card(
        "As this enchantment enters, choose Khans or Dragons.\n• Khans — Creatures get +1/+0.\n• Dragons — "
        "Creatures get +0/+1.",
        """
        - {put: Watchwolf, as: w}
        - {put: Subject, as: a, choose: [Dragons], expect: {objects: {w: {pt: 3/4}}}}
        - {put: Subject, as: b, choose: [Dragon], expect: {objects: {w: {pt: 3/5}}}}
        """,
        "Enchantment",
    )


def test_energy_that_is_paid():
    check_card(
        "You get {E}{E}{E}{E}. You may pay any amount of {E}. You gain 1 life for each {E} paid this way.",
        """
        - {cast: Subject, choose: [3], expect: {players: {A: {life: 23}}}}
        """,
        "Sorcery",
    )


def test_the_life_paid_as_it_entered():
    check_card(
        "As this creature enters, pay any amount of life.\n{1}: Create an X/X black Minion creature token, where "
        "X is the life paid as this creature entered.",
        """
        - {put: Subject, as: s, choose: [7]}
        - {activate: s, creates: [m], expect: {objects: {m: {pt: 7/7}}}}
        """,
    )


def test_a_face_down_card_comes_back():
    check_card(
        "{1}: Exile the top card of your library face down and look at it. Create a 2/2 colorless Spirit creature"
        " token. When that token dies, put the exiled card into your hand.",
        """
        - {put: Subject, as: s}
        - {put: Forest, as: f, zone: library}
        - {activate: s, creates: [t]}
        - {move: t, to: graveyard}
        - {trigger: s, expect: {objects: {f: {zone: hand}}}}
        """,
    )


def test_instead_inside_if_you_do():
    check_card(
        "You may discard a card. If you do, you gain 1 life. If a land card was discarded this way, you gain 5 "
        "life instead.",
        """
        - {put: Forest, zone: hand}
        - {cast: Subject, expect: {players: {A: {life: 25}}}}
        """,
        "Sorcery",
    )


def test_energy_that_falls_short():
    check_card(
        "You get {E}{E}, then sacrifice target creature unless you pay an amount of {E} equal to its mana value.",
        """
        - {put: Air Elemental, as: five}
        - {put: Watchwolf, as: two}
        - {cast: Subject, as: first, targets: [five], expect: {objects: {five: {zone: graveyard}}}}
        - {cast: Subject, as: second, targets: [two], expect: {objects: {two: {zone: battlefield}}}}
        """,
        "Sorcery",
    )


def test_a_sacrifice_that_falls_short_is_not_done():
    check_card(
        "Sacrifice two lands. If you can't, you lose 4 life.",
        """
        - {put: Forest}
        - {cast: Subject, expect: {players: {A: {life: 16}}}}
        """,
        "Sorcery",
    )


def test_an_unless_with_nothing_to_pay_it_is_flagged():
    check_card(
        "You lose 4 life unless you discard a card.",
        """
        - {cast: Subject, expect: {players: {A: {life: 20}}}}
        """,
        "Sorcery",
        warned=True,
    )


def test_an_unless_with_a_card_in_hand_is_not_flagged():
    check_card(
        "You lose 4 life unless you discard a card.",
        """
        - {set: A, hand: 1}
        - {cast: Subject, expect: {players: {A: {life: 20}}}}
        """,
        "Sorcery",
    )


def test_cards_exiled_along_with_the_source():
    check_card(
        "Exile this creature and another creature you control: Create a 1/1 black Bat creature token. When that "
        "token dies, return all cards exiled with this creature except this card to the battlefield.",
        """
        - {put: Subject, as: s}
        - {put: Watchwolf, as: w}
        - {activate: s, paying: [w], creates: [bat]}
        - {move: bat, to: graveyard}
        - {trigger: s, expect: {objects: {w: {zone: battlefield}, s: {zone: exile}}}}
        """,
    )


def test_counters_from_among_several():
    check_card(
        "Remove three +1/+1 counters from among creatures you control: You gain 1 life.",
        """
        - {put: Subject, as: s, counters: {+1/+1: 1}}
        - {put: Watchwolf, as: w, counters: {+1/+1: 2}}
        - {activate: s, paying: [w], expect: {refused: true}}
        - {activate: s, paying: [w, s], expect: {objects: {w: {pt: 3/3}, s: {pt: 2/2}}}}
        """,
    )


def test_a_may_for_each_stops_when_the_picks_run_out():
    check_card(
        "For each Wolf you control, you may tap a land.",
        """
        - {put: Watchwolf, as: one}
        - {put: Watchwolf, as: two}
        - {put: Forest, as: f}
        - {put: Island, as: i}
        - {cast: Subject, choose: [i], expect: {objects: {i: {tapped: true}, f: {tapped: false}}}}
        """,
        "Sorcery",
    )


def test_a_players_protection_has_a_default_color():
    check_card(
        "You gain protection from the color of your choice until end of turn.",
        """
        - {cast: Subject, as: s, expect: {objects: {s: {zone: graveyard}}}}
        """,
        "Sorcery",
        warned=True,
    )


def test_no_one_sacrifices_what_they_have_lost_control_of():
    check_card(
        "{1}: Tap target creature. Sacrifice it at the beginning of the next end step.",
        """
        - {put: Subject, as: s}
        - {put: Watchwolf, as: w}
        - {activate: s, targets: [w]}
        - {effect: Gain control of target creature., player: B, targets: [w]}
        - {trigger: s, expect: {objects: {w: {zone: battlefield}}}}
        """,
    )


def test_a_replacement_can_put_a_card_on_the_bottom():
    check_card(
        "If this creature would die, put it on the bottom of its owner's library instead.",
        """
        - {put: Subject, as: s}
        - {move: s, to: graveyard}
        - {effect: Draw a card., expect: {objects: {s: {zone: library}}}}
        """,
    )
