"""Words about what an earlier instruction did."""

from tests.rulings.oracle.custom_boards import check_card


def test_only_what_was_really_destroyed_counts():
    check_card(
        "Destroy all creatures. You gain 2 life for each creature destroyed this way.",
        """
        - {put: Grizzly Bears}
        - {token: 1/1 white Soldier creature token}
        - {token: 1/1 red Goblin creature token with indestructible}
        - {cast: Subject, expect: {players: {A: {life: 24}}}}
        """,
        "Sorcery",
    )


def test_a_token_is_not_a_card_put_into_a_graveyard():
    check_card(
        "Destroy all creatures. You gain 1 life for each creature card put into a graveyard this way.",
        """
        - {put: Grizzly Bears}
        - {token: 1/1 white Soldier creature token}
        - {cast: Subject, expect: {players: {A: {life: 21}}}}
        """,
        "Sorcery",
    )


def test_a_creature_that_is_exiled_instead_does_not_die():
    check_card(
        "Destroy target creature. If that creature dies this way, you gain 3 life.",
        """
        - {put: Grizzly Bears, as: one, counters: {finality: 1}}
        - {put: Grizzly Bears, as: two}
        - {cast: Subject, as: first, targets: [one], expect: {players: {A: {life: 20}}}}
        - {cast: Subject, as: second, targets: [two], expect: {players: {A: {life: 23}}}}
        """,
        "Sorcery",
    )


def test_prevented_damage_is_not_dealt_this_way():
    check_card(
        "Subject deals 1 damage to any target. If a Bear is dealt damage this way, it gets +4/+0 until end of turn.",
        """
        - {put: Grizzly Bears, as: b, counters: {shield: 1}}
        - {put: Watchwolf, as: w}
        - {cast: Subject, as: first, targets: [b], expect: {objects: {b: {pt: 2/2}}}}
        - {cast: Subject, as: second, targets: [w], expect: {objects: {w: {pt: 3/3}}}}
        - {cast: Subject, as: third, targets: [b], expect: {objects: {b: {pt: 6/2}}}}
        """,
        "Sorcery",
    )


def test_excess_damage():
    check_card(
        "Subject deals 6 damage to target creature. You gain life equal to the excess damage dealt this way.",
        """
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, targets: [b], expect: {players: {A: {life: 24}}}}
        """,
        "Sorcery",
    )


def test_only_untapped_creatures_are_tapped_this_way():
    check_card(
        "Tap all creatures. You gain 1 life for each creature tapped this way.",
        """
        - {put: Grizzly Bears, tapped: true}
        - {put: Watchwolf}
        - {cast: Subject, expect: {players: {A: {life: 21}}}}
        """,
        "Sorcery",
    )


def test_counters_removed_for_the_cost():
    check_card(
        "Remove all charge counters from this creature: You gain 2 life for each charge counter removed this way.",
        """
        - {put: Subject, as: s, counters: {charge: 3}}
        - {activate: s, expect: {players: {A: {life: 26}}}}
        """,
    )


def test_the_cost_is_not_done_this_way():
    check_card(
        "Sacrifice a creature: Each opponent sacrifices a creature. You gain 1 life for each creature sacrificed "
        "this way.",
        """
        - {put: Subject, as: s}
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, player: B}
        - {activate: s, paying: [w], expect: {players: {A: {life: 21}}}}
        """,
    )


def test_milled_cards_that_are_unknown_are_flagged():
    check_card(
        "Mill two cards. For each land card milled this way, you gain 1 life.",
        """
        - {put: Forest, zone: library}
        - {cast: Subject, expect: {players: {A: {life: 21}}}}
        """,
        "Sorcery",
        warned=True,
    )


def test_a_reflexive_trigger_minds_what_was_discarded():
    check_card(
        "{T}: Discard a card. When you discard a land card this way, you gain 1 life.",
        """
        - {put: Subject, as: s}
        - {put: Watchwolf, as: w, zone: hand}
        - {activate: s, expect: {triggers: {s: 0}}}
        - {untap: s}
        - {put: Forest, zone: hand}
        - {activate: s, expect: {triggers: {s: 1}}}
        """,
    )


def test_the_card_that_was_found_and_the_cards_that_were_revealed():
    check_card(
        "Reveal cards from the top of your library until you reveal a nonland card. Target creature gets +X/+0 "
        "until end of turn, where X is that card's mana value. Put the revealed cards into your graveyard.",
        """
        - {put: Air Elemental, as: deep, zone: library}
        - {put: Forest, as: top, zone: library}
        - {put: Watchwolf, as: w}
        - {cast: Subject, targets: [w], expect: {objects: {w: {pt: 8/3}, top: {zone: graveyard}, deep: {zone:
           graveyard}}}}
        """,
        "Sorcery",
    )


def test_a_card_that_was_not_put_there_for_want_of_the_chance():
    check_card(
        "{1}: Look at the top card of your library. If it's a creature card, you may put it onto the battlefield."
        " If you don't put it onto the battlefield, put it into your graveyard.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b, zone: library}
        - {put: Watchwolf, as: w, zone: library}
        - {put: Forest, as: f, zone: library}
        - {activate: s, expect: {objects: {f: {zone: graveyard}}}}
        - {activate: s, expect: {objects: {w: {zone: battlefield}}}}
        - {activate: s, choose: [decline], expect: {objects: {b: {zone: graveyard}}}}
        """,
    )


def test_a_revealed_hand():
    check_card(
        "Each opponent reveals their hand. For each opponent, exile a land card they revealed this way.",
        """
        - {put: Forest, as: mine, zone: hand}
        - {put: Forest, as: theirs, zone: hand, player: B}
        - {cast: Subject, expect: {objects: {mine: {zone: hand}, theirs: {zone: exile}}}}
        """,
        "Sorcery",
    )


def test_counters_removed_this_way_are_of_the_kind_named():
    text = "Remove all charge counters from this creature: You gain 1 life for each %s counter removed this way."
    steps = """
        - {put: Subject, as: s, counters: {charge: 3}}
        - {activate: s, expect: {players: {A: {life: %d}}}}"""
    check_card(text % "charge", steps % 23)
    check_card(text % "time", steps % 20, warned=True)
