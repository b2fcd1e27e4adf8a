from tests.helpers import check


def test_613_1b_a_static_ability_follows_its_sources_new_controller():
    check("""
        - {put: Glorious Anthem, as: anthem}
        - {put: Watchwolf, as: mine}
        - {put: Watchwolf, as: theirs, player: B}
        - put: Steal Enchantment
          player: B
          attach: anthem
          expect: {objects: {mine: {pt: 3/3}, theirs: {pt: 4/4}}}
    """)


def test_612_a_changed_word_alters_what_later_layers_do():
    check("""
        - {put: Bad Moon, as: moon}
        - {put: Scathe Zombies, as: zombies}
        - {put: Goblin Piker, as: goblin}
        - cast: Sleight of Mind
          targets: [moon]
          choose: [black, red]
          expect: {objects: {zombies: {pt: 2/2}, goblin: {pt: 3/2}, moon: {name: Bad Moon, colors: B}}}
    """)


def test_612_1_a_changed_type_line_brings_the_new_mana_ability():
    check("""
        - {put: Taiga, as: it}
        - cast: Magical Hack
          targets: [it]
          choose: [Forest, Island]
          expect: {objects: {it: {subtypes: [Mountain, Island], produces: UR}}}
    """)


def test_612_3_a_granted_ability_is_not_reworded():
    check("""
        - {put: Bog Wraith, as: it}
        - {effect: Target creature gains swampwalk., targets: [it]}
        - cast: Magical Hack
          targets: [it]
          choose: [Swamp, Plains]
          expect: {objects: {it: {has: [plainswalk, swampwalk]}}}
    """)
