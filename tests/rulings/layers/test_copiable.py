from tests.helpers import check


def test_707_9d_a_size_exception_leaves_the_defining_ability_behind():
    check("""
        - {put: Forest}
        - {put: Dakkon Blackblade, as: it, player: A}
        - put: Quicksilver Gargantuan
          as: copy
          player: B
          copy: it
          expect: {objects: {copy: {pt: 7/7, abilities: 0}}}
    """)


def test_707_9d_an_added_type_keeps_changeling_and_a_set_one_does_not():
    check("""
        - {put: Woodland Changeling, as: it}
        - {put: Phantasmal Image, as: added, copy: it, expect: {objects: {added: {is: [Elf], has: [changeling]}}}}
        - effect: Create a token that's a copy of target creature, except it's a Frog.
          targets: [it]
          creates: [frog]
          expect: {objects: {frog: {subtypes: [Frog], abilities: 0}}}
    """)


def test_607_5a_a_choice_is_not_passed_to_a_copied_ability():
    check("""
        - {put: "Painter's Servant", as: first, choose: [red]}
        - {put: "Painter's Servant", as: second, choose: [blue]}
        - {put: Memnite, as: it, expect: {objects: {it: {colors: UR}}}}
        - {cast: Cytoshape, targets: [second], choose: [first], expect: {objects: {it: {colors: R}}}}
        - {end_turn: 1, expect: {objects: {it: {colors: UR}}}}
    """)


MIMIC = """
    cards:
      - name: Grave Mimic
        type_line: Creature — Shapeshifter
        power: "1"
        toughness: "1"
        oracle_text: >-
          You may have this creature enter as a copy of any creature card in a graveyard. When you do, exile that card.
    steps:
      - {put: Watchwolf, as: wolf}
      - {put: Clone, as: clone, zone: graveyard}
      - {put: Memnite, as: memnite, zone: graveyard}
"""


def test_707_9g_a_linked_trigger_follows_the_last_copy_effect():
    check(f"""{MIMIC}
      - {{put: Grave Mimic, as: it, copy: memnite, expect: {{triggers: {{it: 1}}}}}}
      - {{trigger: it, expect: {{objects: {{memnite: {{zone: exile}}}}}}}}
    """)


def test_707_9g_another_copy_effect_cancels_the_linked_trigger():
    check(f"""{MIMIC}
      - put: Grave Mimic
        as: it
        copy: [clone, wolf]
        expect: {{triggers: {{it: 0}}, objects: {{it: {{name: Watchwolf}}, clone: {{zone: graveyard}}}}}}
    """)
