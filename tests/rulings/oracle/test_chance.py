"""Dice, coins, votes and loops: the step says how each came out."""

from tests.rulings.oracle.custom_boards import check_card


def test_a_results_table():
    check_card(
        "Choose target creature, then roll a d20.\n1—9 | Destroy it.\n10—19 | Exile it. You gain 1 life.\n20 | "
        "Put a +1/+1 counter on it.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, as: first, targets: [w], choose: [20],
           expect: {objects: {w: {pt: 4/4}}, players: {A: {life: 20}}}}
        - {cast: Subject, as: second, targets: [w], choose: [10],
           expect: {objects: {w: {zone: exile}}, players: {A: {life: 21}}}}
        - {cast: Subject, as: third, targets: [b], choose: [9],
           expect: {objects: {b: {zone: graveyard}}, players: {A: {life:
           21}}}}
        """,
        "Sorcery",
    )


def test_a_roll_that_the_step_leaves_open_is_flagged():
    check_card(
        "Roll a d6. You gain life equal to the result.",
        """
        - {cast: Subject, as: first, choose: [4], expect: {players: {A: {life: 24}}}}
        - {cast: Subject, as: second, expect: {players: {A: {life: 24}}}}
        """,
        "Sorcery",
        warned=True,
    )


def test_an_assumed_result_still_counts():
    check_card(
        "Roll a d6. You gain life equal to the result.",
        """
        - {assume: the result, amount: 3}
        - {cast: Subject, expect: {players: {A: {life: 23}}}}
        """,
        "Sorcery",
    )


def test_several_dice():
    check_card(
        "Roll three six-sided dice. For each odd result, you gain 1 life. For each even result, draw a card.",
        """
        - {cast: Subject, choose: [1, 4, 1], expect: {players: {A: {life: 22, hand: 1}}}}
        """,
        "Sorcery",
    )


def test_both_sides_of_a_coin():
    check_card(
        "Flip a coin. If you win the flip, you gain 1 life. If you lose the flip, you lose 5 life.",
        """
        - {cast: Subject, as: first, choose: [win], expect: {players: {A: {life: 21}}}}
        - {cast: Subject, as: second, choose: [lose], expect: {players: {A: {life: 16}}}}
        """,
        "Sorcery",
    )


def test_flipping_until_a_flip_is_lost():
    check_card(
        "Flip a coin until you lose a flip. For each flip you won, create a 1/1 red Goblin creature token. Those "
        "tokens gain haste.",
        """
        - {cast: Subject, choose: [win, win, lose], creates: [a, b], expect: {objects: {a: {has: [haste]}, b: {has:
           [haste]}}}}
        """,
        "Sorcery",
    )


def test_a_vote():
    check_card(
        "Starting with you, each player votes for feast or famine. If feast gets more votes, you gain 4 life. If "
        "famine gets more votes or the vote is tied, you lose 1 life.",
        """
        - {cast: Subject, as: first, choose: [feast, feast], expect: {players: {A: {life: 24}}}}
        - {cast: Subject, as: second, choose: [feast, famine], expect: {players: {A: {life: 23}}}}
        """,
        "Sorcery",
    )


def test_the_caster_votes_first():
    check_card(
        "Starting with you, each player votes for feast or famine. For each feast vote, the voter gains 2 life.",
        """
        - {cast: Subject, player: B, choose: [feast, famine], expect: {players: {A: {life: 20}, B: {life: 22}}}}
        """,
        "Sorcery",
    )


def test_votes_that_are_left_out_are_flagged():
    check_card(
        "Each player votes for feast or famine. You gain 1 life for each feast vote.",
        """
        - {cast: Subject, choose: [feast], expect: {players: {A: {life: 21}}}}
        """,
        "Sorcery",
        warned=True,
    )


def test_a_tied_vote_among_colors():
    check_card(
        "{1}: Each player votes for white, blue, or red. This creature gains protection from each color with the "
        "most votes or tied for most votes.",
        """
        - {put: Subject, as: s}
        - {activate: s, choose: [red, blue], expect: {objects: {s: {has: [protection from red, protection from blue],
           abilities: 3}}}}
        """,
    )


def test_a_vote_among_permanents():
    check_card(
        "Each player votes for a creature. Destroy each creature with the most votes or tied for most votes.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, choose: [w, w], expect: {objects: {w: {zone: graveyard}, b: {zone: battlefield}}}}
        """,
        "Sorcery",
    )


def test_a_villainous_choice():
    check_card(
        "You gain 1 life. Each opponent faces a villainous choice — That player loses 2 life, or you draw a card.",
        """
        - {cast: Subject, as: first, choose: [first], expect: {players: {A: {hand: 0}, B: {life: 18}}}}
        - {cast: Subject, as: second, choose: [second], expect: {players: {A: {hand: 1}, B: {life: 18}}}}
        """,
        "Sorcery",
    )


def test_each_who_does_and_each_who_cannot():
    check_card(
        "Each player discards a card. Each player who can't loses 3 life. Each player who does gains 1 life.",
        """
        - {set: A, hand: 1}
        - {cast: Subject, expect: {players: {A: {life: 21}, B: {life: 17}}}}
        """,
        "Sorcery",
    )


def test_an_offer_to_any_opponent():
    check_card(
        "Any opponent may sacrifice a creature. If no one does, you gain 5 life.",
        """
        - {put: Watchwolf, player: B}
        - {cast: Subject, as: first, choose: [decline], expect: {players: {A: {life: 25}}}}
        - {cast: Subject, as: second, expect: {players: {A: {life: 25}}}}
        - {cast: Subject, as: third, expect: {players: {A: {life: 30}}}}
        """,
        "Sorcery",
    )


def test_that_much_after_a_loop_is_the_total():
    check_card(
        "Each player loses 2 life. You gain life equal to the life lost this way.",
        """
        - {cast: Subject, expect: {players: {A: {life: 22}, B: {life: 18}}}}
        """,
        "Sorcery",
    )


def test_that_many_inside_a_loop_is_each_players_own():
    check_card(
        "Each player discards their hand, then draws that many cards.",
        """
        - {set: A, hand: 1}
        - {set: B, hand: 3}
        - {cast: Subject, expect: {players: {A: {hand: 1}, B: {hand: 3}}}}
        """,
        "Sorcery",
    )


def test_each_round_of_a_process_starts_afresh():
    check_card(
        "You gain 1 life, then mill a card. If a land card was milled this way, repeat this process.",
        """
        - {put: Watchwolf, zone: library}
        - {put: Forest, zone: library}
        - {put: Forest, zone: library}
        - {cast: Subject, expect: {players: {A: {life: 23}}}}
        """,
        "Sorcery",
    )


def test_a_process_that_is_repeated_once():
    check_card(
        "You gain 1 life. Repeat this process once.",
        """
        - {cast: Subject, expect: {players: {A: {life: 22}}}}
        """,
        "Sorcery",
    )


def test_each_of_several_target_players_acts_on_their_own():
    check_card(
        "Two target players each sacrifice a creature.",
        """
        - {put: Watchwolf, as: w}
        - {put: Grizzly Bears, as: b, player: B}
        - {cast: Subject, targets: [A, B], expect: {objects: {w: {zone: graveyard}, b: {zone: graveyard}}}}
        """,
        "Sorcery",
    )


def test_the_greatest_power_after_a_roll():
    check_card(
        "{1}: Roll a d6. This creature gets +X/+0 until end of turn, where X is the result. Then if it has the "
        "greatest power or is tied for greatest power among creatures on the battlefield, draw a card.",
        """
        - {put: Subject, as: s}
        - {put: Air Elemental}
        - {activate: s, choose: [1], expect: {players: {A: {hand: 0}}}}
        - {activate: s, choose: [1], expect: {players: {A: {hand: 1}}}}
        """,
    )


def test_after_a_process_every_round_counts():
    check_card(
        "Mill a card. If a land card was milled this way, repeat this process. You gain 1 life for each card "
        "milled this way.",
        """
        - {put: Watchwolf, zone: library}
        - {put: Forest, zone: library}
        - {cast: Subject, expect: {players: {A: {life: 22}}}}
        """,
        "Sorcery",
    )


def test_a_row_may_speak_of_what_another_row_named():
    check_card(
        "Roll a d20.\n1—14 | Tap all creatures.\n15+ | Destroy those creatures.",
        """
        - {put: Watchwolf, as: w}
        - {cast: Subject, choose: [15], expect: {objects: {w: {zone: graveyard}}}}
        """,
        "Sorcery",
    )


def test_a_clash_between_named_cards():
    check_card(
        "Clash with an opponent. If you win, you gain 2 life. Otherwise, that player gains 1 life.",
        """
        - {put: Watchwolf, zone: library}
        - {put: Forest, zone: library, player: B}
        - {cast: Subject, as: first, expect: {players: {A: {life: 22}}}}
        - {put: Grizzly Bears, zone: library, player: B}
        - {cast: Subject, as: second, expect: {players: {A: {life: 22}, B: {life: 21}}}}
        """,
        "Sorcery",
        warned=True,
    )
