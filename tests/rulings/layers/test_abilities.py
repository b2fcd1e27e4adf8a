from tests.helpers import check


def test_613_7c_a_keyword_counter_has_the_timestamp_of_the_latest_of_its_kind():
    check("""
        - {put: Watchwolf, as: it, counters: {flying: 1}}
        - {put: Gravity Sphere, expect: {objects: {it: {lacks: [flying]}}}}
        - {counters: it, add: {flying: 1}, expect: {objects: {it: {has: [flying]}}}}
    """)


def test_113_11_cant_have_stops_newer_grants_and_counters():
    check("""
        - {put: Archetype of Courage, player: B}
        - {put: White Knight, as: it}
        - {effect: Target creature gains first strike and trample., targets: [it]}
        - {counters: it, add: {first strike: 1}, expect: {objects: {it: {lacks: [first strike], has: [trample]}}}}
    """)


def test_a_granted_static_ability_has_its_own_effect_until_it_is_removed():
    check("""
        - {put: Watchwolf, as: lord}
        - {put: Memnite, as: it}
        - effect: Target creature gains "Other creatures you control get +2/+0 and have reach."
          targets: [lord]
          expect: {objects: {it: {pt: 3/1, has: [reach]}, lord: {pt: 3/3}}}
        - {cast: Ovinize, targets: [lord], expect: {objects: {it: {pt: 1/1, abilities: 0}}}}
    """)


def test_613_6_is_tracked_by_effect_not_by_permanent():
    check("""
        cards:
          - name: Two Tricks
            type_line: Creature — Wizard
            power: "1"
            toughness: "1"
            oracle_text: "Other creatures are red and get +1/+0.\\nOther creatures get +0/+5."
        steps:
          - {put: Two Tricks, as: source}
          - {put: Memnite, as: it, expect: {objects: {it: {pt: 2/6}}}}
          - {cast: Ovinize, targets: [source], expect: {objects: {it: {pt: 2/1, colors: R}}}}
    """)


def test_509_1h_an_attacker_stays_blocked_when_its_blocker_leaves():
    check("""
        cards: [{name: Scuffle, type_line: Enchantment, oracle_text: Blocked creatures get +1/+1.}]
        steps:
          - {put: Scuffle}
          - {put: Watchwolf, as: it}
          - {put: Memnite, as: blocker, player: B}
          - {attack: [it], expect: {objects: {it: {pt: 3/3}}}}
          - {block: [blocker], attacker: it}
          - {move: blocker, to: hand, expect: {objects: {it: {pt: 4/4}}}}
          - {end_turn: 1, expect: {objects: {it: {pt: 3/3}}}}
    """)


def test_702_177a_exhaust_abilities_with_the_same_cost_are_used_up_separately():
    check("""
        cards:
          - name: Engine
            type_line: Artifact
            oracle_text: "Exhaust — {1}: You gain 1 life.\\nExhaust — {1}: You gain 2 life."
        steps:
          - {put: Engine, as: it}
          - {activate: it, ability: 1 life}
          - {activate: it, ability: 2 life, expect: {players: {A: {life: 23}}}}
          - {activate: it, ability: 1 life, expect: {refused: true}}
    """)


def test_a_misplaced_same_is_true_leaves_the_cards_other_abilities_read():
    check("""
        cards:
          - name: Muddle
            type_line: Enchantment
            oracle_text: |-
              Creatures have reach.
              As long as you control a Swamp, creatures get +1/+1. The same is true for flying.
        steps:
          - {put: Muddle}
          - {put: Memnite, as: it, expect: {objects: {it: {has: [reach]}}}}
    """)
