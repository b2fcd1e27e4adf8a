"""Keywords and keyword actions that make tokens and copies."""

from tests.rulings.oracle.custom_boards import check_card


def test_embalm_makes_a_white_zombie_with_no_mana_cost():
    check_card(
        "Embalm {W}",
        """
        - {put: Subject, as: s, zone: graveyard}
        - {activate: s, creates: [t],
           expect: {objects: {t: {colors: W, mana_cost: "", is: [Elf, Zombie]}, s: {zone: exile}}}}
        """,
    )


def test_eternalize_is_copiable():
    check_card(
        "Eternalize {W}",
        """
        - {put: Subject, as: s, zone: graveyard}
        - {activate: s, creates: [t], expect: {objects: {t: {copiable: {pt: 4/4, colors: B}}}}}
        """,
    )


def test_encore_tokens_have_haste_that_is_not_copiable():
    check_card(
        "Encore {1}",
        """
        - {put: Subject, as: s, zone: graveyard}
        - {activate: s, creates: [t], expect: {objects: {t: {has: [haste], copiable: {lacks: [haste]}}}}}
        - {trigger: s, ability: end step, expect: {objects: {t: {zone: gone}}}}
        """,
    )


def test_offspring_triggers_only_if_it_was_paid():
    check_card(
        "Offspring {1}",
        """
        - {cast: Subject, as: s, with: [offspring], expect: {triggers: {s: 1}}}
        - {trigger: s, creates: [t], expect: {triggers: {t: 0}, objects: {t: {pt: 1/1}}}}
        """,
    )


def test_squad_counts_its_payments():
    check_card(
        "Squad {1}",
        """
        - {cast: Subject, as: s, with: [squad, squad]}
        - {trigger: s, creates: [t, u], expect: {objects: {u: {name: Subject}}}}
        """,
    )


def test_myriad_makes_nothing_against_one_opponent():
    check_card(
        "Myriad",
        """
        - {put: Subject, as: s}
        - {attack: [s], expect: {triggers: {s: 1}}}
        - {trigger: s}
        """,
    )


def test_storm_counts_only_earlier_spells():
    check_card(
        "Storm\nYou gain 1 life.",
        """
        - {cast: Memnite}
        - {cast: Subject, as: s, hold: true}
        - {cast: Shock, targets: [B]}
        - {trigger: s, creates: [c]}
        - {resolve: c, expect: {players: {A: {life: 21}}}}
        - {resolve: s, expect: {players: {A: {life: 22}}}}
        """,
        "Sorcery",
    )


def test_amass_makes_one_army_and_adds_types():
    check_card(
        "Amass Orcs 2.",
        """
        - {effect: "Amass Zombies 1.", creates: [t]}
        - {cast: Subject, as: s, expect: {objects: {t: {pt: 3/3, subtypes: [Zombie, Orc, Army]}}}}
        """,
        "Sorcery",
    )


def test_an_incubator_transforms():
    check_card(
        "Incubate 2.",
        """
        - {cast: Subject, as: s, creates: [t], expect: {objects: {t: {pt: null}}}}
        - {activate: t, expect: {objects: {t: {pt: 2/2, name: Phyrexian Token}}}}
        """,
        "Sorcery",
    )


def test_populate_copies_a_token():
    check_card(
        "Populate.",
        """
        - {token: 3/3 green Centaur creature token}
        - {cast: Subject, as: s, creates: [t], expect: {objects: {t: {pt: 3/3}}}}
        """,
        "Sorcery",
    )


def test_a_newer_role_replaces_the_older():
    check_card(
        "Create a Cursed Role token attached to target creature.",
        """
        - {put: Hill Giant, as: g}
        - {effect: "Create a Monster Role token attached to target creature.", targets: [g], creates: [r],
           expect: {objects: {g: {pt: 4/4}}}}
        - {cast: Subject, as: s, targets: [g], expect: {objects: {g: {pt: 1/1}, r: {zone: gone}}}}
        """,
        "Sorcery",
    )


def test_fabricate_can_be_declined_for_servos():
    check_card(
        "Fabricate 1",
        """
        - {put: Subject, as: s}
        - {trigger: s, choose: [decline], creates: [t], expect: {objects: {t: {is: [Servo]}, s: {pt: 2/2}}}}
        """,
    )


def test_mobilize_tokens_arrive_attacking():
    check_card(
        "Mobilize 1",
        """
        - {put: Subject, as: s}
        - {attack: [s]}
        - {trigger: s, creates: [t], expect: {objects: {t: {attacking: true, tapped: true}}}}
        """,
    )


def test_manifest_dread_buries_the_other_card():
    check_card(
        "Manifest dread.",
        """
        - {put: Hill Giant, as: g, zone: library}
        - {put: Serra Angel, as: a, zone: library}
        - {cast: Subject, as: s, choose: [g], expect: {objects: {g: {face_down: true}, a: {zone: graveyard}}}}
        """,
        "Sorcery",
    )


def test_a_spell_is_copied_for_each_other_target():
    check_card(
        "Whenever you cast an instant spell that targets only this creature, copy that spell for each other creature "
        "you control that the spell could target. Each copy targets a different one of those creatures.",
        """
        - {put: Subject, as: s}
        - {put: Grizzly Bears, as: b}
        - {put: Grizzly Bears, as: ob, player: B}
        - {cast: Shock, targets: [s], hold: true}
        - {trigger: s, creates: [c], expect: {objects: {c: {targets: [b]}}}}
        """,
    )


def test_a_gift_comes_before_the_spell():
    check_card(
        "Gift a tapped Fish\nYou gain 1 life.",
        """
        - {cast: Subject, as: s, with: [gift], creates: [t], expect: {objects: {t: {controller: B, tapped: true}}}}
        """,
        "Sorcery",
    )


def test_token_doubling_is_only_for_its_controller():
    check_card(
        "If one or more tokens would be created under your control, twice that many of those tokens are created "
        "instead.",
        """
        - {put: Subject, as: s}
        - {effect: "Create a Food token.", creates: [t, u], expect: {objects: {u: {is: [Food]}}}}
        - {effect: "Create a Food token. Create a Clue token.", player: B, creates: [v, w],
           expect: {objects: {w: {is: [Clue]}}}}
        """,
        "Enchantment",
    )


def test_only_cards_that_the_mana_spent_could_pay_for_are_cast_face_down():
    text = (
        "{X}: You may choose a card in your hand whose mana cost could be paid by the mana spent on {X}. "
        "If you do, cast that card face down without paying its mana cost."
    )
    steps = """
        - {put: Subject, as: s}
        - {put: Subject, as: card, zone: hand}
        - {activate: s, x: 1, mana: "{U}", expect: {objects: {card: {zone: hand}}}}
        - {activate: s, x: 2, mana: "{U}{U}", expect: {objects: {card: {zone: stack, face_down: true}}}}"""
    check_card(text, steps, cost="{2/W}")
