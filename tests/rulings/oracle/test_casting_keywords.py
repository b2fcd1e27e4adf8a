"""Other ways to cast a spell, and what comes of them."""

from tests.rulings.oracle.custom_boards import check_card


def test_dash_gives_haste_and_returns_it():
    check_card(
        "Dash {R}",
        """
        - {cast: Subject, as: s, with: [dash], expect: {objects: {s: {has: [haste]}}}}
        - {trigger: s, expect: {objects: {s: {zone: hand}}}}
        """,
    )


def test_a_warped_card_can_be_cast_from_exile():
    check_card(
        "Warp {R}",
        """
        - {cast: Subject, as: s, with: [warp]}
        - {trigger: s, expect: {objects: {s: {zone: exile}}}}
        - {end_turn: 2}
        - {cast: s, expect: {objects: {s: {zone: battlefield}}}}
        """,
    )


def test_evoke_sacrifices_it():
    check_card(
        "Evoke {R}",
        """
        - {cast: Subject, as: s, with: [evoke]}
        - {trigger: s, expect: {objects: {s: {zone: graveyard}}}}
        """,
    )


def test_an_unearthed_creature_can_only_be_exiled():
    check_card(
        "Unearth {B}",
        """
        - {put: Subject, as: s, zone: graveyard}
        - {activate: s, expect: {objects: {s: {has: [haste]}}}}
        - {cast: Unsummon, targets: [s], expect: {objects: {s: {zone: exile}}}}
        """,
    )


def test_impending_is_no_creature_yet():
    check_card(
        "Impending 1—{G}",
        """
        - {cast: Subject, as: s, with: [impending], expect: {objects: {s: {pt: null}}}}
        - {trigger: s, expect: {objects: {s: {pt: 2/2}}}}
        """,
        "Enchantment Creature — Elf",
    )


def test_awaken_adds_a_target():
    check_card(
        "You gain 1 life.\nAwaken 3—{4}",
        """
        - {put: Forest, as: f}
        - {cast: Subject, as: s, targets: [f], with: [awaken],
           expect: {players: {A: {life: 21}}, objects: {f: {pt: 3/3, is: [Land, Elemental]}}}}
        """,
        "Sorcery",
    )


def test_madness_exiles_a_discarded_card():
    check_card(
        "Madness {R}",
        """
        - {put: Subject, as: s, zone: hand}
        - {effect: "Discard a card.", expect: {triggers: {s: 1}, objects: {s: {zone: exile}}}}
        - {trigger: s, choose: [decline], expect: {objects: {s: {zone: graveyard}}}}
        """,
    )


def test_spectacle_needs_lost_life():
    check_card(
        "Spectacle {R}",
        """
        - {cast: Subject, as: s, with: [spectacle], expect: {refused: true}}
        - {damage: B, amount: 1}
        - {cast: Subject, as: t, with: [spectacle]}
        """,
    )


def test_escape_brings_its_counters():
    check_card(
        "Escape—{1}, Exile two other cards from your graveyard.\nThis creature escapes with a +1/+1 counter on it.",
        """
        - {put: Subject, as: s, zone: graveyard}
        - {put: Grizzly Bears, as: b, zone: graveyard}
        - {put: Hill Giant, as: g, zone: graveyard}
        - {cast: s, with: [escape], paying: [b, g], expect: {objects: {s: {pt: 3/3}, b: {zone: exile}}}}
        """,
    )


def test_ninjutsu_swaps_an_attacker():
    check_card(
        "Ninjutsu {U}",
        """
        - {put: Subject, as: s, zone: hand}
        - {put: Grizzly Bears, as: b}
        - {attack: [b]}
        - {activate: s, paying: [b], expect: {objects: {s: {attacking: true}, b: {zone: hand}}}}
        """,
    )


def test_affinity_reduces_the_cost():
    check_card(
        "Affinity for artifacts",
        """
        - {put: Memnite, as: m}
        - {cast: Subject, as: s, hold: true, expect: {objects: {s: {cost: "{G}"}}}}
        """,
    )


def test_spree_adds_the_cost_of_each_mode():
    check_card(
        "Spree\n+ {1} — You gain 1 life.\n+ {2} — You gain 2 life.",
        """
        - {cast: Subject, as: s, modes: [1, 2], hold: true, expect: {objects: {s: {cost: "{4}{G}"}}}}
        - {resolve: s, expect: {players: {A: {life: 23}}}}
        """,
        "Sorcery",
    )


def test_a_granted_flashback_costs_the_mana_cost():
    check_card(
        "Target instant card in your graveyard gains flashback until end of turn. The flashback cost is equal to its "
        "mana cost.",
        """
        - {put: Shock, as: sh, zone: graveyard}
        - {cast: Subject, as: s, targets: [sh], expect: {objects: {sh: {has: [flashback]}}}}
        - {cast: sh, targets: [B], with: [flashback], expect: {objects: {sh: {zone: exile}}}}
        """,
        "Sorcery",
    )


def test_an_exiled_card_may_be_played_for_the_turn():
    check_card(
        "Exile the top card of your library. You may play that card this turn.",
        """
        - {put: Forest, as: f, zone: library}
        - {put: Grizzly Bears, as: b, zone: library}
        - {cast: Subject, as: s}
        - {cast: b, expect: {objects: {b: {zone: battlefield}}}}
        - {cast: Subject}
        - {end_turn: 2}
        - {play: f, expect: {refused: true}}
        """,
        "Sorcery",
    )


def test_cascade_finds_a_cheaper_card():
    check_card(
        "Cascade",
        """
        - {put: Memnite, as: m, zone: library}
        - {put: Hill Giant, as: g, zone: library}
        - {cast: Subject, as: s, hold: true}
        - {trigger: s, expect: {objects: {m: {zone: stack}, g: {zone: library}}}}
        """,
    )


def test_a_colored_increase_is_added():
    check_card(
        "Green spells you cast cost {G} more to cast.",
        """
        - {put: Subject, as: s}
        - {cast: Grizzly Bears, as: b, hold: true, expect: {objects: {b: {cost: "{1}{G}{G}"}}}}
        """,
        "Enchantment",
    )


def test_a_card_exiled_for_its_own_cost_can_be_cast():
    check_card(
        '{2}, Exile this card from your hand: Target land gains "{T}: Add {U}" until this card is cast from exile. '
        "You may cast this card for as long as it remains exiled.",
        """
        - {put: Subject, as: s, zone: hand}
        - {put: Forest, as: f}
        - {activate: s, targets: [f], expect: {objects: {f: {produces: UG}}}}
        - {cast: s, expect: {objects: {f: {produces: G}}}}
        """,
    )


def test_forecast_works_from_the_hand():
    check_card(
        "Forecast — {1}, Reveal this creature from your hand: You gain 1 life.",
        """
        - {put: Subject, as: s, zone: hand}
        - {activate: s, expect: {players: {A: {life: 21}}, objects: {s: {zone: hand}}}}
        """,
    )


def test_an_ability_for_opponents_only():
    check_card(
        "{1}: You gain 1 life. Only your opponents may activate this ability.",
        """
        - {put: Subject, as: s}
        - {activate: s, expect: {refused: true}}
        - {activate: s, player: B, expect: {players: {B: {life: 21}}}}
        """,
    )


def test_a_suspended_card_loses_counters_and_is_cast():
    check_card(
        "Suspend 2—{R}",
        """
        - {put: Subject, as: s, zone: exile}
        - {counters: s, add: {time: 2}}
        - {effect: Remove a time counter from target permanent or suspended card., targets: [s]}
        - {trigger: s, expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {s: {zone: stack}}}}
        - {resolve: s, expect: {objects: {s: {has: [haste]}}}}
        """,
    )


def test_entering_untapped_overrules_entering_tapped():
    check_card(
        "Lands you control enter untapped.",
        """
        - {put: Subject}
        - {put: Azorius Guildgate, as: gate, expect: {objects: {gate: {tapped: false}}}}
        """,
    )
