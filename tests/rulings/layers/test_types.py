from tests.helpers import check


def test_205_1a_a_new_card_type_takes_the_old_types_subtypes_with_it():
    check("""
        - {put: Yotian Soldier, as: it}
        - effect: Target creature becomes an enchantment.
          targets: [it]
          expect: {objects: {it: {types: [Enchantment], subtypes: [], pt: null, has: [vigilance]}}}
    """)


def test_205_1a_subtypes_replace_only_their_own_kind():
    check("""
        - {put: Dryad Arbor, as: it}
        - effect: Target creature becomes a Goblin.
          targets: [it]
          expect: {objects: {it: {subtypes: [Forest, Goblin], produces: G}}}
    """)


def test_205_1b_an_artifact_creature_keeps_its_other_card_types():
    check("""
        - {put: Island, as: it}
        - effect: Target land becomes a 3/3 Golem artifact creature.
          targets: [it]
          expect: {objects: {it: {types: [Land, Artifact, Creature], subtypes: [Island, Golem], pt: 3/3}}}
    """)


def test_205_3d_a_subtype_needs_its_card_type():
    check("""
        - {put: Sol Ring, as: it}
        - effect: Target permanent becomes an Elf in addition to its other types.
          targets: [it]
          expect: {objects: {it: {subtypes: []}}}
    """)


def test_305_7_setting_a_land_type_removes_printed_abilities_and_spares_granted_ones():
    check("""
        - {put: Darksteel Citadel, as: it}
        - {effect: Target land gains hexproof., targets: [it]}
        - put: Evil Presence
          attach: it
          expect: {objects: {it: {types: [Artifact, Land], has: [hexproof], lacks: [indestructible], produces: B}}}
    """)
