"""Keywords that give counters, sizes and abilities."""

from tests.helpers import check
from tests.rulings.oracle.custom_boards import check_card


def test_backup_lends_the_abilities_below_it():
    check_card(
        "Flash\nBackup 1\nFlying",
        """
        - {put: Grizzly Bears, as: b}
        - {put: Subject, as: s}
        - {trigger: s, targets: [b], expect: {objects: {b: {pt: 3/3, has: [flying], lacks: [flash]}}}}
        """,
    )


def test_bloodthirst_needs_damage_to_an_opponent():
    check_card(
        "Bloodthirst 2",
        """
        - {put: Subject, as: s, expect: {objects: {s: {pt: 2/2}}}}
        - {damage: B, amount: 1}
        - {put: Subject, as: s2, expect: {objects: {s2: {pt: 4/4}}}}
        """,
    )


def test_riot_gives_a_counter_or_haste():
    check_card(
        "Riot",
        """
        - {cast: Subject, as: s, expect: {objects: {s: {pt: 3/3}}}}
        - {cast: Subject, as: t, choose: [haste], expect: {objects: {t: {pt: 2/2, has: [haste]}}}}
        """,
    )


def test_devour_counts_what_is_sacrificed():
    check_card(
        "Devour 2",
        """
        - {put: Grizzly Bears, as: b}
        - {put: Hill Giant, as: g}
        - {cast: Subject, as: s, choose: [b, g], expect: {objects: {s: {pt: 6/6}, b: {zone: graveyard}}}}
        """,
    )


def test_sunburst_counts_colors():
    check_card(
        "Sunburst",
        """
        - {cast: Subject, as: s, mana: "{W}{G}", expect: {objects: {s: {pt: 4/4}}}}
        """,
    )


def test_modular_passes_its_counters_on():
    check_card(
        "Modular 2",
        """
        - {put: Subject, as: s}
        - {put: Memnite, as: m}
        - {move: s, to: graveyard}
        - {trigger: s, targets: [m], expect: {objects: {m: {pt: 3/3}}}}
        """,
    )


def test_graft_moves_a_counter():
    check_card(
        "Graft 1",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b, expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {b: {pt: 3/3}, s: {pt: 2/2}}}}
        """,
    )


def test_evolve_needs_a_larger_creature():
    check_card(
        "Evolve",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b, expect: {triggers: {s: 0}}}
        - {put: Hill Giant, as: g, expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {s: {pt: 3/3}}}}
        """,
    )


def test_exalted_needs_a_lone_attacker():
    check_card(
        "Exalted",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b}
        - {attack: [s, b], expect: {triggers: {s: 0}}}
        - {end_turn: 2}
        - {attack: [b], expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {b: {pt: 3/3}}}}
        """,
    )


def test_flanking_shrinks_each_blocker():
    check_card(
        "Flanking",
        """
        - {put: Subject, as: s}
        - {put: Hill Giant, as: og, player: B}
        - {attack: [s]}
        - {block: [og], attacker: s, expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {og: {pt: 2/2}}}}
        """,
    )


def test_rampage_triggers_once_for_two_blockers():
    check_card(
        "Rampage 2",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: ob, player: B}
        - {put: Hill Giant, as: og, player: B}
        - {attack: [s]}
        - {block: [ob, og], attacker: s, expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {s: {pt: 4/4}}}}
        """,
    )


def test_persist_returns_it_once():
    check_card(
        "Persist",
        """
        - {put: Subject, as: s}
        - {move: s, to: graveyard}
        - {trigger: s, expect: {objects: {s: {pt: 1/1}}}}
        - {move: s, to: graveyard, expect: {triggers: {s: 0}}}
        """,
    )


def test_scavenge_uses_the_power_of_the_card():
    check_card(
        "Scavenge {1}",
        """
        - {put: Subject, as: s, zone: graveyard}
        - {put: Grizzly Bears, as: b}
        - {activate: s, targets: [b], expect: {objects: {b: {pt: 4/4}}}}
        """,
    )


def test_ravenous_draws_for_a_large_x():
    check_card(
        "Ravenous",
        """
        - {cast: Subject, as: s, x: 5, expect: {triggers: {s: 1}, objects: {s: {pt: 7/7}}}}
        """,
        cost="{X}{G}",
    )


def test_tribute_that_is_declined_triggers():
    check_card(
        "Tribute 2\nWhen this creature enters, if tribute wasn't paid, you gain 1 life.",
        """
        - {cast: Subject, as: s, choose: [decline], expect: {triggers: {s: 1}}}
        - {cast: Subject, as: t, expect: {triggers: {t: 0}, objects: {t: {pt: 4/4}}}}
        """,
    )


def test_adapt_needs_no_counters():
    check_card(
        "{1}: Adapt 2.",
        """
        - {put: Subject, as: s}
        - {activate: s}
        - {activate: s, expect: {objects: {s: {pt: 4/4}}}}
        """,
    )


def test_exhaust_works_once():
    check_card(
        "Exhaust — {1}: Put a +1/+1 counter on this creature.",
        """
        - {put: Subject, as: s}
        - {activate: s}
        - {end_turn: 2}
        - {activate: s, expect: {refused: true}}
        """,
    )


def test_bolster_picks_the_least_toughness():
    check_card(
        "Bolster 2.",
        """
        - {put: Grizzly Bears, as: b}
        - {put: Hill Giant, as: g}
        - {cast: Subject, as: s, expect: {objects: {b: {pt: 4/4}}}}
        """,
        "Sorcery",
    )


def test_an_earthbent_land_comes_back():
    check_card(
        "Earthbend 2.",
        """
        - {put: Forest, as: f}
        - {cast: Subject, as: s, targets: [f], expect: {objects: {f: {pt: 2/2, has: [haste]}}}}
        - {move: f, to: graveyard, expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {f: {zone: battlefield, pt: null}}}}
        """,
        "Sorcery",
    )


def test_the_ring_makes_one_creature_legendary():
    check_card(
        "The Ring tempts you.",
        """
        - {put: Grizzly Bears, as: b}
        - {put: Hill Giant, as: g}
        - {cast: Subject, as: s, choose: [b], expect: {objects: {b: {is: [Legendary]}}}}
        - {effect: "The Ring tempts you.", choose: [g],
           expect: {objects: {b: {is_not: [Legendary]}, g: {is: [Legendary]}}}}
        """,
        "Sorcery",
    )


def test_exerting_triggers_and_skips_an_untap():
    check_card(
        "You may exert this creature as it attacks. When you do, it gets +1/+3 until end of turn.",
        """
        - {put: Subject, as: s}
        - {attack: [s], expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {s: {pt: 3/5}}}}
        - {end_turn: 2, expect: {objects: {s: {tapped: true}}}}
        """,
    )


def test_vanishing_ends_in_a_sacrifice():
    check_card(
        "Vanishing 1",
        """
        - {put: Subject, as: s}
        - {trigger: s, expect: {triggers: {s: 1}}}
        - {trigger: s, expect: {objects: {s: {zone: graveyard}}}}
        """,
    )


def test_equip_can_ask_for_a_planeswalker():
    check_card(
        "Equip planeswalker {1}",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b}
        - {activate: s, targets: [b], expect: {refused: true}}
        """,
        "Artifact — Equipment",
    )


def test_a_crafted_permanent_remembers_its_materials():
    check("""
        cards:
        - name: Altar // Mass
          layout: transform
          card_faces:
          - {name: Altar, type_line: Artifact, oracle_text: "Craft with one or more creatures {2}"}
          - {name: Mass, type_line: Creature — Horror, power: "*", toughness: "*",
             oracle_text: Mass's power and toughness are each equal to
               the total power of the exiled cards used to craft it.}
        steps:
        - {put: Altar, as: s}
        - {put: Hill Giant, as: g}
        - {put: Grizzly Bears, as: b, zone: graveyard}
        - {activate: s, paying: [g, b], expect: {objects: {s: {pt: 5/5}}}}
    """)
